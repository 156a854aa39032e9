-- The sieve of Eratosthenes, in one top-level loop.
local size = 200000
local prime = {}
for i = 1, size do prime[i] = true end
local total = 0
for round = 1, tonumber(arg[1]) * 64 do
    for i = 2, size - 1 do prime[i] = true end
    for i = 2, size - 1 do
        if prime[i] then
            total = total + 1
            for multiple = i * i, size - 1, i do prime[multiple] = false end
        end
    end
end
print(total)

-- Calls, and little else: Fibonacci numbers and Takeuchi's function.
local function fib(n)
    if n < 2 then return n end
    return fib(n - 1) + fib(n - 2)
end

local function tak(x, y, z)
    if y >= x then return z end
    return tak(tak(x - 1, y, z), tak(y - 1, z, x), tak(z - 1, x, y))
end

local total = 0
for round = 1, tonumber(arg[1]) * 8 do
    total = total + fib(27) + tak(22, 16, 8)
end
print(total)

-- Closures that are passed to map, filter and fold.
local function map(items, change)
    local result = {}
    for i = 1, #items do result[i] = change(items[i]) end
    return result
end

local function filter(items, accepts)
    local result, count = {}, 0
    for i = 1, #items do
        if accepts(items[i]) then
            count = count + 1
            result[count] = items[i]
        end
    end
    return result
end

local function fold(items, start, combine)
    local result = start
    for i = 1, #items do result = combine(result, items[i]) end
    return result
end

local numbers = {}
for i = 0, 499 do numbers[i + 1] = i end
local total = 0
for round = 0, tonumber(arg[1]) * 8000 - 1 do
    local factor = round % 13 + 1
    local scaled = map(numbers, function(x) return x * factor + 1 end)
    local kept = filter(scaled, function(x) return x % 3 ~= 0 end)
    local shifted = map(kept, function(x) return x - factor end)
    total = fold(shifted, total, function(sum, x) return sum + x end) % 1000003
end
print(total)

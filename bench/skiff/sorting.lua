-- Quicksort, with the order given as a closure.
local floor = math.floor

local function sort(items, low, high, before)
    while low < high do
        local pivot = items[floor((low + high) / 2)]
        local i = low
        local j = high
        while i <= j do
            while before(items[i], pivot) do i = i + 1 end
            while before(pivot, items[j]) do j = j - 1 end
            if i <= j then
                items[i], items[j] = items[j], items[i]
                i = i + 1
                j = j - 1
            end
        end
        sort(items, low, j, before)
        low = i
    end
end

local size = 50000
local seed = 1
local total = 0
for round = 1, tonumber(arg[1]) * 3 do
    local items = {}
    for i = 1, size do
        seed = seed * 16807 % 2147483647
        items[i] = seed
    end
    sort(items, 1, size, function(a, b) return a < b end)
    total = total + items[size / 2 + 1] % 1000
end
print(total)

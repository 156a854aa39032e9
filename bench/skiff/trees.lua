-- Makes and walks short-lived binary trees, beside one that lives long.
local function make(depth)
    if depth == 0 then return {false, false} end
    return {make(depth - 1), make(depth - 1)}
end

local function count(tree)
    if not tree[1] then return 1 end
    return 1 + count(tree[1]) + count(tree[2])
end

local old = make(15)
local total = 0
for round = 1, tonumber(arg[1]) * 4 do
    for i = 1, 16 do total = total + count(make(12)) end
    for i = 1, 1024 do total = total + count(make(6)) end
end
print(total + count(old))

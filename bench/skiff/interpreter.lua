-- A stack machine in one top-level loop. Its program counts down, and sums squares modulo a prime.
-- 0 push, 1 load, 2 store, 3 add, 4 multiply, 5 modulo, 6 jump unless zero, 7 stop
local code = {
    1, 1, 1, 1, 4, 0, 1, 2, 3, 0, 0, 1000003, 5, 0, 2, 2,
    1, 1, 0, -1, 3, 0, 2, 1, 1, 1, 6, 1, 7, 0,
}
local variables = {tonumber(arg[1]) * 500000, 0}
local stack = {}
for i = 1, 16 do stack[i] = 0 end
local top = 0
local next = 1
while true do
    local operation = code[next]
    local operand = code[next + 1]
    next = next + 2
    if operation == 0 then
        top = top + 1
        stack[top] = operand
    elseif operation == 1 then
        top = top + 1
        stack[top] = variables[operand]
    elseif operation == 2 then
        variables[operand] = stack[top]
        top = top - 1
    elseif operation == 3 then
        top = top - 1
        stack[top] = stack[top] + stack[top + 1]
    elseif operation == 4 then
        top = top - 1
        stack[top] = stack[top] * stack[top + 1]
    elseif operation == 5 then
        top = top - 1
        stack[top] = stack[top] % stack[top + 1]
    elseif operation == 6 then
        if stack[top] ~= 0 then next = operand end
        top = top - 1
    else
        break
    end
end
print(variables[2])

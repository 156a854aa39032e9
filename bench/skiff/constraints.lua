-- In the manner of DeltaBlue: constraints between variables choose a direction, and a plan carries each change along.
local Equal = {
    run = function(self) self.output.value = self.input.value end,
}
Equal.__index = Equal
local Scale = {
    run = function(self)
        if self.input == self.first then self.output.value = self.input.value * self.factor.value + self.offset.value
        else self.output.value = (self.input.value - self.offset.value) / self.factor.value end
    end,
}
Scale.__index = Scale

local function variable(value) return {value = value, constraints = {}, mark = 0} end

local function constraint(class, first, second)
    local self = setmetatable({first = first, second = second}, class)
    first.constraints[#first.constraints + 1] = self
    second.constraints[#second.constraints + 1] = self
    return self
end

local function scale(first, second, factor, offset)
    local self = constraint(Scale, first, second)
    self.factor = factor
    self.offset = offset
end

local marks = 0

local function plan(edited)
    marks = marks + 1
    edited.mark = marks
    local steps = {}
    local pending = {edited}
    while #pending > 0 do
        local known = table.remove(pending)
        for _, each in ipairs(known.constraints) do
            local other = each.first
            if other == known then other = each.second end
            if other.mark ~= marks then
                other.mark = marks
                each.input = known
                each.output = other
                steps[#steps + 1] = each
                pending[#pending + 1] = other
            end
        end
    end
    return steps
end

local function edit(edited, watched, times)
    local steps = plan(edited)
    local sum = 0.0
    for i = 0, times - 1 do
        edited.value = i * 1.0
        for j = 1, #steps do steps[j]:run() end
        sum = sum + watched.value
    end
    return sum
end

local function network(size)
    local factor = variable(2.0)
    local offset = variable(3.0)
    local first = variable(0.0)
    local last, leaf = first, first
    for i = 0, size - 1 do
        local next = variable(0.0)
        constraint(Equal, last, next)
        if i % 3 == 0 then
            leaf = variable(0.0)
            scale(next, leaf, factor, offset)
        end
        last = next
    end
    return edit(first, leaf, 30) + edit(leaf, first, 30) + edit(last, leaf, 30)
end

local total = 0.0
for round = 0, tonumber(arg[1]) * 300 - 1 do total = total + network(100 + round % 5) end
print(string.format("%.1f", total))

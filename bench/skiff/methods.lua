-- Method calls on a few kinds of object, each of which has its class as its metatable.
local function class(methods)
    methods.__index = methods
    return methods
end

local Circle = class {
    area = function(self) return 3.14159 * self.radius * self.radius end,
    grow = function(self, by) self.radius = self.radius + by end,
}
local Box = class {
    area = function(self) return self.width * self.height end,
    grow = function(self, by) self.width = self.width + by; self.height = self.height - by end,
}
local Ring = class {
    area = function(self) return self.outer:area() - self.inner:area() end,
    grow = function(self, by) self.outer:grow(by) end,
}

local function circle(radius) return setmetatable({radius = radius}, Circle) end

local shapes = {}
for i = 0, 299 do
    local kind = i * i % 7 % 3
    if kind == 0 then shapes[i + 1] = circle(1.0 + i)
    elseif kind == 1 then shapes[i + 1] = setmetatable({width = 2.0 + i, height = 3.0}, Box)
    else shapes[i + 1] = setmetatable({outer = circle(2.0 + i), inner = circle(1.0)}, Ring) end
end
local total = 0.0
for round = 0, tonumber(arg[1]) * 10000 - 1 do
    local by = 0.5 - round % 2
    for i = 1, #shapes do
        local shape = shapes[i]
        shape:grow(by)
        total = total + shape:area()
    end
end
print(string.format("%.6e", total))

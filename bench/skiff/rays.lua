-- A ray tracer: spheres on a plane, with shadows and reflections.
local sqrt, max = math.sqrt, math.max

local function vec(x, y, z) return {x = x, y = y, z = z} end
local function add(a, b) return vec(a.x + b.x, a.y + b.y, a.z + b.z) end
local function minus(a, b) return vec(a.x - b.x, a.y - b.y, a.z - b.z) end
local function times(a, k) return vec(a.x * k, a.y * k, a.z * k) end
local function dot(a, b) return a.x * b.x + a.y * b.y + a.z * b.z end
local function unit(a) return times(a, 1.0 / sqrt(dot(a, a))) end

local Sphere = {
    distance = function(self, ray)
        local offset = minus(self.centre, ray.start)
        local along = dot(offset, ray.direction)
        local square = self.radius * self.radius - dot(offset, offset) + along * along
        if along < 0.0 or square < 0.0 then return nil end
        return along - sqrt(square)
    end,
    normal = function(self, point) return unit(minus(point, self.centre)) end,
}
Sphere.__index = Sphere
local Plane = {
    distance = function(self, ray)
        local slope = dot(self.up, ray.direction)
        if slope >= 0.0 then return nil end
        return -dot(self.up, ray.start) / slope
    end,
    normal = function(self, point) return self.up end,
}
Plane.__index = Plane

local things = {setmetatable({colour = vec(0.8, 0.8, 0.8), up = vec(0.0, 1.0, 0.0)}, Plane)}
for i = 0, 5 do
    local sphere = {colour = vec(0.15 * i, 0.5, 0.9), centre = vec(1.7 * i - 4.0, 0.8, 5.0 + i % 3), radius = 0.8}
    things[#things + 1] = setmetatable(sphere, Sphere)
end
local light = unit(vec(-1.0, 2.0, -1.0))

local function nearest(ray)
    local best = nil
    for i = 1, #things do
        local thing = things[i]
        local distance = thing:distance(ray)
        if distance ~= nil and distance > 0.0001 and (best == nil or distance < best.distance) then
            best = {thing = thing, distance = distance}
        end
    end
    return best
end

local function trace(ray, depth)
    local hit = nearest(ray)
    if hit == nil then return vec(0.2, 0.3, 0.5) end
    local point = add(ray.start, times(ray.direction, hit.distance))
    local normal = hit.thing:normal(point)
    local brightness = 0.1
    if nearest({start = point, direction = light}) == nil then brightness = brightness + max(0.0, dot(normal, light)) end
    local colour = times(hit.thing.colour, brightness)
    if depth == 0 then return colour end
    local mirrored = minus(ray.direction, times(normal, 2.0 * dot(ray.direction, normal)))
    return add(colour, times(trace({start = point, direction = mirrored}, depth - 1), 0.4))
end

local total = vec(0.0, 0.0, 0.0)
for frame = 0, tonumber(arg[1]) - 1 do
    local eye = vec(0.01 * frame, 1.5, -1.0)
    for row = 0, 199 do
        for column = 0, 299 do
            local direction = unit(vec((column - 150) / 200, (80 - row) / 200, 1.0))
            total = add(total, trace({start = eye, direction = direction}, 3))
        end
    end
end
print(string.format("%.1f %.1f %.1f", total.x, total.y, total.z))

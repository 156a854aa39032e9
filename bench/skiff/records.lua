-- Small records that are made and dropped: particles that bounce in a box.
local abs = math.abs

local function vec(x, y) return {x = x, y = y} end
local function add(a, b) return vec(a.x + b.x, a.y + b.y) end
local function times(a, k) return vec(a.x * k, a.y * k) end

local function step(particle, gravity, dt)
    local speed = add(particle.speed, times(gravity, dt))
    local place = add(particle.place, times(speed, dt))
    if place.y < 0.0 then speed = vec(speed.x, abs(speed.y) * 0.99) end
    if abs(place.x) > 50.0 then speed = vec(-speed.x, speed.y) end
    return {place = place, speed = speed}
end

local particles = {}
for i = 0, 199 do particles[i + 1] = {place = vec(i * 0.2, 10.0 + i), speed = vec(1.0 + i % 7, 0.0)} end
local gravity = vec(0.0, -9.8)
for round = 1, tonumber(arg[1]) * 2000 do
    for i = 1, #particles do particles[i] = step(particles[i], gravity, 0.001) end
end
local centre = vec(0.0, 0.0)
for _, particle in ipairs(particles) do centre = add(centre, particle.place) end
print(string.format("%.4f %.4f", centre.x, centre.y))

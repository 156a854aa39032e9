-- Five bodies under gravity: floats in the fields of tables.
local sqrt, sin, cos = math.sqrt, math.sin, math.cos

local function body(radius, angle, mass)
    local speed = 1.0 / sqrt(radius)
    return {
        x = radius * cos(angle), y = radius * sin(angle), z = 0.01 * radius,
        vx = -speed * sin(angle), vy = speed * cos(angle), vz = 0.0, mass = mass,
    }
end

local function advance(bodies, dt)
    local count = #bodies
    for i = 1, count do
        local a = bodies[i]
        for j = i + 1, count do
            local b = bodies[j]
            local dx = a.x - b.x
            local dy = a.y - b.y
            local dz = a.z - b.z
            local square = dx * dx + dy * dy + dz * dz
            local pull = dt / (square * sqrt(square))
            local onA = b.mass * pull
            local onB = a.mass * pull
            a.vx = a.vx - dx * onA
            a.vy = a.vy - dy * onA
            a.vz = a.vz - dz * onA
            b.vx = b.vx + dx * onB
            b.vy = b.vy + dy * onB
            b.vz = b.vz + dz * onB
        end
    end
    for i = 1, count do
        local b = bodies[i]
        b.x = b.x + dt * b.vx
        b.y = b.y + dt * b.vy
        b.z = b.z + dt * b.vz
    end
end

local bodies = {{x = 0.0, y = 0.0, z = 0.0, vx = 0.0, vy = 0.0, vz = 0.0, mass = 1.0}}
for i = 1, 4 do bodies[#bodies + 1] = body(i * i, i, 0.0001 * i) end
for step = 1, tonumber(arg[1]) * 300000 do advance(bodies, 0.01) end
print(string.format("%.6f %.6f", bodies[2].x, bodies[5].y))

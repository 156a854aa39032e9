-- Heat that spreads over a plate: a stencil over rows of floats.
local size = 200

local function plate()
    local rows = {}
    for i = 1, size do
        rows[i] = {}
        for j = 1, size do rows[i][j] = 0.0 end
    end
    for j = 1, size do rows[1][j] = 100.0 end
    return rows
end

local function spread(old, new)
    for i = 2, size - 1 do
        for j = 2, size - 1 do
            new[i][j] = 0.25 * (old[i - 1][j] + old[i + 1][j] + old[i][j - 1] + old[i][j + 1])
        end
    end
end

local even, odd = plate(), plate()
for round = 1, tonumber(arg[1]) * 200 do
    spread(even, odd)
    spread(odd, even)
end
print(string.format("%.6f %.6f", even[11][101], even[101][101]))

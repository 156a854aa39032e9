-- In the manner of Richards: tasks of four kinds pass packets through linked queues, under a scheduler with priorities.
local function append(packet, queue)
    packet.next = nil
    if queue == nil then return packet end
    local last = queue
    while last.next ~= nil do last = last.next end
    last.next = packet
    return queue
end

local function send(system, from, packet, to)
    local target = system.tasks[to]
    system.sent = system.sent + 1
    packet.sender = from.id
    target.queue = append(packet, target.queue)
    target.waiting = false
    if target.id > from.id then return target end
    return from
end

local function wait(task)
    task.waiting = true
    return task.lower
end

local function hold(system, task)
    system.holds = system.holds + 1
    task.held = true
    return task.lower
end

local function idle(system, task, packet)
    local state = task.state
    state.left = state.left - 1
    if state.left == 0 then return hold(system, task) end
    state.seed = (state.seed * 75 + 74) % 65537
    local device = system.tasks[5 + state.seed % 2]
    device.held = false
    return device
end

local function worker(system, task, packet)
    if packet == nil then return wait(task) end
    local state = task.state
    state.handler = 7 - state.handler
    packet.position = 0
    for i = 1, 4 do
        state.letter = state.letter % 26 + 1
        packet.data[i] = state.letter
    end
    return send(system, task, packet, state.handler)
end

local function handler(system, task, packet)
    local state = task.state
    if packet ~= nil then
        if packet.isWork then state.work = append(packet, state.work) else state.spare = append(packet, state.spare) end
    end
    local work = state.work
    if work == nil then return wait(task) end
    if work.position == 4 then
        state.work = work.next
        return send(system, task, work, 2)
    end
    local spare = state.spare
    if spare == nil then return wait(task) end
    state.spare = spare.next
    spare.position = work.data[work.position + 1]
    work.position = work.position + 1
    return send(system, task, spare, task.id + 2)
end

local function device(system, task, packet)
    local state = task.state
    if packet ~= nil then
        state.pending = packet
        system.written = system.written + packet.position
        return hold(system, task)
    end
    local done = state.pending
    if done == nil then return wait(task) end
    state.pending = nil
    return send(system, task, done, done.sender)
end

local function add(system, run, state, packets, isWork)
    local id = #system.tasks + 1
    local task = {id = id, lower = system.top, queue = nil, waiting = false, held = false, run = run, state = state}
    for i = 1, packets do
        task.queue = append({next = nil, sender = id, isWork = isWork, position = 0, data = {0, 0, 0, 0}}, task.queue)
    end
    system.tasks[id] = task
    system.top = task
end

local function simulate(rounds)
    local system = {tasks = {}, top = nil, sent = 0, holds = 0, written = 0}
    add(system, idle, {left = rounds, seed = 1}, 0, false)
    add(system, worker, {handler = 3, letter = 0}, 2, true)
    for i = 1, 2 do add(system, handler, {work = nil, spare = nil}, 3, false) end
    for i = 1, 2 do add(system, device, {pending = nil}, 0, false) end
    local task = system.top
    while task ~= nil do
        local packet = task.queue
        if task.held or (task.waiting and packet == nil) then
            task = task.lower
        else
            if packet ~= nil and (task.id < 5 or task.state.pending == nil) then task.queue = packet.next else packet = nil end
            task = task.run(system, task, packet)
        end
    end
    return system.sent + system.holds + system.written
end

local total = 0
for round = 0, tonumber(arg[1]) * 40 - 1 do total = total + simulate(10000 + round) end
print(total)

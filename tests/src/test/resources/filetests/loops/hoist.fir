; What moves to the preheader.
; phases: hoist-invariants

data @cell = i32 7
data @other = i32 0

function @twice(%x: i32) -> i32 {
    %y = add %x, %x
    return %y
}

function @peek() -> i32 {
    %x = load i32 @cell
    return %x
}

function @stop() {
    trap
}

; A division goes behind the guard, and traps only if the loop runs.
; run: division(0, 0) = 0
; run: division(6, 2) = 18
; run: division(1, 0) = trap division_by_zero
; check: branch %enters
; check: sdiv
; check: {{head\(%i}}
; check-not: sdiv
function @division(%n: i32, %d: i32) -> i32 {
    %enters = sgt %n, 0
    branch %enters, head(0, 0), done(0)
head(%i: i32, %sum: i32):
    %x = sdiv %n, %d
    %next = add %i, 1
    %total = add %sum, %x
    %more = slt %next, %n
    branch %more, head(%next, %total), done(%total) [9, 1]
done(%result: i32):
    return %result
}

; A store to another object does not hold a load back, and what depends on the load follows.
; run: load_and_division(14) = 28
; check: branch %enters
; check: load
; check: udiv
; check: {{head\(%i}}
function @load_and_division(%n: i32) -> i32 {
    %enters = sgt %n, 0
    branch %enters, head(0, 0), done(0)
head(%i: i32, %sum: i32):
    store @other, %i
    %d = load i32 @cell
    %x = udiv %n, %d unchecked
    %next = add %i, 1
    %total = add %sum, %x
    %more = slt %next, %n
    branch %more, head(%next, %total), done(%total) [9, 1]
done(%result: i32):
    return %result
}

; A load inside a global cannot fault, so it need not run in every iteration.
; run: safe_load(3) = 14
; check: branch %enters
; check: load
; check: {{head\(%i}}
; check-not: load
function @safe_load(%n: i32) -> i32 {
    %enters = sgt %n, 0
    branch %enters, head(0, 0), done(0)
head(%i: i32, %sum: i32):
    %skips = eq %i, 0
    branch %skips, latch(0), work
work:
    %y = load i32 @cell
    jump latch(%y)
latch(%x: i32):
    %next = add %i, 1
    %total = add %sum, %x
    %more = slt %next, %n
    branch %more, head(%next, %total), done(%total) [9, 1]
done(%result: i32):
    return %result
}

; A pure call moves with its result, past any store.
; run: pure_call(3) = 18
; check: branch %enters
; check: call
; check: {{head\(%i}}
; check-not: call
function @pure_call(%n: i32) -> i32 {
    %enters = sgt %n, 0
    branch %enters, head(0, 0), done(0)
head(%i: i32, %sum: i32):
    store @other, %i
    %x = call @twice(%n) pure
    %next = add %i, 1
    %total = add %sum, %x
    %more = slt %next, %n
    branch %more, head(%next, %total), done(%total) [9, 1]
done(%result: i32):
    return %result
}

; A call that reads moves out of a loop that writes nothing.
; run: reading_call(3) = 21
; check: branch %enters
; check: call
; check: {{head\(%i}}
; check-not: call
function @reading_call(%n: i32) -> i32 {
    %enters = sgt %n, 0
    branch %enters, head(0, 0), done(0)
head(%i: i32, %sum: i32):
    %x = call @peek() read_only
    %next = add %i, 1
    %total = add %sum, %x
    %more = slt %next, %n
    branch %more, head(%next, %total), done(%total) [9, 1]
done(%result: i32):
    return %result
}

; A load rises through two loops.
; run: nested(3) = 63
; check: load
; check: {{outer\(%i}}
; check-not: load
function @nested(%n: i32) -> i32 {
    jump outer(0, 0)
outer(%i: i32, %before: i32):
    jump inner(0, %before)
inner(%j: i32, %sum: i32):
    %x = load i32 @cell
    %total = add %sum, %x
    %next_j = add %j, 1
    %more_j = slt %next_j, %n
    branch %more_j, inner(%next_j, %total), latch
latch:
    %next_i = add %i, 1
    %more_i = slt %next_i, %n
    branch %more_i, outer(%next_i, %total), done
done:
    return %total
}

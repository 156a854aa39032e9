; What must stay in its loop.
; phases: hoist-invariants

data @cell = i32 7
data @other = i32 0

function @peek() -> i32 {
    %x = load i32 @cell
    return %x
}

function @stop() {
    trap
}

; A division stays behind its test for zero.
; run: guarded_division(3, 0) = 0
; run: guarded_division(4, 2) = 8
; check-not: udiv
; check: {{head\(%i}}
; check: udiv
function @guarded_division(%n: i32, %d: i32) -> i32 {
    %enters = sgt %n, 0
    branch %enters, head(0, 0), done(0)
head(%i: i32, %sum: i32):
    %skips = eq %d, 0
    branch %skips, latch(0), work
work:
    %y = udiv %n, %d unchecked
    jump latch(%y)
latch(%x: i32):
    %next = add %i, 1
    %total = add %sum, %x
    %more = slt %next, %n
    branch %more, head(%next, %total), done(%total) [9, 1]
done(%result: i32):
    return %result
}

; A load stays behind its test for null.
; run: guarded_load(3, 0) = 0
; check-not: load
; check: {{head\(%i}}
; check: load
function @guarded_load(%n: i32, %p: ptr) -> i32 {
    %enters = sgt %n, 0
    branch %enters, head(0, 0), done(0)
head(%i: i32, %sum: i32):
    %skips = eq %p, null
    branch %skips, latch(0), work
work:
    %y = load i32 %p
    jump latch(%y)
latch(%x: i32):
    %next = add %i, 1
    %total = add %sum, %x
    %more = slt %next, %n
    branch %more, head(%next, %total), done(%total) [9, 1]
done(%result: i32):
    return %result
}

; A load that reaches past the end of a global may fault.
; run: load_past_the_end(3) = 0
; check-not: load
; check: {{head\(%i}}
; check: load
function @load_past_the_end(%n: i32) -> i32 {
    %enters = sgt %n, 0
    branch %enters, head(0, 0), done(0)
head(%i: i32, %sum: i32):
    %skips = slt %i, 100
    branch %skips, latch(0), work
work:
    %p = offset @cell, 1
    %y = load i32 %p
    jump latch(%y)
latch(%x: i32):
    %next = add %i, 1
    %total = add %sum, %x
    %more = slt %next, %n
    branch %more, head(%next, %total), done(%total) [9, 1]
done(%result: i32):
    return %result
}

; The loop may be left before the division.
; run: early_exit(3, 0) = 0
; check-not: udiv
; check: {{head\(%i}}
; check: udiv
function @early_exit(%n: i32, %d: i32) -> i32 {
    %enters = sgt %n, 0
    branch %enters, head(0, 0), done(0)
head(%i: i32, %sum: i32):
    %leaves = eq %d, %i
    branch %leaves, done(%sum), work [1, 99]
work:
    %x = udiv %n, %d unchecked
    %next = add %i, 1
    %total = add %sum, %x
    %more = slt %next, %n
    branch %more, head(%next, %total), done(%total) [9, 1]
done(%result: i32):
    return %result
}

; A call may not come back.
; run: after_call(3, 0) = trap
; check-not: udiv
; check: {{head\(%i}}
; check: udiv
function @after_call(%n: i32, %d: i32) -> i32 {
    %enters = sgt %n, 0
    branch %enters, head(0, 0), done(0)
head(%i: i32, %sum: i32):
    call @stop()
    %x = udiv %n, %d unchecked
    %next = add %i, 1
    %total = add %sum, %x
    %more = slt %next, %n
    branch %more, head(%next, %total), done(%total) [9, 1]
done(%result: i32):
    return %result
}

; An inner loop may not end.
; run: after_inner_loop(4, 2) = 8
; check-not: udiv
; check: {{head\(%i}}
; check: udiv
function @after_inner_loop(%n: i32, %d: i32) -> i32 {
    %enters = sgt %n, 0
    branch %enters, head(0, 0), done(0)
head(%i: i32, %sum: i32):
    jump spin
spin:
    %stuck = eq %d, 0
    branch %stuck, spin, work
work:
    %x = udiv %n, %d unchecked
    %next = add %i, 1
    %total = add %sum, %x
    %more = slt %next, %n
    branch %more, head(%next, %total), done(%total) [9, 1]
done(%result: i32):
    return %result
}

; The store is seen even though the division traps.
; run: trap_after_store(5, 0) = trap division_by_zero
; run: peek() = 5
; check-not: udiv
; check: {{head\(%i}}
; check: udiv
function @trap_after_store(%n: i32, %d: i32) -> i32 {
    %enters = sgt %n, 0
    branch %enters, head(0, 0), done(0)
head(%i: i32, %sum: i32):
    store @cell, %n
    %x = udiv %n, %d
    %next = add %i, 1
    %total = add %sum, %x
    %more = slt %next, %n
    branch %more, head(%next, %total), done(%total) [9, 1]
done(%result: i32):
    return %result
}

; The loop writes what the load reads.
; run: overwritten(4) = 6
; check-not: load
; check: {{head\(%i}}
; check: load
function @overwritten(%n: i32) -> i32 {
    %enters = sgt %n, 0
    branch %enters, head(0, 0), done(0)
head(%i: i32, %sum: i32):
    store @cell, %i
    %x = load i32 @cell
    %next = add %i, 1
    %total = add %sum, %x
    %more = slt %next, %n
    branch %more, head(%next, %total), done(%total) [9, 1]
done(%result: i32):
    return %result
}

; The loop writes what the call reads.
; run: call_reads_store(4) = 6
; check-not: call
; check: {{head\(%i}}
; check: call
function @call_reads_store(%n: i32) -> i32 {
    %enters = sgt %n, 0
    branch %enters, head(0, 0), done(0)
head(%i: i32, %sum: i32):
    store @cell, %i
    %x = call @peek() read_only
    %next = add %i, 1
    %total = add %sum, %x
    %more = slt %next, %n
    branch %more, head(%next, %total), done(%total) [9, 1]
done(%result: i32):
    return %result
}

; A volatile load happens as often as it is written.
; run: volatile_load(4) = 0
; check-not: load
; check: {{head\(%i}}
; check: load
function @volatile_load(%n: i32) -> i32 {
    %enters = sgt %n, 0
    branch %enters, head(0, 0), done(0)
head(%i: i32, %sum: i32):
    %x = load i32 @other volatile
    %next = add %i, 1
    %total = add %sum, %x
    %more = slt %next, %n
    branch %more, head(%next, %total), done(%total) [9, 1]
done(%result: i32):
    return %result
}

; The preheader runs more often than the load.
; run: rare_load(4) = 0
; check-not: load
; check: {{head\(%i}}
; check: load
function @rare_load(%n: i32) -> i32 {
    %enters = sgt %n, 0
    branch %enters, head(0, 0), done(0)
head(%i: i32, %sum: i32):
    %skips = ne %i, 50
    branch %skips, latch(0), work [99, 1]
work:
    %y = load i32 @other
    jump latch(%y)
latch(%x: i32):
    %next = add %i, 1
    %total = add %sum, %x
    %more = slt %next, %n
    branch %more, head(%next, %total), done(%total) [9, 1]
done(%result: i32):
    return %result
}

; phases: sccp

; The value changes only on a path that is taken only once it has changed.
; run: stays_one(5) = 1
; check: branch false
; check: return 1
function @stays_one(%n: i32) -> i32 {
    jump loop(1, 0)
loop(%x: i32, %i: i32):
    %half = sdiv i32 2, %x
    %changed = ne %half, 2
    branch %changed, change, latch(%x)
change:
    jump latch(7)
latch(%y: i32):
    %next = add %i, 1
    %more = slt %next, %n
    branch %more, loop(%y, %next), exit
exit:
    return %y
}

; run: changes_late(3) = 1
; run: changes_late(4) = 7
; check: return %y
function @changes_late(%n: i32) -> i32 {
    jump loop(1, 0)
loop(%x: i32, %i: i32):
    switch %i { 3: latch(7), default: latch(%x) }
latch(%y: i32):
    %next = add %i, 1
    %more = slt %next, %n
    branch %more, loop(%y, %next), exit
exit:
    return %y
}

; run: trap_stays() = trap division_by_zero
; check: udiv
function @trap_stays() -> i32 {
    jump loop(0)
loop(%divisor: i32):
    %quotient = udiv i32 0, %divisor
    %again = eq %quotient, 1
    branch %again, loop(%quotient), exit
exit:
    return %quotient
}

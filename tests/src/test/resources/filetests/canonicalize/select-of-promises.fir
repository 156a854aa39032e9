; A select uses only the arm that it chooses, but logic uses both operands. So an arm loses its own promises.
; phases: canonicalize

; run: guarded(2147483647, 0) = false
; run: guarded(-5, 0) = true
; check-not: no_overflow
; check: and
function @guarded(%x: i32, %limit: i32) -> bool {
    %is_safe = ne %x, 2147483647
    %next = add %x, 1 no_overflow
    %is_below = slt %next, %limit
    %both = select %is_safe, %is_below, false
    return %both
}

; The condition relies on that promise in any case.
; run: shared(1, 9, 0) = true
; check: no_overflow
; check: and
function @shared(%x: i32, %high: i32, %low: i32) -> bool {
    %next = add %x, 1 no_overflow
    %is_above = sgt %next, %low
    %is_below = slt %next, %high
    %both = select %is_above, %is_below, false
    return %both
}

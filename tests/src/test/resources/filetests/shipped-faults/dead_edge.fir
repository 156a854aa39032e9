; A merge loses its first predecessor, and its phis must lose just that input.
; run: survivors(0) = 20, 2
; run: survivors(1) = 30, 3
; run: survivors(2) = 40, 4
; phases: O2
; check-not: 10
function @survivors(%x: i32) -> i32, i32 {
    %never = ult %x, 0
    branch %never, merge(10, 1), live
live:
    switch %x { 0: merge(20, 2), 1: merge(30, 3), default: merge(40, 4) }
merge(%tens: i32, %ones: i32):
    return %tens, %ones
}

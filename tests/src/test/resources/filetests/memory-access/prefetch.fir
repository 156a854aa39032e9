; A prefetch never faults, and is in no optimisation's way.
data @cell = i64 5, 0

; run: anywhere(0, 0) = 5
; run: anywhere(-1, 0x7fffffffffffffff) = 5
; run: anywhere(0x8000000000000001, 3) = 5
function @anywhere(%bits: i64, %i: i64) -> i64 {
    %p = bitcast %bits to ptr
    prefetch %p
    prefetch null
    prefetch ptr -8
    %bytes = shl %i, 3
    %element = offset %p, %bytes
    prefetch %element
    %odd = offset %p, -3
    prefetch %odd
    %far = offset %p, 1000001
    prefetch %far
    %beyond = offset @cell, 4096
    prefetch %beyond
    %room = slot 8
    %above = offset %room, 999999
    prefetch %above
    %r = load i64 @cell
    return %r
}

; phases: canonicalize, promote-slots, eliminate-loads, eliminate-stores, hoist-invariants

; check-not: i64 1
; check: prefetch %p
; check-not: load
; check: return 2
function @between_accesses(%p: ptr) -> i64 {
    store %p, i64 1
    prefetch %p
    store %p, i64 2
    prefetch @cell
    %r = load i64 %p
    return %r
}

; run: of_a_slot(7) = 7
; check-not: slot
function @of_a_slot(%x: i64) -> i64 {
    %s = slot 8
    store %s, %x
    prefetch %s
    %r = load i64 %s
    return %r
}

; check: load i64 %step
; check: loop(%i: i64):
; check: prefetch
; check-not: load
function @in_a_loop(%p: ptr, %step: ptr, %n: i64) -> i64 {
    jump loop(0)
loop(%i: i64):
    %q = offset %p, %i
    prefetch %q
    %by = load i64 %step
    %next = add %i, %by
    %more = slt %next, %n
    branch %more, loop(%next), done [99, 1]
done:
    return %next
}

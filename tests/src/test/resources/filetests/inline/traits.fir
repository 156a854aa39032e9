; What is proved about a function lets its callers drop calls and code.
; phases: annotate-calls, canonicalize, infer-traits
data @cell = i32 0

function @computes(%x: i32) -> i32 {
    %own = slot 4
    store %own, %x
    %y = load i32 %own
    return %y
}

function @reads() -> i32 {
    %y = load i32 @cell
    return %y
}

function @writes(%x: i32) {
    store @cell, %x
    return
}

function @may_trap(%x: i32) -> i32 {
    %y = udiv 1, %x
    return %y
}

function @may_spin(%c: bool) {
    jump head
head:
    branch %c, head, out
out:
    return
}

function @recurses(%c: bool) {
    branch %c, again, out
again:
    call @recurses(%c)
    return
out:
    return
}

; run: ignores_results(0) = trap division_by_zero
; check-not: @computes
; check-not: @reads
; check: call @writes
; check: call @may_trap
; check: call @may_spin
; check: call @recurses
function @ignores_results(%x: i32) {
    call @computes(%x)
    call @reads()
    call @writes(%x)
    call @may_trap(%x)
    call @may_spin(false)
    call @recurses(false)
    return
}

function @fails() {
    trap
}

c function @c_fails() {
    trap
}

; run: stops_there() = trap
; check: no_return
; check-not: store
function @stops_there() {
    call @fails()
    store @cell, i32 1
    return
}

; A trap comes back to a C caller, which must then return to its own.
; run: goes_on() = trap
; run: reads() = 0
; check-not: no_return
; check: store
c function @goes_on() {
    call @fails()
    call @c_fails()
    store @cell, i32 2
    return
}

; What is inlined, and how.
; phases: inline

internal function @divide(%a: i32, %b: i32) -> i32, i32 {
    %zero = eq %b, 0
    branch %zero, refuse, go
refuse:
    return 0, %a
go:
    %q = udiv %a, %b
    %r = urem %a, %b
    return %q, %r
}

; run: several_results(17, 5) = 5
; run: several_results(17, 0) = 34
; check-not: call
function @several_results(%a: i32, %b: i32) -> i32 {
    %q, %r = call @divide(%a, %b)
    _, %again = call @divide(%r, %q)
    %part = add %q, %again
    %extra = mul %r, 0
    %none = eq %b, 0
    %rest = select %none, %r, %extra
    %sum = add %part, %rest
    return %sum
}

internal c function @bump(%p: ptr by_value(4, 4)) -> i32 {
    %old = load i32 %p
    %new = add %old, 1
    store %p, %new
    return %new
}

; The callee changes its own copy only.
; run: by_value(10) = 21
; check: copy
; check-not: call
c function @by_value(%x: i32) -> i32 {
    %mine = slot 4
    store %mine, %x
    %bumped = call @bump(%mine)
    %still = load i32 %mine
    %sum = add %bumped, %still
    return %sum
}

internal function @double(%x: i32) -> i32 {
    %y = add %x, %x
    return %y
}

internal function @apply(%f: ptr, %x: i32) -> i32 {
    %y = call %f(%x) -> i32
    return %y
}

; The call through the pointer becomes direct, and is inlined in turn.
; run: second_chance(4) = 8
; check-not: call
function @second_chance(%x: i32) -> i32 {
    %y = call @apply(@double, %x)
    return %y
}

; Recursion is unrolled once.
; run: sum_to(4) = 10
; check-count: 1 call
; check-count: 2 branch
function @sum_to(%n: i32) -> i32 {
    %zero = eq %n, 0
    branch %zero, base, step
base:
    return 0
step:
    %less = sub %n, 1
    %rest = call @sum_to(%less)
    %sum = add %rest, %n
    return %sum
}

; Another function's recursion is left as it is.
; run: starts_recursion() = 6
; check: call @sum_to(3)
function @starts_recursion() -> i32 {
    %sum = call @sum_to(3)
    return %sum
}

internal function @fail() -> i32 {
    trap
}

; run: never_comes_back() = trap
; check-not: call
; check-not: return
function @never_comes_back() -> i32 {
    %x = call @fail()
    return %x
}

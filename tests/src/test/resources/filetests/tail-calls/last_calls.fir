; Ordinary calls after which a C function only returns.

data @seen align 8 = i64 0

; run: gcd(84, 36) = 12
; run: gcd(5, 0) = 5
; phases: O2
; check-not: call
c function @gcd(%a: i64, %b: i64) -> i64 {
    %done = eq %b, 0
    branch %done, finish(%a), again
again:
    %rest = urem %a, %b unchecked
    %inner = call @gcd(%b, %rest)
    jump finish(%inner)
finish(%result: i64):
    return %result
}

; The product is gathered on the way down, and wraps as it did on the way up.
; run: factorial(0) = 1
; run: factorial(5) = 120
; run: factorial(17) = -288522240
; check-not: call
c function @factorial(%n: i32) -> i32 {
    %done = slt %n, 2
    branch %done, finish(1), again
again:
    %fewer = sub %n, 1
    %inner = call @factorial(%fewer)
    %product = mul %n, %inner
    jump finish(%product)
finish(%result: i32):
    return %result
}

; One kind of combination is gathered, beside plain calls. The other kind stays a call.
; run: mixed(0) = 7
; run: mixed(1) = 8
; run: mixed(2) = 16
; run: mixed(3) = 16
; run: mixed(8) = 856
; phases: loop-tail-calls
; check-count: 1 call @mixed
c function @mixed(%n: i32) -> i32 {
    %done = eq %n, 0
    branch %done, base, choose
base:
    return 7
choose:
    %fewer = sub %n, 1
    %kind = urem %n, 3 unchecked
    %is_sum = eq %kind, 1
    branch %is_sum, sum, other
sum:
    %x = call @mixed(%fewer)
    %more = add %x, %n
    return %more
other:
    %is_product = eq %kind, 2
    branch %is_product, product, plain
product:
    %y = call @mixed(%fewer)
    %many = mul %n, %y
    return %many
plain:
    %z = call @mixed(%fewer)
    return %z
}

; run: masks(3) = -15
; check-not: call
c function @masks(%n: i8) -> i8 {
    %done = eq %n, 0
    branch %done, base, again
base:
    return -1
again:
    %fewer = sub %n, 1
    %bit = shl i8 1, %n
    %others = xor %bit, -1
    %inner = call @masks(%fewer)
    %both = and %others, %inner
    return %both
}

; A difference cannot be regrouped, and a result that is used twice is no mere operand.
; run: alternating(4) = 2
; check: call @alternating
c function @alternating(%n: i32) -> i32 {
    %done = eq %n, 0
    branch %done, base, again
base:
    return 0
again:
    %fewer = sub %n, 1
    %inner = call @alternating(%fewer)
    %difference = sub %n, %inner
    return %difference
}

; run: squaring(3) = 42
; check: call @squaring
c function @squaring(%n: i32) -> i32 {
    %done = eq %n, 0
    branch %done, base, again
base:
    return 1
again:
    %fewer = sub %n, 1
    %inner = call @squaring(%fewer)
    %square = mul %inner, %inner
    %sum = add %inner, %square
    return %sum
}

; The callee reads its caller's slot, so each round needs a frame.
; run: from_frames(3) = 2
; phases: O2
; check-not: tail_call
c function @from_frames(%n: i64) -> i64 {
    %cell = slot 8
    store %cell, i64 9
    %result = call @older(%n, %cell, %cell)
    return %result
}

; check: call @older
; check-not: tail_call
internal c function @older(%n: i64, %last: ptr, %before: ptr) -> i64 no_inline {
    %cell = slot 8
    store %cell, %n
    %done = eq %n, 0
    branch %done, base, again
base:
    %value = load i64 %before
    return %value
again:
    %fewer = sub %n, 1
    %inner = call @older(%fewer, %cell, %last)
    return %inner
}

; Managed recursion keeps its frames.
; run: managed(5) = 0
; check: call @managed
; check-not: tail_call
function @managed(%n: i64) -> i64 {
    %done = eq %n, 0
    branch %done, base, again
base:
    return 0
again:
    %fewer = sub %n, 1
    %inner = call @managed(%fewer)
    return %inner
}

internal c function @note(%x: i64) -> i64 no_inline {
    store @seen, %x volatile
    return %x
}

; run: forwards(4) = 5
; run: forwards(0) = -1
; check: tail_call @note
c function @forwards(%x: i64) -> i64 {
    %none = eq %x, 0
    branch %none, finish(-1), forward
forward:
    %next = add %x, 1
    %noted = call @note(%next)
    jump finish(%noted)
finish(%result: i64):
    return %result
}

; run: returns_another_value(4) = 4
; check-not: tail_call
c function @returns_another_value(%x: i64) -> i64 {
    %next = add %x, 1
    %noted = call @note(%next)
    return %x
}

internal c function @seventh(%a: i64, %b: i64, %c: i64, %d: i64, %e: i64, %f: i64, %g: i64) -> i64 no_inline {
    return %g
}

; An argument on the stack would have no room.
; run: passes_seven(4) = 4
; check-not: tail_call
c function @passes_seven(%x: i64) -> i64 {
    %last = call @seventh(0, 0, 0, 0, 0, 0, %x)
    return %last
}

; phases: propagate-arguments

; check: sdiv %x, 10
internal function @divide(%x: i32, %by: i32) -> i32 no_inline {
    %quotient = sdiv %x, %by
    return %quotient
}

; The constant and the function travel through a recursive function.
; check: call @divide(%x, 10)
internal function @repeat(%step: ptr, %x: i32, %by: i32, %times: i32) -> i32 no_inline {
    %done = eq %times, 0
    branch %done, finish, again
again:
    %smaller = call @divide(%x, %by)
    %changed = call %step(%smaller) -> i32
    %fewer = sub %times, 1
    %result = call @repeat(%step, %changed, %by, %fewer)
    return %result
finish:
    return %x
}

; Its address is taken, so the one direct call says nothing.
; check: add %x, 1
internal function @bump(%x: i32) -> i32 no_inline {
    %next = add %x, 1
    return %next
}

; It passes its parameters on crosswise.
; check: sub %a, %b
internal function @cross(%a: i32, %b: i32, %again: bool) -> i32 no_inline {
    branch %again, swap, finish
swap:
    %result = call @cross(%b, %a, false)
    return %result
finish:
    %difference = sub %a, %b
    return %difference
}

; run: exported(1) = 2
; check: shl %x, 1
function @exported(%x: i32) -> i32 no_inline {
    %twice = shl %x, 1
    return %twice
}

; run: all(1000) = 11, 8, -3, 6
function @all(%x: i32) -> i32, i32, i32, i32 {
    %a = call @repeat(@bump, %x, 10, 2)
    %b = call @bump(7)
    %c = call @cross(5, 2, true)
    %d = call @exported(3)
    return %a, %b, %c, %d
}

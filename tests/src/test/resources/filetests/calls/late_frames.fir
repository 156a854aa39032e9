; The frame is set up only on the path with the calls. It must stand while a pointer into it is used, even in a block
; that the path without a frame shares: were it gone, nothing would protect the slot.
; run: either(false) = 5
; run: either(true) = 7
data @shared = i64 5

internal c function @fill(%p: ptr) no_inline {
    store %p, i64 7
    return
}

c function @either(%own: bool) -> i64 {
    %local = slot 4096
    branch %own, filled, read(@shared) [1, 9]
filled:
    call @fill(%local)
    jump read(%local)
read(%p: ptr):
    %value = load i64 %p volatile
    return %value
}

; The caller's values in callee-saved registers survive both paths of a callee that saves them on one.
; run: around(3, 10) = 39
; run: around(-3, 10) = 27
internal c function @sometimes(%a: i64, %b: i64) -> i64 no_inline {
    %negative = slt %a, 0
    branch %negative, slow, done(%a) [1, 9]
slow:
    %positive = call c @labs(%a) -> i64
    %zero = add %positive, %a
    jump done(%zero)
done(%first: i64):
    %total = add %first, %b
    return %total
}

c function @around(%a: i64, %b: i64) -> i64 {
    %once = call @sometimes(%a, %b)
    %twice = call @sometimes(%a, %b)
    %calls = add %once, %twice
    %own = add %a, %b
    %total = add %calls, %own
    return %total
}

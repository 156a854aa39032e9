; run: logic(false, false) = false, false, false, true, false
; run: logic(true, false) = false, true, true, false, true
; run: logic(true, true) = true, true, false, true, false
function @logic(%a: bool, %b: bool) -> bool, bool, bool, bool, bool {
    %and = and %a, %b
    %or = or %a, %b
    %xor = xor %a, %b
    %eq = eq %a, %b
    %ne = ne %a, %b
    return %and, %or, %xor, %eq, %ne
}

; run: pointers(0x1000, -1) = 0xfff, false, false, true, true
; run: pointers(0x7fffffffffffffff, 1) = 0x8000000000000000, false, true, false, true
; run: pointers(null, 0) = null, true, false, false, false
function @pointers(%p: ptr, %bytes: i64) -> ptr, bool, bool, bool, bool {
    %q = offset %p, %bytes
    %same = eq %p, %q
    %below = ult %p, %q
    %above = ugt %p, %q
    %signed_above = sgt %p, %q
    return %q, %same, %below, %above, %signed_above
}

; run: choose(true) = false, -128, 1, 0x80000000, 0x100000000, -0.0, inf, null
; run: choose(false) = true, 127, -2, 0, -1, 0.0, 2.5, 0x10
function @choose(%c: bool) -> bool, i8, i16, i32, i64, f32, f64, ptr {
    %0 = select %c, false, true
    %1 = select %c, i8 -128, 127
    %2 = select %c, i16 1, -2
    %3 = select %c, i32 0x80000000, 0
    %4 = select %c, i64 0x100000000, -1
    %5 = select %c, f32 -0.0, 0.0
    %6 = select %c, f64 inf, 2.5
    %7 = select %c, null, 0x10
    return %0, %1, %2, %3, %4, %5, %6, %7
}

; A hint changes no value, however wrong it is.
; run: hinted(0) = 0, true
; run: hinted(9) = 9, false
function @hinted(%x: i32) -> i32, bool {
    %same = expect %x, 0 probability 1
    %zero = eq %same, 0
    %hint = expect %zero, true
    return %same, %hint
}

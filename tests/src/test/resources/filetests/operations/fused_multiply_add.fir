; The product is not rounded, and so can neither overflow nor vanish. The functions have the names of libm's, which a
; processor without the instruction must not take them for.

; run: fma(2.0, 3.0, 4.0) = 10.0
; run: fma(0x1.0000000000001p0, 0x1.0000000000001p0, -0x1.0000000000002p0) = 0x1p-104
; run: fma(0x1p1023, 2.0, -0x1p1023) = 0x1p1023
; run: fma(0x1p1023, 4.0, -inf) = -inf
; run: fma(0x1p1023, 2.0, 0.0) = inf
; run: fma(5e-324, 0.5, 5e-324) = 1e-323
; run: fma(5e-324, -5e-324, 0.0) = -0.0
; run: fma(2.0, -3.0, 6.0) = 0.0
; run: fma(0.0, -1.0, -0.0) = -0.0
; run: fma(0.0, -1.0, 0.0) = 0.0
; run: fma(inf, 0.0, 1.0) = nan
; run: fma(inf, 1.0, -inf) = nan
; run: fma(1.0, 1.0, nan) = nan
function @fma(%a: f64, %b: f64, %c: f64) -> f64 {
    %r = fma %a, %b, %c
    return %r
}

; In the first two, the product is a tie, which a sum in f64 would leave unbroken.
; run: fmaf(0x1.001p0, 0x1.001p0, 0x1p-80) = 0x1.002002p0
; run: fmaf(0x1.001p0, 0x1.001p0, -0x1p-80) = 0x1.002p0
; run: fmaf(0x1.001p0, 0x1.001p0, 0.0) = 0x1.002p0
; run: fmaf(0x1p127, 2.0, -0x1p127) = 0x1p127
; run: fmaf(1e-45, -1e-45, 0.0) = -0.0
; run: fmaf(nan, 0.0, 1.0) = nan
function @fmaf(%a: f32, %b: f32, %c: f32) -> f32 {
    %r = fma %a, %b, %c
    return %r
}

; run: constant() = 0x1.002002p0
function @constant() -> f32 {
    %r = fma f32 0x1.001p0, 0x1.001p0, 0x1p-80
    return %r
}

; Each operand in turn is the one whose register is free for the result.
; run: shared(2.0, 3.0, 5.0) = 11.0, 17.0, 13.0, 6.0, 7.5, 2.0
function @shared(%a: f64, %b: f64, %c: f64) -> f64, f64, f64, f64, f64, f64 {
    %p = fma %a, %b, %c
    %q = fma %c, %b, %a
    %r = fma %a, %c, %b
    %s = fma %a, %a, %a
    %t = fma %c, 1.25, 1.25
    return %p, %q, %r, %s, %t, %a
}

; run: horner(2.0, 3) = 43.0
function @horner(%x: f64, %n: i32) -> f64 {
    jump loop(1.0, %n)
loop(%sum: f64, %left: i32):
    %invariant = fma %x, %x, 1.0
    %next = fma %sum, %x, %invariant
    %fewer = sub %left, 1
    %more = sgt %fewer, 0
    branch %more, loop(%next, %fewer), done
done:
    return %next
}

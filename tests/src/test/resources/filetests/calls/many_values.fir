; More arguments of each class than any target has registers for.
; run: weigh(1, 2, 3, 4, 5, 6, 7, 8, 9, -1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0.5) = 12345678899, 1234567890.5
function @weigh(%a: i64, %b: i64, %c: i64, %d: i64, %e: i64, %f: i64, %g: i64, %h: i32, %i: i16, %j: i8,
        %k: f64, %l: f64, %m: f64, %n: f64, %o: f64, %p: f64, %q: f64, %r: f64, %s: f64, %t: f32) -> i64, f64 no_inline {
    %h64 = sext %h to i64
    %i64 = sext %i to i64
    %j64 = sext %j to i64
    %1 = call @digits(%a, %b, %c)
    %2 = call @digits(%1, %d, %e)
    %3 = call @digits(%2, %f, %g)
    %4 = call @digits(%3, %h64, %i64)
    %integers = call @digits(%4, 0, %j64)
    %t64 = fresize %t to f64
    %5 = call @float_digits(%k, %l, %m)
    %6 = call @float_digits(%5, %n, %o)
    %7 = call @float_digits(%6, %p, %q)
    %8 = call @float_digits(%7, %r, %s)
    %floats = call @float_digits(0, %8, %t64)
    return %integers, %floats
}

internal function @digits(%a: i64, %b: i64, %c: i64) -> i64 no_inline {
    %hundreds = mul %a, 100
    %tens = mul %b, 10
    %high = add %hundreds, %tens
    %sum = add %high, %c
    return %sum
}

internal c function @float_digits(%a: f64, %b: f64, %c: f64) -> f64 no_inline {
    %hundreds = fmul %a, 100
    %tens = fmul %b, 10
    %high = fadd %hundreds, %tens
    %sum = fadd %high, %c
    return %sum
}

; run: reverse(1, 2, 3, 4, 5, 6, 7, 8) = 8, 7, 6, 5, 4, 3, 2, 1
function @reverse(%a: i64, %b: i64, %c: i64, %d: i64, %e: i64, %f: i64, %g: i64, %h: i64) -> i64, i64, i64, i64,
        i64, i64, i64, i64 no_inline {
    return %h, %g, %f, %e, %d, %c, %b, %a
}

; run: shuffle(10, 20) = 6, 20, 10, 3
function @shuffle(%x: i64, %y: i64) -> i64, i64, i64, i64 {
    %a, %b, %c, _, _, %f, %g, %h = call @reverse(%y, %x, 3, 4, 5, 6, 7, 8)
    return %c, %h, %g, %f
}

; run: mixed(-1, 2.5) = 2.5, -1, true, -2.5, 255
c function @mixed(%n: i8, %x: f64) -> f64, i8, bool, f32, i32 no_inline {
    %negative = slt %n, 0
    %narrow = fresize %x to f32
    %flipped = fneg %narrow
    %wide = zext %n to i32
    return %x, %n, %negative, %flipped, %wide
}

; A load that is folded into an instruction reads no more than it did alone. The page after the value is not mapped.
; run: last_double(-2.5) = -3.0, 2.5, 2.5, 2.5
; run: last_float(-2.5) = 2.5, 2.5, -2.5
; run: last_byte(-3) = 4, -21, 253, true
internal c function @end_of_page() -> ptr no_inline {
    %pages = call c @mmap(ptr null, i64 8192, i32 3, i32 0x22, i32 -1, i64 0) -> ptr
    %second = offset %pages, 4096
    %status = call c @mprotect(%second, i64 4096, i32 0) -> i32
    return %second
}

c function @last_double(%x: f64) -> f64, f64, f64, f64 {
    %end = call @end_of_page()
    %p = offset %end, -8
    store %p, %x
    barrier
    %a = load f64 %p
    %signed = copysign 3.0, %a
    barrier
    %b = load f64 %p
    %unsigned = copysign %b, 1.0
    barrier
    %c = load f64 %p
    %negated = fneg %c
    barrier
    %d = load f64 %p
    %absolute = fabs %d
    return %signed, %unsigned, %negated, %absolute
}

c function @last_float(%x: f32) -> f32, f32, f64 {
    %end = call @end_of_page()
    %p = offset %end, -4
    store %p, %x
    barrier
    %a = load f32 %p
    %negated = fneg %a
    barrier
    %b = load f32 %p
    %absolute = fabs %b
    barrier
    %c = load f32 %p
    %wide = fresize %c to f64
    return %negated, %absolute, %wide
}

c function @last_byte(%x: i8) -> i8, i8, i64, bool {
    %end = call @end_of_page()
    %p = offset %end, -1
    store %p, %x
    barrier
    %a = load i8 %p
    %sum = add %a, 7
    barrier
    %b = load i8 %p
    %product = mul %b, 7
    barrier
    %c = load i8 %p
    %wide = zext %c to i64
    barrier
    %d = load i8 %p
    %same = eq %x, %d
    return %sum, %product, %wide, %same
}

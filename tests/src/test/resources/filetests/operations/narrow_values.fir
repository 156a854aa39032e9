; What a narrow operation leaves above its width in a register must never be seen.

; run: after_sum(200, 100) = 44, 22, true, 2, 14, 44
; run: after_sum(100, 100) = 200, 100, false, 0, 66, -56
function @after_sum(%a: i8, %b: i8) -> i64, i8, bool, i8, i8, i32 {
    %sum = add %a, %b
    %wide = zext %sum to i64
    %half = lshr %sum, 1
    %small = ult %sum, 50
    %zeros = clz %sum
    %third = udiv %sum, 3
    %signed = sext %sum to i32
    return %wide, %half, %small, %zeros, %third, %signed
}

; run: after_truncation(0x1234567800010000) = 65536, 1
; run: after_truncation(0xffffffff00000001) = 1, 2
; run: after_truncation(0x7fff0002) = 0x7fff0002, 3
function @after_truncation(%x: i64) -> i64, i32 {
    %low = trunc %x to i32
    %back = zext %low to i64
    %short = trunc %x to i16
    switch %short { 0: zero, default: other }
zero:
    return %back, 1
other:
    %odd = trunc %x to bool
    branch %odd, exit(2), exit(3)
exit(%kind: i32):
    return %back, %kind
}

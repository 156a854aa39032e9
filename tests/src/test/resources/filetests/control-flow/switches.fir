; run: dense(-3) = 0
; run: dense(-2) = 10
; run: dense(0) = 30
; run: dense(1) = 0
; run: dense(4) = 60
; run: dense(5) = 0
; run: dense(0x80000000) = 0
; run: dense(0x7fffffff) = 0
function @dense(%x: i32) -> i32 {
    switch %x {
        -2: exit(10)
        -1: exit(20)
        0: exit(30)
        2: exit(40)
        3: exit(50)
        4: exit(60)
        default: exit(0)
    }
exit(%r: i32):
    return %r
}

; run: sparse(0x8000000000000000) = 1
; run: sparse(-1) = 2
; run: sparse(0xffffffff) = 3
; run: sparse(0x100000000) = 4
; run: sparse(0x7fffffffffffffff) = 5
; run: sparse(0) = 0
function @sparse(%x: i64) -> i8 {
    switch %x {
        0x8000000000000000: exit(1) [1]
        -1: exit(2) [1]
        0xffffffff: exit(3) [900]
        0x100000000: exit(4) [0]
        0x7fffffffffffffff: exit(5) [1]
        default: exit(0) [1]
    }
exit(%r: i8):
    return %r
}

; The cases are close together, but far from zero, and only the high half tells the last run from a case.
; run: far(0x500000001) = 2
; run: far(0x500000004) = 5
; run: far(0x600000001) = 0
function @far(%x: i64) -> i64 {
    switch %x {
        0x500000000: exit(1), 0x500000001: exit(2), 0x500000002: exit(3), 0x500000003: exit(4),
        0x500000004: exit(5), default: exit(0)
    }
exit(%r: i64):
    return %r
}

; run: around_the_sign(126) = 2
; run: around_the_sign(127) = 3
; run: around_the_sign(-128) = 4
; run: around_the_sign(-127) = 0
; run: around_the_sign(124) = 1
function @around_the_sign(%x: i8) -> i32 {
    %key = add %x, 1
    switch %key { 125: exit(1), 126: exit(1), 127: exit(2), 128: exit(3), 129: exit(4), default: exit(0) }
exit(%r: i32):
    return %r
}

; run: only_default(3) = 3
function @only_default(%x: i16) -> i16 {
    switch %x { default: exit(%x) }
exit(%r: i16):
    return %r
}

; Runs a program of two-bit instructions, lowest first: halt, increment, double, negate.
; run: dispatch(0) = 0
; run: dispatch(0x7a5) = -7
function @dispatch(%program: i64) -> i64 {
    jump fetch(%program, 0)
fetch(%code: i64, %value: i64):
    %op = and %code, 3
    %rest = lshr %code, 2
    switch %op { 0: halt, 1: increment, 2: double, 3: negate, default: never }
increment:
    %more = add %value, 1
    jump fetch(%rest, %more)
double:
    %twice = shl %value, 1
    jump fetch(%rest, %twice)
negate:
    %negative = sub 0, %value
    jump fetch(%rest, %negative)
halt:
    return %value
never:
    unreachable
}

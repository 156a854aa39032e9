; phases: canonicalize

; run: by_constant(0x80000001) = 0x30
; check: rotl %x, 5
function @by_constant(%x: i32) -> i32 {
    %up = shl %x, 5
    %down = lshr %x, 27
    %both = or %up, %down
    return %both
}

; run: by_variable(0x8000000000000001, 0) = 0x8000000000000001
; run: by_variable(0x8000000000000001, 4) = 0x18
; check: rotl %x
; check-not: lshr
function @by_variable(%x: i64, %n: i32) -> i64 {
    %left = zext %n to i64
    %minus = sub 0, %n
    %masked = and %minus, 63
    %right = zext %masked to i64
    %up = shl %x, %left
    %down = lshr %x, %right
    %both = or %up, %down
    return %both
}

; With a count of zero, the halves cancel.
; run: exclusive(7, 0) = 0
; check-not: rotl
function @exclusive(%x: i32, %n: i32) -> i32 {
    %rest = sub 32, %n
    %up = shl %x, %n
    %down = lshr %x, %rest
    %both = xor %up, %down
    return %both
}

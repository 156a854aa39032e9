; The ways to spell an absolute value, and selects that only look like one.

; run: below_zero(-5) = 5
; run: below_zero(5) = 5
; run: below_zero(0) = 0
; run: below_zero(-2147483648) = -2147483648
function @below_zero(%x: i32) -> i32 {
    %negative = slt %x, 0
    %negated = sub 0, %x
    %result = select %negative, %negated, %x
    return %result
}

; run: of_difference(3, 5000000000) = 4999999997
; run: of_difference(9, 2) = 7
function @of_difference(%a: i64, %b: i64) -> i64 {
    %x = sub %a, %b
    %positive = sgt %x, -1
    %negated = sub %b, %a
    %result = select %positive, %x, %negated
    return %result
}

; run: widened(-128) = 128
; run: widened(127) = 127
function @widened(%byte: i8) -> i32 {
    %x = sext %byte to i32
    %negative = slt %byte, 0
    %negated = sub 0, %x
    %result = select %negative, %negated, %x
    return %result
}

; run: negative(5) = -5
; run: negative(-5) = -5
function @negative(%x: i32) -> i32 {
    %negative = slt %x, 0
    %negated = sub 0, %x
    %result = select %negative, %x, %negated
    return %result
}

; run: below_two(1) = -1
; run: below_two(2) = 2
function @below_two(%x: i32) -> i32 {
    %small = slt %x, 2
    %negated = sub 0, %x
    %result = select %small, %negated, %x
    return %result
}

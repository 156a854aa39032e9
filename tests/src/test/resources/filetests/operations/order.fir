; Signed and unsigned order differ where the top bits do.

; run: order_i8(1, 2) = true, true, false, false, true, true, false, false
; run: order_i8(5, 5) = false, true, false, true, false, true, false, true
; run: order_i8(-1, 0) = true, true, false, false, false, false, true, true
; run: order_i8(127, -128) = false, false, true, true, true, true, false, false
; run: order_i8(-1, -2) = false, false, true, true, false, false, true, true
function @order_i8(%a: i8, %b: i8) -> bool, bool, bool, bool, bool, bool, bool, bool {
    %slt = slt %a, %b
    %sle = sle %a, %b
    %sgt = sgt %a, %b
    %sge = sge %a, %b
    %ult = ult %a, %b
    %ule = ule %a, %b
    %ugt = ugt %a, %b
    %uge = uge %a, %b
    return %slt, %sle, %sgt, %sge, %ult, %ule, %ugt, %uge
}

; run: order_i16(1, 2) = true, true, false, false, true, true, false, false
; run: order_i16(5, 5) = false, true, false, true, false, true, false, true
; run: order_i16(-1, 0) = true, true, false, false, false, false, true, true
; run: order_i16(32767, -32768) = false, false, true, true, true, true, false, false
; run: order_i16(-1, -2) = false, false, true, true, false, false, true, true
function @order_i16(%a: i16, %b: i16) -> bool, bool, bool, bool, bool, bool, bool, bool {
    %slt = slt %a, %b
    %sle = sle %a, %b
    %sgt = sgt %a, %b
    %sge = sge %a, %b
    %ult = ult %a, %b
    %ule = ule %a, %b
    %ugt = ugt %a, %b
    %uge = uge %a, %b
    return %slt, %sle, %sgt, %sge, %ult, %ule, %ugt, %uge
}

; run: order_i32(1, 2) = true, true, false, false, true, true, false, false
; run: order_i32(5, 5) = false, true, false, true, false, true, false, true
; run: order_i32(-1, 0) = true, true, false, false, false, false, true, true
; run: order_i32(0x7fffffff, 0x80000000) = false, false, true, true, true, true, false, false
; run: order_i32(-1, -2) = false, false, true, true, false, false, true, true
function @order_i32(%a: i32, %b: i32) -> bool, bool, bool, bool, bool, bool, bool, bool {
    %slt = slt %a, %b
    %sle = sle %a, %b
    %sgt = sgt %a, %b
    %sge = sge %a, %b
    %ult = ult %a, %b
    %ule = ule %a, %b
    %ugt = ugt %a, %b
    %uge = uge %a, %b
    return %slt, %sle, %sgt, %sge, %ult, %ule, %ugt, %uge
}

; run: order_i64(1, 2) = true, true, false, false, true, true, false, false
; run: order_i64(5, 5) = false, true, false, true, false, true, false, true
; run: order_i64(-1, 0) = true, true, false, false, false, false, true, true
; run: order_i64(0x7fffffffffffffff, 0x8000000000000000) = false, false, true, true, true, true, false, false
; run: order_i64(-1, -2) = false, false, true, true, false, false, true, true
function @order_i64(%a: i64, %b: i64) -> bool, bool, bool, bool, bool, bool, bool, bool {
    %slt = slt %a, %b
    %sle = sle %a, %b
    %sgt = sgt %a, %b
    %sge = sge %a, %b
    %ult = ult %a, %b
    %ule = ule %a, %b
    %ugt = ugt %a, %b
    %uge = uge %a, %b
    return %slt, %sle, %sgt, %sge, %ult, %ule, %ugt, %uge
}

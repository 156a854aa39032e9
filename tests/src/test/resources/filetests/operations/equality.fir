; Every bit counts for equality.

; run: equality_i8(-1, -1) = true, false
; run: equality_i8(-128, 0) = false, true
; run: equality_i8(2, 3) = false, true
function @equality_i8(%a: i8, %b: i8) -> bool, bool {
    %eq = eq %a, %b
    %ne = ne %a, %b
    return %eq, %ne
}

; run: equality_i16(-1, -1) = true, false
; run: equality_i16(-32768, 0) = false, true
; run: equality_i16(2, 3) = false, true
function @equality_i16(%a: i16, %b: i16) -> bool, bool {
    %eq = eq %a, %b
    %ne = ne %a, %b
    return %eq, %ne
}

; run: equality_i32(-1, -1) = true, false
; run: equality_i32(0x80000000, 0) = false, true
; run: equality_i32(2, 3) = false, true
function @equality_i32(%a: i32, %b: i32) -> bool, bool {
    %eq = eq %a, %b
    %ne = ne %a, %b
    return %eq, %ne
}

; run: equality_i64(-1, -1) = true, false
; run: equality_i64(0x8000000000000000, 0) = false, true
; run: equality_i64(2, 3) = false, true
function @equality_i64(%a: i64, %b: i64) -> bool, bool {
    %eq = eq %a, %b
    %ne = ne %a, %b
    return %eq, %ne
}

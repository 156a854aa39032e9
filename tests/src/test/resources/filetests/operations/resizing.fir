; Extension and truncation between all widths.

; run: from_bool(false) = 0, 0, 0, 0, 0, 0, 0, 0
; run: from_bool(true) = -1, 1, -1, 1, -1, 1, -1, 1
function @from_bool(%a: bool) -> i8, i8, i16, i16, i32, i32, i64, i64 {
    %sext8 = sext %a to i8
    %zext8 = zext %a to i8
    %sext16 = sext %a to i16
    %zext16 = zext %a to i16
    %sext32 = sext %a to i32
    %zext32 = zext %a to i32
    %sext64 = sext %a to i64
    %zext64 = zext %a to i64
    return %sext8, %zext8, %sext16, %zext16, %sext32, %zext32, %sext64, %zext64
}

; run: from_i8(2) = 2, 2, 2, 2, 2, 2, false
; run: from_i8(-1) = -1, 255, -1, 255, -1, 255, true
; run: from_i8(-128) = -128, 128, -128, 128, -128, 128, false
; run: from_i8(-127) = -127, 129, -127, 129, -127, 129, true
function @from_i8(%a: i8) -> i16, i16, i32, i32, i64, i64, bool {
    %sext16 = sext %a to i16
    %zext16 = zext %a to i16
    %sext32 = sext %a to i32
    %zext32 = zext %a to i32
    %sext64 = sext %a to i64
    %zext64 = zext %a to i64
    %low1 = trunc %a to bool
    return %sext16, %zext16, %sext32, %zext32, %sext64, %zext64, %low1
}

; run: from_i16(2) = 2, 2, 2, 2, false, 2
; run: from_i16(-1) = -1, 65535, -1, 65535, true, -1
; run: from_i16(-32768) = -32768, 32768, -32768, 32768, false, 0
; run: from_i16(-32477) = -32477, 33059, -32477, 33059, true, 35
function @from_i16(%a: i16) -> i32, i32, i64, i64, bool, i8 {
    %sext32 = sext %a to i32
    %zext32 = zext %a to i32
    %sext64 = sext %a to i64
    %zext64 = zext %a to i64
    %low1 = trunc %a to bool
    %low8 = trunc %a to i8
    return %sext32, %zext32, %sext64, %zext64, %low1, %low8
}

; run: from_i32(2) = 2, 2, false, 2, 2
; run: from_i32(-1) = -1, 0xffffffff, true, -1, -1
; run: from_i32(0x80000000) = 0xffffffff80000000, 0x80000000, false, 0, 0
; run: from_i32(0x81234567) = 0xffffffff81234567, 0x81234567, true, 103, 17767
function @from_i32(%a: i32) -> i64, i64, bool, i8, i16 {
    %sext64 = sext %a to i64
    %zext64 = zext %a to i64
    %low1 = trunc %a to bool
    %low8 = trunc %a to i8
    %low16 = trunc %a to i16
    return %sext64, %zext64, %low1, %low8, %low16
}

; run: from_i64(2) = false, 2, 2, 2
; run: from_i64(-1) = true, -1, -1, -1
; run: from_i64(0x8000000000000000) = false, 0, 0, 0
; run: from_i64(0x8123456789abcdef) = true, -17, -12817, 0x89abcdef
function @from_i64(%a: i64) -> bool, i8, i16, i32 {
    %low1 = trunc %a to bool
    %low8 = trunc %a to i8
    %low16 = trunc %a to i16
    %low32 = trunc %a to i32
    return %low1, %low8, %low16, %low32
}

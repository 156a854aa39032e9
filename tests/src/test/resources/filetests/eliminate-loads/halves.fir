; A load of what two stores have written.
; phases: eliminate-loads

data @cell = i64 0

; run: joined(-1, 2) = 0x2ffffffff
; check-not: load
function @joined(%low: i32, %high: i32) -> i64 {
    %upper = offset @cell, 4
    store @cell, %low
    store %upper, %high
    %x = load i64 @cell
    return %x
}

; A later store has changed a byte of one half.
; run: changed(-1, 2) = 0x2ffff00ff
function @changed(%low: i32, %high: i32) -> i64 {
    %upper = offset @cell, 4
    %second = offset @cell, 1
    store @cell, %low
    store %upper, %high
    store %second, i8 0
    %x = load i64 @cell
    return %x
}

; phases: promote-slots, canonicalize

; A struct of two ints, passed as one i64.
; run: coerced(3, 4) = -1
; check-not: shl
; check: sub %a, %b
function @coerced(%a: i32, %b: i32) -> i32 {
    %pair = slot 8
    %argument = slot 8
    %second = offset %pair, 4
    store %pair, %a
    store %second, %b
    %packed = load i64 %pair
    store %argument, %packed
    %other = offset %argument, 4
    %x = load i32 %argument
    %y = load i32 %other
    %difference = sub %x, %y
    return %difference
}

; run: union(1.0) = 0x3ff00000, -1.0
; check-not: slot
function @union(%x: f64) -> i32, f64 {
    %both = slot 8
    store %both, %x
    %upper = offset %both, 4
    %high = load i32 %upper
    %last = offset %both, 7
    store %last, i8 0xbf
    %negated = load f64 %both
    return %high, %negated
}

constant @initial = i32 1, 2, 3

; run: copied_and_shifted() = 1, 1, 2, 0
; check: return 1, 1, 2, 0
function @copied_and_shifted() -> i32, i32, i32, i32 {
    %array = slot 400
    fill %array, 0, 400
    copy %array, @initial, 12
    %second = offset %array, 4
    move %second, %array, 8
    %third = offset %array, 8
    %far = offset %array, 396
    %a = load i32 %array
    %b = load i32 %second
    %c = load i32 %third
    %d = load i32 %far
    return %a, %b, %c, %d
}

; run: copies(0) = -1, 0x0807060504030201, 0
; run: copies(3) = 0xffffffffff030201, 0x0807060503020101, 0xababab
; run: copies(7) = 0xff07060504030201, 0x0706050403020101, 0xababababababab
function @copies(%length: i64) -> i64, i64, i64 {
    %from = slot 8
    %to = slot 8
    %blank = slot 8
    store %from, i64 0x0807060504030201
    store %to, i64 -1
    store %blank, i64 0
    copy %to, %from, %length
    %shifted = offset %from, 1
    move %shifted, %from, %length
    fill %blank, 0xab, %length
    %copied = load i64 %to
    %moved = load i64 %from
    %filled = load i64 %blank
    return %copied, %moved, %filled
}

constant @letters align 1 = "abcdefghijklmnopqrstuvwxyz0123456789"

; Known lengths, which a target may spell out: both directions of overlap, and odd sizes.
; run: known_length(0) = 98
; run: known_length(1) = 98
; run: known_length(22) = 119
; run: known_length(23) = 120
; run: known_length(24) = 121
; run: known_length(25) = 42
; run: known_length(31) = 42
; run: known_length(32) = 54
; run: known_length(34) = 56
; run: known_length(35) = 0
function @known_length(%index: i64) -> i8 {
    %text = slot 300
    fill %text, 0, 300
    copy %text, @letters, 35
    %second = offset %text, 1
    move %text, %second, 23
    move %second, %text, 23
    %middle = offset %text, 25
    fill %middle, 42, 7
    copy %text, %text, 16
    copy null, null, 0
    %place = offset %text, %index
    %r = load i8 %place
    return %r
}

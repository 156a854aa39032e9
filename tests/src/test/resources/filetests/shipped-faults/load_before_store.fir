; A load stays before a store that may alias it, though its only use is in a late, cold block.
; run: old_value(0, true) = 11
; run: old_value(8, true) = 22
; run: old_value(8, false) = 0
data @cells = i64 11, 22

function @old_value(%offset: i64, %wanted: bool) -> i64 {
    %address = offset @cells, %offset
    %old = load i64 %address
    store @cells, i64 99
    %second = offset @cells, 8
    store %second, i64 22
    branch %wanted, cold, hot [1, 100000]
cold:
    store @cells, i64 11 volatile
    return %old
hot:
    return 0
}

; Nor may it be folded into an instruction that comes after the store.
; run: old_plus_new(0) = 18
; run: old_plus_new(8) = 29
data @more = i64 11, 22

function @old_plus_new(%offset: i64) -> i64 {
    %address = offset @more, %offset
    %old = load i64 %address
    store @more, i64 7
    %new = load i64 @more volatile
    %sum = add %new, %old
    return %sum
}

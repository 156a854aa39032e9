; phases: merge-stores

data @cell = i64 -1, -1

; run: four_bytes() = -4227661311
; check-count: 1 store
function @four_bytes() -> i64 {
    %second = offset @cell, 1
    %third = offset @cell, 2
    %fourth = offset @cell, 3
    store @cell, i8 1
    store %second, i8 2
    store %fourth, i8 4
    store %third, i8 3
    %all = load i64 @cell
    return %all
}

; run: tag_and_padding(-1) = 0xffffffff
; check-count: 1 store
function @tag_and_padding(%tag: i32) -> i64 {
    %padding = offset @cell, 4
    store @cell, %tag
    store %padding, i32 0
    %all = load i64 @cell
    return %all
}

; check-count: 6 store
function @left_alone(%p: ptr, %x: i16) {
    %next = offset %p, 2
    store %p, %x
    store %next, i16 1
    %apart = offset %p, 6
    store %apart, i16 2
    %watched = offset %p, 8
    store %watched, i16 3 volatile
    store %p, i16 4
    %other = offset @cell, 2
    store %other, i16 5
    return
}

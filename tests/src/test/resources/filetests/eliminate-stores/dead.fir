; phases: eliminate-stores

data @cell = i32 0, 0

; run: overwritten_on_every_path(true) = 2
; check-count: 2 store
function @overwritten_on_every_path(%c: bool) -> i32 {
    store @cell, i32 1
    branch %c, yes, no
yes:
    store @cell, i32 2
    jump join
no:
    store @cell, i64 3
    jump join
join:
    %result = load i32 @cell
    return %result
}

; check-not: store
; check-not: fill
function @never_read(%i: i64, %n: i64) {
    %array = slot 64
    jump loop
loop:
    fill %array, 0, %n
    %element = offset %array, %i
    store %element, i8 1
    jump loop
}

; run: ends_with_the_frame(0) = 1
; check-count: 1 store
function @ends_with_the_frame(%i: i64) -> i8 {
    %array = slot 8
    %element = offset %array, %i
    store %array, i64 1
    %result = load i8 %element
    store %element, i8 2
    return %result
}

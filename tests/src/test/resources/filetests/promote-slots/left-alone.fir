; phases: promote-slots

function @set(%p: ptr) no_inline {
    store %p, i32 9
    return
}

; run: escapes() = 9
; check: load
function @escapes() -> i32 {
    %variable = slot 4
    store %variable, i32 1
    call @set(%variable)
    %result = load i32 %variable
    return %result
}

; run: watched() = 1
; check: store
; check: volatile
function @watched() -> i32 {
    %variable = slot 4
    store %variable, i32 1
    %result = load i32 %variable volatile
    return %result
}

; run: indexed(1) = 2
; check: load
function @indexed(%i: i64) -> i8 {
    %array = slot 2
    store %array, i16 0x0201
    %element = offset %array, %i
    %result = load i8 %element
    return %result
}

; check-count: 2 copy
function @large_buffer(%to: ptr, %from: ptr) {
    %buffer = slot 1000
    copy %buffer, %from, 1000
    copy %to, %buffer, 1000
    return
}

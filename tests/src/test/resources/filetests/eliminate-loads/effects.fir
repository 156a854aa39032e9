; phases: eliminate-loads

data @shared = i32 1

function @change() no_inline {
    store @shared, i32 9
    return
}

function @look() -> i32 no_inline {
    %value = load i32 @shared
    return %value
}

; run: across_call(0) = 9, 4
; check-count: 1 load
function @across_call(%i: i64) -> i32, i32 {
    %array = slot 8
    %element = offset %array, %i
    store %element, i32 4
    store @shared, i32 5
    call @change()
    %global = load i32 @shared
    %local = load i32 %element
    return %global, %local
}

; run: across_reader() = 5, 5
; check-not: load
function @across_reader() -> i32, i32 {
    store @shared, i32 5
    %seen = call @look() read_only
    %result = load i32 @shared
    return %seen, %result
}

; check: load
function @across_second_return(%setjmp: ptr, %i: i64) -> i32 {
    %array = slot 8
    %element = offset %array, %i
    store %element, i32 4
    call c %setjmp() returns_twice
    %result = load i32 %element
    return %result
}

; check-count: 2 load
function @volatile_twice() -> i32, i32 {
    %a = load i32 @shared volatile
    %b = load i32 @shared volatile
    return %a, %b
}

data @flag = i32 0

; check-count: 4 load i32 @shared
function @ordered() -> i32, i32, i32, i32 {
    %a = load i32 @shared
    %ready = load i32 @flag atomic
    %b = load i32 @shared
    store @flag, i32 1 atomic
    %c = load i32 @shared
    barrier
    %d = load i32 @shared
    return %a, %b, %c, %d
}

; check-not: store
function @writes_back(%p: ptr) -> i32 {
    %value = load i32 %p
    store %p, %value
    return %value
}

; phases: fill-loops

data @cells align 8 = zero 4000

; Counts the words that are not zero, and clears them.
internal function @drain() -> i32 no_inline {
    jump head(0, 0)
head(%at: i64, %count: i32):
    %address = offset @cells, %at
    %word = load i32 %address
    store %address, i32 0
    %is_set = ne %word, 0
    %one = zext %is_set to i32
    %counted = add %count, %one
    %next = add %at, 4
    %more = slt %next, 4000
    branch %more, head(%next, %counted), done
done:
    return %counted
}

; The loop is entered even if the range is empty, and its counter is used afterwards.
; run: words(3, 900) = 897, 899
; run: words(0, 16) = 16, 15
; run: words(0, 17) = 17, 16
; run: words(5, 6) = 1, 5
; run: words(500, 3) = 1, 500
; check: fill
function @words(%from: i64, %to: i64) -> i32, i64 {
    jump head(%from)
head(%i: i64):
    %at = shl %i, 2
    %element = offset @cells, %at
    %address = offset %element, 8
    store %address, i32 -1
    %next = add %i, 1
    %more = slt %next, %to
    branch %more, head(%next), done
done:
    %count = call @drain()
    return %count, %i
}

; run: bytes(400, 7) = 101
; run: bytes(400, 0) = 0
; check: fill
function @bytes(%last: i64, %value: i8) -> i32 {
    jump head(0)
head(%i: i64):
    %more = ule %i, %last
    branch %more, body, done
body:
    %address = offset @cells, %i
    store %address, %value
    %next = add %i, 1
    jump head(%next)
done:
    %count = call @drain()
    return %count
}

; run: unequal_bytes(100) = 1
; check-not: fill
function @unequal_bytes(%to: i64) -> i32 {
    jump head(0)
head(%i: i64):
    %at = shl %i, 2
    %address = offset @cells, %at
    store %address, i32 1
    %next = add %i, 1
    %more = slt %next, %to
    branch %more, head(%next), done
done:
    %first = load i32 @cells
    %count = call @drain()
    return %first
}

; run: every_other(100) = 100
; check-not: fill
function @every_other(%to: i64) -> i32 {
    jump head(0)
head(%i: i64):
    %at = shl %i, 3
    %address = offset @cells, %at
    store %address, i32 -1
    %next = add %i, 1
    %more = slt %next, %to
    branch %more, head(%next), done
done:
    %count = call @drain()
    return %count
}

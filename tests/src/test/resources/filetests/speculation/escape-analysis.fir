; An object that stays in its function becomes values, and one that escapes rarely is made only then.
; phases: O2
data @heap = zero 4096
data @buffer = zero 16
data @made = i64 0

; The buffer is always full, so each object that is really made is counted.
internal function @allocate(%size: i64, %may_collect: bool, %buffer: ptr) -> ptr {
    %used = load i64 @made
    %more = add %used, %size
    store @made, %more
    %object = offset @heap, %used
    return %object
}

data @kept = zero 8

; run: never(3, 4) = 7
; check-not: @allocate
; check-not: store
function @never(%x: i64, %y: i64) -> i64 {
    %p = call @allocate(16, true, @buffer) allocates
    %second = offset %p, 8
    store %p, %x
    store %second, %y
    %a = load i64 %p
    %b = load i64 %second
    %sum = add %a, %b
    return %sum
}

internal function @bump(%p: ptr) no_inline {
    store @kept, %p
    %old = load i64 %p
    %new = add %old, 100
    store %p, %new
    return
}

; run: rarely(5) = 5
; run: rarely(0) = 100
; check: eq %x, 0
; check: @allocate(8, false, @buffer)
; check: call @bump
function @rarely(%x: i64) -> i64 {
    %p = call @allocate(8, true, @buffer) allocates
    store %p, %x
    %is_zero = eq %x, 0
    branch %is_zero, escape, done [0.001, 0.999]
escape:
    call @bump(%p)
    %bumped = load i64 %p
    return %bumped
done:
    %result = load i64 %p
    return %result
}

; Each round makes a new object of the last one.
; run: carried(10) = 55
; check-not: @allocate
function @carried(%n: i64) -> i64 {
    %first = call @allocate(8, true, @buffer) allocates
    store %first, i64 0
    jump loop(%n, %first)
loop(%i: i64, %box: ptr):
    %sum = load i64 %box
    %more = add %sum, %i
    %next = call @allocate(8, true, @buffer) allocates
    store %next, %more
    %left = sub %i, 1
    %ends = eq %left, 0
    branch %ends, done, loop(%left, %next)
done:
    %result = load i64 %next
    return %result
}

; An object that always escapes is taken from the buffer in line.
; run: always(1) = 101
; check: load ptr @buffer
; check: call @bump
function @always(%x: i64) -> i64 {
    %p = call @allocate(8, true, @buffer) allocates
    store %p, %x
    call @bump(%p)
    %result = load i64 %p
    return %result
}

; Integers that are put together from bytes, or taken apart into them.
; phases: canonicalize, gather-bytes, merge-stores

data @bytes align 8 = i8 1, 2, 3, 4, 5, 6, 7, -128
data @out align 8 = i64 0

; run: little(1) = 84148994
; check-count: 1 load
; check-not: bswap
function @little(%at: i64) -> i64 {
    %p0 = offset @bytes, %at
    %p1 = offset %p0, 1
    %p2 = offset %p0, 2
    %b0 = load i8 %p0
    %b1 = load i8 %p1
    %h2 = load i16 %p2
    %w0 = zext %b0 to i64
    %w1 = zext %b1 to i64
    %w2 = zext %h2 to i64
    %s1 = shl %w1, 8
    %s2 = shl %w2, 16
    %low = or %w0, %s1
    %all = or %low, %s2
    return %all
}

; run: big(6) = 1920
; check-count: 1 load
; check: bswap
function @big(%at: i64) -> i32 {
    %p0 = offset @bytes, %at
    %p1 = offset %p0, 1
    %b0 = load i8 %p0
    %b1 = load i8 %p1
    %w0 = zext %b0 to i32
    %w1 = zext %b1 to i32
    %s0 = shl %w0, 8
    %all = or %s0, %w1
    return %all
}

; A sign reaches the bytes above it.
; run: signed_low(6) = -128
; check-count: 2 load
function @signed_low(%at: i64) -> i32 {
    %p0 = offset @bytes, %at
    %p1 = offset %p0, 1
    %b0 = load i8 %p0
    %b1 = load i8 %p1
    %w0 = zext %b0 to i32
    %w1 = sext %b1 to i32
    %s0 = shl %w0, 8
    %all = or %s0, %w1
    return %all
}

; run: with_a_gap(0) = 769
; check-count: 2 load
function @with_a_gap(%at: i64) -> i32 {
    %p0 = offset @bytes, %at
    %p2 = offset %p0, 2
    %b0 = load i8 %p0
    %b2 = load i8 %p2
    %w0 = zext %b0 to i32
    %w2 = zext %b2 to i32
    %s2 = shl %w2, 8
    %all = or %w0, %s2
    return %all
}

; run: with_a_store_between(0, 0) = 0
; check-count: 2 load
function @with_a_store_between(%at: i64, %other: i64) -> i32 {
    %p0 = offset @out, %at
    %p1 = offset %p0, 1
    %q = offset @out, %other
    %b0 = load i8 %p0
    store %q, i8 9
    %b1 = load i8 %p1
    %w0 = zext %b0 to i32
    %w1 = zext %b1 to i32
    %s1 = shl %w1, 8
    %all = or %w0, %s1
    return %all
}

; run: swapped(16909188) = -2080177663
; check: bswap %x
; check-not: or
function @swapped(%x: i32) -> i32 {
    %a = lshr %x, 24
    %down = lshr %x, 8
    %b = and %down, 65280
    %up = shl %x, 8
    %c = and %up, 16711680
    %d = shl %x, 24
    %ab = or %a, %b
    %abc = or %ab, %c
    %all = or %abc, %d
    return %all
}

; run: store_big(16909188) = -2080177663
; check: bswap %x
; check-count: 1 store
function @store_big(%x: i32) -> i32 {
    %p1 = offset @out, 1
    %p2 = offset @out, 2
    %p3 = offset @out, 3
    %s0 = ashr %x, 24
    %s1 = lshr %x, 16
    %s2 = lshr %x, 8
    %b0 = trunc %s0 to i8
    %b1 = trunc %s1 to i8
    %b2 = trunc %s2 to i8
    %b3 = trunc %x to i8
    store @out, %b0
    store %p1, %b1
    store %p2, %b2
    store %p3, %b3
    %all = load i32 @out
    return %all
}

; run: store_apart(16909188) = 644
; check-count: 2 store
function @store_apart(%x: i32) -> i16 {
    %p1 = offset @out, 1
    %s1 = lshr %x, 16
    %b0 = trunc %x to i8
    %b1 = trunc %s1 to i8
    store @out, %b0
    store %p1, %b1
    %all = load i16 @out
    return %all
}

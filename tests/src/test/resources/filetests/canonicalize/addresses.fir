; An address ends as base + index * scale + displacement.
; phases: canonicalize

; &p[i + 1].field
; check: sext %i to i64
; check: shl {{%\S+}}, 3
; check: offset %p
; check: offset {{%\S+}}, 12
function @next_field(%p: ptr, %i: i32) -> ptr {
    %next = add %i, 1 no_overflow
    %index = sext %next to i64
    %bytes = mul %index, 8
    %element = offset %p, %bytes
    %field = offset %element, 4
    return %field
}

; A sum that may wrap has to be extended whole.
; run: wrapping_index(null, 2147483647) = 0xffffffff80000000
; check: add %i, 1
; check: sext
function @wrapping_index(%p: ptr, %i: i32) -> ptr {
    %next = add %i, 1
    %index = sext %next to i64
    %element = offset %p, %index
    return %element
}

; run: distance(0x1000, 5) = 5
; check: return %n
function @distance(%p: ptr, %n: i64) -> i64 {
    %end = offset %p, %n
    %high = bitcast %end to i64
    %low = bitcast %p to i64
    %bytes = sub %high, %low
    return %bytes
}

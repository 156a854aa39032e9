; The promise of no_alias holds for one call. It must not spread when calls are inlined or become loops.
data @cells = i64 0, 0

internal function @set(%p: ptr no_alias, %x: i64) always_inline {
    store %p, %x
    return
}

function @set_both(%p: ptr, %q: ptr) -> i64 no_inline {
    call @set(%p, 1)
    call @set(%q, 2)
    %r = load i64 %p
    return %r
}

; run: inlined(0) = 2
; run: inlined(8) = 1
function @inlined(%distance: i64) -> i64 {
    %other = offset @cells, %distance
    %r = call @set_both(@cells, %other)
    return %r
}

; Each round reads through one parameter what the round before wrote through the other.
function @ping_pong(%to: ptr no_alias, %from: ptr no_alias, %n: i64) -> i64 no_inline {
    %x = load i64 %from
    %done = eq %n, 0
    branch %done, exit, again
again:
    %y = add %x, %n
    store %to, %y
    %fewer = sub %n, 1
    tail_call @ping_pong(%from, %to, %fewer)
exit:
    return %x
}

; run: looped(4) = 110
; run: looped(5) = 115
function @looped(%n: i64) -> i64 {
    %second = offset @cells, 8
    store %second, i64 100
    %r = call @ping_pong(@cells, %second, %n)
    return %r
}

; Every call passes the same global, which then stands for the parameter, here and in the pointer made from it.
internal function @specialised(%p: ptr no_alias, %i: i64) -> i64 no_inline {
    %q = offset %p, %i
    store %p, i64 1
    store %q, i64 2
    %r = load i64 %p
    return %r
}

; run: propagated(0) = 2
; run: propagated(8) = 1
function @propagated(%i: i64) -> i64 {
    %r = call @specialised(@cells, %i)
    return %r
}

; What a no_alias parameter is known to be apart from, and what not.
; phases: eliminate-loads, eliminate-stores
data @a = i64 0, 0
data @b = i64 0, 0
data @kept = i64 0

function @bump(%p: ptr) no_inline {
    %old = load i64 %p
    %new = add %old, 1
    store %p, %new
    return
}

; check-not: load i64
; check: return 1
function @apart(%p: ptr no_alias, %q: ptr, %i: i64) -> i64 {
    %element = offset %p, %i
    store %element, i64 1
    store %q, i64 2
    store @a, i64 3
    %loaded = load ptr @kept
    store %loaded, i64 4
    call @bump(%q)
    %r = load i64 %element
    return %r
}

; check-not: load
; check: return 2
function @leaves_others_alone(%p: ptr no_alias, %q: ptr) -> i64 {
    store @kept, %p
    store %q, i64 2
    store %p, i64 1
    %r = load i64 %q
    return %r
}

function @through_memory(%p: ptr no_alias) -> i64 no_inline {
    store @kept, %p volatile
    store %p, i64 1
    %same = load ptr @kept volatile
    store %same, i64 2
    %r = load i64 %p
    return %r
}

function @through_a_callee(%p: ptr no_alias) -> i64 no_inline {
    store %p, i64 1
    call @bump(%p)
    %r = load i64 %p
    return %r
}

function @through_a_select(%p: ptr no_alias, %q: ptr, %c: bool) -> i64 no_inline {
    %either = select %c, %p, %q
    store %p, i64 1
    store %either, i64 2
    %r = load i64 %p
    return %r
}

; run: derived(true) = 2, 2, 2
; run: derived(false) = 2, 2, 1
function @derived(%c: bool) -> i64, i64, i64 {
    %x = call @through_memory(@a)
    %y = call @through_a_callee(@b)
    %z = call @through_a_select(@a, @b, %c)
    return %x, %y, %z
}

; The caller sees the first store if the division traps.
; check-count: 2 store
function @traps_between(%p: ptr no_alias, %n: i64) {
    store %p, i64 1
    %q = sdiv 7, %n
    store %p, %q
    return
}

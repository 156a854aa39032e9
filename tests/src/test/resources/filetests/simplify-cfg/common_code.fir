; What several paths do alike is done once, late. The weights keep the branches from becoming selects.
data @cell = i32 5
data @other = i32 7

function @twice(%x: i32) -> i32 no_inline {
    store @other, %x volatile
    %y = add %x, %x
    return %y
}

function @sum(%x: i32, %y: i32) -> i32 no_inline {
    %z = add %x, %y
    return %z
}

; Loads may pass each other on their way up.
; run: both_load(true) = 12
; run: both_load(false) = -2
; phases: simplify-cfg-early
; check-count: 4 load
; phases: simplify-cfg-late
; check-count: 2 load
; check: load
; check: load
; check: branch %c, yes, no [0.99, 0.01]
function @both_load(%c: bool) -> i32 {
    branch %c, yes, no [99, 1]
yes:
    %a = load i32 @cell
    %b = load i32 @other
    %s = add %a, %b
    return %s
no:
    %y = load i32 @other
    %x = load i32 @cell
    %d = sub %x, %y
    return %d
}

; A load does not pass a store.
; run: load_after_store(true) = 9
; run: load_after_store(false) = 9
; check-count: 2 load
function @load_after_store(%c: bool) -> i32 {
    branch %c, yes, no [99, 1]
yes:
    store @cell, i32 9
    %a = load i32 @cell
    return %a
no:
    %b = load i32 @cell
    return %b
}

; A division in one arm stays below its test.
; run: one_divides(6, 0) = 0
; run: one_divides(6, 3) = 2
; check: branch
; check: sdiv
function @one_divides(%n: i32, %d: i32) -> i32 {
    %zero = eq %d, 0
    branch %zero, none, some
none:
    %r = srem %d, %n
    return %r
some:
    %q = sdiv %n, %d
    return %q
}

; The result is kept, although only the second call uses it.
; run: both_call(true, 4) = 0
; run: both_call(false, 4) = 8
; check-count: 1 call
; check: call
; check: branch
function @both_call(%c: bool, %x: i32) -> i32 {
    branch %c, yes, no [99, 1]
yes:
    call @twice(%x)
    return 0
no:
    %y = call @twice(%x)
    return %y
}

; run: one_argument_differs(true) = 6
; run: one_argument_differs(false) = 8
; check-count: 1 call
; check: [0.99, 0.01]
; check: call
function @one_argument_differs(%c: bool) -> i32 {
    branch %c, yes, no [99, 1]
yes:
    %a = call @twice(3)
    jump join(%a)
no:
    %b = call @twice(4)
    jump join(%b)
join(%r: i32):
    return %r
}

; run: two_arguments_differ(false) = 7
; check-count: 2 call
function @two_arguments_differ(%c: bool) -> i32 {
    branch %c, yes, no [99, 1]
yes:
    %a = call @sum(1, 2)
    jump join(%a)
no:
    %b = call @sum(3, 4)
    jump join(%b)
join(%r: i32):
    return %r
}

; One result is still needed on its own path.
; run: result_used_in_arm(true) = 7
; run: result_used_in_arm(false) = 8
; check-count: 2 call
function @result_used_in_arm(%c: bool) -> i32 {
    branch %c, yes, no [99, 1]
yes:
    %a = call @twice(3)
    %more = add %a, 1
    jump join(%more)
no:
    %b = call @twice(4)
    jump join(%b)
join(%r: i32):
    return %r
}

; Were the first calls shared too, the argument of the second would have to live across them.
; run: two_calls_each(true) = 6
; run: two_calls_each(false) = 8
; check-count: 3 call
function @two_calls_each(%c: bool) -> i32 {
    branch %c, yes, no [99, 1]
yes:
    call @twice(1)
    %a = call @twice(3)
    jump join(%a)
no:
    call @twice(2)
    %b = call @twice(4)
    jump join(%b)
join(%r: i32):
    return %r
}

; The third way into the merge makes no call.
; run: shared_merge(false, false) = 1
; run: shared_merge(true, true) = 6
; run: shared_merge(true, false) = 8
; check-count: 1 call
function @shared_merge(%outer: bool, %c: bool) -> i32 {
    branch %outer, inner, join(1) [99, 1]
inner:
    branch %c, yes, no [99, 1]
yes:
    %a = call @twice(3)
    jump join(%a)
no:
    %b = call @twice(4)
    jump join(%b)
join(%r: i32):
    return %r
}

; run: same_last_store(false, 3) = 3
; check-count: 1 store @cell
function @same_last_store(%c: bool, %x: i32) -> i32 {
    branch %c, yes, no [99, 1]
yes:
    store @other, i32 1
    store @cell, %x
    jump join
no:
    store @other, i32 2
    store @cell, %x
    jump join
join:
    %r = load i32 @cell
    return %r
}

; check-count: 2 store
function @volatile_stays(%c: bool) {
    branch %c, yes, no
yes:
    store @cell, i32 1 volatile
    jump join
no:
    store @cell, i32 1 volatile
    jump join
join:
    return
}

; The arms' loads repeat those of the test. They go before anything is shared, so no address is selected.
; phases: O2
; check-count: 2 load
; check-not: branch
function @larger(%p: ptr, %q: ptr) -> i32 {
    %a = load i32 %p
    %b = load i32 %q
    %greater = sgt %a, %b
    branch %greater, first, second
first:
    %x = load i32 %p
    jump join(%x)
second:
    %y = load i32 %q
    jump join(%y)
join(%r: i32):
    return %r
}

; Stores that depend on branches become one store of a select, but no path gets a store that had none.
data @cell = i32 0
data @other = i32 0

; run: either(true, 3, 4) = 3
; run: either(false, 3, 4) = 4
; phases: simplify-cfg-early
; check-count: 2 store
; phases: simplify-cfg-late
; check-count: 1 store
; check-not: branch
function @either(%c: bool, %x: i32, %y: i32) -> i32 {
    branch %c, yes, no
yes:
    store @cell, %x
    jump join
no:
    store @cell, %y
    jump join
join:
    %r = load i32 @cell
    return %r
}

; check-count: 2 store
; check-not: select
function @well_predicted(%c: bool, %x: i32, %y: i32) {
    branch %c, yes, no [99, 1]
yes:
    store @cell, %x
    jump join
no:
    store @cell, %y
    jump join
join:
    return
}

; check-count: 2 store
; check-not: select
function @different_places(%c: bool, %x: i32) {
    branch %c, yes, no
yes:
    store @cell, %x
    jump join
no:
    store @other, %x
    jump join
join:
    return
}

; run: overwritten(true, 3, 4) = 3
; run: overwritten(false, 3, 4) = 4
; check-count: 1 store
; check-not: branch
function @overwritten(%keep: bool, %x: i32, %y: i32) -> i32 {
    store @cell, %x
    branch %keep, join, again
again:
    store @cell, %y
    jump join
join:
    %r = load i32 @cell
    return %r
}

; The load must still see the first store.
; run: read_between(true, 30, 4) = 26
; run: read_between(false, 50, 4) = 0
; check-count: 2 store
; check-not: branch
function @read_between(%c: bool, %x: i32, %y: i32) -> i32 {
    store @cell, %x
    %seen = load i32 @cell
    branch %c, again, join
again:
    store @cell, %y
    jump join
join:
    %last = load i32 @cell
    %r = sub %seen, %last
    return %r
}

; run: only_if_present(null) = 0
; check: branch
; check: store
function @only_if_present(%p: ptr) -> i32 {
    %absent = eq %p, null
    branch %absent, join, write
write:
    store %p, i32 1
    jump join
join:
    return 0
}

; run: in_succession(true, true) = 2
; run: in_succession(true, false) = 1
; run: in_succession(false, false) = 1
; run: in_succession(false, true) = 2
; check-count: 1 store
; check-count: 1 branch
; check: or %a, %b
; check: [0.75, 0.25] measured
function @in_succession(%a: bool, %b: bool) -> i32 {
    branch %a, first, middle [1, 1] measured
first:
    store @cell, i32 1
    jump middle
middle:
    branch %b, second, join [1, 1] measured
second:
    store @cell, i32 2
    jump join
join:
    %r = load i32 @cell
    return %r
}

; check-count: 2 store
function @rare_in_succession(%a: bool, %b: bool) {
    branch %a, first, middle [1, 99] measured
first:
    store @cell, i32 1
    jump middle
middle:
    branch %b, second, join [1, 1] measured
second:
    store @cell, i32 2
    jump join
join:
    return
}

; Edges go past a branch whose outcome they decide.
; phases: simplify-cfg-early
data @cell = i32 0

; a && b, as a front end writes it. Half of the flow no longer reaches the second test.
; run: both(1, 1) = 1
; run: both(1, 0) = 0
; run: both(0, 1) = 0
; check-not: bool
; check: branch {{%\w+}}, no, yes [0.5, 0.5] measured
function @both(%a: i32, %b: i32) -> i32 {
    %first = ne %a, 0
    branch %first, more, join(false) [1, 1] measured
more:
    %second = ne %b, 0
    jump join(%second)
join(%all: bool):
    branch %all, yes, no [1, 3] measured
yes:
    return 1
no:
    return 0
}

; If a && b is likely, then so is a.
; run: likely_both(1, 1) = 1
; check: branch {{%\w+}}, no, more [0.001, 0.999]
; check: branch {{%\w+}}, no, yes [0.001, 0.999]
function @likely_both(%a: i32, %b: i32) -> i32 {
    %first = ne %a, 0
    branch %first, more, join(false)
more:
    %second = ne %b, 0
    jump join(%second)
join(%all: bool):
    branch %all, yes, no [999, 1]
yes:
    return 1
no:
    return 0
}

; The switch by which clang leaves a scope.
; run: cleanup(-1) = 10
; run: cleanup(0) = 20
; run: cleanup(1) = 30
; check-not: switch
; check-count: 2 branch
function @cleanup(%x: i32) -> i32 {
    %negative = slt %x, 0
    branch %negative, leave(1), rest
rest:
    %zero = eq %x, 0
    branch %zero, leave(5), leave(0)
leave(%where: i32):
    switch %where { 0: on, 1: out, 5: again, default: never }
out:
    return 10
again:
    return 20
on:
    return 30
never:
    unreachable
}

; The sum floats, and depends on a phi and a load of the copied block. It is rebuilt behind the new merge.
; run: floating_use(0, 4) = 107
; run: floating_use(1, 4) = 9
; run: floating_use(2, 5) = 11
; check-count: 2 load
function @floating_use(%x: i32, %y: i32) -> i32 {
    store @cell, %y
    %zero = eq %x, 0
    branch %zero, join(0, 103), join(%x, 5)
join(%key: i32, %base: i32):
    %loaded = load i32 @cell
    %sum = add %base, %loaded
    %two = eq %key, 2
    branch %two, special, end(%sum)
special:
    %more = add %sum, 1
    store @cell, %more
    jump end(%more)
end(%result: i32):
    store @cell, %sum
    return %result
}

; Each comparison gets a branch of its own, and no bool is made.
; run: either_test(true, 1, 2) = 1
; run: either_test(false, 1, 2) = 0
; check-not: bool
; check-count: 3 branch
function @either_test(%c: bool, %a: i32, %b: i32) -> i32 {
    %less = slt %a, %b
    %same = eq %a, %b
    branch %c, join(%less), join(%same)
join(%holds: bool):
    branch %holds, yes, no
yes:
    return 1
no:
    return 0
}

; The division stays behind its test, on the one path that still has it.
; run: guarded_division(false, 0) = -1
; run: guarded_division(true, 0) = -1
; run: guarded_division(true, 4) = 25
; check: %d, 0
; check: sdiv
function @guarded_division(%c: bool, %d: i32) -> i32 {
    branch %c, join(%d), join(0)
join(%divisor: i32):
    %safe = ne %divisor, 0
    branch %safe, divide, refuse
divide:
    %q = sdiv 100, %divisor unchecked
    return %q
refuse:
    return -1
}

; Too much to copy.
; run: long_block(true, 0) = 1
; check-count: 7 store
; check-count: 2 branch
function @long_block(%c: bool, %x: i32) -> i32 {
    branch %c, join(0), join(%x)
join(%key: i32):
    store @cell, i32 1 volatile
    store @cell, i32 2 volatile
    store @cell, i32 3 volatile
    store @cell, i32 4 volatile
    store @cell, i32 5 volatile
    store @cell, i32 6 volatile
    store @cell, i32 7 volatile
    %zero = eq %key, 0
    branch %zero, yes, no
yes:
    return 1
no:
    return 0
}

; Switches shrink, and small ones become comparisons.
; phases: simplify-cfg-early

; run: like_the_default(1) = 0
; run: like_the_default(4) = 2
; check: switch
; check-not: 1:
; check: default: join(0) [0.625]
function @like_the_default(%x: i32) -> i32 {
    switch %x { 0: join(1) [1], 1: join(0) [4], 4: join(2) [1], 9: join(3) [1], default: join(0) [1] }
join(%y: i32):
    return %y
}

; run: only_the_default(1) = 7
; check-not: switch
function @only_the_default(%x: i32) -> i32 {
    switch %x { 1: join, 2: join, default: join }
join:
    return 7
}

; The likelier case is tested first, and the second test has what is left of the weights.
; run: two_cases(3) = 1
; run: two_cases(8) = 2
; run: two_cases(4) = 0
; check: eq %x, 8
; check: [0.5, 0.5] measured
; check: eq %x, 3
; check: [0.25, 0.75] measured
function @two_cases(%x: i32) -> i32 {
    switch %x { 3: join(1) [1], 8: join(2) [4], default: join(0) [3] } measured
join(%y: i32):
    return %y
}

; run: one_range(-2) = 0
; run: one_range(-1) = 1
; run: one_range(1) = 1
; run: one_range(2) = 0
; check-not: switch
; check-count: 1 branch
function @one_range(%x: i8) -> i32 {
    switch %x { -1: join(1), 0: join(1), 1: join(1), default: join(0) }
join(%y: i32):
    return %y
}

; run: no_default(0) = 5
; run: no_default(1) = 6
; check-count: 1 branch
; check-not: unreachable
function @no_default(%x: i32) -> i32 {
    switch %x { 0: join(5), 1: join(6), default: never }
never:
    unreachable
join(%y: i32):
    return %y
}

; Chains of branches to a common target.
data @cell = i32 0

; run: is_digit(47) = 0
; run: is_digit(48) = 1
; run: is_digit(57) = 1
; run: is_digit(58) = 0
; phases: simplify-cfg-early
; check-count: 2 branch
; phases: simplify-cfg-late
; check-count: 1 branch
function @is_digit(%c: i32) -> i32 {
    %low = slt %c, 48
    branch %low, no, next
next:
    %fits = sle %c, 57
    branch %fits, yes, no
yes:
    return 1
no:
    return 0
}

; Where a hint says that the first test is nearly certain, it stays by itself. A mere estimate does not keep it.
; check-count: 2 branch
function @hinted_range(%c: i32) -> i32 {
    %low = slt %c, 48
    branch %low, no, next [1, 200]
next:
    %fits = sle %c, 57
    branch %fits, yes, no
yes:
    return 1
no:
    return 0
}

; check-count: 1 branch
function @estimated_range(%c: i32) -> i32 {
    %low = slt %c, 48
    branch %low, no, next [1, 200] estimated
next:
    %fits = sle %c, 57
    branch %fits, yes, no
yes:
    return 1
no:
    return 0
}

; Two tosses of a coin make one branch that is easier to predict. The sum loses its promise.
; run: two_coins(1, 1) = 1
; run: two_coins(-1, 2147483647) = 0
; check-not: no_overflow
; check: [0.25, 0.75] measured
; check-count: 1 branch
function @two_coins(%a: i32, %b: i32) -> i32 {
    %first = sgt %a, 0
    branch %first, next, no [1, 1] measured
next:
    %sum = add %a, %b no_overflow
    %second = sgt %sum, 0
    branch %second, yes, no [1, 1] measured
yes:
    return 1
no:
    return 0
}

; A rare first test is not merged into the second.
; run: rare_first(-1, 1) = 7
; check: branch %below
; check-not: and
function @rare_first(%balance: i32, %audited: i32) -> i32 {
    %below = slt %balance, 0
    branch %below, next, no [1, 2000]
next:
    %second = ne %audited, 0
    branch %second, yes, no [1, 1]
yes:
    return 7
no:
    return 0
}

; The first test is all that makes the division safe.
; run: quotient_is_large(8, 0) = 0
; run: quotient_is_large(8, 2) = 1
; check-count: 2 branch
function @quotient_is_large(%n: i32, %d: i32) -> i32 {
    %safe = sgt %d, 0
    branch %safe, next, no [1, 1] measured
next:
    %q = sdiv %n, %d unchecked
    %large = sgt %q, 3
    branch %large, yes, no [1, 1] measured
yes:
    return 1
no:
    return 0
}

; The common target is told which test failed.
; run: told_apart(0, 0) = 1
; run: told_apart(1, 0) = 2
; check-count: 2 branch
function @told_apart(%a: i32, %b: i32) -> i32 {
    %first = sgt %a, 0
    branch %first, next, no(1) [1, 1] measured
next:
    %second = sgt %b, 0
    branch %second, yes, no(2) [1, 1] measured
yes:
    return 0
no(%why: i32):
    return %why
}

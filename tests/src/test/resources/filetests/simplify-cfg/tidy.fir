; The rules that look at one block and its neighbours.
; phases: simplify-cfg-early
data @cell = i32 0

; The phi loses the input of the dead edge, which decides the next branch.
; run: constant_branch(5) = 6
; check-not: branch
; check: add %x, 1
function @constant_branch(%x: i32) -> i32 {
    branch true, yes, no
yes:
    jump join(false)
no:
    store @cell, %x
    jump join(true)
join(%flag: bool):
    branch %flag, zero, more
zero:
    return 0
more:
    %y = add %x, 1
    return %y
}

; run: same_target(true, 3) = 3
; check-not: branch
function @same_target(%c: bool, %x: i32) -> i32 {
    branch %c, left, right
left:
    jump join(%x)
right:
    jump join(%x)
join(%y: i32):
    return %y
}

; The same block with other values is not the same target. The empty blocks go all the same.
; run: other_values(true) = 1
; run: other_values(false) = 2
; check: branch %c, join(1), join(2)
function @other_values(%c: bool) -> i32 {
    branch %c, left, right
left:
    jump further
further:
    jump join(1)
right:
    jump join(2)
join(%y: i32):
    return %y
}

; Without its block, the product would be computed on both paths.
; run: block_with_work(true, 3) = 9
; check: branch %c, left, join(0)
; check: mul
function @block_with_work(%c: bool, %x: i32) -> i32 {
    branch %c, left, join(0)
left:
    %square = mul %x, %x
    jump join(%square)
join(%y: i32):
    return %y
}

; The weights go with the edges.
; run: negated(true) = 2
; check-not: xor
; check: branch %c, no, yes [0.75, 0.25]
function @negated(%c: bool) -> i32 {
    %not = xor %c, true
    branch %not, yes, no [1, 3]
yes:
    return 1
no:
    return 2
}

; run: to_unreachable(false) = 2
; check-not: branch
; check-not: unreachable
function @to_unreachable(%c: bool) -> i32 {
    branch %c, never, fine
never:
    unreachable
fine:
    return 2
}

; A trap is no promise.
; run: to_trap(true) = trap
; check: branch
function @to_trap(%c: bool) -> i32 {
    branch %c, stop, fine
stop:
    trap
fine:
    return 2
}

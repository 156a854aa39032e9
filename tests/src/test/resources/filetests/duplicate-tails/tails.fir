; Merges that hot paths jump to. The code generator may copy them, and the phase of this name leaves them alone.
; phases: duplicate-tails
data @cell = i32 0
data @other = i32 0

; run: returns(true) = 11
; run: returns(false) = 12
; check-count: 1 return
function @returns(%c: bool) -> i32 {
    branch %c, yes, no
yes:
    store @cell, i32 1
    jump join(1)
no:
    store @other, i32 1
    jump join(2)
join(%x: i32):
    %y = add %x, 10
    return %y
}

function @cold_arm(%c: bool) {
    branch %c, yes, no [999, 1] measured
yes:
    store @cell, i32 1
    jump join
no:
    store @other, i32 1
    jump join
join:
    return
}

; run: latch(5) = 12
function @latch(%n: i32) -> i32 {
    jump loop(0, 0)
loop(%i: i32, %sum: i32):
    %odd = trunc %i to bool
    branch %odd, yes, no [2, 3] measured
yes:
    %tripled = mul %sum, 3
    jump join(%tripled)
no:
    %more = add %sum, %i
    jump join(%more)
join(%next: i32):
    %j = add %i, 1
    %again = slt %j, %n
    branch %again, loop(%j, %next), done [99, 1] measured
done:
    %result = add %next, 2
    return %result
}

function @falls_through(%c: bool, %d: bool) {
    branch %c, yes, no [1, 1] measured
yes:
    store @cell, i32 1
    jump join
no:
    store @other, i32 1
    jump join
join:
    branch %d, usual, rare [999, 1] measured
usual:
    return
rare:
    trap
}

function @guessed(%c: bool, %d: bool) -> i32 {
    branch %c, yes, no
yes:
    store @cell, i32 1
    jump join
no:
    store @other, i32 1
    jump join
join:
    branch %d, one, two
one:
    return 1
two:
    return 2
}

; run: before_loop(true, 3) = 3
function @before_loop(%c: bool, %n: i32) -> i32 {
    branch %c, yes, no [1, 1] measured
yes:
    store @cell, i32 1
    jump join
no:
    store @other, i32 1
    jump join
join:
    %skip = slt %n, 1
    branch %skip, done(0), loop(0) [1, 1] measured
loop(%i: i32):
    %j = add %i, 1
    %again = slt %j, %n
    branch %again, loop(%j), done(%j) [9, 1] measured
done(%r: i32):
    return %r
}

; A loop with two ways in.
; run: irreducible(true, 4) = 6
; run: irreducible(false, 4) = 3
; run: irreducible(false, 5) = 6
function @irreducible(%first: bool, %steps: i32) -> i32 {
    branch %first, increment(%steps, 0), double(%steps, 0)
increment(%n: i32, %x: i32):
    %more = add %x, 1
    %n1 = sub %n, 1
    %done1 = eq %n1, 0
    branch %done1, exit(%more), double(%n1, %more)
double(%m: i32, %y: i32):
    %twice = mul %y, 2
    %m1 = sub %m, 1
    %done2 = eq %m1, 0
    branch %done2, exit(%twice), increment(%m1, %twice)
exit(%r: i32):
    return %r
}

; Finds the first i and j, with j <= i < 10, whose product is the goal, and leaves both loops at once.
; run: nested(12) = 4, 3
; run: nested(81) = 9, 9
; run: nested(11) = -1, -1
function @nested(%goal: i32) -> i32, i32 {
    jump outer(1)
outer(%i: i32):
    %in_range = slt %i, 10
    branch %in_range, inner(1), missing
inner(%j: i32):
    %product = mul %i, %j
    %hit = eq %product, %goal
    branch %hit, found, next
next:
    %j1 = add %j, 1
    %i1 = add %i, 1
    %more = sle %j1, %i
    branch %more, inner(%j1), outer(%i1)
found:
    return %i, %j
missing:
    return -1, -1
}

; The division does not change in the loop, but must stay behind its test.
; run: guarded_division(100, 7) = 42
; run: guarded_division(100, 0) = 0
function @guarded_division(%a: i32, %b: i32) -> i32 {
    jump loop(0, 0)
loop(%i: i32, %sum: i32):
    %zero = eq %b, 0
    branch %zero, latch(%sum), divide [1, 1000]
divide:
    %quotient = sdiv %a, %b unchecked
    %larger = add %sum, %quotient
    jump latch(%larger)
latch(%total: i32):
    %next = add %i, 1
    %more = slt %next, 3
    branch %more, loop(%next, %total), exit
exit:
    return %total
}

; One comparison decides in two blocks, with arithmetic in between; an endless loop and a dead block lie beside.
; run: flag_used_twice(1, 2) = 13
; run: flag_used_twice(5, 2) = -7
function @flag_used_twice(%a: i32, %b: i32) -> i32 {
    %less = slt %a, %b
    %stuck = eq %a, 77
    branch %stuck, spin, first
spin:
    jump spin
dead:
    jump join(%a)
first:
    %sum = add %a, %b
    %difference = sub %a, %b
    branch %less, join(%sum), join(%difference)
join(%x: i32):
    %step = select %less, i32 10, -10
    %r = add %x, %step
    return %r
}

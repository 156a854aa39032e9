fir 1

; Each side of an invariant branch gets its own loop, in which nothing tests it.
; run: f(5, true) = 63
; run: f(5, false) = -1
; run: f(1, false) = -1
; phases: unswitch-loops
; check: branch %flag
; check-not: branch %flag
; check-count: 2 slt
function @f(%n: i64, %flag: bool) -> i64 {
    jump loop(0, 1)
loop(%i: i64, %x: i64):
    branch %flag, double, negate
double:
    %twice = shl %x, 1
    %more = add %twice, 1
    jump join(%more)
negate:
    %negated = sub 0, %x
    jump join(%negated)
join(%y: i64):
    %next = add %i, 1
    %again = slt %next, %n
    branch %again, loop(%next, %y), done [99, 1]
done:
    return %y
}

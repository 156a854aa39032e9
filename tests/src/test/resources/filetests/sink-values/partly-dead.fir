; phases: canonicalize, sink-values

data @sink = i64 0

; Two of five cases need the product, so it is not computed before the switch.
; run: cases(0, 3) = 10
; run: cases(1, 3) = 9
; run: cases(2, 3) = 3
; check-count: 2 mul
; check-not: mul
; check: switch
function @cases(%key: i32, %x: i64) -> i64 {
    switch %key { 0: first, 1: second, 2: other, 3: other, default: other }
first:
    %square = mul %x, %x
    %more = add %square, 1
    return %more
second:
    %again = mul %x, %x
    return %again
other:
    return %x
}

; check-count: 1 mul
function @every_path(%c: bool, %x: i64) -> i64 {
    branch %c, yes, no
yes:
    %square = mul %x, %x
    store @sink, %square
    return 0
no:
    %again = mul %x, %x
    return %again
}

; Once before the loop is less often than in any of its cases.
; run: invariant(3) = 18
; check-count: 1 mul
; check: mul
; check: switch
function @invariant(%x: i64) -> i64 {
    jump loop(0, 0)
loop(%i: i32, %sum: i64):
    switch %i { 0: first [20], 1: second [20], 2: latch(%sum) [60], default: exit [1] }
first:
    %square = mul %x, %x
    jump latch(%square)
second:
    %again = mul %x, %x
    %total = add %sum, %again
    jump latch(%total)
latch(%new_sum: i64):
    %next = add %i, 1
    jump loop(%next, %new_sum)
exit:
    return %sum
}

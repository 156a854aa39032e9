; A branch that a dominating one has decided goes; one that it has not stays.
; phases: simplify-cfg-early

; run: narrower_bound(3) = 1
; run: narrower_bound(12) = 0
; check-count: 1 branch
function @narrower_bound(%x: i32) -> i32 {
    %small = slt %x, 10
    branch %small, inside, zero
inside:
    %big = sgt %x, 20
    branch %big, zero, one
one:
    return 1
zero:
    return 0
}

; A negative number is small with a sign, and large without.
; run: other_signedness(-1) = 0
; run: other_signedness(1) = 1
; check-count: 2 branch
function @other_signedness(%x: i32) -> i32 {
    %small = slt %x, 10
    branch %small, inside, zero
inside:
    %big = ugt %x, 20
    branch %big, zero, one
one:
    return 1
zero:
    return 0
}

; run: same_operands(1, 2) = 1
; run: same_operands(2, 2) = 0
; check-count: 1 branch
function @same_operands(%x: i64, %y: i64) -> i32 {
    %less = ult %x, %y
    branch %less, inside, zero
inside:
    %equal = eq %y, %x
    branch %equal, zero, one
one:
    return 1
zero:
    return 0
}

; "Not less" is not "greater or equal" for a NaN.
; run: unordered(nan, 1) = 0
; run: unordered(2, 1) = 1
; check-count: 2 branch
function @unordered(%x: f64, %y: f64) -> i32 {
    %less = folt %x, %y
    branch %less, zero, inside
inside:
    %rest = foge %x, %y
    branch %rest, one, zero
one:
    return 1
zero:
    return 0
}

; The sum may wrap.
; run: wrapping(2147483647) = 0
; run: wrapping(5) = 1
; check-count: 2 branch
function @wrapping(%x: i32) -> i32 {
    %positive = sgt %x, 0
    branch %positive, inside, zero
inside:
    %next = add %x, 1
    %still = sgt %next, 0
    branch %still, one, zero
one:
    return 1
zero:
    return 0
}

; run: inside_a_case(4) = 1
; check-not: branch
function @inside_a_case(%x: i32) -> i32 {
    switch %x { 0: join(7), 2: join(8), 4: four, default: join(9) }
four:
    %small = ult %x, 5
    branch %small, join(1), join(0)
join(%y: i32):
    return %y
}

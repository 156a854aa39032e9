; How often a branch is mispredicted counts for more than how often it is taken.
; phases: simplify-cfg-late

; It goes each way half of the time, but in long streaks.
; run: streaks(3, 4) = 4
; check-not: select
; check: mispredicted 0.001
function @streaks(%a: i32, %b: i32) -> i32 {
    %at_most = sle %a, %b
    branch %at_most, join(%b), join(%a) [1, 1] measured mispredicted 0.001
join(%most: i32):
    return %most
}

; run: costly(true, 2) = 256
; check-not: select
function @costly(%c: bool, %a: i32) -> i32 {
    branch %c, power, join(0) [1, 1] measured
power:
    %a2 = mul %a, %a
    %a4 = mul %a2, %a2
    %a8 = mul %a4, %a4
    %a9 = mul %a8, %a
    %a11 = mul %a9, %a2
    %eighth = lshr %a11, 3
    jump join(%eighth)
join(%r: i32):
    return %r
}

; The same arm is worth computing if the branch is known to follow no pattern.
; run: costly_but_unpredictable(true, 2) = 256
; run: costly_but_unpredictable(false, 2) = 0
; check-not: branch
function @costly_but_unpredictable(%c: bool, %a: i32) -> i32 {
    branch %c, power, join(0) unpredictable
power:
    %a2 = mul %a, %a
    %a4 = mul %a2, %a2
    %a8 = mul %a4, %a4
    %a9 = mul %a8, %a
    %a11 = mul %a9, %a2
    %eighth = lshr %a11, 3
    jump join(%eighth)
join(%r: i32):
    return %r
}

; The merged test is missed when either was.
; run: merged_range(50) = 1
; check-count: 1 branch
; check: mispredicted 0.1875
function @merged_range(%c: i32) -> i32 {
    %low = slt %c, 48
    branch %low, no, next [1, 1] measured mispredicted 0.125
next:
    %high = sgt %c, 57
    branch %high, no, yes [1, 1] measured mispredicted 0.125
yes:
    return 1
no:
    return 0
}

; run: small_switch(8) = 2
; check-not: select
; check-count: 2 mispredicted 0.01
function @small_switch(%x: i32) -> i32 {
    switch %x { 3: join(1) [1], 8: join(2) [1], default: join(0) [1] } measured mispredicted 0.01
join(%y: i32):
    return %y
}

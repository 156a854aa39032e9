; A hint becomes the probabilities of the branches that it reaches.
; phases: apply-hints
data @cell = i32 0

; run: through_casts(1) = 2
; check-not: expect
; check: yes, no [0.75, 0.25]
function @through_casts(%x: i32) -> i32 {
    %hinted = expect %x, 0 probability 0.75
    %wide = sext %hinted to i64
    %set = ne %wide, 0
    %clear = xor %set, true
    branch %clear, yes, no
yes:
    return 1
no:
    return 2
}

; check: 1: b [0.5]
; check: default: c [0.25]
function @on_a_switch(%x: i32) -> i32 {
    %hinted = expect %x, 1 probability 0.5
    switch %hinted { 0: a, 1: b, default: c }
a:
    return 1
b:
    return 2
c:
    return 3
}

; Half of the flow brings false, and the other half the hint.
; check-not: expect
; check: yes, no [0.375, 0.625]
function @through_a_phi(%a: bool, %b: bool) -> i32 {
    %hinted = expect %b, true probability 0.75
    branch %a, join(%hinted), join(false)
join(%both: bool):
    branch %both, yes, no
yes:
    return 1
no:
    return 2
}

; check: yes, no [0.25, 0.75] measured
function @measurement_wins(%c: bool) -> i32 {
    %hinted = expect %c, true
    branch %hinted, yes, no [1, 3] measured
yes:
    return 1
no:
    return 2
}

; A caller may yet branch on the result.
; check: expect
function @waits(%c: bool) -> bool {
    %hinted = expect %c, true
    return %hinted
}

; phases: strip-hints
; check-not: expect
function @is_stripped(%c: bool) -> bool {
    %hinted = expect %c, true
    return %hinted
}

; Branches about which nothing is known get estimates.
; phases: estimate-probabilities

; check: body, out [16, 1] estimated
function @loop(%n: i32) -> i32 {
    jump head(0)
head(%i: i32):
    %more = slt %i, %n
    branch %more, body, out
body:
    %next = add %i, 1
    jump head(%next)
out:
    return %i
}

; Both ways from the second branch fail, so the first one is rare. In the second, only the call tips the scale.
; check: fine, bad [0.999{{\d*}},
; check: branch %d, stop, report [0.58{{\d*}},
function @failure(%c: bool, %d: bool) {
    branch %c, fine, bad
fine:
    return
bad:
    branch %d, stop, report
stop:
    trap
report:
    call @failure(%c, true) no_return
    unreachable
}

; check: slow, done [0.004{{\d*}},
function @cold_call(%c: bool) {
    branch %c, slow, done
slow:
    call @failure(%c, %c) cold
    jump done
done:
    return
}

; check: yes, no [0.3{{\d*}},
function @null_pointer(%p: ptr, %a: i32, %b: i32) -> i32 {
    %null = eq %p, null
    branch %null, yes, no
yes:
    return %a
no:
    return %b
}

; check: yes, no [0.6{{\d*}},
function @not_negative(%a: i32, %b: i32) -> i32 {
    %fine = sge %a, 0
    branch %fine, yes, no
yes:
    return %a
no:
    return %b
}

; check: early, late [0.3{{\d*}},
function @early_return(%c: bool, %a: i32) -> i32 {
    branch %c, early, late
early:
    return -1
late:
    return %a
}

; check: stop, fine [0.75, 0.25]
function @hint_wins(%c: bool) {
    branch %c, stop, fine [3, 1]
stop:
    trap
fine:
    return
}

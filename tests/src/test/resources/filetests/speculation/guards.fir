; Guards are merged and leave loops. Each exit here does what the rest of its function would, so it may be taken early.
; phases: O2
internal function @slow_sum(%state: ptr) -> i64 no_inline {
    %i = load i64 %state
    %at = offset %state, 8
    %n = load i64 %at
    %second = add %i, 1
    %third = add %i, 2
    %a = ult %i, %n
    %b = ult %second, %n
    %c = ult %third, %n
    %both = and %a, %b
    %all = and %both, %c
    %result = select %all, %third, -1
    return %result
}

; run: neighbours(1, 4) = 3
; run: neighbours(2, 4) = -1
; run: neighbours(-1, 4) = -1
; check-count: 2 guard
function @neighbours(%i: i64, %length: i32) -> i64 {
    %state = slot 16 align 8
    %n = zext %length to i64
    %a = ult %i, %n
    branch %a, next, exit guard [0.999999, 0.000001]
next:
    %second = add %i, 1
    %b = ult %second, %n
    branch %b, last, exit guard [0.999999, 0.000001]
last:
    %third = add %i, 2
    %c = ult %third, %n
    branch %c, done, exit guard [0.999999, 0.000001]
done:
    return %third
exit:
    save_state %state, 0: %i, 8: %n
    %result = call @slow_sum(%state) cold
    return %result
}

data @unchanged align 1 = i8 0
data @changed align 1 = i8 1

; run: assumed(1) = 1
; check-count: 2 holds
function @assumed(%x: i64) -> i64 {
    %first = holds @unchanged
    branch %first, next, wrong
next:
    %second = holds @changed
    branch %second, wrong, right
right:
    %same = profile %x, 2
    return %same
wrong:
    return -1
}

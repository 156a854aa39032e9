; phases: eliminate-loads

data @source align 8 = i64 1, i64 2, i64 3
data @target align 8 = zero 24

; The field is read where the copy took it from, before that changes.
; run: through_a_copy(9) = 2
; check: load i64
; check: copy
; check-not: load
function @through_a_copy(%x: i64) -> i64 {
    copy @target, @source, 24
    %changed = offset @source, 8
    store %changed, %x
    %field = offset @target, 8
    %value = load i64 %field
    store %changed, i64 2
    return %value
}

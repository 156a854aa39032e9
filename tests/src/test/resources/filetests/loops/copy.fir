; phases: fill-loops

data @source align 8 = zero 800
data @target align 8 = zero 800

; run: apart(100) = 7
; run: apart(99) = 0
; check: copy
function @apart(%n: i64) -> i64 {
    %last = offset @source, 792
    store %last, i64 7
    %copied = offset @target, 792
    store %copied, i64 0
    jump head(0)
head(%i: i64):
    %at = shl %i, 3
    %from = offset @source, %at
    %to = offset @target, %at
    %word = load i64 %from
    store %to, %word
    %next = add %i, 1
    %more = slt %next, %n
    branch %more, head(%next), done
done:
    %result = load i64 %copied
    return %result
}

; Each round reads what the one before wrote, which no bulk operation does.
; run: smearing(99) = 5
; check-not: copy
function @smearing(%n: i64) -> i64 {
    store @source, i64 5
    jump head(0)
head(%i: i64):
    %at = shl %i, 3
    %from = offset @source, %at
    %to = offset %from, 8
    %word = load i64 %from
    store %to, %word
    %next = add %i, 1
    %more = slt %next, %n
    branch %more, head(%next), done
done:
    %last = offset @source, 792
    %result = load i64 %last
    return %result
}

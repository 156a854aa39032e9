; phases: simplify-cfg-late

data @pair align 8 = i64 10, 20

; run: either(true) = 10
; run: either(false) = 20
; check-not: branch
; check-count: 1 load
function @either(%c: bool) -> i64 {
    branch %c, left, right unpredictable
left:
    %x = load i64 @pair
    jump join(%x)
right:
    %second = offset @pair, 8
    %y = load i64 %second
    jump join(%y)
join(%chosen: i64):
    return %chosen
}

; The address that is not chosen is not read.
; run: or_default(0) = 10
; check-not: branch
function @or_default(%bits: i64) -> i64 {
    %none = eq %bits, 0
    branch %none, left, right unpredictable
left:
    %x = load i64 @pair
    jump join(%x)
right:
    %address = bitcast %bits to ptr
    %y = load i64 %address
    jump join(%y)
join(%chosen: i64):
    return %chosen
}

; run: predictable(false) = 20
; check: branch
function @predictable(%c: bool) -> i64 {
    branch %c, left, right [999, 1] measured
left:
    %x = load i64 @pair
    jump join(%x)
right:
    %second = offset @pair, 8
    %y = load i64 %second
    jump join(%y)
join(%chosen: i64):
    return %chosen
}

; The loads go to different phis.
; run: crossed(true) = 10, 1
; run: crossed(false) = 2, 20
; check-count: 2 load
function @crossed(%c: bool) -> i64, i64 {
    branch %c, left, right unpredictable
left:
    %x = load i64 @pair
    jump join(%x, 1)
right:
    %second = offset @pair, 8
    %y = load i64 %second
    jump join(2, %y)
join(%first: i64, %other: i64):
    return %first, %other
}

; Each comparison would wait for the select before it, which costs more than a few mispredictions.
; run: index_of_greatest(16) = 8
; check-not: select
function @index_of_greatest(%end: i64) -> i64 {
    jump head(0, 0)
head(%at: i64, %best: i64):
    %address = offset @pair, %at
    %best_address = offset @pair, %best
    %value = load i64 %address
    %best_value = load i64 %best_address
    %greater = sgt %value, %best_value
    branch %greater, latch(%at), latch(%best) [1, 9] measured mispredicted 0.08
latch(%new_best: i64):
    %next = add %at, 8
    %more = slt %next, %end
    branch %more, head(%next, %new_best), done
done:
    return %new_best
}

; The greatest value itself is at hand at once.
; run: greatest(16) = 20
; check: select
function @greatest(%end: i64) -> i64 {
    jump head(0, 0)
head(%at: i64, %best: i64):
    %address = offset @pair, %at
    %value = load i64 %address
    %greater = sgt %value, %best
    branch %greater, latch(%value), latch(%best) [1, 9] measured mispredicted 0.08
latch(%new_best: i64):
    %next = add %at, 8
    %more = slt %next, %end
    branch %more, head(%next, %new_best), done
done:
    return %new_best
}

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

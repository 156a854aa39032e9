; Values that only a rare exit needs keep their places across a call and a division, which destroy registers.
; run: guarded(1, 2, 3, 4, 2) = 21
; run: guarded(1, 2, 3, 4, 50) = 4321
internal c function @opaque(%x: i64) -> i64 no_inline {
    %y = mul %x, 21
    return %y
}

c function @guarded(%a: i64, %b: i64, %c: i64, %d: i64, %n: i64) -> i64 {
    %called = call @opaque(%n)
    %half = udiv %called, %b unchecked
    %fails = ugt %half, 100
    branch %fails, exit, go_on [1, 100000]
go_on:
    return %half
exit:
    %tens = mul %b, 10
    %hundreds = mul %c, 100
    %thousands = mul %d, 1000
    %low = add %a, %tens
    %high = add %hundreds, %thousands
    %state = add %low, %high
    return %state
}

; Layout puts the cold block after the hot loop that uses its values, and those must stay live all the way there.
; run: from_the_cold(5, 3) = 168
; run: from_the_cold(0, 3) = -1
function @from_the_cold(%x: i64, %times: i64) -> i64 {
    %plain = eq %x, 0
    branch %plain, leave, cold [1000, 1]
leave:
    return -1
loop(%i: i64, %sum: i64):
    %scaled = mul %i, %triple
    %partial = add %sum, %scaled
    %total = add %partial, %square
    %next = add %i, 1
    %more = sle %next, %times
    branch %more, loop(%next, %total), done [1000000, 1]
done:
    return %total
cold:
    %triple = mul %x, 3
    %square = mul %x, %x
    jump loop(1, %times)
}

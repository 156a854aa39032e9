; run: aligned() = 0, true
function @aligned() -> i64, bool {
    %byte = slot 1 align 1
    %line = slot 64 align 64
    store %byte, i8 1 volatile
    %address = bitcast %line to i64
    %low = and %address, 63
    %distinct = ne %byte, %line
    return %low, %distinct
}

; run: large_frame(99996) = 7
function @large_frame(%place: i64) -> i32 {
    %buffer = slot 100000
    %end = offset %buffer, 99996
    store %end, i32 7
    store %buffer, i32 8
    %at = offset %buffer, %place
    %r = load i32 %at
    return %r
}

; Far more than any stack holds, were the space not given back each time round.
; run: dynamic(50001, 2000) = 1999000, 0
function @dynamic(%size: i64, %rounds: i64) -> i64, i64 {
    %total = slot 8
    store %total, i64 0 volatile
    jump loop(0)
loop(%i: i64):
    %mark = stack_save
    %buffer = stack_allocate %size
    %last = sub %size, 8
    %end = offset %buffer, %last
    store %end, %i volatile
    %seen = load i64 %end volatile
    %sum = load i64 %total volatile
    %larger = add %sum, %seen
    store %total, %larger volatile
    %address = bitcast %buffer to i64
    stack_restore %mark
    %next = add %i, 1
    %more = ult %next, %rounds
    branch %more, loop(%next), exit
exit:
    %low = and %address, 15
    return %larger, %low
}

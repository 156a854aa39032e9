; The test for a carry is used three times, twice in other blocks, with arithmetic that sets the flags in between.
; run: carry_thrice(-1, 2) = 1111
; run: carry_thrice(1, 2) = 0
data @sink = i64 0

function @carry_thrice(%a: i64, %b: i64) -> i64 {
    %sum = add %a, %b
    %carry = ult %sum, %a
    %first = zext %carry to i64
    %noise = xor %sum, %b
    store @sink, %noise volatile
    branch %carry, carried, joined(0)
carried:
    %more_noise = sub %b, %b
    store @sink, %more_noise volatile
    jump joined(110)
joined(%second: i64):
    %third = select %carry, i64 1000, 0
    %partial = add %first, %second
    %total = add %partial, %third
    return %total
}

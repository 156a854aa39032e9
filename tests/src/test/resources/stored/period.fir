; A period says how long a loop usually runs, and changes no result.
fir 1

internal constant @format = "%d %d\n\0"

internal c function @sum_below(%n: i32) -> i32 no_inline {
entry:
    jump loop(0, 0)
loop(%i: i32, %sum: i32):
    %total = add %sum, %i
    %next = add %i, 1
    %more = slt %next, %n
    branch %more, loop(%next, %total), done [3, 1] measured period 4, 0.95 mispredicted 0.01
done:
    return %total
}

c function @main() -> i32 {
    %usual = call @sum_below(4)
    %other = call @sum_below(7)
    call c variadic @printf(@format, %usual, %other) -> i32 ; => 6 21
    return 0
}

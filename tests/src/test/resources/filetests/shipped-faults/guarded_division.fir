; A division must not rise above its test for zero, though it is the same in every iteration, and though jump threading
; takes away the merge between the test and the division.
; run: sum_of_quotients(100, 0, 5) = 5
; run: sum_of_quotients(100, 7, 5) = 70
; run: sum_of_quotients(100, 0, 0) = 0
c function @sum_of_quotients(%n: i32, %d: i32, %count: i32) -> i32 {
    jump loop(0, 0)
loop(%i: i32, %sum: i32):
    %more = slt %i, %count
    branch %more, test, done [1000, 1]
test:
    %zero = eq %d, 0
    branch %zero, decided(false), decided(true) [1, 1000]
decided(%safe: bool):
    branch %safe, divide, next(1) [1000, 1]
divide:
    %q = udiv %n, %d unchecked
    jump next(%q)
next(%term: i32):
    %i2 = add %i, 1
    %sum2 = add %sum, %term
    jump loop(%i2, %sum2)
done:
    return %sum
}

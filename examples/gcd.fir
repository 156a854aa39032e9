fir 1

; Euclid's algorithm, as a function to time or to link against.
;
;     bin/fairway bench examples/gcd.fir --function gcd -- 1071 462

internal constant @format = "%ld\n\0"

function @gcd(%first: i64, %second: i64) -> i64 {
entry:
    jump test(%first, %second)
test(%a: i64, %b: i64):
    %done = eq %b, 0
    branch %done, exit, step
step:
    %rest = urem %a, %b
    jump test(%b, %rest)
exit:
    return %a
}

function @main() -> i32 {
entry:
    %divisor = call @gcd(1071, 462)
    call c variadic @printf(@format, %divisor) -> i32
    return 0
}

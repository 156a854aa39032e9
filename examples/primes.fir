fir 1

; Prints the primes below 100, ten to a line.
;
;     bin/fairway run examples/primes.fir

internal constant @number = "%3d%c\0"
internal constant @summary = "\n%d primes below %d\n\0"

; Tries each divisor up to the square root.
internal function @is_prime(%n: i32) -> bool {
entry:
    jump next(2)
next(%divisor: i32):
    %square = mul %divisor, %divisor
    %exhausted = sgt %square, %n
    branch %exhausted, prime, try
try:
    %rest = urem %n, %divisor
    %divides = eq %rest, 0
    %larger = add %divisor, 1
    branch %divides, composite, next(%larger)
prime:
    return true
composite:
    return false
}

function @main() -> i32 {
entry:
    %limit = const i32 100
    jump test(2, 0)
test(%n: i32, %found: i32):
    %prime = call @is_prime(%n)
    branch %prime, print, step(%found) [1, 3]
print:
    %count = add %found, 1
    %column = urem %count, 10
    %line_is_full = eq %column, 0
    %separator = select %line_is_full, i32 10, 32 ; a newline or a space
    call c variadic @printf(@number, %n, %separator) -> i32
    jump step(%count)
step(%total: i32):
    %next = add %n, 1
    %more = slt %next, %limit
    branch %more, test(%next, %total), done
done:
    call c variadic @printf(@summary, %total, %limit) -> i32
    return 0
}

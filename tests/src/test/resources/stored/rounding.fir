fir 1

; Operations on floats that version 1 gained later. Each comment with an arrow gives a line that is printed.
internal constant @format align 1 = "%g %g %g %g\n\0"

internal c function @floor(%nearest: f64) no_inline {
    jump ceil
ceil:
    %floor = floor %nearest
    %ceil = ceil %nearest
    %truncate = truncate %nearest
    %fma = nearest %nearest
    call c variadic @printf(@format, %floor, %ceil, %truncate, %fma) -> i32
    return
}

c function @main() -> i32 {
    call @floor(-0.5) ; => -1 -0 -0 -0
    call @floor(2.5) ; => 2 3 2 2
    call @floor(3.5) ; => 3 4 3 4
    %min = fmin f64 0.0, -0.0
    %max = fmax f64 -0.0, 0.0
    %lost = fmax f64 1.0, nan
    %is_nan = funo %lost, %lost
    %flag = select %is_nan, f64 1.0, 0.0
    %error = fma f64 0.1, 10.0, -1.0
    call c variadic @printf(@format, %min, %max, %flag, %error) -> i32 ; => -0 0 1 5.55112e-17
    return 0
}

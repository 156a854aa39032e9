fir 1

; Sorts an array with the C library's qsort, which calls back into this program.
;
;     bin/fairway run examples/sort.fir

internal constant @format = "%g\n\0"
internal data @numbers = f64 2.5, -1, 1e3, 0.125, 7

internal c function @compare(%left: ptr, %right: ptr) -> i32 {
entry:
    %a = load f64 %left
    %b = load f64 %right
    %less = folt %a, %b
    %greater = fogt %a, %b
    %not_less = zext %greater to i32
    %order = select %less, -1, %not_less
    return %order
}

function @main() -> i32 {
entry:
    call c @qsort(@numbers, i64 5, i64 8, @compare)
    %end = offset @numbers, 40
    jump print(@numbers)
print(%place: ptr):
    %number = load f64 %place
    call c variadic @printf(@format, %number) -> i32
    %next = offset %place, 8
    %more = ult %next, %end
    branch %more, print(%next), done
done:
    return 0
}

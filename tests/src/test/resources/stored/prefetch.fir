fir 1

; A prefetch changes nothing, and its name is free for other things. The comment with an arrow gives what is printed.
internal constant @prefetch align 1 = "no fault\0"

c function @main() -> i32 {
    prefetch null
    jump prefetch(@prefetch)
prefetch(%prefetch: ptr):
    prefetch %prefetch
    call c @puts(%prefetch) -> i32 ; => no fault
    return 0
}

fir 1

; Trapping accesses of memory that is there are like any others. The comment with an arrow gives what is printed.
internal data @word align 8 = "......\0\0"

function @copy() {
    store @word, i16 0x6b6f trapping
    %trapping = load i16 @word trapping
    %next = offset @word, 4
    store %next, %trapping trapping
    return
}

c function @main() -> i32 {
    call @copy()
    call c @puts(@word) -> i32 ; => ok..ok
    return 0
}

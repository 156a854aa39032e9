fir 1

; A no_alias parameter may be written through pointers made from it, and read under other names if nothing writes it.
; The comment with an arrow gives what is printed.
internal constant @format align 1 = "%ld\n\0"
internal data @no_alias = i64 1, 20

internal c function @update(%no_alias: ptr no_alias, %a: ptr no_alias, %b: ptr) -> i64 no_inline {
    %cell = slot 8
    store %cell, %no_alias volatile
    %same = load ptr %cell volatile
    %x = load i64 %a
    %y = load i64 %b
    %sum = add %x, %y
    store %no_alias, i64 0
    store %same, %sum
    jump no_alias
no_alias:
    %r = load i64 %no_alias
    return %r
}

c function @main() -> i32 {
    %second = offset @no_alias, 8
    %r = call @update(@no_alias, %second, %second)
    call c variadic @printf(@format, %r) -> i32 ; => 40
    return 0
}

; What must never be inlined, however small it is or however much it asks.
; phases: inline

weak c function @replaceable() -> i32 always_inline {
    return 1
}

internal c function @variadic(%x: i32, ...) -> i32 always_inline {
    return %x
}

internal c function @grows_stack() -> i32 always_inline {
    %p = stack_allocate 16
    store %p, i32 3 volatile
    return 3
}

internal c function @saves_context(%f: ptr) -> i32 always_inline {
    %x = call c %f() -> i32 returns_twice
    return %x
}

internal c function @unwilling() -> i32 no_inline {
    return 1
}

internal c function @takes_one(%x: i32) -> i32 {
    return 1
}

; check: call @replaceable
; check: @variadic
; check: call @grows_stack
; check: call @saves_context
; check: call @unwilling
; check: @takes_one
c function @caller(%f: ptr) {
    call @replaceable()
    call c variadic @variadic(i32 1) -> i32
    call @grows_stack()
    call @saves_context(%f)
    call @unwilling()
    call c @takes_one() -> i32
    return
}

fir 1

; An exit, an assumption, a value profile, a stable load and an allocation. The comments with arrows give what is printed.
internal constant @line align 1 = "%ld\n\0"
internal data @assumed align 1 = i8 0
internal data @once = i64 40
internal data @heap = zero 64
internal data @buffer = zero 16

internal function @allocate(%size: i64, %may_collect: bool, %buffer: ptr) -> ptr {
    return @heap
}

internal function @sum(%x: i64) -> i64 {
    %state = slot 8 align 8
    %object = call @allocate(16, true, @buffer) allocates
    references %object, 1, 1, 0
    %stable = load i64 @once stable
    %marked = profile %x, 2
    %sum = add %stable, %marked
    store %object, %sum
    %holds = holds @assumed
    %small = ult %x, 10
    %passes = and %holds, %small
    branch %passes, done, exit guard
done:
    %result = load i64 %object
    return %result
exit:
    save_state %state, 0: %x
    %saved = load i64 %state
    return %saved
}

internal function @outer(%x: i64) -> i64 {
    %sum, _ = call @sum(%x) reports_exit
    return %sum
}

c function @main() -> i32 {
    %passed = call @outer(2)
    call c variadic @printf(@line, %passed) -> i32 ; => 42
    %failed = call @sum(11)
    call c variadic @printf(@line, %failed) -> i32 ; => 11
    return 0
}

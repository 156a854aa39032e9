fir 1

; Words that version 1 gained after its first release. Each comment with an arrow gives a line that is printed.
import hidden @elsewhere
keep @unnamed
protect landing_pads
protect shadow_stack
protect signed_returns

region !int of "one type system"
region !float of "another"

internal constant @format align 1 = "%ld\n\0"
internal data @unnamed section "table" = i64 5
weak_hidden data @second section "table" = i64 6
weak_direct data @weak = i64 7
common data @shared = zero 8
common_direct data @direct = zero 8
common_hidden data @private = zero 8

internal c function @show(%x: i64) no_builtin no_tail_calls frame_pointer align 64 section "printers" {
    call c variadic @printf(@format, %x) -> i32
    return
}

internal c function @retype(%p: ptr, %q: ptr) -> i64 no_inline stack_protector_always {
    store %p, i64 1 in !int
    store %q, i64 2 in !float
    %x = load i64 %p in !int
    return %x
}

c function @main() -> i32 stack_probes stack_protector bounded_recursion {
    %a = slot 9000 overlay 1
    %b = slot 8 overlay 1

    %size = bitcast @__stop_table to i64
    %start = bitcast @__start_table to i64
    %bytes = sub %size, %start
    call @show(%bytes) ; => 16

    fill %a, 1, 9000 inline
    %ones = load i64 %a
    %frozen = freeze %ones
    call @show(%frozen) ; => 72340172838076673

    %retyped = call @retype(%b, %b)
    call @show(%retyped) ; => 2

    %byte = call c @abs(i8 200 unsigned) -> i32
    %wide = sext %byte to i64
    call @show(%wide) ; => 200
    return 0
}

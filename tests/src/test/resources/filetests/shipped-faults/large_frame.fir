; Slots, spills and stack arguments on the far side of a frame of 100 KB.
; run: far_slots(1, 2, 3, 4, 5, 6, 7, 8) = 815
internal c function @swap(%p: ptr, %q: ptr) no_inline {
    %a = load i64 %p
    %b = load i64 %q
    store %p, %b
    store %q, %a
    return
}

c function @far_slots(%a: i64, %b: i64, %c: i64, %d: i64, %e: i64, %f: i64, %g: i64, %h: i64) -> i64 {
    %large = slot 100000
    %larger = slot 100008
    %last = offset %larger, 100000
    store %large, %g
    store %last, %h
    call @swap(%large, %last)
    %first_now = load i64 %large
    %last_now = load i64 %last
    %hundreds = mul %first_now, 100
    %rest = add %last_now, %h
    %total = add %hundreds, %rest
    return %total
}

; phases: canonicalize, eliminate-loads

region !ints
region !floats
data @first = i32 1, 2
data @second = i32 3
alias @first_again = @first

; run: separate_places() = 5
; check: return 5
function @separate_places() -> i32 {
    store @first, i32 5
    store @second, i32 6
    %neighbour = offset @first, 4
    store %neighbour, i32 7
    %result = load i32 @first
    return %result
}

; run: overlapping() = 0x0105
; check: load
function @overlapping() -> i32 {
    store @first, i32 5
    %inside = offset @first, 1
    store %inside, i8 1
    %result = load i32 @first
    return %result
}

; run: other_name() = 6
; check: load
function @other_name() -> i32 {
    store @first, i32 5
    store @first_again, i32 6
    %result = load i32 @first
    return %result
}

; check: load
function @two_pointers(%p: ptr, %q: ptr) -> i32 {
    store %p, i32 5
    store %q, i32 6
    %result = load i32 %p
    return %result
}

; check: return 5
function @two_regions(%p: ptr, %q: ptr) -> i32 {
    store %p, i32 5 in !ints
    store %q, f32 1.0 in !floats
    %result = load i32 %p in !ints
    return %result
}

; C may reuse memory for another type, and then read it as bytes.
; check: load i8
function @new_type(%p: ptr, %q: ptr) -> i8 {
    store %p, i32 5 in !ints
    store %q, f32 1.0 in !floats
    %result = load i8 %p
    return %result
}

; The second address is known only once the second load of its index is gone.
; check-count: 2 load
function @indirect(%table: ptr, %index: ptr) -> i8, i8 {
    %i = load i64 %index
    %p = offset %table, %i
    %x = load i8 %p
    %j = load i64 %index
    %q = offset %table, %j
    %y = load i8 %q
    return %x, %y
}

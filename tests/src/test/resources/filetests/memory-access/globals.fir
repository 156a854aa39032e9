data @counter = i32 40
data @zeros align 64 = zero 4096
constant @record = { i16 -2, zero 6, f64 1.5, @counter, @zeros + 4095 }
constant @distances align 4 = relative @counter + 1
alias @ratio = @record + 8
import weak @nowhere_defined

constructor @prepare
internal c function @prepare() {
    store @zeros, i8 9
    return
}

; run: count() = 41
; run: count() = 42
function @count() -> i32 {
    %old = load i32 @counter
    %new = add %old, 1
    store @counter, %new
    return %new
}

; run: initial_values() = -2, 1.5, true, 0, 9, true, null
function @initial_values() -> i16, f64, bool, i8, i8, bool, ptr {
    %short = load i16 @record
    %float = load f64 @ratio
    %third = offset @record, 16
    %pointer = load ptr %third volatile
    %same = eq %pointer, @counter
    %fourth = offset @record, 24
    %end = load ptr %fourth
    %last = load i8 %end
    %first = load i8 @zeros
    %distance = load i32 @distances
    %wide = sext %distance to i64
    %base = bitcast @distances to i64
    %reached = add %base, %wide
    %wanted = offset @counter, 1
    %address = bitcast %wanted to i64
    %relative = eq %reached, %address
    return %short, %float, %same, %last, %first, %relative, @nowhere_defined
}

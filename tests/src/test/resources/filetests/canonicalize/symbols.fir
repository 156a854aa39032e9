; What the program's definitions tell about addresses and data.
; phases: canonicalize

constant @table = i16 1, -2, zero 4, @double, @variable + 2
weak constant @replaceable = i32 1
data @variable = i32 7
alias @second = @table + 2
import weak @fairway_optional_symbol

function @double(%x: i32) -> i32 {
    %y = add %x, %x
    return %y
}

; run: from_constant() = -131071, -2, 0
; check: return -131071, -2, 0
function @from_constant() -> i32, i16, i32 {
    %both = load i32 @table
    %aliased = load i16 @second
    %gap = offset @table, 4
    %zero = load i32 %gap
    return %both, %aliased, %zero
}

; run: through_table(4) = 8
; check: call @double(%x)
function @through_table(%x: i32) -> i32 {
    %entry = offset @table, 8
    %callee = load ptr %entry
    %y = call %callee(%x) -> i32
    return %y
}

; check-count: 4 load
function @not_known() -> i32, i32, i16, i32 {
    %weak = load i32 @replaceable
    %writable = load i32 @variable
    %watched = load i16 @table volatile
    %inside_address = offset @table, 12
    %half_of_address = load i32 %inside_address
    return %weak, %writable, %watched, %half_of_address
}

; run: null_tests() = false, true, true
; check-count: 1 eq
; check: return false, true
function @null_tests() -> bool, bool, bool {
    %local = slot 4
    %defined = eq @variable, null
    %on_stack = ne %local, null
    %optional = eq @fairway_optional_symbol, null
    return %defined, %on_stack, %optional
}

; run: same_place() = false, true
; check: return false, %aliased
function @same_place() -> bool, bool {
    %distinct = eq @table, @variable
    %inside = offset @table, 2
    %aliased = eq %inside, @second
    return %distinct, %aliased
}

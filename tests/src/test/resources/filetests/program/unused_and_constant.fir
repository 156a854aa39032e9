; Internal definitions that nothing reaches are dropped, and data that is only read becomes constant.
internal data @only_read = i32 1, 2
internal data @written = i32 3
internal data @passed_on = i32 4
internal data @pointed_at = i32 5
internal data @table = @through_table, @pointed_at
internal data @unused = @unused_cycle
data @visible = i32 6
constructor @hook

internal c function @hook() {
    return
}

internal function @through_table() {
    return
}

internal function @unused_cycle() -> ptr {
    return @unused
}

; run: reads(0) = 1
; phases: remove-unused
; scope: file
; check-not: @unused
; check-not: @unused_cycle
; check-count: 1 function @hook
; check-count: 1 function @through_table
; phases: find-constant-data
; scope: file
; check: constant @only_read
; check: data @written
; check: data @passed_on
; check: data @pointed_at
; check: data @visible
function @reads(%bytes: i64) -> i32 {
    %kept = slot 8
    store %kept, @passed_on
    store %kept, @table
    store @written, i32 0
    %at = offset @only_read, %bytes
    %value = load i32 %at
    return %value
}

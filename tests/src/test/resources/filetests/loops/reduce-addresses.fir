; phases: reduce-addresses

data @table align 8 = i64 1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048

; The row's part of an index is added to the pointer in front of the loop.
; run: row_sum(4, 3) = 112
; check: offset @table
; check: head{{.*}}:
; check: shl %i, 3
; check-not: add
; check: load
function @row_sum(%row: i64, %length: i64) -> i64 {
    jump head(0, 0)
head(%i: i64, %sum: i64):
    %index = add %row, %i
    %bytes = shl %index, 3
    %address = offset @table, %bytes
    %value = load i64 %address
    %added = add %sum, %value
    %next = add %i, 1
    %more = slt %next, %length
    branch %more, head(%next, %added), done [9, 1] estimated
done:
    return %added
}

; A product by the width of a row becomes a counter, also where the index runs backwards.
; run: column_sum(4, 1, 4) = 1092
; run: column_sum(3, 2, 3) = 256
; check: head{{.*}}:
; check-not: mul
; check: done:
function @column_sum(%width: i64, %from: i64, %to: i64) -> i64 {
    jump head(%from, 0)
head(%i: i64, %sum: i64):
    %back = mul %width, %i
    %index = sub 14, %back
    %bytes = shl %index, 3
    %address = offset @table, %bytes
    %value = load i64 %address
    %added = add %sum, %value
    %next = add %i, 1
    %more = slt %next, %to
    branch %more, head(%next, %added), done [9, 1] estimated
done:
    return %added
}

; An address that few iterations use is not worth a counter.
; run: rare_access(3, 2) = 64
; check: rare:
; check: mul
function @rare_access(%width: i64, %wanted: i64) -> i64 {
    jump head(0, 0)
head(%i: i64, %found: i64):
    %hit = eq %i, %wanted
    branch %hit, rare, latch(%found) [1, 99] measured
rare:
    %index = mul %width, %i
    %bytes = shl %index, 3
    %address = offset @table, %bytes
    %value = load i64 %address
    jump latch(%value)
latch(%kept: i64):
    %next = add %i, 1
    %more = slt %next, 100
    branch %more, head(%next, %kept), done [99, 1] measured
done:
    return %kept
}

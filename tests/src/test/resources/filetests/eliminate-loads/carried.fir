; phases: eliminate-loads

data @total align 8 = i64 100
data @cells align 8 = i64 1, 2, 3, 4

; A global that each iteration updates is loaded once, in front of the loop.
; run: add_up(4) = 106
; check: load i64 @total
; check: head{{.*}}:
; check-not: load
; check: store @total
function @add_up(%count: i64) -> i64 {
    jump head(0)
head(%i: i64):
    %old = load i64 @total
    %new = add %old, %i
    store @total, %new
    %next = add %i, 1
    %more = slt %next, %count
    branch %more, head(%next), done
done:
    return %new
}

; Two places that swap their contents each get the other's value.
; run: swap(3) = 1
; run: swap(3) = 2
; check: head{{.*}}:
; check-not: load
; check: done:
function @swap(%count: i64) -> i64 {
    %second = offset @cells, 8
    jump head(0)
head(%i: i64):
    %a = load i64 @cells
    %b = load i64 %second
    store @cells, %b
    store %second, %a
    %next = add %i, 1
    %more = slt %next, %count
    branch %more, head(%next), done
done:
    return %a
}

; A store that may hit the place, after the update or before the load, keeps the load.
; run: overwritten_late(0) = 8
; run: overwritten_early(0) = 8
; check: head{{.*}}:
; check: load i64 @cells
function @overwritten_late(%bytes: i64) -> i64 {
    %other = offset @cells, %bytes
    jump head(0)
head(%i: i64):
    %old = load i64 @cells
    %new = add %old, 1
    store @cells, %new
    store %other, i64 7
    %next = add %i, 1
    %more = slt %next, 3
    branch %more, head(%next), done
done:
    return %new
}

; check: head{{.*}}:
; check: load i64 @cells
function @overwritten_early(%bytes: i64) -> i64 {
    %other = offset @cells, %bytes
    jump head(0)
head(%i: i64):
    store %other, i64 7
    %old = load i64 @cells
    %new = add %old, 1
    store @cells, %new
    %next = add %i, 1
    %more = slt %next, 3
    branch %more, head(%next), done
done:
    return %new
}

; The same address node means another place in the next iteration.
; run: moving() = 5
function @moving() -> i64 {
    jump head(16)
head(%bytes: i64):
    %address = offset @cells, %bytes
    %old = load i64 %address
    %new = add %old, 1
    store %address, %new
    %next = add %bytes, 8
    %more = slt %next, 32
    branch %more, head(%next), done
done:
    return %new
}

; Rotation leaves the header empty, and the body in the block after it.
; run: after_the_header(4) = 112
; check: head{{.*}}:
; check-not: load
; check: store @total
function @after_the_header(%count: i64) -> i64 {
    jump head(0)
head(%i: i64):
    jump body
body:
    %old = load i64 @total
    %new = add %old, %i
    store @total, %new
    %next = add %i, 1
    %more = slt %next, %count
    branch %more, head(%next), done
done:
    return %new
}

; phases: unroll-fully

data @seen = i32 0

; A few trips become straight code.
; run: four() = 4, 6
; check-count: 4 store
; check-not: branch
; check: return 4, 6
function @four() -> i32, i32 {
    jump head(0, 0)
head(%i: i32, %count: i32):
    store @seen, %i volatile
    %counted = add %count, 1
    %next = add %i, 2
    %more = slt %next, 7
    branch %more, head(%next, %counted), done
done:
    return %counted, %i
}

; Many trips do not.
; run: hundred() = 100, 99
; check-count: 1 store
function @hundred() -> i32, i32 {
    jump head(0, 0)
head(%i: i32, %count: i32):
    store @seen, %i volatile
    %counted = add %count, 1
    %next = add %i, 1
    %more = slt %next, 100
    branch %more, head(%next, %counted), done
done:
    return %counted, %i
}

; Nor does an unknown number.
; run: unknown(3) = 3, 2
; check-count: 1 store
function @unknown(%to: i32) -> i32, i32 {
    jump head(0, 0)
head(%i: i32, %count: i32):
    store @seen, %i volatile
    %counted = add %count, 1
    %next = add %i, 1
    %more = slt %next, %to
    branch %more, head(%next, %counted), done
done:
    return %counted, %i
}

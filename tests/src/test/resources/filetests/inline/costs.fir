; A body of middling size is inlined where that gains most.
data @cell = i32 0

function @middling(%skip: bool, %f: ptr) {
    branch %skip, done, work
work:
    call %f(%f, %f, %f, %f, %f, %f, %f, %f, %f, %f, %f, %f, %f, %f)
    call %f(%f, %f, %f, %f, %f, %f, %f, %f, %f, %f, %f, %f, %f, %f)
    call %f(%f, %f, %f, %f, %f, %f, %f, %f, %f, %f, %f, %f, %f, %f)
    jump done
done:
    return
}

internal function @called_once(%f: ptr) {
    call %f(%f, %f, %f, %f, %f, %f, %f, %f, %f, %f, %f, %f, %f, %f)
    call %f(%f, %f, %f, %f, %f, %f, %f, %f, %f, %f, %f, %f, %f, %f)
    call %f(%f, %f, %f, %f, %f, %f, %f, %f, %f, %f, %f, %f, %f, %f)
    return
}

internal function @large_frame(%f: ptr) {
    %buffer = slot 4096
    call %f(%buffer)
    return
}

; phases: O2
; check: call @middling
; check: call @large_frame
function @ordinary(%c: bool, %f: ptr) {
    call @middling(%c, %f)
    call @large_frame(%f)
    return
}

; check-not: call
function @constant_argument(%f: ptr) {
    call @middling(true, %f)
    return
}

; check-not: @called_once
function @only_caller(%f: ptr) {
    call @called_once(%f)
    return
}

; check-not: @middling
; phases: O1
; check: call @middling
function @in_a_loop(%c: bool, %f: ptr, %n: i32) {
    jump head(0)
head(%i: i32):
    call @middling(%c, %f)
    %next = add %i, 1
    %more = slt %next, %n
    branch %more, head(%next), out
out:
    return
}

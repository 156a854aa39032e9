; All three operands count.
; phases: sccp

; run: stays(3) = 2.0
; check: return 2.0
function @stays(%n: i32) -> f64 {
    jump loop(2.0, %n)
loop(%x: f64, %left: i32):
    %next = fma 3.0, %x, -4.0
    %fewer = sub %left, 1
    %more = sgt %fewer, 0
    branch %more, loop(%next, %fewer), done
done:
    return %next
}

; run: middle_varies(5.0) = 11.0
; check: fma
function @middle_varies(%x: f64) -> f64 {
    %r = fma 3.0, %x, -4.0
    return %r
}

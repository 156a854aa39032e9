; Arithmetic makes a signalling NaN quiet, so it stays even where it changes no number.
; phases: O2

; run: times_one(0x7f800001) = 0x400000
; check: fmul
function @times_one(%bits: i32) -> i32 {
    %x = bitcast %bits to f32
    %y = fmul %x, 1.0
    %result = bitcast %y to i32
    %quiet = and %result, 0x400000
    return %quiet
}

; run: least_of_itself(0x7f800001) = 0x400000
function @least_of_itself(%bits: i32) -> i32 {
    %x = bitcast %bits to f32
    %y = fmin %x, %x
    %result = bitcast %y to i32
    %quiet = and %result, 0x400000
    return %quiet
}

; A sum is quiet already.
; run: sum_times_one(1.5, 2.0) = 3.5
; check-not: fmul
function @sum_times_one(%a: f32, %b: f32) -> f32 {
    %x = fadd %a, %b
    %y = fmul %x, 1.0
    return %y
}

; Rounding, signed zeros, overflow, subnormal numbers and NaN.

; run: arithmetic_f32(0.1, 0.2) = 0.3, -0.1, 0.020000001, 0.5
; run: arithmetic_f32(1.0, 3.0) = 4.0, -2.0, 3.0, 0.33333334
; run: arithmetic_f32(-0.0, 0.0) = 0.0, -0.0, -0.0, nan
; run: arithmetic_f32(-0.0, -0.0) = -0.0, 0.0, 0.0, nan
; run: arithmetic_f32(-1.0, 0.0) = -1.0, -1.0, -0.0, -inf
; run: arithmetic_f32(3.4028235e+38, 3.4028235e+38) = inf, 0.0, inf, 1.0
; run: arithmetic_f32(1e-45, 2.0) = 2.0, -2.0, 3e-45, 0.0
; run: arithmetic_f32(inf, -inf) = nan, inf, -inf, nan
; run: arithmetic_f32(inf, 0.0) = inf, inf, nan, inf
; run: arithmetic_f32(nan, 1.0) = nan, nan, nan, nan
function @arithmetic_f32(%a: f32, %b: f32) -> f32, f32, f32, f32 {
    %fadd = fadd %a, %b
    %fsub = fsub %a, %b
    %fmul = fmul %a, %b
    %fdiv = fdiv %a, %b
    return %fadd, %fsub, %fmul, %fdiv
}

; run: arithmetic_f64(0.1, 0.2) = 0.30000000000000004, -0.1, 0.020000000000000004, 0.5
; run: arithmetic_f64(1.0, 3.0) = 4.0, -2.0, 3.0, 0.3333333333333333
; run: arithmetic_f64(-0.0, 0.0) = 0.0, -0.0, -0.0, nan
; run: arithmetic_f64(-0.0, -0.0) = -0.0, 0.0, 0.0, nan
; run: arithmetic_f64(-1.0, 0.0) = -1.0, -1.0, -0.0, -inf
; run: arithmetic_f64(1.7976931348623157e+308, 1.7976931348623157e+308) = inf, 0.0, inf, 1.0
; run: arithmetic_f64(5e-324, 2.0) = 2.0, -2.0, 1e-323, 0.0
; run: arithmetic_f64(inf, -inf) = nan, inf, -inf, nan
; run: arithmetic_f64(inf, 0.0) = inf, inf, nan, inf
; run: arithmetic_f64(nan, 1.0) = nan, nan, nan, nan
function @arithmetic_f64(%a: f64, %b: f64) -> f64, f64, f64, f64 {
    %fadd = fadd %a, %b
    %fsub = fsub %a, %b
    %fmul = fmul %a, %b
    %fdiv = fdiv %a, %b
    return %fadd, %fsub, %fmul, %fdiv
}

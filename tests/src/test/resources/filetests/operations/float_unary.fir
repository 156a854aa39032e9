; Negation and the absolute value touch the sign alone; the root is correctly rounded.

; run: unary_f32(2.0) = -2.0, 2.0, 1.4142135
; run: unary_f32(-4.0) = 4.0, 4.0, nan
; run: unary_f32(0.0) = -0.0, 0.0, 0.0
; run: unary_f32(-0.0) = 0.0, 0.0, -0.0
; run: unary_f32(inf) = -inf, inf, inf
; run: unary_f32(1e-45) = -1e-45, 1e-45, 3.743392e-23
; run: unary_f32(nan) = nan, nan, nan
function @unary_f32(%a: f32) -> f32, f32, f32 {
    %fneg = fneg %a
    %fabs = fabs %a
    %sqrt = sqrt %a
    return %fneg, %fabs, %sqrt
}

; run: unary_f64(2.0) = -2.0, 2.0, 1.4142135623730951
; run: unary_f64(-4.0) = 4.0, 4.0, nan
; run: unary_f64(0.0) = -0.0, 0.0, 0.0
; run: unary_f64(-0.0) = 0.0, 0.0, -0.0
; run: unary_f64(inf) = -inf, inf, inf
; run: unary_f64(5e-324) = -5e-324, 5e-324, 2.2227587494850775e-162
; run: unary_f64(nan) = nan, nan, nan
function @unary_f64(%a: f64) -> f64, f64, f64 {
    %fneg = fneg %a
    %fabs = fabs %a
    %sqrt = sqrt %a
    return %fneg, %fabs, %sqrt
}

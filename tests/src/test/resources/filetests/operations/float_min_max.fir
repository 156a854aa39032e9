; A NaN wins on either side, and -0 is less than +0.

; run: extremes_f32(1.0, 2.0) = 1.0, 2.0
; run: extremes_f32(-1.0, -2.0) = -2.0, -1.0
; run: extremes_f32(-3.0, -3.0) = -3.0, -3.0
; run: extremes_f32(0.0, -0.0) = -0.0, 0.0
; run: extremes_f32(-0.0, 0.0) = -0.0, 0.0
; run: extremes_f32(-0.0, -0.0) = -0.0, -0.0
; run: extremes_f32(0.0, 0.0) = 0.0, 0.0
; run: extremes_f32(nan, 1.0) = nan, nan
; run: extremes_f32(-1.5, nan) = nan, nan
; run: extremes_f32(inf, nan) = nan, nan
; run: extremes_f32(nan, -inf) = nan, nan
; run: extremes_f32(nan, nan) = nan, nan
; run: extremes_f32(inf, -inf) = -inf, inf
; run: extremes_f32(inf, inf) = inf, inf
; run: extremes_f32(1e-45, -0.0) = -0.0, 1e-45
function @extremes_f32(%a: f32, %b: f32) -> f32, f32 {
    %min = fmin %a, %b
    %max = fmax %a, %b
    return %min, %max
}

; run: extremes_f64(1.0, 2.0) = 1.0, 2.0
; run: extremes_f64(-1.0, -2.0) = -2.0, -1.0
; run: extremes_f64(-3.0, -3.0) = -3.0, -3.0
; run: extremes_f64(0.0, -0.0) = -0.0, 0.0
; run: extremes_f64(-0.0, 0.0) = -0.0, 0.0
; run: extremes_f64(-0.0, -0.0) = -0.0, -0.0
; run: extremes_f64(0.0, 0.0) = 0.0, 0.0
; run: extremes_f64(nan, 1.0) = nan, nan
; run: extremes_f64(-1.5, nan) = nan, nan
; run: extremes_f64(inf, nan) = nan, nan
; run: extremes_f64(nan, -inf) = nan, nan
; run: extremes_f64(nan, nan) = nan, nan
; run: extremes_f64(inf, -inf) = -inf, inf
; run: extremes_f64(inf, inf) = inf, inf
; run: extremes_f64(5e-324, -0.0) = -0.0, 5e-324
function @extremes_f64(%a: f64, %b: f64) -> f64, f64 {
    %min = fmin %a, %b
    %max = fmax %a, %b
    return %min, %max
}

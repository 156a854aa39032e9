; The roundings of libm become operations, but for those that follow the rounding mode.
; phases: expand-library-calls

; run: fixed(-2.5, 2.5) = -3.0, -2.0, 3.0, 2.0
; check-not: call
function @fixed(%x: f64, %y: f32) -> f64, f64, f32, f32 {
    %a = call c @floor(%x) -> f64 pure
    %b = call c @trunc(%x) -> f64 pure
    %c = call c @ceilf(%y) -> f32 pure
    %d = call c @roundevenf(%y) -> f32 pure
    return %a, %b, %c, %d
}

; check: call c @rint
; check: call c @floor
function @kept(%x: f64) -> f64, f64 {
    %a = call c @rint(%x) -> f64 pure
    %b = call c @floor(%x) -> f64 pure no_builtin
    return %a, %b
}

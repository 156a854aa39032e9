; phases: canonicalize

; run: already_whole(-0.5, 7) = -0.0, 7.0
; check-not: floor
; check-not: nearest
function @already_whole(%x: f64, %n: i32) -> f64, f64 {
    %up = ceil %x
    %a = floor %up
    %f = sitof %n to f64
    %b = nearest %f
    return %a, %b
}

; run: narrow(-2.5) = -3.0
; check-not: fresize
function @narrow(%x: f32) -> f32 {
    %wide = fresize %x to f64
    %down = floor %wide
    %r = fresize %down to f32
    return %r
}

; run: one_rounding_anyway(-0.0, 3.0) = 3.0, -0.0, 3.0
; check-not: fma
; check-not: fmin
function @one_rounding_anyway(%x: f64, %y: f64) -> f64, f64, f64 {
    %a = fma 1.0, %x, %y
    %b = fma %x, %y, -0.0
    %c = fmin %a, %a
    return %a, %b, %c
}

; Adding +0 changes a product of -0.
; run: plus_zero(-0.0, 3.0) = 0.0
; check: fma
function @plus_zero(%x: f64, %y: f64) -> f64 {
    %r = fma %x, %y, 0.0
    return %r
}

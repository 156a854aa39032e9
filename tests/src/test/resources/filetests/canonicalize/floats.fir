; Only what is exact for zeros of both signs, infinities and NaN.
; phases: canonicalize

; run: plus_zero(-0.0) = 0.0
; check: fadd
function @plus_zero(%x: f64) -> f64 {
    %sum = fadd %x, 0.0
    return %sum
}

; run: minus_itself(inf) = nan
; check: fsub
function @minus_itself(%x: f64) -> f64 {
    %difference = fsub %x, %x
    return %difference
}

; run: quarter_and_third(3.0) = 0.75, 1.0
; check-count: 1 fmul %x, 0.25
; check-count: 1 fdiv
function @quarter_and_third(%x: f64) -> f64, f64 {
    %quarter = fdiv %x, 4.0
    %third = fdiv %x, 3.0
    return %quarter, %third
}

; run: not_less(nan, 1.0) = true
; check: fuge %x, %y
function @not_less(%x: f32, %y: f32) -> bool {
    %less = folt %x, %y
    %result = xor %less, true
    return %result
}

; Ordered predicates are false for NaN, and unordered ones true.

; run: ordered_f32(-inf, 1.0) = false, true, true, true, false, false, true
; run: ordered_f32(1e-45, 0.0) = false, true, false, false, true, true, true
; run: ordered_f32(-0.0, 0.0) = true, false, false, true, false, true, true
; run: ordered_f32(nan, 1.0) = false, false, false, false, false, false, false
; run: ordered_f32(1.0, nan) = false, false, false, false, false, false, false
function @ordered_f32(%a: f32, %b: f32) -> bool, bool, bool, bool, bool, bool, bool {
    %foeq = foeq %a, %b
    %fone = fone %a, %b
    %folt = folt %a, %b
    %fole = fole %a, %b
    %fogt = fogt %a, %b
    %foge = foge %a, %b
    %ford = ford %a, %b
    return %foeq, %fone, %folt, %fole, %fogt, %foge, %ford
}

; run: unordered_f32(-inf, 1.0) = false, true, true, true, false, false, false
; run: unordered_f32(1e-45, 0.0) = false, true, false, false, true, true, false
; run: unordered_f32(-0.0, 0.0) = true, false, false, true, false, true, false
; run: unordered_f32(nan, 1.0) = true, true, true, true, true, true, true
; run: unordered_f32(1.0, nan) = true, true, true, true, true, true, true
function @unordered_f32(%a: f32, %b: f32) -> bool, bool, bool, bool, bool, bool, bool {
    %fueq = fueq %a, %b
    %fune = fune %a, %b
    %fult = fult %a, %b
    %fule = fule %a, %b
    %fugt = fugt %a, %b
    %fuge = fuge %a, %b
    %funo = funo %a, %b
    return %fueq, %fune, %fult, %fule, %fugt, %fuge, %funo
}

; run: ordered_f64(-inf, 1.0) = false, true, true, true, false, false, true
; run: ordered_f64(5e-324, 0.0) = false, true, false, false, true, true, true
; run: ordered_f64(-0.0, 0.0) = true, false, false, true, false, true, true
; run: ordered_f64(nan, 1.0) = false, false, false, false, false, false, false
; run: ordered_f64(1.0, nan) = false, false, false, false, false, false, false
function @ordered_f64(%a: f64, %b: f64) -> bool, bool, bool, bool, bool, bool, bool {
    %foeq = foeq %a, %b
    %fone = fone %a, %b
    %folt = folt %a, %b
    %fole = fole %a, %b
    %fogt = fogt %a, %b
    %foge = foge %a, %b
    %ford = ford %a, %b
    return %foeq, %fone, %folt, %fole, %fogt, %foge, %ford
}

; run: unordered_f64(-inf, 1.0) = false, true, true, true, false, false, false
; run: unordered_f64(5e-324, 0.0) = false, true, false, false, true, true, false
; run: unordered_f64(-0.0, 0.0) = true, false, false, true, false, true, false
; run: unordered_f64(nan, 1.0) = true, true, true, true, true, true, true
; run: unordered_f64(1.0, nan) = true, true, true, true, true, true, true
function @unordered_f64(%a: f64, %b: f64) -> bool, bool, bool, bool, bool, bool, bool {
    %fueq = fueq %a, %b
    %fune = fune %a, %b
    %fult = fult %a, %b
    %fule = fule %a, %b
    %fugt = fugt %a, %b
    %fuge = fuge %a, %b
    %funo = funo %a, %b
    return %fueq, %fune, %fult, %fule, %fugt, %fuge, %funo
}

; Layout inverts a branch whose true edge is the likely one. A NaN must still go the same way.
data @sink = i32 0

; run: folt_likely(nan, 1) = 0
; run: folt_likely(0, 1) = 1
; run: folt_likely(1, 1) = 0
function @folt_likely(%a: f64, %b: f64) -> i32 {
    %holds = folt %a, %b
    branch %holds, yes, no [99, 1]
yes:
    store @sink, i32 1 volatile
    return 1
no:
    return 0
}

; run: folt_unlikely(nan, 1) = 0
; run: folt_unlikely(0, 1) = 1
; run: folt_unlikely(1, 1) = 0
function @folt_unlikely(%a: f64, %b: f64) -> i32 {
    %holds = folt %a, %b
    branch %holds, yes, no [1, 99]
yes:
    store @sink, i32 1 volatile
    return 1
no:
    return 0
}

; run: fuge_likely(nan, 1) = 1
; run: fuge_likely(0, 1) = 0
; run: fuge_likely(1, 1) = 1
function @fuge_likely(%a: f64, %b: f64) -> i32 {
    %holds = fuge %a, %b
    branch %holds, yes, no [99, 1]
yes:
    store @sink, i32 1 volatile
    return 1
no:
    return 0
}

; run: fuge_unlikely(nan, 1) = 1
; run: fuge_unlikely(0, 1) = 0
; run: fuge_unlikely(1, 1) = 1
function @fuge_unlikely(%a: f64, %b: f64) -> i32 {
    %holds = fuge %a, %b
    branch %holds, yes, no [1, 99]
yes:
    store @sink, i32 1 volatile
    return 1
no:
    return 0
}

; run: foeq_likely(nan, 1) = 0
; run: foeq_likely(0, 1) = 0
; run: foeq_likely(1, 1) = 1
function @foeq_likely(%a: f64, %b: f64) -> i32 {
    %holds = foeq %a, %b
    branch %holds, yes, no [99, 1]
yes:
    store @sink, i32 1 volatile
    return 1
no:
    return 0
}

; run: foeq_unlikely(nan, 1) = 0
; run: foeq_unlikely(0, 1) = 0
; run: foeq_unlikely(1, 1) = 1
function @foeq_unlikely(%a: f64, %b: f64) -> i32 {
    %holds = foeq %a, %b
    branch %holds, yes, no [1, 99]
yes:
    store @sink, i32 1 volatile
    return 1
no:
    return 0
}

; run: fune_likely(nan, 1) = 1
; run: fune_likely(0, 1) = 1
; run: fune_likely(1, 1) = 0
function @fune_likely(%a: f64, %b: f64) -> i32 {
    %holds = fune %a, %b
    branch %holds, yes, no [99, 1]
yes:
    store @sink, i32 1 volatile
    return 1
no:
    return 0
}

; run: fune_unlikely(nan, 1) = 1
; run: fune_unlikely(0, 1) = 1
; run: fune_unlikely(1, 1) = 0
function @fune_unlikely(%a: f64, %b: f64) -> i32 {
    %holds = fune %a, %b
    branch %holds, yes, no [1, 99]
yes:
    store @sink, i32 1 volatile
    return 1
no:
    return 0
}

; run: fone_likely(nan, 1) = 0
; run: fone_likely(0, 1) = 1
; run: fone_likely(1, 1) = 0
function @fone_likely(%a: f64, %b: f64) -> i32 {
    %holds = fone %a, %b
    branch %holds, yes, no [99, 1]
yes:
    store @sink, i32 1 volatile
    return 1
no:
    return 0
}

; run: fone_unlikely(nan, 1) = 0
; run: fone_unlikely(0, 1) = 1
; run: fone_unlikely(1, 1) = 0
function @fone_unlikely(%a: f64, %b: f64) -> i32 {
    %holds = fone %a, %b
    branch %holds, yes, no [1, 99]
yes:
    store @sink, i32 1 volatile
    return 1
no:
    return 0
}

; run: fueq_likely(nan, 1) = 1
; run: fueq_likely(0, 1) = 0
; run: fueq_likely(1, 1) = 1
function @fueq_likely(%a: f64, %b: f64) -> i32 {
    %holds = fueq %a, %b
    branch %holds, yes, no [99, 1]
yes:
    store @sink, i32 1 volatile
    return 1
no:
    return 0
}

; run: fueq_unlikely(nan, 1) = 1
; run: fueq_unlikely(0, 1) = 0
; run: fueq_unlikely(1, 1) = 1
function @fueq_unlikely(%a: f64, %b: f64) -> i32 {
    %holds = fueq %a, %b
    branch %holds, yes, no [1, 99]
yes:
    store @sink, i32 1 volatile
    return 1
no:
    return 0
}

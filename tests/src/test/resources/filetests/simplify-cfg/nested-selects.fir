; phases: simplify-cfg-late

; Two unpredictable tests that share a cheap arm become two selects.
; run: least_first(1, 2, 3) = 1
; run: least_first(2, 1, 3) = 4
; run: least_first(2, 3, 1) = 4
; check-not: branch
; check: return
; check-count: 2 select
function @least_first(%a: i32, %b: i32, %c: i32) -> i32 {
    %above_b = sgt %a, %b
    branch %above_b, other, second [1, 1] measured
second:
    %above_c = sgt %a, %c
    branch %above_c, other, done(%a) [1, 1] measured
other:
    %sum = add %b, %c no_overflow
    jump done(%sum)
done(%result: i32):
    return %result
}

; The shared arm's promise held only where that arm ran.
; run: least_first(1, 2147483647, 2147483647) = 1

; A first test that is well predicted stays a branch.
; run: predictable(1, 2, 3) = 1
; run: predictable(2, 3, 1) = 4
; check: branch %above_b
function @predictable(%a: i32, %b: i32, %c: i32) -> i32 {
    %above_b = sgt %a, %b
    branch %above_b, other, second [1, 999] measured
second:
    %above_c = sgt %a, %c
    branch %above_c, other, done(%a) [1, 1] measured
other:
    %sum = add %b, %c
    jump done(%sum)
done(%result: i32):
    return %result
}

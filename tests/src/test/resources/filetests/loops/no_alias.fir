; Stores through a no_alias parameter do not keep a load in the loop.
; phases: hoist-invariants

; check: load f64 %factor
; check: loop(%i: i64):
function @scale(%out: ptr no_alias, %factor: ptr, %bytes: i64) {
    jump loop(0)
loop(%i: i64):
    %by = load f64 %factor
    %place = offset %out, %i
    %old = load f64 %place
    %new = fmul %old, %by
    store %place, %new
    %next = add %i, 8
    %more = slt %next, %bytes
    branch %more, loop(%next), done [99, 1]
done:
    return
}

; phases: canonicalize

; run: needless_and_duplicate(true, 1, 2) = 1
; check: join({{%\S+}}: i32):
; check: return %a
function @needless_and_duplicate(%c: bool, %a: i32, %b: i32) -> i32 {
    branch %c, join(%a, %a, %a, %a), join(%a, %b, %b, %b)
join(%same: i32, %first: i32, %second: i32, %third: i32):
    store @sink, %third
    %zero = sub %first, %second
    %result = add %same, %zero
    return %result
}

data @sink = i32 0

; A branch on a constant is not the canonicaliser's to remove.
; run: control_stays(3) = 1
; check: branch true
function @control_stays(%x: i32) -> i32 {
    %always = eq %x, %x
    branch %always, yes, no
yes:
    return 1
no:
    return 2
}

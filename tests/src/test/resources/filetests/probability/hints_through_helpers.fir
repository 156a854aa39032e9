; Hints reach their branch after inlining, and after a trip through a slot.
internal function @rarely(%c: bool) -> i8 {
    %wide = zext %c to i64
    %hinted = expect %wide, 0 probability 0.875
    %set = ne %hinted, 0
    %byte = zext %set to i8
    return %byte
}

; run: rarely_above(2, 1) = 1
; run: rarely_above(1, 2) = 2
; phases: O1
; check: yes, no [0.125, 0.875]
; phases: O2
; check: yes, no [0.125, 0.875]
function @rarely_above(%a: i32, %b: i32) -> i32 {
    %variable = slot 1
    %above = sgt %a, %b
    %hinted = call @rarely(%above)
    store %variable, %hinted
    jump decide
decide:
    %again = load i8 %variable
    %narrow = trunc %again to bool
    branch %narrow, yes, no
yes:
    return 1
no:
    return 2
}

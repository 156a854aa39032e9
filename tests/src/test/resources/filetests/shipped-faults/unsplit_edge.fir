; Edges that need moves of their own, where a terminator has one edge only, or one target several times.
; run: only_default(3) = 4
function @only_default(%x: i32) -> i32 {
    %y = add %x, 1
    switch %x { default: done(%y) }
done(%result: i32):
    return %result
}

; run: one_target(0, 5, 6) = -1
; run: one_target(1, 5, 6) = 1
; run: one_target(2, 5, 6) = -1
; run: one_target(3, 5, 6) = 0
; run: one_target(4, 5, 6) = 3
; run: one_target(5, 5, 6) = 1
; run: one_target(9, 5, 6) = -4
function @one_target(%x: i32, %a: i32, %b: i32) -> i32 {
    switch %x {
        0: done(%a, %b)
        1: done(%b, %a)
        2: done(%a, %b)
        3: done(%a, %a)
        4: done(7, %x)
        5: done(%b, %a)
        default: done(%a, %x)
    }
done(%first: i32, %second: i32):
    %difference = sub %first, %second
    return %difference
}

; run: both_arms(true, 5, 6) = -1
; run: both_arms(false, 5, 6) = 1
function @both_arms(%c: bool, %a: i32, %b: i32) -> i32 {
    branch %c, done(%a, %b), done(%b, %a)
done(%first: i32, %second: i32):
    %difference = sub %first, %second
    return %difference
}

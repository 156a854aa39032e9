; phases: thread-switches

data @text = "a 'b c' d'' 'e\00"

; Counts the bytes between quotes. Each of the two states that rounds set gets its own way back, past the switch.
; run: quoted(0) = 4
; run: quoted(1) = 5
; run: quoted(2) = 4
; run: quoted(9) = 0
; check-count: 1 switch
; check-count: 2 [0.01, 0.99]
function @quoted(%first: i32) -> i32 {
    jump head(@text, %first, 0)
head(%p: ptr, %state: i32, %count: i32):
    %c = load i8 %p
    %quote = eq %c, 39
    switch %state { 0: outside [10], 1: inside [10], 2: latch(1, %count) [1], default: done(%count) [0] }
outside:
    branch %quote, latch(1, %count), latch(0, %count)
inside:
    %more = add %count, 1
    branch %quote, latch(0, %count), latch(1, %more)
latch(%next_state: i32, %counted: i32):
    %next = offset %p, 1
    %after = load i8 %next
    %ends = eq %after, 0
    branch %ends, done(%counted), head(%next, %next_state, %counted) [1, 99]
done(%result: i32):
    return %result
}

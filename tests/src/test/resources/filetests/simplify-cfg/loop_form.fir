; Loops keep their form.
; phases: simplify-cfg-early, simplify-cfg-late
data @cell = i32 0

; The empty preheader stays, and the first test is not threaded into the loop.
; run: keeps_preheader(true, 3) = 3
; check: branch %c, ready, out
; check: jump head(0)
; check-count: 1 eq
function @keeps_preheader(%c: bool, %n: i32) -> i32 {
    branch %c, ready, out(0)
ready:
    jump head(0)
head(%i: i32):
    %done = eq %i, 3
    branch %done, out(%i), body
body:
    %next = add %i, 1
    jump head(%next)
out(%result: i32):
    return %result
}

; run: gains_preheader(true) = 8
; run: gains_preheader(false) = 9
; check-count: 2 jump head
function @gains_preheader(%c: bool) -> i32 {
    branch %c, head(0), head(1)
head(%i: i32):
    %more = slt %i, 8
    branch %more, body, out
body:
    %next = add %i, 2
    jump head(%next)
out:
    return %i
}

; The edge that always continues joins the old back edge, instead of becoming a second one.
; run: one_back_edge(5) = 6
; check-count: 3 head
function @one_back_edge(%n: i32) -> i32 {
    jump head(0)
head(%i: i32):
    %next = add %i, 1
    %early = slt %i, 2
    branch %early, latch(true), late
late:
    store @cell, %i
    %more = slt %i, %n
    jump latch(%more)
latch(%again: bool):
    branch %again, head(%next), out
out:
    return %next
}

; check: jump spin
; check: jump spin
function @endless() {
    jump spin
spin:
    jump spin
}

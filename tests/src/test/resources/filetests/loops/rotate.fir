; phases: rotate-loops

; A counted loop is seldom skipped, so the latch gets nearly all exits. The body still runs nine times.
; run: sum(0) = 0
; run: sum(-3) = 0
; run: sum(5) = 10
; check-count: 1 [0.996875, 0.003125] measured
; check-count: 1 [2561, 319] measured
; check: branch
; check: head
; check-not: branch
; check: body
; check: branch
function @sum(%n: i32) -> i32 {
    jump head(0, 0)
head(%i: i32, %sum: i32):
    %more = slt %i, %n
    branch %more, body, done [9, 1] measured
body:
    %next = add %i, 1
    %more_sum = add %sum, %i
    jump head(%next, %more_sum)
done:
    return %sum
}

; A guard that is sure to pass is left out, and the body still runs three times per call.
; run: thrice(1) = 27
; check-count: 1 branch
; check: {{\[(2, 1|0\.666)}}
function @thrice(%x: i32) -> i32 {
    jump head(0, %x)
head(%i: i32, %product: i32):
    %more = slt %i, 3
    branch %more, body, done [3, 1] measured
body:
    %next = add %i, 1
    %tripled = mul %product, 3
    jump head(%next, %tripled)
done:
    return %product
}

data @text = "ab c\0"

; What the header loaded reaches the body, the next round and both exits. Two back edges share one latch.
; run: last_before(0) = 99, 0
; run: last_before(99) = 98, 99
; run: last_before(97) = 0, 97
; check-count: 2 load
; check-count: 4 branch
function @last_before(%stop: i8) -> i8, i8 {
    jump head(@text, 0)
head(%p: ptr, %last: i8):
    %c = load i8 %p
    %more = ne %c, 0
    branch %more, body, done
body:
    %stops = eq %c, %stop
    branch %stops, done, look
look:
    %q = offset %p, 1
    %blank = eq %c, 32
    branch %blank, head(%q, %last), head(%q, %c)
done:
    return %last, %c
}

; The body takes the square from the test, and does not multiply again.
; run: square_until(2.0) = 677.0
; check-count: 2 fmul
function @square_until(%start: f64) -> f64 {
    jump head(%start)
head(%x: f64):
    %square = fmul %x, %x
    %small = folt %square, 1000.0
    branch %small, body, done
body:
    %next = fadd %square, 1.0
    jump head(%next)
done:
    return %x
}

; A loop that ends in its test stays as it is.
; run: bottom_tested(4) = 4
; check-count: 1 branch
function @bottom_tested(%n: i32) -> i32 {
    jump head(0)
head(%i: i32):
    %next = add %i, 1
    %more = slt %next, %n
    branch %more, head(%next), done
done:
    return %next
}

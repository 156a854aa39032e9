; Diamonds and triangles become selects: late, and only where it pays.
data @cell = i32 0

; run: maximum(3, 4) = 4
; phases: simplify-cfg-early
; check-not: select
; phases: simplify-cfg-late
; check: select
; check-not: branch
function @maximum(%a: i32, %b: i32) -> i32 {
    %greater = sgt %a, %b
    branch %greater, join(%a), join(%b)
join(%most: i32):
    return %most
}

; run: well_predicted(3, 4) = 4
; check-not: select
function @well_predicted(%a: i32, %b: i32) -> i32 {
    %greater = sgt %a, %b
    branch %greater, join(%a), join(%b) [1, 99]
join(%most: i32):
    return %most
}

; The sum was promised only below the limit.
; run: saturating(2147483647) = 2147483647
; run: saturating(1) = 2
; check-not: no_overflow
; check: select
function @saturating(%a: i32) -> i32 {
    %room = slt %a, 2147483647
    branch %room, grow, join(%a)
grow:
    %next = add %a, 1 no_overflow
    jump join(%next)
join(%result: i32):
    return %result
}

; The condition needs the conversion on both sides, so its promise holds.
; run: clamped(300) = 255
; check: no_overflow
; check: select
function @clamped(%f: f64) -> i32 {
    %whole = ftosi %f to i32 no_overflow
    %over = sgt %whole, 255
    branch %over, join(255), join(%whole)
join(%result: i32):
    return %result
}

; run: costly_arm(true, 2) = 256
; check-not: select
function @costly_arm(%c: bool, %a: i32) -> i32 {
    branch %c, power, join(0)
power:
    %a2 = mul %a, %a
    %a4 = mul %a2, %a2
    %a8 = mul %a4, %a4
    jump join(%a8)
join(%result: i32):
    return %result
}

; run: guarded_load(null) = 0
; check-not: select
function @guarded_load(%p: ptr) -> i32 {
    %valid = ne %p, null
    branch %valid, read, join(0)
read:
    %value = load i32 %p
    jump join(%value)
join(%result: i32):
    return %result
}

; run: float_minimum(1, 2) = 1
; run: float_minimum(nan, 2) = 2
; check: select
function @float_minimum(%a: f64, %b: f64) -> f64 {
    %less = folt %a, %b
    branch %less, join(%a), join(%b)
join(%least: f64):
    return %least
}

; run: float_choice(true, 1, 2) = 1
; run: float_choice(false, 1, 2) = 2
; check-not: branch
function @float_choice(%c: bool, %a: f64, %b: f64) -> f64 {
    branch %c, join(%a), join(%b)
join(%chosen: f64):
    return %chosen
}

; run: all_equal(1, 2, 3, 1, 2, 3) = 1
; run: all_equal(1, 2, 3, 1, 0, 3) = 0
; check-not: branch
function @all_equal(%a: i32, %b: i32, %c: i32, %x: i32, %y: i32, %z: i32) -> i32 {
    %first = ne %a, %x
    branch %first, join(0), second
second:
    %next = ne %b, %y
    branch %next, join(0), third
third:
    %last = eq %c, %z
    %wide = zext %last to i32
    jump join(%wide)
join(%result: i32):
    return %result
}

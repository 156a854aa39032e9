; Switches that only choose constants become arithmetic or a load.
data @cell = i32 0
constant @words = i32 10, i32 20, i32 30

; The entries are as narrow as can be, and the gap holds the default.
; run: signed_entries(-2) = 9
; run: signed_entries(-1) = -300
; run: signed_entries(0) = 77
; run: signed_entries(1) = 9
; run: signed_entries(3) = 1000
; run: signed_entries(4) = 9
; phases: simplify-cfg-early
; check: switch
; phases: simplify-cfg-late
; check-not: switch
; check: [0.8, 0.2] measured
; check: load i16
; check: sext
function @signed_entries(%x: i32) -> i64 {
    switch %x { -1: join(-300) [1], 0: join(77) [1], 2: join(5) [1], 3: join(1000) [1], default: join(9) [1] } measured
join(%y: i64):
    return %y
}

; run: bits(0) = 3
; run: bits(1) = 1
; run: bits(3) = 2
; run: bits(4) = 0
; run: bits(64) = 0
; check-not: switch
; check-not: load
; check: lshr
function @bits(%x: i32) -> i32 {
    switch %x { 0: join(3), 1: join(1), 3: join(2), default: join(0) }
join(%y: i32):
    return %y
}

; run: is_vowel(97) = true
; run: is_vowel(98) = false
; run: is_vowel(117) = true
; run: is_vowel(-95) = false
; check-not: switch
; check-not: load
function @is_vowel(%x: i8) -> bool {
    switch %x { 97: join(true), 101: join(true), 105: join(true), 111: join(true), 117: join(true), default: join(false) }
join(%y: bool):
    return %y
}

; With no default there is no test.
; run: linear(5) = 100
; run: linear(8) = 79
; check-not: switch
; check-not: branch
; check-not: load
function @linear(%x: i64) -> i16 {
    switch %x { 5: join(100), 6: join(93), 7: join(86), 8: join(79), default: never }
never:
    unreachable
join(%y: i16):
    return %y
}

; run: addresses_and_floats(0) = 30, 1.5
; run: addresses_and_floats(2) = 20, -2.0
; run: addresses_and_floats(3) = 0, 0.0
; check-not: switch
; check: load ptr
function @addresses_and_floats(%x: i32) -> i32, f32 {
    %second = offset @words, 4
    %third = offset @words, 8
    switch %x { 0: join(%third, 1.5), 1: join(@words, 0.25), 2: join(%second, -2.0), default: none }
none:
    return 0, 0.0
join(%p: ptr, %f: f32):
    %y = load i32 %p
    return %y, %f
}

; The stores are shared first.
; run: stored(2) = 70000
; run: stored(7) = 1
; check-not: switch
; check-count: 1 store
function @stored(%x: i32) -> i32 {
    switch %x { 0: a, 1: b, 2: c, default: d }
a:
    store @cell, i32 12
    jump join
b:
    store @cell, i32 -4
    jump join
c:
    store @cell, i32 70000
    jump join
d:
    store @cell, i32 1
    jump join
join:
    %y = load i32 @cell
    return %y
}

; A gap would skip what the default does.
; run: gap_with_effect(2) = 0
; check: switch
function @gap_with_effect(%x: i32) -> i32 {
    switch %x { 0: join(3), 1: join(1), 3: join(2), default: other }
other:
    store @cell, %x
    jump join(0)
join(%y: i32):
    return %y
}

; run: not_constant(1, 8) = 8
; check: switch
function @not_constant(%x: i32, %z: i32) -> i32 {
    switch %x { 0: join(3), 1: join(%z), 2: join(2), default: join(0) }
join(%y: i32):
    return %y
}

; The distance between the keys does not fit a long.
; run: far_apart(9223372036854775807) = 2
; check: switch
function @far_apart(%x: i64) -> i32 {
    switch %x { -9223372036854775808: join(3), 1: join(1), 9223372036854775807: join(2), default: join(0) }
join(%y: i32):
    return %y
}

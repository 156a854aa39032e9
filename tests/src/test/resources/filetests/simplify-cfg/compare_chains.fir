; Rows of tests of one value become switches.
; phases: simplify-cfg-late
data @cell = i32 0

; Each case has the probability of the path that led to it.
; run: four(1, 10) = 11
; run: four(3, 10) = 10
; run: four(6, 10) = 30
; run: four(9, 10) = 2
; run: four(2, 10) = 0
; check-not: branch
; check: switch %x
; check: 1: join(11) [24]
; check: 3: join(%y) [32]
; check: 6: join(30) [18]
; check: 9: join(2) [27]
; check: default: join(0) [27]
; check: measured
function @four(%x: i32, %y: i32) -> i32 {
    %is3 = eq %x, 3
    branch %is3, join(%y), second [1, 3] measured
second:
    %not1 = ne %x, 1
    branch %not1, third, join(11) [3, 1] measured
third:
    %is6 = eq %x, 6
    branch %is6, join(30), fourth [1, 3] measured
fourth:
    %is9 = eq %x, 9
    branch %is9, join(2), join(0) [1, 1] measured
join(%r: i32):
    return %r
}

; A first test that takes most of the flow stays in front.
; run: hot_first(20, 5) = 9
; run: hot_first(4, 5) = 5
; check: eq %x, 20
; check: branch
; check: switch %x
function @hot_first(%x: i32, %y: i32) -> i32 {
    %is20 = eq %x, 20
    branch %is20, join(9), first [9, 1]
first:
    %is4 = eq %x, 4
    branch %is4, join(%y), second
second:
    %is1 = eq %x, 1
    branch %is1, join(11), third
third:
    %is6 = eq %x, 6
    branch %is6, join(30), fourth
fourth:
    %is9 = eq %x, 9
    branch %is9, join(2), join(0)
join(%r: i32):
    return %r
}

; A store between two tests ends the chain.
; run: interrupted(9) = 2
; check-not: switch
function @interrupted(%x: i32) -> i32 {
    %is3 = eq %x, 3
    branch %is3, join(7), second
second:
    %is1 = eq %x, 1
    branch %is1, join(11), third
third:
    store @cell, %x
    %is6 = eq %x, 6
    branch %is6, join(30), fourth
fourth:
    %is9 = eq %x, 9
    branch %is9, join(2), join(0)
join(%r: i32):
    return %r
}

; A search among so few scattered keys would gain nothing.
; run: scattered(6000) = 30
; check-not: switch
function @scattered(%x: i32) -> i32 {
    %is3 = eq %x, 3
    branch %is3, join(7), second
second:
    %is100 = eq %x, 100
    branch %is100, join(11), third
third:
    %is6000 = eq %x, 6000
    branch %is6000, join(30), fourth
fourth:
    %is90000 = eq %x, 90000
    branch %is90000, join(2), join(0)
join(%r: i32):
    return %r
}

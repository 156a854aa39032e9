; run: parts(0x8877665544332211) = 0x88, 0x7766, 0x55443322, 0x88, -120
function @parts(%word: i64) -> i8, i16, i32, i64, i64 {
    %cell = slot 8
    store %cell, %word
    %at1 = offset %cell, 1
    %at5 = offset %cell, 5
    %at7 = offset %cell, 7
    %byte = load i8 %at7
    %short = load i16 %at5
    %int = load i32 %at1
    %unsigned = zext %byte to i64
    %signed = sext %byte to i64
    return %byte, %short, %int, %unsigned, %signed
}

; A narrow store leaves its neighbours alone.
; run: assemble(1, 2, 1.5) = 0x3fc000000002ff01, 0x3fc000000002ff01
function @assemble(%byte: i8, %short: i16, %float: f32) -> i64, ptr {
    %cell = slot 8
    store %cell, i64 -1
    %at2 = offset %cell, 2
    %at4 = offset %cell, 4
    store %at4, %float
    store %at2, %short
    store %cell, %byte
    %word = load i64 %cell
    %pointer = load ptr %cell volatile
    return %word, %pointer
}

; run: floats(nan(0x7ff0000000000001)) = nan(0x7ff0000000000001), 1e-45
function @floats(%x: f64) -> f64, f32 {
    %cell = slot 16
    %odd = offset %cell, 3
    store %odd, %x volatile
    %same = load f64 %odd volatile
    %low = load f32 %odd volatile
    return %same, %low
}

; The load's only use is in a cold block, after a store that may reach the same place.
; run: load_before_store(0, true) = 1
; run: load_before_store(0, false) = 2
; run: load_before_store(4, false) = 1
function @load_before_store(%place: i64, %cold: bool) -> i32 {
    %cells = slot 8
    store %cells, i32 1
    %before = load i32 %cells
    %other = offset %cells, %place
    store %other, i32 2
    branch %cold, rare, common [1, 1000]
common:
    %after = load i32 %cells
    return %after
rare:
    return %before
}

region !numbers
region !ints in !numbers
region !floats in !numbers

; A region overlaps the one that contains it.
; run: nested_regions(0) = 2
; run: nested_regions(4) = 1
function @nested_regions(%place: i64) -> i32 {
    %cells = slot 12
    %other = offset %cells, %place
    %apart = offset %cells, 8
    store %cells, i32 1 in !ints
    store %other, i32 2 in !numbers
    store %apart, f32 3 in !floats
    %r = load i32 %cells in !ints
    return %r
}

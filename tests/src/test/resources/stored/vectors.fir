fir 1

; Vectors, which version 1 gained later. Each comment with an arrow gives a line that is printed.
internal constant @format align 1 = "%d %d %d %d\n\0"
internal data @cells align 16 = {
    i32 1, -2, 300, -400, 5, 6, 7, 8
}

internal c function @show(%v: i32x4) no_inline {
    %a = vextract %v [0]
    %b = vextract %v [1]
    %c = vextract %v [2]
    %d = vextract %v [3]
    call c variadic @printf(@format, %a, %b, %c, %d) -> i32
    return
}

; Nothing calls this, so any processor will do.
c function @extended(%x: f32) -> f32 ssse3 sse4_1 sse4_2 avx avx2 fma {
    %y = fadd %x, 1.0 reassociate
    return %y
}

c function @main() -> i32 {
    %wide = load i32x8 @cells
    %low = vhalf %wide [0]
    %high = vhalf %wide [1]
    %product = vmul %low, %high
    call @show(%product) ; => 5 -12 2100 -3200
    %zero = vconst i32x4 [0]
    %negative = vcompare slt %low, %zero
    %chosen = vselect %negative, %high, %low
    call @show(%chosen) ; => 1 6 300 8
    %mixed = vshuffle %low, %high [7, 0, 4, 2]
    call @show(%mixed) ; => 8 1 5 300
    %sum = vreduce vadd %wide
    %sums = vsplat %sum to i32x4
    masked_store @cells, %negative, %sums
    %first = vconst i32x4 [-1, -1, -1, 0]
    %some = masked_load @cells, %first
    call @show(%some) ; => 1 -75 300 0
    %all = load i32x4 @cells speculative
    call @show(%all) ; => 1 -75 300 -75
    return 0
}

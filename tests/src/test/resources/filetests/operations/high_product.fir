; The upper half of a product.

; run: high_product_i32(3, 5) = 0, 0
; run: high_product_i32(-1, -1) = 0, -2
; run: high_product_i32(-1, 1) = -1, 0
; run: high_product_i32(0x80000000, 0x80000000) = 0x40000000, 0x40000000
; run: high_product_i32(0x80000000, 0x7fffffff) = 0xc0000000, 0x3fffffff
; run: high_product_i32(0x81234567, 0x7ffffff9) = 0xc091a2b6, 0x4091a2af
function @high_product_i32(%a: i32, %b: i32) -> i32, i32 {
    %smulh = smulh %a, %b
    %umulh = umulh %a, %b
    return %smulh, %umulh
}

; run: high_product_i64(3, 5) = 0, 0
; run: high_product_i64(-1, -1) = 0, -2
; run: high_product_i64(-1, 1) = -1, 0
; run: high_product_i64(0x8000000000000000, 0x8000000000000000) = 0x4000000000000000, 0x4000000000000000
; run: high_product_i64(0x8000000000000000, 0x7fffffffffffffff) = 0xc000000000000000, 0x3fffffffffffffff
; run: high_product_i64(0x8123456789abcdef, 0x7ffffffffffffff9) = 0xc091a2b3c4d5e6fa, 0x4091a2b3c4d5e6f3
function @high_product_i64(%a: i64, %b: i64) -> i64, i64 {
    %smulh = smulh %a, %b
    %umulh = umulh %a, %b
    return %smulh, %umulh
}

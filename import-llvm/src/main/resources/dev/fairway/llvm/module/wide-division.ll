; Unsigned division of i128, built on the division of i64. The importer adds it to a unit that needs it.

define internal i128 @fairway.divide128(i64 %dividend.low, i64 %dividend.high, i64 %divisor.low, i64 %divisor.high) noinline {
entry:
  %highs = or i64 %dividend.high, %divisor.high
  %both.short = icmp eq i64 %highs, 0
  br i1 %both.short, label %short, label %long

short:
  %short.quotient = udiv i64 %dividend.low, %divisor.low
  %short.result = zext i64 %short.quotient to i128
  ret i128 %short.result

long:
  %divisor.short = icmp eq i64 %divisor.high, 0
  br i1 %divisor.short, label %two.limbs, label %one.limb

two.limbs:
  %upper = udiv i64 %dividend.high, %divisor.low
  %upper.taken = mul i64 %upper, %divisor.low
  %carried = sub i64 %dividend.high, %upper.taken
  %rest = call i128 @fairway.divide128.join(i64 %dividend.low, i64 %carried)
  %lower = call i64 @fairway.divide128.limb(i128 %rest, i64 %divisor.low)
  %two.limbs.result = call i128 @fairway.divide128.join(i64 %lower, i64 %upper)
  ret i128 %two.limbs.result

; The quotient fits one limb. Dividing by the divisor's leading 64 bits gives it, or one more.
one.limb:
  %dividend = call i128 @fairway.divide128.join(i64 %dividend.low, i64 %dividend.high)
  %divisor = call i128 @fairway.divide128.join(i64 %divisor.low, i64 %divisor.high)
  %zeros = call i64 @llvm.ctlz.i64(i64 %divisor.high, i1 false)
  %leading = call i64 @llvm.fshl.i64(i64 %divisor.high, i64 %divisor.low, i64 %zeros)
  %half = lshr i128 %dividend, 1
  %scaled = call i64 @fairway.divide128.limb(i128 %half, i64 %leading)
  %scale = sub i64 63, %zeros
  %above = lshr i64 %scaled, %scale
  %below = call i64 @llvm.usub.sat.i64(i64 %above, i64 1)
  %estimate = zext i64 %below to i128
  %taken = mul i128 %estimate, %divisor
  %remainder = sub i128 %dividend, %taken
  %too.small = icmp uge i128 %remainder, %divisor
  %correction = zext i1 %too.small to i128
  %one.limb.result = add i128 %estimate, %correction
  ret i128 %one.limb.result
}

; Long division in base 2^32 (Knuth's algorithm D), for a quotient that fits 64 bits.
define internal i64 @fairway.divide128.limb(i128 %dividend, i64 %divisor) {
  %zeros = call i64 @llvm.ctlz.i64(i64 %divisor, i1 false)
  %normal = shl i64 %divisor, %zeros
  %low = trunc i128 %dividend to i64
  %high.wide = lshr i128 %dividend, 64
  %high = trunc i128 %high.wide to i64
  %top = call i64 @llvm.fshl.i64(i64 %high, i64 %low, i64 %zeros)
  %bottom = shl i64 %low, %zeros
  %third = lshr i64 %bottom, 32
  %fourth = and i64 %bottom, 4294967295
  %first.digit = call i64 @fairway.divide128.digit(i64 %top, i64 %third, i64 %normal)
  %middle = call i64 @llvm.fshl.i64(i64 %top, i64 %bottom, i64 32)
  %taken = mul i64 %first.digit, %normal
  %rest = sub i64 %middle, %taken
  %second.digit = call i64 @fairway.divide128.digit(i64 %rest, i64 %fourth, i64 %normal)
  %upper = shl i64 %first.digit, 32
  %quotient = or i64 %upper, %second.digit
  ret i64 %quotient
}

; Divides three digits by two. The divisor's top bit is set, so its first digit alone overestimates by at most two.
define internal i64 @fairway.divide128.digit(i64 %two.digits, i64 %next.digit, i64 %divisor) alwaysinline {
  %divisor.first = lshr i64 %divisor, 32
  %divisor.second = and i64 %divisor, 4294967295
  %estimate = udiv i64 %two.digits, %divisor.first
  %taken = mul i64 %estimate, %divisor.first
  %left = sub i64 %two.digits, %taken
  %left.shifted = shl i64 %left, 32
  %available = or i64 %left.shifted, %next.digit
  %needed = mul i64 %estimate, %divisor.second
  %missing = call i64 @llvm.usub.sat.i64(i64 %needed, i64 %available)
  %one.over = icmp ne i64 %missing, 0
  %two.over = icmp ugt i64 %missing, %divisor
  %one = zext i1 %one.over to i64
  %two = zext i1 %two.over to i64
  %excess = add i64 %one, %two
  %digit = sub i64 %estimate, %excess
  ret i64 %digit
}

define internal i128 @fairway.divide128.join(i64 %low, i64 %high) alwaysinline {
  %low.wide = zext i64 %low to i128
  %high.wide = zext i64 %high to i128
  %shifted = shl i128 %high.wide, 64
  %joined = or i128 %shifted, %low.wide
  ret i128 %joined
}

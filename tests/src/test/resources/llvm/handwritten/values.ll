; Aggregates, vectors and constant expressions, in forms that clang does not write.

%pair = type { i8, %inner }
%inner = type { [2 x i16], {}, double }

@format = private constant [6 x i8] c"%lld\0A\00"
@0 = internal global [4 x i32] [i32 10, i32 20, i32 30, i32 -40]
@"size of a pair" = global i64 ptrtoint (ptr getelementptr (%pair, ptr null, i32 1) to i64)
@third = global ptr inttoptr (i64 add (i64 ptrtoint (ptr getelementptr (i8, ptr @0, i64 4) to i64), i64 4) to ptr)
@distances = internal constant [2 x i32] [
  i32 trunc (i64 sub (i64 ptrtoint (ptr @format to i64), i64 ptrtoint (ptr @distances to i64)) to i32),
  i32 trunc (i64 sub (i64 ptrtoint (ptr @0 to i64), i64 ptrtoint (ptr @distances to i64)) to i32)
]
@odd = global <{ i24, i1, i72, <2 x float> }> <{ i24 -2, i1 true, i72 2361183241434822606847, <2 x float> <float 1.5, float -2.0e+00> }>
@fourth = alias i32, getelementptr (i32, ptr @second, i64 2)
@second = internal alias i32, getelementptr (i32, ptr @0, i64 1)

declare i32 @printf(ptr, ...)
declare ptr @llvm.load.relative.i32(ptr, i32)
declare <2 x float> @llvm.fabs.v2f32(<2 x float>)

define void @show(i64) {
  call i32 (ptr, ...) @printf(ptr @format, i64 %0)
  ret void
}

define void @show32(i32 %x) {
  %wide = sext i32 %x to i64
  tail call void @show(i64 %wide)
  ret void
}

define internal fastcc %pair @bump(%pair %p, i1 %which) noinline {
  %old = extractvalue %pair %p, 1, 0, 1
  %new = add i16 %old, 1
  %changed = insertvalue %pair %p, i16 %new, 1, 0, 0
  %result = select i1 %which, %pair %changed, %pair zeroinitializer
  ret %pair %result
}

define internal [12 x i32] @twelve(i32 %x) noinline {
  %result = insertvalue [12 x i32] zeroinitializer, i32 %x, 11
  ret [12 x i32] %result
}

define void @aggregates() {
  %slot = alloca %pair
  %p = call fastcc %pair @bump(%pair { i8 1, %inner { [2 x i16] [i16 2, i16 3], {} {}, double 4.5 } }, i1 true)
  store %pair %p, ptr %slot
  %at = getelementptr %pair, ptr %slot, i64 0, i32 1, i32 0
  %both = load i32, ptr %at
  call void @show32(i32 %both)
  %many = call [12 x i32] @twelve(i32 12)
  %last = extractvalue [12 x i32] %many, 11
  call void @show32(i32 %last)

  %large = alloca { i8, [70 x i32] }
  store { i8, [70 x i32] } zeroinitializer, ptr %large
  %before = load { i8, [70 x i32] }, ptr %large
  %after = insertvalue { i8, [70 x i32] } %before, i32 69, 1, 69
  store { i8, [70 x i32] } %after, ptr %large
  %kept = extractvalue { i8, [70 x i32] } %before, 1, 69
  call void @show32(i32 %kept)
  %end = getelementptr { i8, [70 x i32] }, ptr %large, i8 0, i32 1, i7 63
  %very.end = getelementptr i32, ptr %end, i128 6
  %stored = load i32, ptr %very.end
  call void @show32(i32 %stored)
  ret void
}

define void @vectors(i32 %lane) {
  %at = getelementptr <{ i24, i1, i72, <2 x float> }>, ptr @odd, i32 0, i32 3
  %v = load <2 x float>, ptr %at, align 1
  %positive = call <2 x float> @llvm.fabs.v2f32(<2 x float> %v)
  %swapped = shufflevector <2 x float> %positive, <2 x float> %v, <2 x i32> <i32 3, i32 0>
  %product = fmul <2 x float> %swapped, %positive
  %bits = bitcast <2 x float> %product to i64
  call void @show(i64 %bits)
  %numbers = load <4 x i32>, ptr @0, align 4
  %changed = insertelement <4 x i32> %numbers, i32 5, i32 %lane
  %above = icmp sgt <4 x i32> %changed, <i32 9, i32 9, i32 9, i32 9>
  %mask = bitcast <4 x i1> %above to i4
  %mask.wide = zext i4 %mask to i64
  call void @show(i64 %mask.wide)
  %chosen = select <4 x i1> %above, <4 x i32> zeroinitializer, <4 x i32> %changed
  %one = extractelement <4 x i32> %chosen, i32 %lane
  call void @show32(i32 %one)
  ret void
}

define i32 @main() {
  %size = load i64, ptr @"size of a pair"
  call void @show(i64 %size)
  %third = load ptr, ptr @third
  %1 = load i32, ptr %third
  call void @show32(i32 %1)
  %2 = load i32, ptr @fourth
  call void @show32(i32 %2)
  %table = call ptr @llvm.load.relative.i32(ptr @distances, i32 4)
  %3 = load i32, ptr %table
  call void @show32(i32 %3)
  %4 = load i24, ptr @odd
  %5 = sext i24 %4 to i64
  call void @show(i64 %5)
  %6 = load i72, ptr getelementptr (<{ i24, i1, i72, <2 x float> }>, ptr @odd, i32 0, i32 2), align 1
  %7 = lshr i72 %6, 60
  %8 = trunc i72 %7 to i64
  call void @show(i64 %8)
  call void @aggregates()
  call void @vectors(i32 1)
  ret i32 0
}

; prints: 0 0 0 0
; A frozen value is arbitrary but fixed, however the sum that overflowed came to be its operand.
@format = constant [5 x i8] c"%ld \00"
declare i32 @printf(ptr, ...)

define internal void @compare(i64 %wide, ptr %base) alwaysinline {
  %f = freeze i64 %wide
  %p = getelementptr i8, ptr %base, i64 %f
  %address = ptrtoint ptr %p to i64
  %slot = alloca i64
  store volatile i64 %address, ptr %slot
  %again = load volatile i64, ptr %slot
  %difference = sub i64 %again, %f
  call i32 (ptr, ...) @printf(ptr @format, i64 %difference)
  ret void
}

define void @show(ptr %base, i32 %x, i1 %c) noinline {
entry:
  %home = alloca i64
  %sum = add nsw i32 %x, 1
  %wide = sext i32 %sum to i64
  call void @compare(i64 %wide, ptr %base)
  store i64 %wide, ptr %home
  %loaded = load i64, ptr %home
  call void @compare(i64 %loaded, ptr %base)
  %chosen = select i1 %c, i64 %wide, i64 %loaded
  call void @compare(i64 %chosen, ptr %base)
  br i1 %c, label %then, label %merge
then:
  br label %merge
merge:
  %merged = phi i64 [ %wide, %then ], [ %loaded, %entry ]
  call void @compare(i64 %merged, ptr %base)
  ret void
}

define i32 @main() {
  call void @show(ptr null, i32 2147483647, i1 true)
  ret i32 0
}

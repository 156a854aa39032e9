; Atomics, intrinsics, attributes and metadata, in small.
target triple = "x86_64-pc-linux-gnu"

@format = private unnamed_addr constant [13 x i8] c"%d %d %d %g\0A\00", align 1
@cell = internal global i16 -3, align 2
@targets = internal constant [2 x ptr] [ptr blockaddress(@pick, %low), ptr blockaddress(@pick, %high)]
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @start, ptr null }]

declare i32 @printf(ptr noundef, ...) #0
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare { i48, i1 } @llvm.umul.with.overflow.i48(i48, i48)
declare i48 @llvm.fshl.i48(i48, i48, i48)
declare i48 @llvm.sshl.sat.i48(i48, i48)
declare i48 @llvm.expect.i48(i48, i48)
declare float @llvm.powi.f32.i32(float, i32)
declare ptr @llvm.ptrmask.p0.i64(ptr, i64)
declare i64 @llvm.objectsize.i64.p0(ptr, i1, i1, i1)

define internal void @start() {
  %1 = atomicrmw umin ptr @cell, i16 700 syncscope("singlethread") monotonic
  %2 = cmpxchg volatile ptr @cell, i16 700, i16 -9 acq_rel acquire, align 2
  %3 = atomicrmw max ptr @cell, i16 -20 seq_cst
  fence release
  ret void
}

define internal signext i8 @pick(ptr byval([3 x i8]) align 8 %bytes, i1 zeroext %which) #0 {
  %index = zext i1 %which to i64
  %at = getelementptr inbounds [2 x ptr], ptr @targets, i64 0, i64 %index
  %target = load ptr, ptr %at, !tbaa !3
  indirectbr ptr %target, [label %low, label %high, label %low]
low:
  ret i8 -1
high:
  %rounded = call ptr @llvm.ptrmask.p0.i64(ptr %bytes, i64 -8)
  %byte = load volatile i8, ptr %rounded
  ret i8 %byte
}

define i32 @main() {
  %bytes = alloca [3 x i8], align 8
  call void @llvm.memset.p0.i64(ptr %bytes, i8 -7, i64 3, i1 true)
  %cell = load atomic i16, ptr @cell acquire, align 2
  %odd = sext i16 %cell to i48
  %product = call { i48, i1 } @llvm.umul.with.overflow.i48(i48 %odd, i48 3)
  %low = extractvalue { i48, i1 } %product, 0
  %overflowed = extractvalue { i48, i1 } %product, 1
  %limit = call i48 @llvm.sshl.sat.i48(i48 %odd, i48 46)
  %shifted = call i48 @llvm.fshl.i48(i48 %low, i48 %limit, i48 %odd)
  %hinted = call i48 @llvm.expect.i48(i48 %shifted, i48 0)
  %quotient = sdiv i48 %hinted, 100003
  %short = trunc i48 %quotient to i32
  %hidden = call i32 asm "", "=r,0,~{memory}"(i32 %short)
  %picked = call signext i8 @pick(ptr byval([3 x i8]) align 8 %bytes, i1 zeroext %overflowed)
  %byte = sext i8 %picked to i32
  %size = call i64 @llvm.objectsize.i64.p0(ptr null, i1 false, i1 true, i1 false)
  %unknown = trunc i64 %size to i32
  %real = sitofp i48 %odd to float
  %cube = call float @llvm.powi.f32.i32(float %real, i32 3)
  %wide = fpext float %cube to double
  call i32 (ptr, ...) @printf(ptr @format, i32 %hidden, i32 %byte, i32 %unknown, double %wide) #0
  ret i32 0
}

attributes #0 = { noinline nounwind "frame-pointer"="all" }

!0 = !{!"Simple C/C++ TBAA"}
!1 = !{!"omnipotent char", !0, i64 0}
!2 = !{!"any pointer", !1, i64 0}
!3 = !{!2, !2, i64 0}

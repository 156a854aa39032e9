; A sample that bin/fairway compiles once, to learn which classes a compilation loads.
%struct.item = type { i32, double, ptr }
@steps = internal constant [4 x i32] [i32 1, i32 3, i32 5, i32 7], align 16
define i64 @total(ptr %0, ptr %1, i64 %2) {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  store ptr %0, ptr %4, align 8, !tbaa !5
  store ptr %1, ptr %5, align 8, !tbaa !5
  store i64 %2, ptr %6, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 8, ptr %7)
  store i64 0, ptr %7, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 4, ptr %8)
  store i32 0, ptr %8, align 4, !tbaa !11
  br label %12
12:
  %13 = load i32, ptr %8, align 4, !tbaa !11
  %14 = sext i32 %13 to i64
  %15 = load i64, ptr %6, align 8, !tbaa !9
  %16 = icmp slt i64 %14, %15
  br i1 %16, label %18, label %17
17:
  call void @llvm.lifetime.end.p0(i64 4, ptr %8)
  br label %26
18:
  %19 = load ptr, ptr %5, align 8, !tbaa !5
  %20 = load i32, ptr %8, align 4, !tbaa !11
  %21 = sext i32 %20 to i64
  %22 = getelementptr inbounds i8, ptr %19, i64 %21
  store i8 0, ptr %22, align 1, !tbaa !13
  br label %23
23:
  %24 = load i32, ptr %8, align 4, !tbaa !11
  %25 = add nsw i32 %24, 1
  store i32 %25, ptr %8, align 4, !tbaa !11
  br label %12
26:
  call void @llvm.lifetime.start.p0(i64 4, ptr %9)
  store i32 0, ptr %9, align 4, !tbaa !11
  br label %27
27:
  %28 = load i32, ptr %9, align 4, !tbaa !11
  %29 = sext i32 %28 to i64
  %30 = load i64, ptr %6, align 8, !tbaa !9
  %31 = icmp slt i64 %29, %30
  br i1 %31, label %33, label %32
32:
  store i32 5, ptr %10, align 4
  br label %87
33:
  call void @llvm.lifetime.start.p0(i64 4, ptr %11)
  store i32 0, ptr %11, align 4, !tbaa !11
  br label %34
34:
  %35 = load i32, ptr %11, align 4, !tbaa !11
  %36 = icmp slt i32 %35, 4
  br i1 %36, label %38, label %37
37:
  store i32 8, ptr %10, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr %11)
  br label %56
38:
  %39 = load i32, ptr %11, align 4, !tbaa !11
  %40 = sext i32 %39 to i64
  %41 = getelementptr inbounds [4 x i32], ptr @steps, i64 0, i64 %40
  %42 = load i32, ptr %41, align 4, !tbaa !11
  %43 = load ptr, ptr %4, align 8, !tbaa !5
  %44 = load i32, ptr %9, align 4, !tbaa !11
  %45 = sext i32 %44 to i64
  %46 = getelementptr inbounds %struct.item, ptr %43, i64 %45
  %47 = getelementptr inbounds %struct.item, ptr %46, i32 0, i32 0
  %48 = load i32, ptr %47, align 8, !tbaa !16
  %49 = and i32 %42, %48
  %50 = sext i32 %49 to i64
  %51 = load i64, ptr %7, align 8, !tbaa !9
  %52 = add nsw i64 %51, %50
  store i64 %52, ptr %7, align 8, !tbaa !9
  br label %53
53:
  %54 = load i32, ptr %11, align 4, !tbaa !11
  %55 = add nsw i32 %54, 1
  store i32 %55, ptr %11, align 4, !tbaa !11
  br label %34
56:
  %57 = load ptr, ptr %5, align 8, !tbaa !5
  %58 = load i32, ptr %9, align 4, !tbaa !11
  %59 = sext i32 %58 to i64
  %60 = getelementptr inbounds i8, ptr %57, i64 %59
  %61 = load i8, ptr %60, align 1, !tbaa !13
  %62 = sext i8 %61 to i32
  %63 = icmp ne i32 %62, 0
  br i1 %63, label %64, label %67
64:
  %65 = load i64, ptr %7, align 8, !tbaa !9
  %66 = icmp sgt i64 %65, 9
  br label %67
67:
  %68 = phi i1 [ false, %56 ], [ %66, %64 ]
  %69 = zext i1 %68 to i32
  %70 = sext i32 %69 to i64
  %71 = call i64 @llvm.expect.i64(i64 %70, i64 0)
  %72 = icmp ne i64 %71, 0
  br i1 %72, label %73, label %74
73:
  store i32 5, ptr %10, align 4
  br label %87
74:
  %75 = load ptr, ptr %4, align 8, !tbaa !5
  %76 = load i32, ptr %9, align 4, !tbaa !11
  %77 = sext i32 %76 to i64
  %78 = getelementptr inbounds %struct.item, ptr %75, i64 %77
  %79 = load i32, ptr %9, align 4, !tbaa !11
  %80 = call i32 @score(ptr byval(%struct.item) align 8 %78, i32 %79)
  %81 = sext i32 %80 to i64
  %82 = load i64, ptr %7, align 8, !tbaa !9
  %83 = add nsw i64 %82, %81
  store i64 %83, ptr %7, align 8, !tbaa !9
  br label %84
84:
  %85 = load i32, ptr %9, align 4, !tbaa !11
  %86 = add nsw i32 %85, 1
  store i32 %86, ptr %9, align 4, !tbaa !11
  br label %27
87:
  call void @llvm.lifetime.end.p0(i64 4, ptr %9)
  br label %88
88:
  %89 = load i64, ptr %7, align 8, !tbaa !9
  store i32 1, ptr %10, align 4
  call void @llvm.lifetime.end.p0(i64 8, ptr %7)
  ret i64 %89
}
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture)
declare i64 @llvm.expect.i64(i64, i64)
define internal i32 @score(ptr byval(%struct.item) align 8 %0, i32 %1) {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  store i32 %1, ptr %4, align 4, !tbaa !11
  %5 = getelementptr inbounds %struct.item, ptr %0, i32 0, i32 0
  %6 = load i32, ptr %5, align 8, !tbaa !16
  switch i32 %6, label %20 [
    i32 0, label %7
    i32 1, label %10
    i32 2, label %15
    i32 9, label %15
    i32 3, label %19
  ]
7:
  %8 = load i32, ptr %4, align 4, !tbaa !11
  %9 = urem i32 %8, 7
  store i32 %9, ptr %3, align 4
  br label %35
10:
  %11 = load i32, ptr %4, align 4, !tbaa !11
  %12 = getelementptr inbounds %struct.item, ptr %0, i32 0, i32 0
  %13 = load i32, ptr %12, align 8, !tbaa !16
  %14 = udiv i32 %11, %13
  store i32 %14, ptr %3, align 4
  br label %35
15:
  %16 = getelementptr inbounds %struct.item, ptr %0, i32 0, i32 2
  %17 = load ptr, ptr %16, align 8, !tbaa !21
  %18 = call i32 @puts(ptr %17)
  store i32 %18, ptr %3, align 4
  br label %35
19:
  store i32 4, ptr %3, align 4
  br label %35
20:
  %21 = getelementptr inbounds %struct.item, ptr %0, i32 0, i32 1
  %22 = load double, ptr %21, align 8, !tbaa !22
  %23 = load i32, ptr %4, align 4, !tbaa !11
  %24 = uitofp i32 %23 to double
  %25 = fmul double %22, %24
  %26 = fcmp ogt double %25, 1.500000e+00
  br i1 %26, label %27, label %30
27:
  %28 = load i32, ptr %4, align 4, !tbaa !11
  %29 = lshr i32 %28, 2
  br label %33
30:
  %31 = load i32, ptr %4, align 4, !tbaa !11
  %32 = call i32 @depth(i32 %31)
  br label %33
33:
  %34 = phi i32 [ %29, %27 ], [ %32, %30 ]
  store i32 %34, ptr %3, align 4
  br label %35
35:
  %36 = load i32, ptr %3, align 4
  ret i32 %36
}
declare i32 @puts(ptr)
define internal i32 @depth(i32 %0) {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4, !tbaa !11
  %3 = load i32, ptr %2, align 4, !tbaa !11
  %4 = icmp slt i32 %3, 2
  br i1 %4, label %5, label %6
5:
  br label %12
6:
  %7 = load i32, ptr %2, align 4, !tbaa !11
  %8 = load i32, ptr %2, align 4, !tbaa !11
  %9 = sub nsw i32 %8, 1
  %10 = call i32 @depth(i32 %9)
  %11 = mul nsw i32 %7, %10
  br label %12
12:
  %13 = phi i32 [ 1, %5 ], [ %11, %6 ]
  ret i32 %13
}
!5 = !{!6, !6, i64 0}
!6 = !{!"any pointer", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = !{!10, !10, i64 0}
!10 = !{!"long", !7, i64 0}
!11 = !{!12, !12, i64 0}
!12 = !{!"int", !7, i64 0}
!13 = !{!7, !7, i64 0}
!14 = distinct !{!14, !15}
!15 = !{!"llvm.loop.mustprogress"}
!16 = !{!17, !12, i64 0}
!17 = !{!"item", !12, i64 0, !18, i64 8, !6, i64 16}
!18 = !{!"double", !7, i64 0}
!19 = distinct !{!19, !15}
!20 = distinct !{!20, !15}
!21 = !{!17, !6, i64 16}
!22 = !{!17, !18, i64 8}

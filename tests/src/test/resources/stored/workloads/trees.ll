; ModuleID = 'bench/workloads/trees.c'
source_filename = "bench/workloads/trees.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.Arena = type { ptr, ptr, i32, ptr }
%struct.Node = type { ptr, ptr, i32, i32, i32, i32 }
%struct.Chunk = type { ptr, [512 x %struct.Node] }

@.str = private unnamed_addr constant [8 x i8] c"answers\00", align 1
@.str.1 = private unnamed_addr constant [7 x i8] c"shapes\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"nodes\00", align 1
@__const.workload_start.value = private unnamed_addr constant [2 x i64] [i64 100, i64 1], align 16
@stderr = external global ptr, align 8
@.str.3 = private unnamed_addr constant [38 x i8] c"usage: %s [SCALE (1..100000) [SEED]]\0A\00", align 1
@rnd_state = internal global i64 0, align 8
@.str.4 = private unnamed_addr constant [11 x i8] c"allocation\00", align 1
@.str.5 = private unnamed_addr constant [12 x i8] c"failed: %s\0A\00", align 1
@.str.6 = private unnamed_addr constant [8 x i8] c"balance\00", align 1
@.str.7 = private unnamed_addr constant [14 x i8] c"%-12s %016lx\0A\00", align 1
@.str.8 = private unnamed_addr constant [11 x i8] c"%-12s %lu\0A\00", align 1

; Function Attrs: nounwind uwtable
define dso_local i32 @main(i32 noundef %0, ptr noundef %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca %struct.Arena, align 8
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  %10 = alloca i64, align 8
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca ptr, align 8
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  %16 = alloca i32, align 4
  %17 = alloca ptr, align 8
  %18 = alloca ptr, align 8
  %19 = alloca ptr, align 8
  store i32 0, ptr %3, align 4
  store i32 %0, ptr %4, align 4, !tbaa !5
  store ptr %1, ptr %5, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 4, ptr %6) #10
  %20 = load i32, ptr %4, align 4, !tbaa !5
  %21 = load ptr, ptr %5, align 8, !tbaa !9
  %22 = call i32 @workload_start(i32 noundef %20, ptr noundef %21)
  store i32 %22, ptr %6, align 4, !tbaa !5
  call void @llvm.lifetime.start.p0(i64 32, ptr %7) #10
  call void @llvm.memset.p0.i64(ptr align 8 %7, i8 0, i64 32, i1 false)
  %23 = getelementptr inbounds %struct.Arena, ptr %7, i32 0, i32 0
  %24 = call ptr @alloc_zeroed(i64 noundef 1, i64 noundef 16392)
  store ptr %24, ptr %23, align 8, !tbaa !11
  %25 = getelementptr inbounds %struct.Arena, ptr %7, i32 0, i32 1
  %26 = getelementptr inbounds %struct.Arena, ptr %7, i32 0, i32 2
  %27 = getelementptr inbounds %struct.Arena, ptr %7, i32 0, i32 3
  call void @llvm.lifetime.start.p0(i64 8, ptr %8) #10
  store i64 0, ptr %8, align 8, !tbaa !13
  call void @llvm.lifetime.start.p0(i64 8, ptr %9) #10
  store i64 0, ptr %9, align 8, !tbaa !13
  call void @llvm.lifetime.start.p0(i64 8, ptr %10) #10
  store i64 0, ptr %10, align 8, !tbaa !13
  call void @llvm.lifetime.start.p0(i64 4, ptr %11) #10
  store i32 0, ptr %11, align 4, !tbaa !5
  br label %28

28:                                               ; preds = %120, %2
  %29 = load i32, ptr %11, align 4, !tbaa !5
  %30 = load i32, ptr %6, align 4, !tbaa !5
  %31 = icmp slt i32 %29, %30
  br i1 %31, label %33, label %32

32:                                               ; preds = %28
  store i32 2, ptr %12, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr %11) #10
  br label %123

33:                                               ; preds = %28
  call void @llvm.lifetime.start.p0(i64 8, ptr %13) #10
  store ptr null, ptr %13, align 8, !tbaa !9
  call void @arena_reset(ptr noundef %7)
  call void @llvm.lifetime.start.p0(i64 4, ptr %14) #10
  store i32 0, ptr %14, align 4, !tbaa !5
  br label %34

34:                                               ; preds = %108, %33
  %35 = load i32, ptr %14, align 4, !tbaa !5
  %36 = icmp slt i32 %35, 30000
  br i1 %36, label %38, label %37

37:                                               ; preds = %34
  store i32 5, ptr %12, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr %14) #10
  br label %111

38:                                               ; preds = %34
  call void @llvm.lifetime.start.p0(i64 4, ptr %15) #10
  %39 = call i32 @rnd_below(i32 noundef 100)
  store i32 %39, ptr %15, align 4, !tbaa !5
  call void @llvm.lifetime.start.p0(i64 4, ptr %16) #10
  %40 = call i32 @rnd_below(i32 noundef 12000)
  store i32 %40, ptr %16, align 4, !tbaa !5
  %41 = load i32, ptr %15, align 4, !tbaa !5
  %42 = icmp ult i32 %41, 42
  br i1 %42, label %43, label %48

43:                                               ; preds = %38
  %44 = load ptr, ptr %13, align 8, !tbaa !9
  %45 = load i32, ptr %16, align 4, !tbaa !5
  %46 = call i32 @rnd()
  %47 = call ptr @insert(ptr noundef %7, ptr noundef %44, i32 noundef %45, i32 noundef %46)
  store ptr %47, ptr %13, align 8, !tbaa !9
  br label %107

48:                                               ; preds = %38
  %49 = load i32, ptr %15, align 4, !tbaa !5
  %50 = icmp ult i32 %49, 62
  br i1 %50, label %51, label %55

51:                                               ; preds = %48
  %52 = load ptr, ptr %13, align 8, !tbaa !9
  %53 = load i32, ptr %16, align 4, !tbaa !5
  %54 = call ptr @erase(ptr noundef %7, ptr noundef %52, i32 noundef %53)
  store ptr %54, ptr %13, align 8, !tbaa !9
  br label %106

55:                                               ; preds = %48
  %56 = load i32, ptr %15, align 4, !tbaa !5
  %57 = icmp ult i32 %56, 90
  br i1 %57, label %58, label %74

58:                                               ; preds = %55
  call void @llvm.lifetime.start.p0(i64 8, ptr %17) #10
  %59 = load ptr, ptr %13, align 8, !tbaa !9
  %60 = load i32, ptr %16, align 4, !tbaa !5
  %61 = call ptr @lookup(ptr noundef %59, i32 noundef %60)
  store ptr %61, ptr %17, align 8, !tbaa !9
  %62 = load i64, ptr %8, align 8, !tbaa !13
  %63 = load ptr, ptr %17, align 8, !tbaa !9
  %64 = icmp ne ptr %63, null
  br i1 %64, label %65, label %69

65:                                               ; preds = %58
  %66 = load ptr, ptr %17, align 8, !tbaa !9
  %67 = getelementptr inbounds %struct.Node, ptr %66, i32 0, i32 3
  %68 = load i32, ptr %67, align 4, !tbaa !15
  br label %70

69:                                               ; preds = %58
  br label %70

70:                                               ; preds = %69, %65
  %71 = phi i32 [ %68, %65 ], [ 0, %69 ]
  %72 = zext i32 %71 to i64
  %73 = call i64 @mix(i64 noundef %62, i64 noundef %72)
  store i64 %73, ptr %8, align 8, !tbaa !13
  call void @llvm.lifetime.end.p0(i64 8, ptr %17) #10
  br label %105

74:                                               ; preds = %55
  %75 = load i32, ptr %15, align 4, !tbaa !5
  %76 = icmp ult i32 %75, 96
  br i1 %76, label %77, label %96

77:                                               ; preds = %74
  %78 = load i64, ptr %8, align 8, !tbaa !13
  %79 = load ptr, ptr %13, align 8, !tbaa !9
  %80 = icmp ne ptr %79, null
  br i1 %80, label %81, label %91

81:                                               ; preds = %77
  %82 = load ptr, ptr %13, align 8, !tbaa !9
  %83 = load i32, ptr %16, align 4, !tbaa !5
  %84 = load ptr, ptr %13, align 8, !tbaa !9
  %85 = getelementptr inbounds %struct.Node, ptr %84, i32 0, i32 5
  %86 = load i32, ptr %85, align 4, !tbaa !17
  %87 = srem i32 %83, %86
  %88 = call ptr @nth(ptr noundef %82, i32 noundef %87)
  %89 = getelementptr inbounds %struct.Node, ptr %88, i32 0, i32 2
  %90 = load i32, ptr %89, align 8, !tbaa !18
  br label %92

91:                                               ; preds = %77
  br label %92

92:                                               ; preds = %91, %81
  %93 = phi i32 [ %90, %81 ], [ 0, %91 ]
  %94 = zext i32 %93 to i64
  %95 = call i64 @mix(i64 noundef %78, i64 noundef %94)
  store i64 %95, ptr %8, align 8, !tbaa !13
  br label %104

96:                                               ; preds = %74
  %97 = load i64, ptr %8, align 8, !tbaa !13
  %98 = load ptr, ptr %13, align 8, !tbaa !9
  %99 = load i32, ptr %16, align 4, !tbaa !5
  %100 = load i32, ptr %16, align 4, !tbaa !5
  %101 = add i32 %100, 100
  %102 = call i64 @range_sum(ptr noundef %98, i32 noundef %99, i32 noundef %101)
  %103 = call i64 @mix(i64 noundef %97, i64 noundef %102)
  store i64 %103, ptr %8, align 8, !tbaa !13
  br label %104

104:                                              ; preds = %96, %92
  br label %105

105:                                              ; preds = %104, %70
  br label %106

106:                                              ; preds = %105, %51
  br label %107

107:                                              ; preds = %106, %43
  call void @llvm.lifetime.end.p0(i64 4, ptr %16) #10
  call void @llvm.lifetime.end.p0(i64 4, ptr %15) #10
  br label %108

108:                                              ; preds = %107
  %109 = load i32, ptr %14, align 4, !tbaa !5
  %110 = add nsw i32 %109, 1
  store i32 %110, ptr %14, align 4, !tbaa !5
  br label %34, !llvm.loop !19

111:                                              ; preds = %37
  %112 = load ptr, ptr %13, align 8, !tbaa !9
  %113 = load i64, ptr %9, align 8, !tbaa !13
  %114 = call i64 @audit(ptr noundef %112, i64 noundef %113)
  store i64 %114, ptr %9, align 8, !tbaa !13
  %115 = load ptr, ptr %13, align 8, !tbaa !9
  %116 = call i32 @size(ptr noundef %115)
  %117 = sext i32 %116 to i64
  %118 = load i64, ptr %10, align 8, !tbaa !13
  %119 = add i64 %118, %117
  store i64 %119, ptr %10, align 8, !tbaa !13
  call void @llvm.lifetime.end.p0(i64 8, ptr %13) #10
  br label %120

120:                                              ; preds = %111
  %121 = load i32, ptr %11, align 4, !tbaa !5
  %122 = add nsw i32 %121, 1
  store i32 %122, ptr %11, align 4, !tbaa !5
  br label %28, !llvm.loop !21

123:                                              ; preds = %32
  call void @llvm.lifetime.start.p0(i64 8, ptr %18) #10
  %124 = getelementptr inbounds %struct.Arena, ptr %7, i32 0, i32 0
  %125 = load ptr, ptr %124, align 8, !tbaa !11
  store ptr %125, ptr %18, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 8, ptr %19) #10
  br label %126

126:                                              ; preds = %135, %123
  %127 = load ptr, ptr %18, align 8, !tbaa !9
  %128 = icmp ne ptr %127, null
  br i1 %128, label %130, label %129

129:                                              ; preds = %126
  store i32 8, ptr %12, align 4
  call void @llvm.lifetime.end.p0(i64 8, ptr %19) #10
  call void @llvm.lifetime.end.p0(i64 8, ptr %18) #10
  br label %137

130:                                              ; preds = %126
  %131 = load ptr, ptr %18, align 8, !tbaa !9
  %132 = getelementptr inbounds %struct.Chunk, ptr %131, i32 0, i32 0
  %133 = load ptr, ptr %132, align 8, !tbaa !22
  store ptr %133, ptr %19, align 8, !tbaa !9
  %134 = load ptr, ptr %18, align 8, !tbaa !9
  call void @free(ptr noundef %134) #10
  br label %135

135:                                              ; preds = %130
  %136 = load ptr, ptr %19, align 8, !tbaa !9
  store ptr %136, ptr %18, align 8, !tbaa !9
  br label %126, !llvm.loop !24

137:                                              ; preds = %129
  %138 = load i64, ptr %8, align 8, !tbaa !13
  call void @print_sum(ptr noundef @.str, i64 noundef %138)
  %139 = load i64, ptr %9, align 8, !tbaa !13
  call void @print_sum(ptr noundef @.str.1, i64 noundef %139)
  %140 = load i64, ptr %10, align 8, !tbaa !13
  call void @print_count(ptr noundef @.str.2, i64 noundef %140)
  store i32 0, ptr %3, align 4
  store i32 1, ptr %12, align 4
  call void @llvm.lifetime.end.p0(i64 8, ptr %10) #10
  call void @llvm.lifetime.end.p0(i64 8, ptr %9) #10
  call void @llvm.lifetime.end.p0(i64 8, ptr %8) #10
  call void @llvm.lifetime.end.p0(i64 32, ptr %7) #10
  call void @llvm.lifetime.end.p0(i64 4, ptr %6) #10
  %141 = load i32, ptr %3, align 4
  ret i32 %141
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @workload_start(i32 noundef %0, ptr noundef %1) #2 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  %5 = alloca [2 x i64], align 16
  %6 = alloca i8, align 1
  %7 = alloca i32, align 4
  %8 = alloca ptr, align 8
  store i32 %0, ptr %3, align 4, !tbaa !5
  store ptr %1, ptr %4, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 16, ptr %5) #10
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %5, ptr align 16 @__const.workload_start.value, i64 16, i1 false)
  call void @llvm.lifetime.start.p0(i64 1, ptr %6) #10
  %9 = load i32, ptr %3, align 4, !tbaa !5
  %10 = icmp sle i32 %9, 3
  %11 = zext i1 %10 to i8
  store i8 %11, ptr %6, align 1, !tbaa !25
  call void @llvm.lifetime.start.p0(i64 4, ptr %7) #10
  store i32 1, ptr %7, align 4, !tbaa !5
  br label %12

12:                                               ; preds = %48, %2
  %13 = load i8, ptr %6, align 1, !tbaa !25, !range !27, !noundef !28
  %14 = trunc i8 %13 to i1
  br i1 %14, label %15, label %19

15:                                               ; preds = %12
  %16 = load i32, ptr %7, align 4, !tbaa !5
  %17 = load i32, ptr %3, align 4, !tbaa !5
  %18 = icmp slt i32 %16, %17
  br label %19

19:                                               ; preds = %15, %12
  %20 = phi i1 [ false, %12 ], [ %18, %15 ]
  br i1 %20, label %22, label %21

21:                                               ; preds = %19
  call void @llvm.lifetime.end.p0(i64 4, ptr %7) #10
  br label %51

22:                                               ; preds = %19
  call void @llvm.lifetime.start.p0(i64 8, ptr %8) #10
  %23 = load ptr, ptr %4, align 8, !tbaa !9
  %24 = load i32, ptr %7, align 4, !tbaa !5
  %25 = sext i32 %24 to i64
  %26 = getelementptr inbounds ptr, ptr %23, i64 %25
  %27 = load ptr, ptr %26, align 8, !tbaa !9
  %28 = call i64 @strtoll(ptr noundef %27, ptr noundef %8, i32 noundef 10) #10
  %29 = load i32, ptr %7, align 4, !tbaa !5
  %30 = sub nsw i32 %29, 1
  %31 = sext i32 %30 to i64
  %32 = getelementptr inbounds [2 x i64], ptr %5, i64 0, i64 %31
  store i64 %28, ptr %32, align 8, !tbaa !29
  %33 = load ptr, ptr %8, align 8, !tbaa !9
  %34 = load ptr, ptr %4, align 8, !tbaa !9
  %35 = load i32, ptr %7, align 4, !tbaa !5
  %36 = sext i32 %35 to i64
  %37 = getelementptr inbounds ptr, ptr %34, i64 %36
  %38 = load ptr, ptr %37, align 8, !tbaa !9
  %39 = icmp ne ptr %33, %38
  br i1 %39, label %40, label %45

40:                                               ; preds = %22
  %41 = load ptr, ptr %8, align 8, !tbaa !9
  %42 = load i8, ptr %41, align 1, !tbaa !31
  %43 = sext i8 %42 to i32
  %44 = icmp eq i32 %43, 0
  br label %45

45:                                               ; preds = %40, %22
  %46 = phi i1 [ false, %22 ], [ %44, %40 ]
  %47 = zext i1 %46 to i8
  store i8 %47, ptr %6, align 1, !tbaa !25
  call void @llvm.lifetime.end.p0(i64 8, ptr %8) #10
  br label %48

48:                                               ; preds = %45
  %49 = load i32, ptr %7, align 4, !tbaa !5
  %50 = add nsw i32 %49, 1
  store i32 %50, ptr %7, align 4, !tbaa !5
  br label %12, !llvm.loop !32

51:                                               ; preds = %21
  %52 = load i8, ptr %6, align 1, !tbaa !25, !range !27, !noundef !28
  %53 = trunc i8 %52 to i1
  br i1 %53, label %54, label %62

54:                                               ; preds = %51
  %55 = getelementptr inbounds [2 x i64], ptr %5, i64 0, i64 0
  %56 = load i64, ptr %55, align 16, !tbaa !29
  %57 = icmp slt i64 %56, 1
  br i1 %57, label %62, label %58

58:                                               ; preds = %54
  %59 = getelementptr inbounds [2 x i64], ptr %5, i64 0, i64 0
  %60 = load i64, ptr %59, align 16, !tbaa !29
  %61 = icmp sgt i64 %60, 100000
  br i1 %61, label %62, label %68

62:                                               ; preds = %58, %54, %51
  %63 = load ptr, ptr @stderr, align 8, !tbaa !9
  %64 = load ptr, ptr %4, align 8, !tbaa !9
  %65 = getelementptr inbounds ptr, ptr %64, i64 0
  %66 = load ptr, ptr %65, align 8, !tbaa !9
  %67 = call i32 (ptr, ptr, ...) @fprintf(ptr noundef %63, ptr noundef @.str.3, ptr noundef %66) #10
  call void @exit(i32 noundef 2) #11
  unreachable

68:                                               ; preds = %58
  %69 = getelementptr inbounds [2 x i64], ptr %5, i64 0, i64 1
  %70 = load i64, ptr %69, align 8, !tbaa !29
  %71 = call i64 @mix(i64 noundef 0, i64 noundef %70)
  %72 = call i64 @mix(i64 noundef %71, i64 noundef 0)
  store i64 %72, ptr @rnd_state, align 8, !tbaa !13
  %73 = getelementptr inbounds [2 x i64], ptr %5, i64 0, i64 0
  %74 = load i64, ptr %73, align 16, !tbaa !29
  %75 = trunc i64 %74 to i32
  call void @llvm.lifetime.end.p0(i64 1, ptr %6) #10
  call void @llvm.lifetime.end.p0(i64 16, ptr %5) #10
  ret i32 %75
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #3

; Function Attrs: inlinehint nounwind uwtable
define internal ptr @alloc_zeroed(i64 noundef %0, i64 noundef %1) #2 {
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  store i64 %0, ptr %3, align 8, !tbaa !13
  store i64 %1, ptr %4, align 8, !tbaa !13
  call void @llvm.lifetime.start.p0(i64 8, ptr %5) #10
  %6 = load i64, ptr %3, align 8, !tbaa !13
  %7 = load i64, ptr %4, align 8, !tbaa !13
  %8 = call noalias ptr @calloc(i64 noundef %6, i64 noundef %7) #12
  store ptr %8, ptr %5, align 8, !tbaa !9
  %9 = load ptr, ptr %5, align 8, !tbaa !9
  %10 = icmp ne ptr %9, null
  call void @require(i1 noundef zeroext %10, ptr noundef @.str.4)
  %11 = load ptr, ptr %5, align 8, !tbaa !9
  call void @llvm.lifetime.end.p0(i64 8, ptr %5) #10
  ret ptr %11
}

; Function Attrs: nounwind uwtable
define internal void @arena_reset(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca %struct.Arena, align 8
  store ptr %0, ptr %2, align 8, !tbaa !9
  %4 = load ptr, ptr %2, align 8, !tbaa !9
  %5 = getelementptr inbounds %struct.Arena, ptr %3, i32 0, i32 0
  %6 = load ptr, ptr %2, align 8, !tbaa !9
  %7 = getelementptr inbounds %struct.Arena, ptr %6, i32 0, i32 0
  %8 = load ptr, ptr %7, align 8, !tbaa !11
  store ptr %8, ptr %5, align 8, !tbaa !11
  %9 = getelementptr inbounds %struct.Arena, ptr %3, i32 0, i32 1
  %10 = load ptr, ptr %2, align 8, !tbaa !9
  %11 = getelementptr inbounds %struct.Arena, ptr %10, i32 0, i32 0
  %12 = load ptr, ptr %11, align 8, !tbaa !11
  store ptr %12, ptr %9, align 8, !tbaa !33
  %13 = getelementptr inbounds %struct.Arena, ptr %3, i32 0, i32 2
  store i32 0, ptr %13, align 8, !tbaa !34
  %14 = getelementptr inbounds %struct.Arena, ptr %3, i32 0, i32 3
  store ptr null, ptr %14, align 8, !tbaa !35
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %4, ptr align 8 %3, i64 32, i1 false), !tbaa.struct !36
  ret void
}

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @rnd_below(i32 noundef %0) #2 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4, !tbaa !5
  %3 = call i32 @rnd()
  %4 = zext i32 %3 to i64
  %5 = load i32, ptr %2, align 4, !tbaa !5
  %6 = zext i32 %5 to i64
  %7 = mul i64 %4, %6
  %8 = lshr i64 %7, 32
  %9 = trunc i64 %8 to i32
  ret i32 %9
}

; Function Attrs: nounwind uwtable
define internal ptr @insert(ptr noundef %0, ptr noundef %1, i32 noundef %2, i32 noundef %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca %struct.Node, align 8
  store ptr %0, ptr %6, align 8, !tbaa !9
  store ptr %1, ptr %7, align 8, !tbaa !9
  store i32 %2, ptr %8, align 4, !tbaa !5
  store i32 %3, ptr %9, align 4, !tbaa !5
  %11 = load ptr, ptr %7, align 8, !tbaa !9
  %12 = icmp ne ptr %11, null
  br i1 %12, label %26, label %13

13:                                               ; preds = %4
  %14 = load ptr, ptr %6, align 8, !tbaa !9
  %15 = call ptr @arena_take(ptr noundef %14)
  store ptr %15, ptr %7, align 8, !tbaa !9
  %16 = load ptr, ptr %7, align 8, !tbaa !9
  %17 = getelementptr inbounds %struct.Node, ptr %10, i32 0, i32 0
  store ptr null, ptr %17, align 8, !tbaa !37
  %18 = getelementptr inbounds %struct.Node, ptr %10, i32 0, i32 1
  store ptr null, ptr %18, align 8, !tbaa !38
  %19 = getelementptr inbounds %struct.Node, ptr %10, i32 0, i32 2
  %20 = load i32, ptr %8, align 4, !tbaa !5
  store i32 %20, ptr %19, align 8, !tbaa !18
  %21 = getelementptr inbounds %struct.Node, ptr %10, i32 0, i32 3
  %22 = load i32, ptr %9, align 4, !tbaa !5
  store i32 %22, ptr %21, align 4, !tbaa !15
  %23 = getelementptr inbounds %struct.Node, ptr %10, i32 0, i32 4
  store i32 1, ptr %23, align 8, !tbaa !39
  %24 = getelementptr inbounds %struct.Node, ptr %10, i32 0, i32 5
  store i32 1, ptr %24, align 4, !tbaa !17
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %16, ptr align 8 %10, i64 32, i1 false), !tbaa.struct !40
  %25 = load ptr, ptr %7, align 8, !tbaa !9
  store ptr %25, ptr %5, align 8
  br label %68

26:                                               ; preds = %4
  %27 = load i32, ptr %8, align 4, !tbaa !5
  %28 = load ptr, ptr %7, align 8, !tbaa !9
  %29 = getelementptr inbounds %struct.Node, ptr %28, i32 0, i32 2
  %30 = load i32, ptr %29, align 8, !tbaa !18
  %31 = icmp eq i32 %27, %30
  br i1 %31, label %32, label %39

32:                                               ; preds = %26
  %33 = load i32, ptr %9, align 4, !tbaa !5
  %34 = load ptr, ptr %7, align 8, !tbaa !9
  %35 = getelementptr inbounds %struct.Node, ptr %34, i32 0, i32 3
  %36 = load i32, ptr %35, align 4, !tbaa !15
  %37 = add i32 %36, %33
  store i32 %37, ptr %35, align 4, !tbaa !15
  %38 = load ptr, ptr %7, align 8, !tbaa !9
  store ptr %38, ptr %5, align 8
  br label %68

39:                                               ; preds = %26
  %40 = load i32, ptr %8, align 4, !tbaa !5
  %41 = load ptr, ptr %7, align 8, !tbaa !9
  %42 = getelementptr inbounds %struct.Node, ptr %41, i32 0, i32 2
  %43 = load i32, ptr %42, align 8, !tbaa !18
  %44 = icmp ult i32 %40, %43
  br i1 %44, label %45, label %55

45:                                               ; preds = %39
  %46 = load ptr, ptr %6, align 8, !tbaa !9
  %47 = load ptr, ptr %7, align 8, !tbaa !9
  %48 = getelementptr inbounds %struct.Node, ptr %47, i32 0, i32 0
  %49 = load ptr, ptr %48, align 8, !tbaa !37
  %50 = load i32, ptr %8, align 4, !tbaa !5
  %51 = load i32, ptr %9, align 4, !tbaa !5
  %52 = call ptr @insert(ptr noundef %46, ptr noundef %49, i32 noundef %50, i32 noundef %51)
  %53 = load ptr, ptr %7, align 8, !tbaa !9
  %54 = getelementptr inbounds %struct.Node, ptr %53, i32 0, i32 0
  store ptr %52, ptr %54, align 8, !tbaa !37
  br label %65

55:                                               ; preds = %39
  %56 = load ptr, ptr %6, align 8, !tbaa !9
  %57 = load ptr, ptr %7, align 8, !tbaa !9
  %58 = getelementptr inbounds %struct.Node, ptr %57, i32 0, i32 1
  %59 = load ptr, ptr %58, align 8, !tbaa !38
  %60 = load i32, ptr %8, align 4, !tbaa !5
  %61 = load i32, ptr %9, align 4, !tbaa !5
  %62 = call ptr @insert(ptr noundef %56, ptr noundef %59, i32 noundef %60, i32 noundef %61)
  %63 = load ptr, ptr %7, align 8, !tbaa !9
  %64 = getelementptr inbounds %struct.Node, ptr %63, i32 0, i32 1
  store ptr %62, ptr %64, align 8, !tbaa !38
  br label %65

65:                                               ; preds = %55, %45
  %66 = load ptr, ptr %7, align 8, !tbaa !9
  %67 = call ptr @rebalance(ptr noundef %66)
  store ptr %67, ptr %5, align 8
  br label %68

68:                                               ; preds = %65, %32, %13
  %69 = load ptr, ptr %5, align 8
  ret ptr %69
}

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @rnd() #2 {
  %1 = alloca i64, align 8
  %2 = load i64, ptr @rnd_state, align 8, !tbaa !13
  %3 = mul i64 %2, -3194757082000464243
  %4 = add i64 %3, 6620792224124031735
  store i64 %4, ptr @rnd_state, align 8, !tbaa !13
  call void @llvm.lifetime.start.p0(i64 8, ptr %1) #10
  %5 = load i64, ptr @rnd_state, align 8, !tbaa !13
  %6 = load i64, ptr @rnd_state, align 8, !tbaa !13
  %7 = lshr i64 %6, 31
  %8 = xor i64 %5, %7
  store i64 %8, ptr %1, align 8, !tbaa !13
  %9 = load i64, ptr %1, align 8, !tbaa !13
  %10 = mul i64 %9, -6430602283547390173
  %11 = lshr i64 %10, 32
  %12 = trunc i64 %11 to i32
  call void @llvm.lifetime.end.p0(i64 8, ptr %1) #10
  ret i32 %12
}

; Function Attrs: nounwind uwtable
define internal ptr @erase(ptr noundef %0, ptr noundef %1, i32 noundef %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  store ptr %0, ptr %5, align 8, !tbaa !9
  store ptr %1, ptr %6, align 8, !tbaa !9
  store i32 %2, ptr %7, align 4, !tbaa !5
  %11 = load ptr, ptr %6, align 8, !tbaa !9
  %12 = icmp ne ptr %11, null
  br i1 %12, label %14, label %13

13:                                               ; preds = %3
  store ptr null, ptr %4, align 8
  br label %83

14:                                               ; preds = %3
  %15 = load i32, ptr %7, align 4, !tbaa !5
  %16 = load ptr, ptr %6, align 8, !tbaa !9
  %17 = getelementptr inbounds %struct.Node, ptr %16, i32 0, i32 2
  %18 = load i32, ptr %17, align 8, !tbaa !18
  %19 = icmp ult i32 %15, %18
  br i1 %19, label %20, label %29

20:                                               ; preds = %14
  %21 = load ptr, ptr %5, align 8, !tbaa !9
  %22 = load ptr, ptr %6, align 8, !tbaa !9
  %23 = getelementptr inbounds %struct.Node, ptr %22, i32 0, i32 0
  %24 = load ptr, ptr %23, align 8, !tbaa !37
  %25 = load i32, ptr %7, align 4, !tbaa !5
  %26 = call ptr @erase(ptr noundef %21, ptr noundef %24, i32 noundef %25)
  %27 = load ptr, ptr %6, align 8, !tbaa !9
  %28 = getelementptr inbounds %struct.Node, ptr %27, i32 0, i32 0
  store ptr %26, ptr %28, align 8, !tbaa !37
  br label %80

29:                                               ; preds = %14
  %30 = load i32, ptr %7, align 4, !tbaa !5
  %31 = load ptr, ptr %6, align 8, !tbaa !9
  %32 = getelementptr inbounds %struct.Node, ptr %31, i32 0, i32 2
  %33 = load i32, ptr %32, align 8, !tbaa !18
  %34 = icmp ugt i32 %30, %33
  br i1 %34, label %35, label %44

35:                                               ; preds = %29
  %36 = load ptr, ptr %5, align 8, !tbaa !9
  %37 = load ptr, ptr %6, align 8, !tbaa !9
  %38 = getelementptr inbounds %struct.Node, ptr %37, i32 0, i32 1
  %39 = load ptr, ptr %38, align 8, !tbaa !38
  %40 = load i32, ptr %7, align 4, !tbaa !5
  %41 = call ptr @erase(ptr noundef %36, ptr noundef %39, i32 noundef %40)
  %42 = load ptr, ptr %6, align 8, !tbaa !9
  %43 = getelementptr inbounds %struct.Node, ptr %42, i32 0, i32 1
  store ptr %41, ptr %43, align 8, !tbaa !38
  br label %79

44:                                               ; preds = %29
  call void @llvm.lifetime.start.p0(i64 8, ptr %8) #10
  %45 = load ptr, ptr %6, align 8, !tbaa !9
  %46 = getelementptr inbounds %struct.Node, ptr %45, i32 0, i32 0
  %47 = load ptr, ptr %46, align 8, !tbaa !37
  store ptr %47, ptr %8, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 8, ptr %9) #10
  %48 = load ptr, ptr %6, align 8, !tbaa !9
  %49 = getelementptr inbounds %struct.Node, ptr %48, i32 0, i32 1
  %50 = load ptr, ptr %49, align 8, !tbaa !38
  store ptr %50, ptr %9, align 8, !tbaa !9
  %51 = load ptr, ptr %5, align 8, !tbaa !9
  %52 = load ptr, ptr %6, align 8, !tbaa !9
  call void @arena_give(ptr noundef %51, ptr noundef %52)
  %53 = load ptr, ptr %8, align 8, !tbaa !9
  %54 = icmp ne ptr %53, null
  br i1 %54, label %55, label %58

55:                                               ; preds = %44
  %56 = load ptr, ptr %9, align 8, !tbaa !9
  %57 = icmp ne ptr %56, null
  br i1 %57, label %67, label %58

58:                                               ; preds = %55, %44
  %59 = load ptr, ptr %8, align 8, !tbaa !9
  %60 = icmp ne ptr %59, null
  br i1 %60, label %61, label %63

61:                                               ; preds = %58
  %62 = load ptr, ptr %8, align 8, !tbaa !9
  br label %65

63:                                               ; preds = %58
  %64 = load ptr, ptr %9, align 8, !tbaa !9
  br label %65

65:                                               ; preds = %63, %61
  %66 = phi ptr [ %62, %61 ], [ %64, %63 ]
  store ptr %66, ptr %4, align 8
  store i32 1, ptr %10, align 4
  br label %76

67:                                               ; preds = %55
  %68 = load ptr, ptr %9, align 8, !tbaa !9
  %69 = call ptr @detach_smallest(ptr noundef %68, ptr noundef %6)
  store ptr %69, ptr %9, align 8, !tbaa !9
  %70 = load ptr, ptr %8, align 8, !tbaa !9
  %71 = load ptr, ptr %6, align 8, !tbaa !9
  %72 = getelementptr inbounds %struct.Node, ptr %71, i32 0, i32 0
  store ptr %70, ptr %72, align 8, !tbaa !37
  %73 = load ptr, ptr %9, align 8, !tbaa !9
  %74 = load ptr, ptr %6, align 8, !tbaa !9
  %75 = getelementptr inbounds %struct.Node, ptr %74, i32 0, i32 1
  store ptr %73, ptr %75, align 8, !tbaa !38
  store i32 0, ptr %10, align 4
  br label %76

76:                                               ; preds = %67, %65
  call void @llvm.lifetime.end.p0(i64 8, ptr %9) #10
  call void @llvm.lifetime.end.p0(i64 8, ptr %8) #10
  %77 = load i32, ptr %10, align 4
  switch i32 %77, label %85 [
    i32 0, label %78
    i32 1, label %83
  ]

78:                                               ; preds = %76
  br label %79

79:                                               ; preds = %78, %35
  br label %80

80:                                               ; preds = %79, %20
  %81 = load ptr, ptr %6, align 8, !tbaa !9
  %82 = call ptr @rebalance(ptr noundef %81)
  store ptr %82, ptr %4, align 8
  br label %83

83:                                               ; preds = %80, %76, %13
  %84 = load ptr, ptr %4, align 8
  ret ptr %84

85:                                               ; preds = %76
  unreachable
}

; Function Attrs: nounwind uwtable
define internal ptr @lookup(ptr noundef %0, i32 noundef %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  store ptr %0, ptr %4, align 8, !tbaa !9
  store i32 %1, ptr %5, align 4, !tbaa !5
  %6 = load ptr, ptr %4, align 8, !tbaa !9
  %7 = icmp ne ptr %6, null
  br i1 %7, label %8, label %14

8:                                                ; preds = %2
  %9 = load ptr, ptr %4, align 8, !tbaa !9
  %10 = getelementptr inbounds %struct.Node, ptr %9, i32 0, i32 2
  %11 = load i32, ptr %10, align 8, !tbaa !18
  %12 = load i32, ptr %5, align 4, !tbaa !5
  %13 = icmp eq i32 %11, %12
  br i1 %13, label %14, label %16

14:                                               ; preds = %8, %2
  %15 = load ptr, ptr %4, align 8, !tbaa !9
  store ptr %15, ptr %3, align 8
  br label %34

16:                                               ; preds = %8
  %17 = load i32, ptr %5, align 4, !tbaa !5
  %18 = load ptr, ptr %4, align 8, !tbaa !9
  %19 = getelementptr inbounds %struct.Node, ptr %18, i32 0, i32 2
  %20 = load i32, ptr %19, align 8, !tbaa !18
  %21 = icmp ult i32 %17, %20
  br i1 %21, label %22, label %26

22:                                               ; preds = %16
  %23 = load ptr, ptr %4, align 8, !tbaa !9
  %24 = getelementptr inbounds %struct.Node, ptr %23, i32 0, i32 0
  %25 = load ptr, ptr %24, align 8, !tbaa !37
  br label %30

26:                                               ; preds = %16
  %27 = load ptr, ptr %4, align 8, !tbaa !9
  %28 = getelementptr inbounds %struct.Node, ptr %27, i32 0, i32 1
  %29 = load ptr, ptr %28, align 8, !tbaa !38
  br label %30

30:                                               ; preds = %26, %22
  %31 = phi ptr [ %25, %22 ], [ %29, %26 ]
  %32 = load i32, ptr %5, align 4, !tbaa !5
  %33 = call ptr @lookup(ptr noundef %31, i32 noundef %32)
  store ptr %33, ptr %3, align 8
  br label %34

34:                                               ; preds = %30, %14
  %35 = load ptr, ptr %3, align 8
  ret ptr %35
}

; Function Attrs: inlinehint nounwind uwtable
define internal i64 @mix(i64 noundef %0, i64 noundef %1) #2 {
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  store i64 %0, ptr %3, align 8, !tbaa !13
  store i64 %1, ptr %4, align 8, !tbaa !13
  %5 = load i64, ptr %3, align 8, !tbaa !13
  %6 = load i64, ptr %4, align 8, !tbaa !13
  %7 = xor i64 %5, %6
  %8 = mul i64 %7, -8125781093591702415
  %9 = add i64 %8, 1
  store i64 %9, ptr %3, align 8, !tbaa !13
  %10 = load i64, ptr %3, align 8, !tbaa !13
  %11 = load i64, ptr %3, align 8, !tbaa !13
  %12 = lshr i64 %11, 29
  %13 = xor i64 %10, %12
  ret i64 %13
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: nounwind uwtable
define internal ptr @nth(ptr noundef %0, i32 noundef %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  store ptr %0, ptr %4, align 8, !tbaa !9
  store i32 %1, ptr %5, align 4, !tbaa !5
  call void @llvm.lifetime.start.p0(i64 4, ptr %6) #10
  %8 = load ptr, ptr %4, align 8, !tbaa !9
  %9 = getelementptr inbounds %struct.Node, ptr %8, i32 0, i32 0
  %10 = load ptr, ptr %9, align 8, !tbaa !37
  %11 = call i32 @size(ptr noundef %10)
  store i32 %11, ptr %6, align 4, !tbaa !5
  %12 = load i32, ptr %5, align 4, !tbaa !5
  %13 = load i32, ptr %6, align 4, !tbaa !5
  %14 = icmp eq i32 %12, %13
  br i1 %14, label %15, label %17

15:                                               ; preds = %2
  %16 = load ptr, ptr %4, align 8, !tbaa !9
  store ptr %16, ptr %3, align 8
  store i32 1, ptr %7, align 4
  br label %38

17:                                               ; preds = %2
  %18 = load i32, ptr %5, align 4, !tbaa !5
  %19 = load i32, ptr %6, align 4, !tbaa !5
  %20 = icmp slt i32 %18, %19
  br i1 %20, label %21, label %27

21:                                               ; preds = %17
  %22 = load ptr, ptr %4, align 8, !tbaa !9
  %23 = getelementptr inbounds %struct.Node, ptr %22, i32 0, i32 0
  %24 = load ptr, ptr %23, align 8, !tbaa !37
  %25 = load i32, ptr %5, align 4, !tbaa !5
  %26 = call ptr @nth(ptr noundef %24, i32 noundef %25)
  br label %36

27:                                               ; preds = %17
  %28 = load ptr, ptr %4, align 8, !tbaa !9
  %29 = getelementptr inbounds %struct.Node, ptr %28, i32 0, i32 1
  %30 = load ptr, ptr %29, align 8, !tbaa !38
  %31 = load i32, ptr %5, align 4, !tbaa !5
  %32 = load i32, ptr %6, align 4, !tbaa !5
  %33 = sub nsw i32 %31, %32
  %34 = sub nsw i32 %33, 1
  %35 = call ptr @nth(ptr noundef %30, i32 noundef %34)
  br label %36

36:                                               ; preds = %27, %21
  %37 = phi ptr [ %26, %21 ], [ %35, %27 ]
  store ptr %37, ptr %3, align 8
  store i32 1, ptr %7, align 4
  br label %38

38:                                               ; preds = %36, %15
  call void @llvm.lifetime.end.p0(i64 4, ptr %6) #10
  %39 = load ptr, ptr %3, align 8
  ret ptr %39
}

; Function Attrs: nounwind uwtable
define internal i64 @range_sum(ptr noundef %0, i32 noundef %1, i32 noundef %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  store ptr %0, ptr %5, align 8, !tbaa !9
  store i32 %1, ptr %6, align 4, !tbaa !5
  store i32 %2, ptr %7, align 4, !tbaa !5
  %8 = load ptr, ptr %5, align 8, !tbaa !9
  %9 = icmp ne ptr %8, null
  br i1 %9, label %11, label %10

10:                                               ; preds = %3
  store i64 0, ptr %4, align 8
  br label %56

11:                                               ; preds = %3
  %12 = load ptr, ptr %5, align 8, !tbaa !9
  %13 = getelementptr inbounds %struct.Node, ptr %12, i32 0, i32 2
  %14 = load i32, ptr %13, align 8, !tbaa !18
  %15 = load i32, ptr %6, align 4, !tbaa !5
  %16 = icmp ult i32 %14, %15
  br i1 %16, label %17, label %24

17:                                               ; preds = %11
  %18 = load ptr, ptr %5, align 8, !tbaa !9
  %19 = getelementptr inbounds %struct.Node, ptr %18, i32 0, i32 1
  %20 = load ptr, ptr %19, align 8, !tbaa !38
  %21 = load i32, ptr %6, align 4, !tbaa !5
  %22 = load i32, ptr %7, align 4, !tbaa !5
  %23 = call i64 @range_sum(ptr noundef %20, i32 noundef %21, i32 noundef %22)
  store i64 %23, ptr %4, align 8
  br label %56

24:                                               ; preds = %11
  %25 = load ptr, ptr %5, align 8, !tbaa !9
  %26 = getelementptr inbounds %struct.Node, ptr %25, i32 0, i32 2
  %27 = load i32, ptr %26, align 8, !tbaa !18
  %28 = load i32, ptr %7, align 4, !tbaa !5
  %29 = icmp ugt i32 %27, %28
  br i1 %29, label %30, label %37

30:                                               ; preds = %24
  %31 = load ptr, ptr %5, align 8, !tbaa !9
  %32 = getelementptr inbounds %struct.Node, ptr %31, i32 0, i32 0
  %33 = load ptr, ptr %32, align 8, !tbaa !37
  %34 = load i32, ptr %6, align 4, !tbaa !5
  %35 = load i32, ptr %7, align 4, !tbaa !5
  %36 = call i64 @range_sum(ptr noundef %33, i32 noundef %34, i32 noundef %35)
  store i64 %36, ptr %4, align 8
  br label %56

37:                                               ; preds = %24
  %38 = load ptr, ptr %5, align 8, !tbaa !9
  %39 = getelementptr inbounds %struct.Node, ptr %38, i32 0, i32 0
  %40 = load ptr, ptr %39, align 8, !tbaa !37
  %41 = load i32, ptr %6, align 4, !tbaa !5
  %42 = load i32, ptr %7, align 4, !tbaa !5
  %43 = call i64 @range_sum(ptr noundef %40, i32 noundef %41, i32 noundef %42)
  %44 = load ptr, ptr %5, align 8, !tbaa !9
  %45 = getelementptr inbounds %struct.Node, ptr %44, i32 0, i32 3
  %46 = load i32, ptr %45, align 4, !tbaa !15
  %47 = zext i32 %46 to i64
  %48 = add i64 %43, %47
  %49 = load ptr, ptr %5, align 8, !tbaa !9
  %50 = getelementptr inbounds %struct.Node, ptr %49, i32 0, i32 1
  %51 = load ptr, ptr %50, align 8, !tbaa !38
  %52 = load i32, ptr %6, align 4, !tbaa !5
  %53 = load i32, ptr %7, align 4, !tbaa !5
  %54 = call i64 @range_sum(ptr noundef %51, i32 noundef %52, i32 noundef %53)
  %55 = add i64 %48, %54
  store i64 %55, ptr %4, align 8
  br label %56

56:                                               ; preds = %37, %30, %17, %10
  %57 = load i64, ptr %4, align 8
  ret i64 %57
}

; Function Attrs: nounwind uwtable
define internal i64 @audit(ptr noundef %0, i64 noundef %1) #0 {
  %3 = alloca i64, align 8
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  store ptr %0, ptr %4, align 8, !tbaa !9
  store i64 %1, ptr %5, align 8, !tbaa !13
  %6 = load ptr, ptr %4, align 8, !tbaa !9
  %7 = icmp ne ptr %6, null
  br i1 %7, label %10, label %8

8:                                                ; preds = %2
  %9 = load i64, ptr %5, align 8, !tbaa !13
  store i64 %9, ptr %3, align 8
  br label %48

10:                                               ; preds = %2
  %11 = load ptr, ptr %4, align 8, !tbaa !9
  %12 = getelementptr inbounds %struct.Node, ptr %11, i32 0, i32 0
  %13 = load ptr, ptr %12, align 8, !tbaa !37
  %14 = call i32 @height(ptr noundef %13)
  %15 = load ptr, ptr %4, align 8, !tbaa !9
  %16 = getelementptr inbounds %struct.Node, ptr %15, i32 0, i32 1
  %17 = load ptr, ptr %16, align 8, !tbaa !38
  %18 = call i32 @height(ptr noundef %17)
  %19 = sub nsw i32 %14, %18
  %20 = call i32 @llvm.abs.i32(i32 %19, i1 true)
  %21 = icmp sle i32 %20, 1
  call void @require(i1 noundef zeroext %21, ptr noundef @.str.6)
  %22 = load ptr, ptr %4, align 8, !tbaa !9
  %23 = getelementptr inbounds %struct.Node, ptr %22, i32 0, i32 0
  %24 = load ptr, ptr %23, align 8, !tbaa !37
  %25 = load i64, ptr %5, align 8, !tbaa !13
  %26 = call i64 @audit(ptr noundef %24, i64 noundef %25)
  %27 = load ptr, ptr %4, align 8, !tbaa !9
  %28 = getelementptr inbounds %struct.Node, ptr %27, i32 0, i32 2
  %29 = load i32, ptr %28, align 8, !tbaa !18
  %30 = zext i32 %29 to i64
  %31 = shl i64 %30, 32
  %32 = load ptr, ptr %4, align 8, !tbaa !9
  %33 = getelementptr inbounds %struct.Node, ptr %32, i32 0, i32 3
  %34 = load i32, ptr %33, align 4, !tbaa !15
  %35 = zext i32 %34 to i64
  %36 = or i64 %31, %35
  %37 = call i64 @mix(i64 noundef %26, i64 noundef %36)
  store i64 %37, ptr %5, align 8, !tbaa !13
  %38 = load ptr, ptr %4, align 8, !tbaa !9
  %39 = getelementptr inbounds %struct.Node, ptr %38, i32 0, i32 1
  %40 = load ptr, ptr %39, align 8, !tbaa !38
  %41 = load i64, ptr %5, align 8, !tbaa !13
  %42 = load ptr, ptr %4, align 8, !tbaa !9
  %43 = getelementptr inbounds %struct.Node, ptr %42, i32 0, i32 4
  %44 = load i32, ptr %43, align 8, !tbaa !39
  %45 = sext i32 %44 to i64
  %46 = add i64 %41, %45
  %47 = call i64 @audit(ptr noundef %40, i64 noundef %46)
  store i64 %47, ptr %3, align 8
  br label %48

48:                                               ; preds = %10, %8
  %49 = load i64, ptr %3, align 8
  ret i64 %49
}

; Function Attrs: nounwind uwtable
define internal i32 @size(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !9
  %3 = load ptr, ptr %2, align 8, !tbaa !9
  %4 = icmp ne ptr %3, null
  br i1 %4, label %5, label %9

5:                                                ; preds = %1
  %6 = load ptr, ptr %2, align 8, !tbaa !9
  %7 = getelementptr inbounds %struct.Node, ptr %6, i32 0, i32 5
  %8 = load i32, ptr %7, align 4, !tbaa !17
  br label %10

9:                                                ; preds = %1
  br label %10

10:                                               ; preds = %9, %5
  %11 = phi i32 [ %8, %5 ], [ 0, %9 ]
  ret i32 %11
}

; Function Attrs: nounwind
declare void @free(ptr noundef) #4

; Function Attrs: inlinehint nounwind uwtable
define internal void @print_sum(ptr noundef %0, i64 noundef %1) #2 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8, !tbaa !9
  store i64 %1, ptr %4, align 8, !tbaa !13
  %5 = load ptr, ptr %3, align 8, !tbaa !9
  %6 = load i64, ptr %4, align 8, !tbaa !13
  %7 = call i32 (ptr, ...) @printf(ptr noundef @.str.7, ptr noundef %5, i64 noundef %6)
  ret void
}

; Function Attrs: inlinehint nounwind uwtable
define internal void @print_count(ptr noundef %0, i64 noundef %1) #2 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8, !tbaa !9
  store i64 %1, ptr %4, align 8, !tbaa !13
  %5 = load ptr, ptr %3, align 8, !tbaa !9
  %6 = load i64, ptr %4, align 8, !tbaa !13
  %7 = call i32 (ptr, ...) @printf(ptr noundef @.str.8, ptr noundef %5, i64 noundef %6)
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #5

; Function Attrs: nounwind
declare i64 @strtoll(ptr noundef, ptr noundef, i32 noundef) #4

; Function Attrs: nounwind
declare i32 @fprintf(ptr noundef, ptr noundef, ...) #4

; Function Attrs: noreturn nounwind
declare void @exit(i32 noundef) #6

; Function Attrs: nounwind allocsize(0,1)
declare noalias ptr @calloc(i64 noundef, i64 noundef) #7

; Function Attrs: inlinehint nounwind uwtable
define internal void @require(i1 noundef zeroext %0, ptr noundef %1) #2 {
  %3 = alloca i8, align 1
  %4 = alloca ptr, align 8
  %5 = zext i1 %0 to i8
  store i8 %5, ptr %3, align 1, !tbaa !25
  store ptr %1, ptr %4, align 8, !tbaa !9
  %6 = load i8, ptr %3, align 1, !tbaa !25, !range !27, !noundef !28
  %7 = trunc i8 %6 to i1
  br i1 %7, label %12, label %8

8:                                                ; preds = %2
  %9 = load ptr, ptr @stderr, align 8, !tbaa !9
  %10 = load ptr, ptr %4, align 8, !tbaa !9
  %11 = call i32 (ptr, ptr, ...) @fprintf(ptr noundef %9, ptr noundef @.str.5, ptr noundef %10) #10
  call void @exit(i32 noundef 1) #11
  unreachable

12:                                               ; preds = %2
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr @arena_take(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  store ptr %0, ptr %3, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 8, ptr %4) #10
  %6 = load ptr, ptr %3, align 8, !tbaa !9
  %7 = getelementptr inbounds %struct.Arena, ptr %6, i32 0, i32 3
  %8 = load ptr, ptr %7, align 8, !tbaa !35
  store ptr %8, ptr %4, align 8, !tbaa !9
  %9 = load ptr, ptr %4, align 8, !tbaa !9
  %10 = icmp ne ptr %9, null
  br i1 %10, label %11, label %18

11:                                               ; preds = %1
  %12 = load ptr, ptr %4, align 8, !tbaa !9
  %13 = getelementptr inbounds %struct.Node, ptr %12, i32 0, i32 0
  %14 = load ptr, ptr %13, align 8, !tbaa !37
  %15 = load ptr, ptr %3, align 8, !tbaa !9
  %16 = getelementptr inbounds %struct.Arena, ptr %15, i32 0, i32 3
  store ptr %14, ptr %16, align 8, !tbaa !35
  %17 = load ptr, ptr %4, align 8, !tbaa !9
  store ptr %17, ptr %2, align 8
  store i32 1, ptr %5, align 4
  br label %57

18:                                               ; preds = %1
  %19 = load ptr, ptr %3, align 8, !tbaa !9
  %20 = getelementptr inbounds %struct.Arena, ptr %19, i32 0, i32 2
  %21 = load i32, ptr %20, align 8, !tbaa !34
  %22 = icmp eq i32 %21, 512
  br i1 %22, label %23, label %46

23:                                               ; preds = %18
  %24 = load ptr, ptr %3, align 8, !tbaa !9
  %25 = getelementptr inbounds %struct.Arena, ptr %24, i32 0, i32 1
  %26 = load ptr, ptr %25, align 8, !tbaa !33
  %27 = getelementptr inbounds %struct.Chunk, ptr %26, i32 0, i32 0
  %28 = load ptr, ptr %27, align 8, !tbaa !22
  %29 = icmp ne ptr %28, null
  br i1 %29, label %36, label %30

30:                                               ; preds = %23
  %31 = call ptr @alloc_zeroed(i64 noundef 1, i64 noundef 16392)
  %32 = load ptr, ptr %3, align 8, !tbaa !9
  %33 = getelementptr inbounds %struct.Arena, ptr %32, i32 0, i32 1
  %34 = load ptr, ptr %33, align 8, !tbaa !33
  %35 = getelementptr inbounds %struct.Chunk, ptr %34, i32 0, i32 0
  store ptr %31, ptr %35, align 8, !tbaa !22
  br label %36

36:                                               ; preds = %30, %23
  %37 = load ptr, ptr %3, align 8, !tbaa !9
  %38 = getelementptr inbounds %struct.Arena, ptr %37, i32 0, i32 1
  %39 = load ptr, ptr %38, align 8, !tbaa !33
  %40 = getelementptr inbounds %struct.Chunk, ptr %39, i32 0, i32 0
  %41 = load ptr, ptr %40, align 8, !tbaa !22
  %42 = load ptr, ptr %3, align 8, !tbaa !9
  %43 = getelementptr inbounds %struct.Arena, ptr %42, i32 0, i32 1
  store ptr %41, ptr %43, align 8, !tbaa !33
  %44 = load ptr, ptr %3, align 8, !tbaa !9
  %45 = getelementptr inbounds %struct.Arena, ptr %44, i32 0, i32 2
  store i32 0, ptr %45, align 8, !tbaa !34
  br label %46

46:                                               ; preds = %36, %18
  %47 = load ptr, ptr %3, align 8, !tbaa !9
  %48 = getelementptr inbounds %struct.Arena, ptr %47, i32 0, i32 1
  %49 = load ptr, ptr %48, align 8, !tbaa !33
  %50 = getelementptr inbounds %struct.Chunk, ptr %49, i32 0, i32 1
  %51 = load ptr, ptr %3, align 8, !tbaa !9
  %52 = getelementptr inbounds %struct.Arena, ptr %51, i32 0, i32 2
  %53 = load i32, ptr %52, align 8, !tbaa !34
  %54 = add nsw i32 %53, 1
  store i32 %54, ptr %52, align 8, !tbaa !34
  %55 = sext i32 %53 to i64
  %56 = getelementptr inbounds [512 x %struct.Node], ptr %50, i64 0, i64 %55
  store ptr %56, ptr %2, align 8
  store i32 1, ptr %5, align 4
  br label %57

57:                                               ; preds = %46, %11
  call void @llvm.lifetime.end.p0(i64 8, ptr %4) #10
  %58 = load ptr, ptr %2, align 8
  ret ptr %58
}

; Function Attrs: nounwind uwtable
define internal ptr @rebalance(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  store ptr %0, ptr %3, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 4, ptr %4) #10
  %6 = load ptr, ptr %3, align 8, !tbaa !9
  %7 = getelementptr inbounds %struct.Node, ptr %6, i32 0, i32 0
  %8 = load ptr, ptr %7, align 8, !tbaa !37
  %9 = call i32 @height(ptr noundef %8)
  %10 = load ptr, ptr %3, align 8, !tbaa !9
  %11 = getelementptr inbounds %struct.Node, ptr %10, i32 0, i32 1
  %12 = load ptr, ptr %11, align 8, !tbaa !38
  %13 = call i32 @height(ptr noundef %12)
  %14 = sub nsw i32 %9, %13
  store i32 %14, ptr %4, align 4, !tbaa !5
  %15 = load i32, ptr %4, align 4, !tbaa !5
  %16 = icmp sgt i32 %15, 1
  br i1 %16, label %17, label %41

17:                                               ; preds = %1
  %18 = load ptr, ptr %3, align 8, !tbaa !9
  %19 = getelementptr inbounds %struct.Node, ptr %18, i32 0, i32 0
  %20 = load ptr, ptr %19, align 8, !tbaa !37
  %21 = getelementptr inbounds %struct.Node, ptr %20, i32 0, i32 0
  %22 = load ptr, ptr %21, align 8, !tbaa !37
  %23 = call i32 @height(ptr noundef %22)
  %24 = load ptr, ptr %3, align 8, !tbaa !9
  %25 = getelementptr inbounds %struct.Node, ptr %24, i32 0, i32 0
  %26 = load ptr, ptr %25, align 8, !tbaa !37
  %27 = getelementptr inbounds %struct.Node, ptr %26, i32 0, i32 1
  %28 = load ptr, ptr %27, align 8, !tbaa !38
  %29 = call i32 @height(ptr noundef %28)
  %30 = icmp slt i32 %23, %29
  br i1 %30, label %31, label %38

31:                                               ; preds = %17
  %32 = load ptr, ptr %3, align 8, !tbaa !9
  %33 = getelementptr inbounds %struct.Node, ptr %32, i32 0, i32 0
  %34 = load ptr, ptr %33, align 8, !tbaa !37
  %35 = call ptr @rotate_left(ptr noundef %34)
  %36 = load ptr, ptr %3, align 8, !tbaa !9
  %37 = getelementptr inbounds %struct.Node, ptr %36, i32 0, i32 0
  store ptr %35, ptr %37, align 8, !tbaa !37
  br label %38

38:                                               ; preds = %31, %17
  %39 = load ptr, ptr %3, align 8, !tbaa !9
  %40 = call ptr @rotate_right(ptr noundef %39)
  store ptr %40, ptr %2, align 8
  store i32 1, ptr %5, align 4
  br label %71

41:                                               ; preds = %1
  %42 = load i32, ptr %4, align 4, !tbaa !5
  %43 = icmp slt i32 %42, -1
  br i1 %43, label %44, label %68

44:                                               ; preds = %41
  %45 = load ptr, ptr %3, align 8, !tbaa !9
  %46 = getelementptr inbounds %struct.Node, ptr %45, i32 0, i32 1
  %47 = load ptr, ptr %46, align 8, !tbaa !38
  %48 = getelementptr inbounds %struct.Node, ptr %47, i32 0, i32 1
  %49 = load ptr, ptr %48, align 8, !tbaa !38
  %50 = call i32 @height(ptr noundef %49)
  %51 = load ptr, ptr %3, align 8, !tbaa !9
  %52 = getelementptr inbounds %struct.Node, ptr %51, i32 0, i32 1
  %53 = load ptr, ptr %52, align 8, !tbaa !38
  %54 = getelementptr inbounds %struct.Node, ptr %53, i32 0, i32 0
  %55 = load ptr, ptr %54, align 8, !tbaa !37
  %56 = call i32 @height(ptr noundef %55)
  %57 = icmp slt i32 %50, %56
  br i1 %57, label %58, label %65

58:                                               ; preds = %44
  %59 = load ptr, ptr %3, align 8, !tbaa !9
  %60 = getelementptr inbounds %struct.Node, ptr %59, i32 0, i32 1
  %61 = load ptr, ptr %60, align 8, !tbaa !38
  %62 = call ptr @rotate_right(ptr noundef %61)
  %63 = load ptr, ptr %3, align 8, !tbaa !9
  %64 = getelementptr inbounds %struct.Node, ptr %63, i32 0, i32 1
  store ptr %62, ptr %64, align 8, !tbaa !38
  br label %65

65:                                               ; preds = %58, %44
  %66 = load ptr, ptr %3, align 8, !tbaa !9
  %67 = call ptr @rotate_left(ptr noundef %66)
  store ptr %67, ptr %2, align 8
  store i32 1, ptr %5, align 4
  br label %71

68:                                               ; preds = %41
  %69 = load ptr, ptr %3, align 8, !tbaa !9
  %70 = call ptr @refresh(ptr noundef %69)
  store ptr %70, ptr %2, align 8
  store i32 1, ptr %5, align 4
  br label %71

71:                                               ; preds = %68, %65, %38
  call void @llvm.lifetime.end.p0(i64 4, ptr %4) #10
  %72 = load ptr, ptr %2, align 8
  ret ptr %72
}

; Function Attrs: nounwind uwtable
define internal i32 @height(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !9
  %3 = load ptr, ptr %2, align 8, !tbaa !9
  %4 = icmp ne ptr %3, null
  br i1 %4, label %5, label %9

5:                                                ; preds = %1
  %6 = load ptr, ptr %2, align 8, !tbaa !9
  %7 = getelementptr inbounds %struct.Node, ptr %6, i32 0, i32 4
  %8 = load i32, ptr %7, align 8, !tbaa !39
  br label %10

9:                                                ; preds = %1
  br label %10

10:                                               ; preds = %9, %5
  %11 = phi i32 [ %8, %5 ], [ 0, %9 ]
  ret i32 %11
}

; Function Attrs: nounwind uwtable
define internal ptr @rotate_left(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 8, ptr %3) #10
  %4 = load ptr, ptr %2, align 8, !tbaa !9
  %5 = getelementptr inbounds %struct.Node, ptr %4, i32 0, i32 1
  %6 = load ptr, ptr %5, align 8, !tbaa !38
  store ptr %6, ptr %3, align 8, !tbaa !9
  %7 = load ptr, ptr %3, align 8, !tbaa !9
  %8 = getelementptr inbounds %struct.Node, ptr %7, i32 0, i32 0
  %9 = load ptr, ptr %8, align 8, !tbaa !37
  %10 = load ptr, ptr %2, align 8, !tbaa !9
  %11 = getelementptr inbounds %struct.Node, ptr %10, i32 0, i32 1
  store ptr %9, ptr %11, align 8, !tbaa !38
  %12 = load ptr, ptr %2, align 8, !tbaa !9
  %13 = call ptr @refresh(ptr noundef %12)
  %14 = load ptr, ptr %3, align 8, !tbaa !9
  %15 = getelementptr inbounds %struct.Node, ptr %14, i32 0, i32 0
  store ptr %13, ptr %15, align 8, !tbaa !37
  %16 = load ptr, ptr %3, align 8, !tbaa !9
  %17 = call ptr @refresh(ptr noundef %16)
  call void @llvm.lifetime.end.p0(i64 8, ptr %3) #10
  ret ptr %17
}

; Function Attrs: nounwind uwtable
define internal ptr @rotate_right(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 8, ptr %3) #10
  %4 = load ptr, ptr %2, align 8, !tbaa !9
  %5 = getelementptr inbounds %struct.Node, ptr %4, i32 0, i32 0
  %6 = load ptr, ptr %5, align 8, !tbaa !37
  store ptr %6, ptr %3, align 8, !tbaa !9
  %7 = load ptr, ptr %3, align 8, !tbaa !9
  %8 = getelementptr inbounds %struct.Node, ptr %7, i32 0, i32 1
  %9 = load ptr, ptr %8, align 8, !tbaa !38
  %10 = load ptr, ptr %2, align 8, !tbaa !9
  %11 = getelementptr inbounds %struct.Node, ptr %10, i32 0, i32 0
  store ptr %9, ptr %11, align 8, !tbaa !37
  %12 = load ptr, ptr %2, align 8, !tbaa !9
  %13 = call ptr @refresh(ptr noundef %12)
  %14 = load ptr, ptr %3, align 8, !tbaa !9
  %15 = getelementptr inbounds %struct.Node, ptr %14, i32 0, i32 1
  store ptr %13, ptr %15, align 8, !tbaa !38
  %16 = load ptr, ptr %3, align 8, !tbaa !9
  %17 = call ptr @refresh(ptr noundef %16)
  call void @llvm.lifetime.end.p0(i64 8, ptr %3) #10
  ret ptr %17
}

; Function Attrs: nounwind uwtable
define internal ptr @refresh(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  store ptr %0, ptr %2, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 4, ptr %3) #10
  %5 = load ptr, ptr %2, align 8, !tbaa !9
  %6 = getelementptr inbounds %struct.Node, ptr %5, i32 0, i32 0
  %7 = load ptr, ptr %6, align 8, !tbaa !37
  %8 = call i32 @height(ptr noundef %7)
  store i32 %8, ptr %3, align 4, !tbaa !5
  call void @llvm.lifetime.start.p0(i64 4, ptr %4) #10
  %9 = load ptr, ptr %2, align 8, !tbaa !9
  %10 = getelementptr inbounds %struct.Node, ptr %9, i32 0, i32 1
  %11 = load ptr, ptr %10, align 8, !tbaa !38
  %12 = call i32 @height(ptr noundef %11)
  store i32 %12, ptr %4, align 4, !tbaa !5
  %13 = load i32, ptr %3, align 4, !tbaa !5
  %14 = load i32, ptr %4, align 4, !tbaa !5
  %15 = icmp sgt i32 %13, %14
  br i1 %15, label %16, label %18

16:                                               ; preds = %1
  %17 = load i32, ptr %3, align 4, !tbaa !5
  br label %20

18:                                               ; preds = %1
  %19 = load i32, ptr %4, align 4, !tbaa !5
  br label %20

20:                                               ; preds = %18, %16
  %21 = phi i32 [ %17, %16 ], [ %19, %18 ]
  %22 = add nsw i32 1, %21
  %23 = load ptr, ptr %2, align 8, !tbaa !9
  %24 = getelementptr inbounds %struct.Node, ptr %23, i32 0, i32 4
  store i32 %22, ptr %24, align 8, !tbaa !39
  %25 = load ptr, ptr %2, align 8, !tbaa !9
  %26 = getelementptr inbounds %struct.Node, ptr %25, i32 0, i32 0
  %27 = load ptr, ptr %26, align 8, !tbaa !37
  %28 = call i32 @size(ptr noundef %27)
  %29 = add nsw i32 1, %28
  %30 = load ptr, ptr %2, align 8, !tbaa !9
  %31 = getelementptr inbounds %struct.Node, ptr %30, i32 0, i32 1
  %32 = load ptr, ptr %31, align 8, !tbaa !38
  %33 = call i32 @size(ptr noundef %32)
  %34 = add nsw i32 %29, %33
  %35 = load ptr, ptr %2, align 8, !tbaa !9
  %36 = getelementptr inbounds %struct.Node, ptr %35, i32 0, i32 5
  store i32 %34, ptr %36, align 4, !tbaa !17
  %37 = load ptr, ptr %2, align 8, !tbaa !9
  call void @llvm.lifetime.end.p0(i64 4, ptr %4) #10
  call void @llvm.lifetime.end.p0(i64 4, ptr %3) #10
  ret ptr %37
}

; Function Attrs: nounwind uwtable
define internal void @arena_give(ptr noundef %0, ptr noundef %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8, !tbaa !9
  store ptr %1, ptr %4, align 8, !tbaa !9
  %5 = load ptr, ptr %3, align 8, !tbaa !9
  %6 = getelementptr inbounds %struct.Arena, ptr %5, i32 0, i32 3
  %7 = load ptr, ptr %6, align 8, !tbaa !35
  %8 = load ptr, ptr %4, align 8, !tbaa !9
  %9 = getelementptr inbounds %struct.Node, ptr %8, i32 0, i32 0
  store ptr %7, ptr %9, align 8, !tbaa !37
  %10 = load ptr, ptr %4, align 8, !tbaa !9
  %11 = load ptr, ptr %3, align 8, !tbaa !9
  %12 = getelementptr inbounds %struct.Arena, ptr %11, i32 0, i32 3
  store ptr %10, ptr %12, align 8, !tbaa !35
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr @detach_smallest(ptr noundef %0, ptr noundef %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8, !tbaa !9
  store ptr %1, ptr %5, align 8, !tbaa !9
  %6 = load ptr, ptr %4, align 8, !tbaa !9
  %7 = getelementptr inbounds %struct.Node, ptr %6, i32 0, i32 0
  %8 = load ptr, ptr %7, align 8, !tbaa !37
  %9 = icmp ne ptr %8, null
  br i1 %9, label %16, label %10

10:                                               ; preds = %2
  %11 = load ptr, ptr %4, align 8, !tbaa !9
  %12 = load ptr, ptr %5, align 8, !tbaa !9
  store ptr %11, ptr %12, align 8, !tbaa !9
  %13 = load ptr, ptr %4, align 8, !tbaa !9
  %14 = getelementptr inbounds %struct.Node, ptr %13, i32 0, i32 1
  %15 = load ptr, ptr %14, align 8, !tbaa !38
  store ptr %15, ptr %3, align 8
  br label %26

16:                                               ; preds = %2
  %17 = load ptr, ptr %4, align 8, !tbaa !9
  %18 = getelementptr inbounds %struct.Node, ptr %17, i32 0, i32 0
  %19 = load ptr, ptr %18, align 8, !tbaa !37
  %20 = load ptr, ptr %5, align 8, !tbaa !9
  %21 = call ptr @detach_smallest(ptr noundef %19, ptr noundef %20)
  %22 = load ptr, ptr %4, align 8, !tbaa !9
  %23 = getelementptr inbounds %struct.Node, ptr %22, i32 0, i32 0
  store ptr %21, ptr %23, align 8, !tbaa !37
  %24 = load ptr, ptr %4, align 8, !tbaa !9
  %25 = call ptr @rebalance(ptr noundef %24)
  store ptr %25, ptr %3, align 8
  br label %26

26:                                               ; preds = %16, %10
  %27 = load ptr, ptr %3, align 8
  ret ptr %27
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.abs.i32(i32, i1 immarg) #8

declare i32 @printf(ptr noundef, ...) #9

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { inlinehint nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #4 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { nounwind allocsize(0,1) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #10 = { nounwind }
attributes #11 = { noreturn nounwind }
attributes #12 = { nounwind allocsize(0,1) }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = !{!10, !10, i64 0}
!10 = !{!"any pointer", !7, i64 0}
!11 = !{!12, !10, i64 0}
!12 = !{!"", !10, i64 0, !10, i64 8, !6, i64 16, !10, i64 24}
!13 = !{!14, !14, i64 0}
!14 = !{!"long", !7, i64 0}
!15 = !{!16, !6, i64 20}
!16 = !{!"Node", !10, i64 0, !10, i64 8, !6, i64 16, !6, i64 20, !6, i64 24, !6, i64 28}
!17 = !{!16, !6, i64 28}
!18 = !{!16, !6, i64 16}
!19 = distinct !{!19, !20}
!20 = !{!"llvm.loop.mustprogress"}
!21 = distinct !{!21, !20}
!22 = !{!23, !10, i64 0}
!23 = !{!"Chunk", !10, i64 0, !7, i64 8}
!24 = distinct !{!24, !20}
!25 = !{!26, !26, i64 0}
!26 = !{!"_Bool", !7, i64 0}
!27 = !{i8 0, i8 2}
!28 = !{}
!29 = !{!30, !30, i64 0}
!30 = !{!"long long", !7, i64 0}
!31 = !{!7, !7, i64 0}
!32 = distinct !{!32, !20}
!33 = !{!12, !10, i64 8}
!34 = !{!12, !6, i64 16}
!35 = !{!12, !10, i64 24}
!36 = !{i64 0, i64 8, !9, i64 8, i64 8, !9, i64 16, i64 4, !5, i64 24, i64 8, !9}
!37 = !{!16, !10, i64 0}
!38 = !{!16, !10, i64 8}
!39 = !{!16, !6, i64 24}
!40 = !{i64 0, i64 8, !9, i64 8, i64 8, !9, i64 16, i64 4, !5, i64 20, i64 4, !5, i64 24, i64 4, !5, i64 28, i64 4, !5}

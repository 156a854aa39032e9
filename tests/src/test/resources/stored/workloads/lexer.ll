; ModuleID = 'bench/workloads/lexer.c'
source_filename = "bench/workloads/lexer.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.Lexer = type { ptr, i32 }
%struct.Token = type { i32, i32 }

@names = internal global [1500 x [20 x i8]] zeroinitializer, align 16
@cursor = internal global ptr null, align 8
@.str = private unnamed_addr constant [23 x i8] c"etaoinsrlcdumpfgbhvwxk\00", align 1
@.str.1 = private unnamed_addr constant [34 x i8] c"eeettaaooiinnssrrlcdumpfgbh__SNT2\00", align 1
@text = internal global [86016 x i8] zeroinitializer, align 16
@.str.2 = private unnamed_addr constant [7 x i8] c"stream\00", align 1
@.str.3 = private unnamed_addr constant [6 x i8] c"kinds\00", align 1
@.str.4 = private unnamed_addr constant [7 x i8] c"tokens\00", align 1
@.str.5 = private unnamed_addr constant [7 x i8] c"errors\00", align 1
@__const.workload_start.value = private unnamed_addr constant [2 x i64] [i64 100, i64 1], align 16
@stderr = external global ptr, align 8
@.str.6 = private unnamed_addr constant [38 x i8] c"usage: %s [SCALE (1..100000) [SEED]]\0A\00", align 1
@rnd_state = internal global i64 0, align 8
@.str.7 = private unnamed_addr constant [5 x i8] c"    \00", align 1
@.str.8 = private unnamed_addr constant [2 x i8] c"}\00", align 1
@.str.9 = private unnamed_addr constant [14 x i8] c"} else break;\00", align 1
@.str.10 = private unnamed_addr constant [5 x i8] c"if (\00", align 1
@.str.11 = private unnamed_addr constant [8 x i8] c"while (\00", align 1
@.str.12 = private unnamed_addr constant [4 x i8] c") {\00", align 1
@.str.13 = private unnamed_addr constant [3 x i8] c"//\00", align 1
@.str.14 = private unnamed_addr constant [3 x i8] c"/*\00", align 1
@.str.15 = private unnamed_addr constant [4 x i8] c"\0A *\00", align 1
@.str.16 = private unnamed_addr constant [4 x i8] c" */\00", align 1
@.str.17 = private unnamed_addr constant [8 x i8] c"#define\00", align 1
@.str.18 = private unnamed_addr constant [8 x i8] c"return \00", align 1
@.str.19 = private unnamed_addr constant [2 x i8] c";\00", align 1
@keywords = internal constant [12 x ptr] [ptr @.str.57, ptr @.str.58, ptr @.str.59, ptr @.str.60, ptr @.str.61, ptr @.str.62, ptr @.str.63, ptr @.str.64, ptr @.str.65, ptr @.str.66, ptr @.str.67, ptr @.str.68], align 16
@.str.20 = private unnamed_addr constant [2 x i8] c" \00", align 1
@.str.21 = private unnamed_addr constant [4 x i8] c" = \00", align 1
@.str.22 = private unnamed_addr constant [5 x i8] c" += \00", align 1
@.str.23 = private unnamed_addr constant [5 x i8] c"++, \00", align 1
@.str.24 = private unnamed_addr constant [2 x i8] c"\0A\00", align 1
@put_expression.operators = internal constant [14 x ptr] [ptr @.str.25, ptr @.str.26, ptr @.str.27, ptr @.str.28, ptr @.str.29, ptr @.str.30, ptr @.str.31, ptr @.str.32, ptr @.str.33, ptr @.str.34, ptr @.str.35, ptr @.str.36, ptr @.str.37, ptr @.str.38], align 16
@.str.25 = private unnamed_addr constant [4 x i8] c" + \00", align 1
@.str.26 = private unnamed_addr constant [5 x i8] c" == \00", align 1
@.str.27 = private unnamed_addr constant [4 x i8] c" - \00", align 1
@.str.28 = private unnamed_addr constant [4 x i8] c" < \00", align 1
@.str.29 = private unnamed_addr constant [4 x i8] c" * \00", align 1
@.str.30 = private unnamed_addr constant [5 x i8] c" && \00", align 1
@.str.31 = private unnamed_addr constant [5 x i8] c" != \00", align 1
@.str.32 = private unnamed_addr constant [4 x i8] c" & \00", align 1
@.str.33 = private unnamed_addr constant [5 x i8] c" || \00", align 1
@.str.34 = private unnamed_addr constant [5 x i8] c" >= \00", align 1
@.str.35 = private unnamed_addr constant [5 x i8] c" << \00", align 1
@.str.36 = private unnamed_addr constant [4 x i8] c" / \00", align 1
@.str.37 = private unnamed_addr constant [4 x i8] c" | \00", align 1
@.str.38 = private unnamed_addr constant [4 x i8] c" % \00", align 1
@.str.39 = private unnamed_addr constant [3 x i8] c"->\00", align 1
@.str.40 = private unnamed_addr constant [2 x i8] c".\00", align 1
@.str.41 = private unnamed_addr constant [3 x i8] c"0x\00", align 1
@.str.42 = private unnamed_addr constant [23 x i8] c"0123456789abcdefABCDEF\00", align 1
@.str.43 = private unnamed_addr constant [4 x i8] c"e-7\00", align 1
@.str.44 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1
@.str.45 = private unnamed_addr constant [2 x i8] c"\22\00", align 1
@.str.46 = private unnamed_addr constant [4 x i8] c"\\n\22\00", align 1
@.str.47 = private unnamed_addr constant [5 x i8] c"'\\0'\00", align 1
@.str.48 = private unnamed_addr constant [4 x i8] c"'x'\00", align 1
@.str.49 = private unnamed_addr constant [2 x i8] c"@\00", align 1
@.str.50 = private unnamed_addr constant [15 x i8] c"\22unterminated\0A\00", align 1
@.str.51 = private unnamed_addr constant [2 x i8] c"(\00", align 1
@.str.52 = private unnamed_addr constant [3 x i8] c", \00", align 1
@.str.53 = private unnamed_addr constant [2 x i8] c")\00", align 1
@.str.54 = private unnamed_addr constant [2 x i8] c"[\00", align 1
@.str.55 = private unnamed_addr constant [2 x i8] c"]\00", align 1
@.str.56 = private unnamed_addr constant [11 x i8] c"0123456789\00", align 1
@.str.57 = private unnamed_addr constant [4 x i8] c"int\00", align 1
@.str.58 = private unnamed_addr constant [6 x i8] c"const\00", align 1
@.str.59 = private unnamed_addr constant [5 x i8] c"char\00", align 1
@.str.60 = private unnamed_addr constant [5 x i8] c"void\00", align 1
@.str.61 = private unnamed_addr constant [7 x i8] c"struct\00", align 1
@.str.62 = private unnamed_addr constant [7 x i8] c"static\00", align 1
@.str.63 = private unnamed_addr constant [7 x i8] c"double\00", align 1
@.str.64 = private unnamed_addr constant [3 x i8] c"if\00", align 1
@.str.65 = private unnamed_addr constant [6 x i8] c"while\00", align 1
@.str.66 = private unnamed_addr constant [7 x i8] c"return\00", align 1
@.str.67 = private unnamed_addr constant [5 x i8] c"else\00", align 1
@.str.68 = private unnamed_addr constant [6 x i8] c"break\00", align 1
@.str.69 = private unnamed_addr constant [14 x i8] c"%-12s %016lx\0A\00", align 1
@.str.70 = private unnamed_addr constant [11 x i8] c"%-12s %lu\0A\00", align 1

; Function Attrs: nounwind uwtable
define dso_local i32 @main(i32 noundef %0, ptr noundef %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  %9 = alloca [11 x i64], align 16
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca %struct.Lexer, align 8
  %16 = alloca %struct.Token, align 4
  %17 = alloca %struct.Token, align 4
  store i32 0, ptr %3, align 4
  store i32 %0, ptr %4, align 4, !tbaa !5
  store ptr %1, ptr %5, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 4, ptr %6) #8
  %18 = load i32, ptr %4, align 4, !tbaa !5
  %19 = load ptr, ptr %5, align 8, !tbaa !9
  %20 = call i32 @workload_start(i32 noundef %18, ptr noundef %19)
  store i32 %20, ptr %6, align 4, !tbaa !5
  call void @llvm.lifetime.start.p0(i64 8, ptr %7) #8
  store i64 0, ptr %7, align 8, !tbaa !11
  call void @llvm.lifetime.start.p0(i64 8, ptr %8) #8
  store i64 0, ptr %8, align 8, !tbaa !11
  call void @llvm.lifetime.start.p0(i64 88, ptr %9) #8
  call void @llvm.memset.p0.i64(ptr align 16 %9, i8 0, i64 88, i1 false)
  call void @llvm.lifetime.start.p0(i64 4, ptr %10) #8
  store i32 0, ptr %10, align 4, !tbaa !5
  br label %21

21:                                               ; preds = %46, %2
  %22 = load i32, ptr %10, align 4, !tbaa !5
  %23 = icmp slt i32 %22, 1500
  br i1 %23, label %25, label %24

24:                                               ; preds = %21
  call void @llvm.lifetime.end.p0(i64 4, ptr %10) #8
  br label %49

25:                                               ; preds = %21
  %26 = load i32, ptr %10, align 4, !tbaa !5
  %27 = sext i32 %26 to i64
  %28 = getelementptr inbounds [1500 x [20 x i8]], ptr @names, i64 0, i64 %27
  %29 = getelementptr inbounds [20 x i8], ptr %28, i64 0, i64 0
  store ptr %29, ptr @cursor, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 4, ptr %11) #8
  %30 = load i32, ptr %10, align 4, !tbaa !5
  %31 = icmp slt i32 %30, 8
  br i1 %31, label %32, label %36

32:                                               ; preds = %25
  %33 = load i32, ptr %10, align 4, !tbaa !5
  %34 = srem i32 %33, 3
  %35 = add nsw i32 1, %34
  br label %40

36:                                               ; preds = %25
  %37 = load i32, ptr %10, align 4, !tbaa !5
  %38 = srem i32 %37, 9
  %39 = add nsw i32 3, %38
  br label %40

40:                                               ; preds = %36, %32
  %41 = phi i32 [ %35, %32 ], [ %39, %36 ]
  store i32 %41, ptr %11, align 4, !tbaa !5
  call void @put_random(ptr noundef @.str, i32 noundef 22, i32 noundef 1, i32 noundef 1)
  %42 = load i32, ptr %11, align 4, !tbaa !5
  %43 = sub nsw i32 %42, 1
  %44 = load i32, ptr %11, align 4, !tbaa !5
  %45 = sub nsw i32 %44, 1
  call void @put_random(ptr noundef @.str.1, i32 noundef 33, i32 noundef %43, i32 noundef %45)
  call void @llvm.lifetime.end.p0(i64 4, ptr %11) #8
  br label %46

46:                                               ; preds = %40
  %47 = load i32, ptr %10, align 4, !tbaa !5
  %48 = add nsw i32 %47, 1
  store i32 %48, ptr %10, align 4, !tbaa !5
  br label %21, !llvm.loop !13

49:                                               ; preds = %24
  call void @llvm.lifetime.start.p0(i64 4, ptr %12) #8
  store i32 0, ptr %12, align 4, !tbaa !5
  br label %50

50:                                               ; preds = %104, %49
  %51 = load i32, ptr %12, align 4, !tbaa !5
  %52 = load i32, ptr %6, align 4, !tbaa !5
  %53 = icmp slt i32 %51, %52
  br i1 %53, label %55, label %54

54:                                               ; preds = %50
  store i32 5, ptr %13, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr %12) #8
  br label %107

55:                                               ; preds = %50
  call void @generate_text()
  call void @llvm.lifetime.start.p0(i64 4, ptr %14) #8
  store i32 0, ptr %14, align 4, !tbaa !5
  br label %56

56:                                               ; preds = %100, %55
  %57 = load i32, ptr %14, align 4, !tbaa !5
  %58 = icmp slt i32 %57, 8
  br i1 %58, label %60, label %59

59:                                               ; preds = %56
  store i32 8, ptr %13, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr %14) #8
  br label %103

60:                                               ; preds = %56
  call void @llvm.lifetime.start.p0(i64 16, ptr %15) #8
  %61 = getelementptr inbounds %struct.Lexer, ptr %15, i32 0, i32 0
  %62 = load i32, ptr %14, align 4, !tbaa !5
  %63 = mul nsw i32 %62, 61
  %64 = sext i32 %63 to i64
  %65 = getelementptr inbounds i8, ptr @text, i64 %64
  store ptr %65, ptr %61, align 8, !tbaa !15
  %66 = getelementptr inbounds %struct.Lexer, ptr %15, i32 0, i32 1
  store i32 1, ptr %66, align 8, !tbaa !17
  call void @llvm.lifetime.start.p0(i64 8, ptr %16) #8
  %67 = call i64 @next_token(ptr noundef %15)
  store i64 %67, ptr %16, align 4
  br label %68

68:                                               ; preds = %97, %60
  %69 = getelementptr inbounds %struct.Token, ptr %16, i32 0, i32 0
  %70 = load i32, ptr %69, align 4, !tbaa !18
  %71 = icmp ne i32 %70, 0
  br i1 %71, label %73, label %72

72:                                               ; preds = %68
  store i32 11, ptr %13, align 4
  call void @llvm.lifetime.end.p0(i64 8, ptr %16) #8
  br label %99

73:                                               ; preds = %68
  %74 = load i64, ptr %7, align 8, !tbaa !11
  %75 = getelementptr inbounds %struct.Lexer, ptr %15, i32 0, i32 1
  %76 = load i32, ptr %75, align 8, !tbaa !17
  %77 = zext i32 %76 to i64
  %78 = shl i64 %77, 36
  %79 = getelementptr inbounds %struct.Token, ptr %16, i32 0, i32 0
  %80 = load i32, ptr %79, align 4, !tbaa !18
  %81 = zext i32 %80 to i64
  %82 = shl i64 %81, 32
  %83 = or i64 %78, %82
  %84 = getelementptr inbounds %struct.Token, ptr %16, i32 0, i32 1
  %85 = load i32, ptr %84, align 4, !tbaa !20
  %86 = zext i32 %85 to i64
  %87 = or i64 %83, %86
  %88 = call i64 @mix(i64 noundef %74, i64 noundef %87)
  store i64 %88, ptr %7, align 8, !tbaa !11
  %89 = getelementptr inbounds %struct.Token, ptr %16, i32 0, i32 0
  %90 = load i32, ptr %89, align 4, !tbaa !18
  %91 = zext i32 %90 to i64
  %92 = getelementptr inbounds [11 x i64], ptr %9, i64 0, i64 %91
  %93 = load i64, ptr %92, align 8, !tbaa !11
  %94 = add i64 %93, 1
  store i64 %94, ptr %92, align 8, !tbaa !11
  %95 = load i64, ptr %8, align 8, !tbaa !11
  %96 = add i64 %95, 1
  store i64 %96, ptr %8, align 8, !tbaa !11
  br label %97

97:                                               ; preds = %73
  call void @llvm.lifetime.start.p0(i64 8, ptr %17) #8
  %98 = call i64 @next_token(ptr noundef %15)
  store i64 %98, ptr %17, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %16, ptr align 4 %17, i64 8, i1 false), !tbaa.struct !21
  call void @llvm.lifetime.end.p0(i64 8, ptr %17) #8
  br label %68, !llvm.loop !22

99:                                               ; preds = %72
  call void @llvm.lifetime.end.p0(i64 16, ptr %15) #8
  br label %100

100:                                              ; preds = %99
  %101 = load i32, ptr %14, align 4, !tbaa !5
  %102 = add nsw i32 %101, 1
  store i32 %102, ptr %14, align 4, !tbaa !5
  br label %56, !llvm.loop !23

103:                                              ; preds = %59
  br label %104

104:                                              ; preds = %103
  %105 = load i32, ptr %12, align 4, !tbaa !5
  %106 = add nsw i32 %105, 1
  store i32 %106, ptr %12, align 4, !tbaa !5
  br label %50, !llvm.loop !24

107:                                              ; preds = %54
  %108 = load i64, ptr %7, align 8, !tbaa !11
  call void @print_sum(ptr noundef @.str.2, i64 noundef %108)
  %109 = getelementptr inbounds [11 x i64], ptr %9, i64 0, i64 0
  %110 = call i64 @mix_bytes(i64 noundef 0, ptr noundef %109, i64 noundef 88)
  call void @print_sum(ptr noundef @.str.3, i64 noundef %110)
  %111 = load i64, ptr %8, align 8, !tbaa !11
  call void @print_count(ptr noundef @.str.4, i64 noundef %111)
  %112 = getelementptr inbounds [11 x i64], ptr %9, i64 0, i64 10
  %113 = load i64, ptr %112, align 16, !tbaa !11
  call void @print_count(ptr noundef @.str.5, i64 noundef %113)
  store i32 0, ptr %3, align 4
  store i32 1, ptr %13, align 4
  call void @llvm.lifetime.end.p0(i64 88, ptr %9) #8
  call void @llvm.lifetime.end.p0(i64 8, ptr %8) #8
  call void @llvm.lifetime.end.p0(i64 8, ptr %7) #8
  call void @llvm.lifetime.end.p0(i64 4, ptr %6) #8
  %114 = load i32, ptr %3, align 4
  ret i32 %114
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
  call void @llvm.lifetime.start.p0(i64 16, ptr %5) #8
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %5, ptr align 16 @__const.workload_start.value, i64 16, i1 false)
  call void @llvm.lifetime.start.p0(i64 1, ptr %6) #8
  %9 = load i32, ptr %3, align 4, !tbaa !5
  %10 = icmp sle i32 %9, 3
  %11 = zext i1 %10 to i8
  store i8 %11, ptr %6, align 1, !tbaa !25
  call void @llvm.lifetime.start.p0(i64 4, ptr %7) #8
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
  call void @llvm.lifetime.end.p0(i64 4, ptr %7) #8
  br label %51

22:                                               ; preds = %19
  call void @llvm.lifetime.start.p0(i64 8, ptr %8) #8
  %23 = load ptr, ptr %4, align 8, !tbaa !9
  %24 = load i32, ptr %7, align 4, !tbaa !5
  %25 = sext i32 %24 to i64
  %26 = getelementptr inbounds ptr, ptr %23, i64 %25
  %27 = load ptr, ptr %26, align 8, !tbaa !9
  %28 = call i64 @strtoll(ptr noundef %27, ptr noundef %8, i32 noundef 10) #8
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
  call void @llvm.lifetime.end.p0(i64 8, ptr %8) #8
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
  %67 = call i32 (ptr, ptr, ...) @fprintf(ptr noundef %63, ptr noundef @.str.6, ptr noundef %66) #8
  call void @exit(i32 noundef 2) #9
  unreachable

68:                                               ; preds = %58
  %69 = getelementptr inbounds [2 x i64], ptr %5, i64 0, i64 1
  %70 = load i64, ptr %69, align 8, !tbaa !29
  %71 = call i64 @mix(i64 noundef 0, i64 noundef %70)
  %72 = call i64 @mix(i64 noundef %71, i64 noundef 0)
  store i64 %72, ptr @rnd_state, align 8, !tbaa !11
  %73 = getelementptr inbounds [2 x i64], ptr %5, i64 0, i64 0
  %74 = load i64, ptr %73, align 16, !tbaa !29
  %75 = trunc i64 %74 to i32
  call void @llvm.lifetime.end.p0(i64 1, ptr %6) #8
  call void @llvm.lifetime.end.p0(i64 16, ptr %5) #8
  ret i32 %75
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #3

; Function Attrs: nounwind uwtable
define internal void @put_random(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  store ptr %0, ptr %5, align 8, !tbaa !9
  store i32 %1, ptr %6, align 4, !tbaa !5
  store i32 %2, ptr %7, align 4, !tbaa !5
  store i32 %3, ptr %8, align 4, !tbaa !5
  call void @llvm.lifetime.start.p0(i64 4, ptr %9) #8
  %10 = load i32, ptr %7, align 4, !tbaa !5
  %11 = load i32, ptr %8, align 4, !tbaa !5
  %12 = call i32 @rnd_range(i32 noundef %10, i32 noundef %11)
  store i32 %12, ptr %9, align 4, !tbaa !5
  br label %13

13:                                               ; preds = %26, %4
  %14 = load i32, ptr %9, align 4, !tbaa !5
  %15 = icmp sgt i32 %14, 0
  br i1 %15, label %17, label %16

16:                                               ; preds = %13
  call void @llvm.lifetime.end.p0(i64 4, ptr %9) #8
  br label %29

17:                                               ; preds = %13
  %18 = load ptr, ptr %5, align 8, !tbaa !9
  %19 = load i32, ptr %6, align 4, !tbaa !5
  %20 = call i32 @rnd_below(i32 noundef %19)
  %21 = zext i32 %20 to i64
  %22 = getelementptr inbounds i8, ptr %18, i64 %21
  %23 = load i8, ptr %22, align 1, !tbaa !31
  %24 = load ptr, ptr @cursor, align 8, !tbaa !9
  %25 = getelementptr inbounds i8, ptr %24, i32 1
  store ptr %25, ptr @cursor, align 8, !tbaa !9
  store i8 %23, ptr %24, align 1, !tbaa !31
  br label %26

26:                                               ; preds = %17
  %27 = load i32, ptr %9, align 4, !tbaa !5
  %28 = add nsw i32 %27, -1
  store i32 %28, ptr %9, align 4, !tbaa !5
  br label %13, !llvm.loop !33

29:                                               ; preds = %16
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: nounwind uwtable
define internal void @generate_text() #0 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i8, align 1
  %5 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr %1) #8
  store i32 0, ptr %1, align 4, !tbaa !5
  store ptr @text, ptr @cursor, align 8, !tbaa !9
  br label %6

6:                                                ; preds = %102, %0
  %7 = load ptr, ptr @cursor, align 8, !tbaa !9
  %8 = icmp ult ptr %7, getelementptr inbounds (i8, ptr @text, i64 81920)
  br i1 %8, label %9, label %103

9:                                                ; preds = %6
  call void @llvm.lifetime.start.p0(i64 4, ptr %2) #8
  %10 = call i32 @rnd_below(i32 noundef 100)
  store i32 %10, ptr %2, align 4, !tbaa !5
  %11 = load i32, ptr %2, align 4, !tbaa !5
  %12 = icmp ult i32 %11, 8
  br i1 %12, label %13, label %14

13:                                               ; preds = %9
  store i32 4, ptr %3, align 4
  br label %99

14:                                               ; preds = %9
  call void @llvm.lifetime.start.p0(i64 1, ptr %4) #8
  %15 = load i32, ptr %2, align 4, !tbaa !5
  %16 = icmp ult i32 %15, 24
  br i1 %16, label %17, label %20

17:                                               ; preds = %14
  %18 = load i32, ptr %1, align 4, !tbaa !5
  %19 = icmp sgt i32 %18, 0
  br label %20

20:                                               ; preds = %17, %14
  %21 = phi i1 [ false, %14 ], [ %19, %17 ]
  %22 = zext i1 %21 to i8
  store i8 %22, ptr %4, align 1, !tbaa !25
  %23 = load i8, ptr %4, align 1, !tbaa !25, !range !27, !noundef !28
  %24 = trunc i8 %23 to i1
  %25 = zext i1 %24 to i32
  %26 = load i32, ptr %1, align 4, !tbaa !5
  %27 = sub nsw i32 %26, %25
  store i32 %27, ptr %1, align 4, !tbaa !5
  call void @llvm.lifetime.start.p0(i64 4, ptr %5) #8
  store i32 0, ptr %5, align 4, !tbaa !5
  br label %28

28:                                               ; preds = %34, %20
  %29 = load i32, ptr %5, align 4, !tbaa !5
  %30 = load i32, ptr %1, align 4, !tbaa !5
  %31 = icmp slt i32 %29, %30
  br i1 %31, label %33, label %32

32:                                               ; preds = %28
  store i32 5, ptr %3, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr %5) #8
  br label %37

33:                                               ; preds = %28
  call void @put(ptr noundef @.str.7)
  br label %34

34:                                               ; preds = %33
  %35 = load i32, ptr %5, align 4, !tbaa !5
  %36 = add nsw i32 %35, 1
  store i32 %36, ptr %5, align 4, !tbaa !5
  br label %28, !llvm.loop !34

37:                                               ; preds = %32
  %38 = load i8, ptr %4, align 1, !tbaa !25, !range !27, !noundef !28
  %39 = trunc i8 %38 to i1
  br i1 %39, label %40, label %45

40:                                               ; preds = %37
  %41 = load i32, ptr %2, align 4, !tbaa !5
  %42 = icmp ult i32 %41, 22
  %43 = zext i1 %42 to i64
  %44 = select i1 %42, ptr @.str.8, ptr @.str.9
  call void @put(ptr noundef %44)
  br label %98

45:                                               ; preds = %37
  %46 = load i32, ptr %2, align 4, !tbaa !5
  %47 = icmp ult i32 %46, 36
  br i1 %47, label %48, label %58

48:                                               ; preds = %45
  %49 = load i32, ptr %1, align 4, !tbaa !5
  %50 = icmp slt i32 %49, 5
  br i1 %50, label %51, label %58

51:                                               ; preds = %48
  %52 = load i32, ptr %2, align 4, !tbaa !5
  %53 = icmp ult i32 %52, 33
  %54 = zext i1 %53 to i64
  %55 = select i1 %53, ptr @.str.10, ptr @.str.11
  call void @put(ptr noundef %55)
  call void @put_expression(i32 noundef 2)
  call void @put(ptr noundef @.str.12)
  %56 = load i32, ptr %1, align 4, !tbaa !5
  %57 = add nsw i32 %56, 1
  store i32 %57, ptr %1, align 4, !tbaa !5
  br label %97

58:                                               ; preds = %48, %45
  %59 = load i32, ptr %2, align 4, !tbaa !5
  %60 = icmp ult i32 %59, 42
  br i1 %60, label %61, label %62

61:                                               ; preds = %58
  call void @put(ptr noundef @.str.13)
  call void @put_words(i32 noundef 2, i32 noundef 9)
  br label %96

62:                                               ; preds = %58
  %63 = load i32, ptr %2, align 4, !tbaa !5
  %64 = icmp ult i32 %63, 44
  br i1 %64, label %65, label %66

65:                                               ; preds = %62
  call void @put(ptr noundef @.str.14)
  call void @put_words(i32 noundef 4, i32 noundef 9)
  call void @put(ptr noundef @.str.15)
  call void @put_words(i32 noundef 2, i32 noundef 9)
  call void @put(ptr noundef @.str.16)
  br label %95

66:                                               ; preds = %62
  %67 = load i32, ptr %2, align 4, !tbaa !5
  %68 = icmp ult i32 %67, 45
  br i1 %68, label %69, label %70

69:                                               ; preds = %66
  call void @put(ptr noundef @.str.17)
  call void @put_words(i32 noundef 2, i32 noundef 2)
  br label %94

70:                                               ; preds = %66
  %71 = load i32, ptr %2, align 4, !tbaa !5
  %72 = icmp ult i32 %71, 52
  br i1 %72, label %73, label %74

73:                                               ; preds = %70
  call void @put(ptr noundef @.str.18)
  call void @put_expression(i32 noundef 2)
  call void @put(ptr noundef @.str.19)
  br label %93

74:                                               ; preds = %70
  %75 = load i32, ptr %2, align 4, !tbaa !5
  %76 = icmp ult i32 %75, 66
  br i1 %76, label %77, label %82

77:                                               ; preds = %74
  %78 = call i32 @rnd_skewed(i32 noundef 7)
  %79 = zext i32 %78 to i64
  %80 = getelementptr inbounds [12 x ptr], ptr @keywords, i64 0, i64 %79
  %81 = load ptr, ptr %80, align 8, !tbaa !9
  call void @put(ptr noundef %81)
  call void @put(ptr noundef @.str.20)
  br label %82

82:                                               ; preds = %77, %74
  call void @put_name()
  %83 = load i32, ptr %2, align 4, !tbaa !5
  %84 = icmp ult i32 %83, 94
  br i1 %84, label %85, label %86

85:                                               ; preds = %82
  br label %91

86:                                               ; preds = %82
  %87 = load i32, ptr %2, align 4, !tbaa !5
  %88 = icmp ult i32 %87, 98
  %89 = zext i1 %88 to i64
  %90 = select i1 %88, ptr @.str.22, ptr @.str.23
  br label %91

91:                                               ; preds = %86, %85
  %92 = phi ptr [ @.str.21, %85 ], [ %90, %86 ]
  call void @put(ptr noundef %92)
  call void @put_expression(i32 noundef 3)
  call void @put(ptr noundef @.str.19)
  br label %93

93:                                               ; preds = %91, %73
  br label %94

94:                                               ; preds = %93, %69
  br label %95

95:                                               ; preds = %94, %65
  br label %96

96:                                               ; preds = %95, %61
  br label %97

97:                                               ; preds = %96, %51
  br label %98

98:                                               ; preds = %97, %40
  call void @llvm.lifetime.end.p0(i64 1, ptr %4) #8
  store i32 0, ptr %3, align 4
  br label %99

99:                                               ; preds = %98, %13
  call void @llvm.lifetime.end.p0(i64 4, ptr %2) #8
  %100 = load i32, ptr %3, align 4
  switch i32 %100, label %105 [
    i32 0, label %101
    i32 4, label %102
  ]

101:                                              ; preds = %99
  br label %102

102:                                              ; preds = %101, %99
  call void @put(ptr noundef @.str.24)
  br label %6, !llvm.loop !35

103:                                              ; preds = %6
  %104 = load ptr, ptr @cursor, align 8, !tbaa !9
  store i8 0, ptr %104, align 1, !tbaa !31
  call void @llvm.lifetime.end.p0(i64 4, ptr %1) #8
  ret void

105:                                              ; preds = %99
  unreachable
}

; Function Attrs: nounwind uwtable
define internal i64 @next_token(ptr noundef %0) #0 {
  %2 = alloca %struct.Token, align 4
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca i8, align 1
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  store ptr %0, ptr %3, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 4, ptr %4) #8
  store i32 0, ptr %4, align 4, !tbaa !5
  call void @llvm.lifetime.start.p0(i64 8, ptr %5) #8
  %11 = load ptr, ptr %3, align 8, !tbaa !9
  %12 = getelementptr inbounds %struct.Lexer, ptr %11, i32 0, i32 0
  %13 = load ptr, ptr %12, align 8, !tbaa !15
  store ptr %13, ptr %5, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 4, ptr %6) #8
  store i32 0, ptr %6, align 4, !tbaa !5
  call void @llvm.lifetime.start.p0(i64 8, ptr %7) #8
  %14 = load ptr, ptr %5, align 8, !tbaa !9
  store ptr %14, ptr %7, align 8, !tbaa !9
  br label %15

15:                                               ; preds = %468, %1
  call void @llvm.lifetime.start.p0(i64 1, ptr %8) #8
  %16 = load ptr, ptr %7, align 8, !tbaa !9
  %17 = load i8, ptr %16, align 1, !tbaa !31
  store i8 %17, ptr %8, align 1, !tbaa !31
  %18 = load i32, ptr %4, align 4, !tbaa !5
  switch i32 %18, label %464 [
    i32 0, label %19
    i32 1, label %69
    i32 2, label %102
    i32 3, label %112
    i32 4, label %138
    i32 5, label %182
    i32 6, label %208
    i32 7, label %225
    i32 8, label %239
    i32 9, label %282
    i32 10, label %318
    i32 11, label %346
    i32 13, label %364
    i32 12, label %370
    i32 14, label %394
    i32 15, label %445
  ]

19:                                               ; preds = %15
  %20 = load ptr, ptr %7, align 8, !tbaa !9
  store ptr %20, ptr %5, align 8, !tbaa !9
  %21 = load i8, ptr %8, align 1, !tbaa !31
  %22 = sext i8 %21 to i32
  store i32 %22, ptr %6, align 4, !tbaa !5
  %23 = load i8, ptr %8, align 1, !tbaa !31
  %24 = sext i8 %23 to i32
  switch i32 %24, label %45 [
    i32 0, label %25
    i32 10, label %29
    i32 32, label %34
    i32 9, label %34
    i32 13, label %34
    i32 40, label %35
    i32 41, label %35
    i32 91, label %35
    i32 93, label %35
    i32 123, label %35
    i32 125, label %35
    i32 44, label %35
    i32 59, label %35
    i32 46, label %35
    i32 63, label %35
    i32 58, label %35
    i32 126, label %35
    i32 43, label %41
    i32 45, label %41
    i32 42, label %41
    i32 37, label %41
    i32 38, label %41
    i32 124, label %41
    i32 94, label %41
    i32 60, label %41
    i32 62, label %41
    i32 61, label %41
    i32 33, label %41
    i32 34, label %42
    i32 39, label %42
    i32 47, label %43
    i32 35, label %44
  ]

25:                                               ; preds = %19
  %26 = load ptr, ptr %3, align 8, !tbaa !9
  %27 = load ptr, ptr %7, align 8, !tbaa !9
  %28 = call i64 @finish(ptr noundef %26, ptr noundef %27, i32 noundef 0, i32 noundef 0)
  store i64 %28, ptr %2, align 4
  store i32 1, ptr %9, align 4
  br label %465

29:                                               ; preds = %19
  %30 = load ptr, ptr %3, align 8, !tbaa !9
  %31 = getelementptr inbounds %struct.Lexer, ptr %30, i32 0, i32 1
  %32 = load i32, ptr %31, align 8, !tbaa !17
  %33 = add i32 %32, 1
  store i32 %33, ptr %31, align 8, !tbaa !17
  br label %68

34:                                               ; preds = %19, %19, %19
  br label %68

35:                                               ; preds = %19, %19, %19, %19, %19, %19, %19, %19, %19, %19, %19, %19
  %36 = load ptr, ptr %3, align 8, !tbaa !9
  %37 = load ptr, ptr %7, align 8, !tbaa !9
  %38 = getelementptr inbounds i8, ptr %37, i64 1
  %39 = load i32, ptr %6, align 4, !tbaa !5
  %40 = call i64 @finish(ptr noundef %36, ptr noundef %38, i32 noundef 7, i32 noundef %39)
  store i64 %40, ptr %2, align 4
  store i32 1, ptr %9, align 4
  br label %465

41:                                               ; preds = %19, %19, %19, %19, %19, %19, %19, %19, %19, %19, %19
  store i32 14, ptr %4, align 4, !tbaa !5
  br label %68

42:                                               ; preds = %19, %19
  store i32 8, ptr %4, align 4, !tbaa !5
  br label %68

43:                                               ; preds = %19
  store i32 10, ptr %4, align 4, !tbaa !5
  br label %68

44:                                               ; preds = %19
  store i32 15, ptr %4, align 4, !tbaa !5
  br label %68

45:                                               ; preds = %19
  %46 = load i8, ptr %8, align 1, !tbaa !31
  %47 = call zeroext i1 @is_letter(i8 noundef signext %46)
  br i1 %47, label %48, label %49

48:                                               ; preds = %45
  store i32 1, ptr %4, align 4, !tbaa !5
  br label %67

49:                                               ; preds = %45
  %50 = load i8, ptr %8, align 1, !tbaa !31
  %51 = call zeroext i1 @is_digit(i8 noundef signext %50)
  br i1 %51, label %52, label %60

52:                                               ; preds = %49
  %53 = load i32, ptr %6, align 4, !tbaa !5
  %54 = sub i32 %53, 48
  store i32 %54, ptr %6, align 4, !tbaa !5
  %55 = load i8, ptr %8, align 1, !tbaa !31
  %56 = sext i8 %55 to i32
  %57 = icmp eq i32 %56, 48
  %58 = zext i1 %57 to i64
  %59 = select i1 %57, i32 2, i32 3
  store i32 %59, ptr %4, align 4, !tbaa !5
  br label %66

60:                                               ; preds = %49
  %61 = load ptr, ptr %3, align 8, !tbaa !9
  %62 = load ptr, ptr %7, align 8, !tbaa !9
  %63 = getelementptr inbounds i8, ptr %62, i64 1
  %64 = load i32, ptr %6, align 4, !tbaa !5
  %65 = call i64 @finish(ptr noundef %61, ptr noundef %63, i32 noundef 10, i32 noundef %64)
  store i64 %65, ptr %2, align 4
  store i32 1, ptr %9, align 4
  br label %465

66:                                               ; preds = %52
  br label %67

67:                                               ; preds = %66, %48
  br label %68

68:                                               ; preds = %67, %44, %43, %42, %41, %34, %29
  br label %464

69:                                               ; preds = %15
  %70 = load i8, ptr %8, align 1, !tbaa !31
  %71 = call zeroext i1 @is_letter(i8 noundef signext %70)
  br i1 %71, label %96, label %72

72:                                               ; preds = %69
  %73 = load i8, ptr %8, align 1, !tbaa !31
  %74 = call zeroext i1 @is_digit(i8 noundef signext %73)
  br i1 %74, label %96, label %75

75:                                               ; preds = %72
  call void @llvm.lifetime.start.p0(i64 4, ptr %10) #8
  %76 = load ptr, ptr %5, align 8, !tbaa !9
  %77 = load ptr, ptr %7, align 8, !tbaa !9
  %78 = load ptr, ptr %5, align 8, !tbaa !9
  %79 = ptrtoint ptr %77 to i64
  %80 = ptrtoint ptr %78 to i64
  %81 = sub i64 %79, %80
  %82 = call i32 @keyword_index(ptr noundef %76, i64 noundef %81)
  store i32 %82, ptr %10, align 4, !tbaa !5
  %83 = load i32, ptr %10, align 4, !tbaa !5
  %84 = icmp sge i32 %83, 0
  br i1 %84, label %85, label %90

85:                                               ; preds = %75
  %86 = load ptr, ptr %3, align 8, !tbaa !9
  %87 = load ptr, ptr %7, align 8, !tbaa !9
  %88 = load i32, ptr %10, align 4, !tbaa !5
  %89 = call i64 @finish(ptr noundef %86, ptr noundef %87, i32 noundef 2, i32 noundef %88)
  store i64 %89, ptr %2, align 4
  store i32 1, ptr %9, align 4
  br label %95

90:                                               ; preds = %75
  %91 = load ptr, ptr %3, align 8, !tbaa !9
  %92 = load ptr, ptr %7, align 8, !tbaa !9
  %93 = load i32, ptr %6, align 4, !tbaa !5
  %94 = call i64 @finish(ptr noundef %91, ptr noundef %92, i32 noundef 1, i32 noundef %93)
  store i64 %94, ptr %2, align 4
  store i32 1, ptr %9, align 4
  br label %95

95:                                               ; preds = %90, %85
  call void @llvm.lifetime.end.p0(i64 4, ptr %10) #8
  br label %465

96:                                               ; preds = %72, %69
  %97 = load i32, ptr %6, align 4, !tbaa !5
  %98 = mul i32 %97, 37
  %99 = load i8, ptr %8, align 1, !tbaa !31
  %100 = sext i8 %99 to i32
  %101 = add i32 %98, %100
  store i32 %101, ptr %6, align 4, !tbaa !5
  br label %464

102:                                              ; preds = %15
  %103 = load i8, ptr %8, align 1, !tbaa !31
  %104 = sext i8 %103 to i32
  %105 = icmp eq i32 %104, 120
  br i1 %105, label %110, label %106

106:                                              ; preds = %102
  %107 = load i8, ptr %8, align 1, !tbaa !31
  %108 = sext i8 %107 to i32
  %109 = icmp eq i32 %108, 88
  br i1 %109, label %110, label %111

110:                                              ; preds = %106, %102
  store i32 4, ptr %4, align 4, !tbaa !5
  br label %464

111:                                              ; preds = %106
  store i32 3, ptr %4, align 4, !tbaa !5
  br label %112

112:                                              ; preds = %15, %111
  %113 = load i8, ptr %8, align 1, !tbaa !31
  %114 = call zeroext i1 @is_digit(i8 noundef signext %113)
  br i1 %114, label %115, label %122

115:                                              ; preds = %112
  %116 = load i32, ptr %6, align 4, !tbaa !5
  %117 = mul i32 %116, 10
  %118 = load i8, ptr %8, align 1, !tbaa !31
  %119 = sext i8 %118 to i32
  %120 = sub nsw i32 %119, 48
  %121 = add i32 %117, %120
  store i32 %121, ptr %6, align 4, !tbaa !5
  br label %137

122:                                              ; preds = %112
  %123 = load i8, ptr %8, align 1, !tbaa !31
  %124 = sext i8 %123 to i32
  %125 = icmp eq i32 %124, 46
  br i1 %125, label %126, label %127

126:                                              ; preds = %122
  store i32 5, ptr %4, align 4, !tbaa !5
  br label %136

127:                                              ; preds = %122
  %128 = load ptr, ptr %3, align 8, !tbaa !9
  %129 = load ptr, ptr %7, align 8, !tbaa !9
  %130 = load i8, ptr %8, align 1, !tbaa !31
  %131 = call zeroext i1 @is_letter(i8 noundef signext %130)
  %132 = zext i1 %131 to i64
  %133 = select i1 %131, i32 10, i32 3
  %134 = load i32, ptr %6, align 4, !tbaa !5
  %135 = call i64 @finish(ptr noundef %128, ptr noundef %129, i32 noundef %133, i32 noundef %134)
  store i64 %135, ptr %2, align 4
  store i32 1, ptr %9, align 4
  br label %465

136:                                              ; preds = %126
  br label %137

137:                                              ; preds = %136, %115
  br label %464

138:                                              ; preds = %15
  %139 = load i8, ptr %8, align 1, !tbaa !31
  %140 = call zeroext i1 @is_digit(i8 noundef signext %139)
  br i1 %140, label %141, label %148

141:                                              ; preds = %138
  %142 = load i32, ptr %6, align 4, !tbaa !5
  %143 = mul i32 %142, 16
  %144 = load i8, ptr %8, align 1, !tbaa !31
  %145 = sext i8 %144 to i32
  %146 = sub nsw i32 %145, 48
  %147 = add i32 %143, %146
  store i32 %147, ptr %6, align 4, !tbaa !5
  br label %181

148:                                              ; preds = %138
  %149 = load i8, ptr %8, align 1, !tbaa !31
  %150 = sext i8 %149 to i32
  %151 = or i32 %150, 32
  %152 = icmp sge i32 %151, 97
  br i1 %152, label %153, label %167

153:                                              ; preds = %148
  %154 = load i8, ptr %8, align 1, !tbaa !31
  %155 = sext i8 %154 to i32
  %156 = or i32 %155, 32
  %157 = icmp sle i32 %156, 102
  br i1 %157, label %158, label %167

158:                                              ; preds = %153
  %159 = load i32, ptr %6, align 4, !tbaa !5
  %160 = mul i32 %159, 16
  %161 = load i8, ptr %8, align 1, !tbaa !31
  %162 = sext i8 %161 to i32
  %163 = or i32 %162, 32
  %164 = sub nsw i32 %163, 97
  %165 = add nsw i32 %164, 10
  %166 = add i32 %160, %165
  store i32 %166, ptr %6, align 4, !tbaa !5
  br label %180

167:                                              ; preds = %153, %148
  %168 = load ptr, ptr %3, align 8, !tbaa !9
  %169 = load ptr, ptr %7, align 8, !tbaa !9
  %170 = load ptr, ptr %7, align 8, !tbaa !9
  %171 = load ptr, ptr %5, align 8, !tbaa !9
  %172 = ptrtoint ptr %170 to i64
  %173 = ptrtoint ptr %171 to i64
  %174 = sub i64 %172, %173
  %175 = icmp sgt i64 %174, 2
  %176 = zext i1 %175 to i64
  %177 = select i1 %175, i32 3, i32 10
  %178 = load i32, ptr %6, align 4, !tbaa !5
  %179 = call i64 @finish(ptr noundef %168, ptr noundef %169, i32 noundef %177, i32 noundef %178)
  store i64 %179, ptr %2, align 4
  store i32 1, ptr %9, align 4
  br label %465

180:                                              ; preds = %158
  br label %181

181:                                              ; preds = %180, %141
  br label %464

182:                                              ; preds = %15
  %183 = load i8, ptr %8, align 1, !tbaa !31
  %184 = call zeroext i1 @is_digit(i8 noundef signext %183)
  br i1 %184, label %185, label %192

185:                                              ; preds = %182
  %186 = load i32, ptr %6, align 4, !tbaa !5
  %187 = mul i32 %186, 10
  %188 = load i8, ptr %8, align 1, !tbaa !31
  %189 = sext i8 %188 to i32
  %190 = sub nsw i32 %189, 48
  %191 = add i32 %187, %190
  store i32 %191, ptr %6, align 4, !tbaa !5
  br label %207

192:                                              ; preds = %182
  %193 = load i8, ptr %8, align 1, !tbaa !31
  %194 = sext i8 %193 to i32
  %195 = icmp eq i32 %194, 101
  br i1 %195, label %200, label %196

196:                                              ; preds = %192
  %197 = load i8, ptr %8, align 1, !tbaa !31
  %198 = sext i8 %197 to i32
  %199 = icmp eq i32 %198, 69
  br i1 %199, label %200, label %201

200:                                              ; preds = %196, %192
  store i32 6, ptr %4, align 4, !tbaa !5
  br label %206

201:                                              ; preds = %196
  %202 = load ptr, ptr %3, align 8, !tbaa !9
  %203 = load ptr, ptr %7, align 8, !tbaa !9
  %204 = load i32, ptr %6, align 4, !tbaa !5
  %205 = call i64 @finish(ptr noundef %202, ptr noundef %203, i32 noundef 4, i32 noundef %204)
  store i64 %205, ptr %2, align 4
  store i32 1, ptr %9, align 4
  br label %465

206:                                              ; preds = %200
  br label %207

207:                                              ; preds = %206, %185
  br label %464

208:                                              ; preds = %15
  %209 = load i8, ptr %8, align 1, !tbaa !31
  %210 = sext i8 %209 to i32
  %211 = icmp ne i32 %210, 43
  br i1 %211, label %212, label %224

212:                                              ; preds = %208
  %213 = load i8, ptr %8, align 1, !tbaa !31
  %214 = sext i8 %213 to i32
  %215 = icmp ne i32 %214, 45
  br i1 %215, label %216, label %224

216:                                              ; preds = %212
  %217 = load i8, ptr %8, align 1, !tbaa !31
  %218 = call zeroext i1 @is_digit(i8 noundef signext %217)
  br i1 %218, label %224, label %219

219:                                              ; preds = %216
  %220 = load ptr, ptr %3, align 8, !tbaa !9
  %221 = load ptr, ptr %7, align 8, !tbaa !9
  %222 = load i32, ptr %6, align 4, !tbaa !5
  %223 = call i64 @finish(ptr noundef %220, ptr noundef %221, i32 noundef 10, i32 noundef %222)
  store i64 %223, ptr %2, align 4
  store i32 1, ptr %9, align 4
  br label %465

224:                                              ; preds = %216, %212, %208
  store i32 7, ptr %4, align 4, !tbaa !5
  br label %464

225:                                              ; preds = %15
  %226 = load i8, ptr %8, align 1, !tbaa !31
  %227 = call zeroext i1 @is_digit(i8 noundef signext %226)
  br i1 %227, label %233, label %228

228:                                              ; preds = %225
  %229 = load ptr, ptr %3, align 8, !tbaa !9
  %230 = load ptr, ptr %7, align 8, !tbaa !9
  %231 = load i32, ptr %6, align 4, !tbaa !5
  %232 = call i64 @finish(ptr noundef %229, ptr noundef %230, i32 noundef 4, i32 noundef %231)
  store i64 %232, ptr %2, align 4
  store i32 1, ptr %9, align 4
  br label %465

233:                                              ; preds = %225
  %234 = load i8, ptr %8, align 1, !tbaa !31
  %235 = sext i8 %234 to i32
  %236 = shl i32 %235, 24
  %237 = load i32, ptr %6, align 4, !tbaa !5
  %238 = add i32 %237, %236
  store i32 %238, ptr %6, align 4, !tbaa !5
  br label %464

239:                                              ; preds = %15
  %240 = load i8, ptr %8, align 1, !tbaa !31
  %241 = sext i8 %240 to i32
  %242 = icmp eq i32 %241, 10
  br i1 %242, label %247, label %243

243:                                              ; preds = %239
  %244 = load i8, ptr %8, align 1, !tbaa !31
  %245 = sext i8 %244 to i32
  %246 = icmp eq i32 %245, 0
  br i1 %246, label %247, label %252

247:                                              ; preds = %243, %239
  %248 = load ptr, ptr %3, align 8, !tbaa !9
  %249 = load ptr, ptr %7, align 8, !tbaa !9
  %250 = load i32, ptr %6, align 4, !tbaa !5
  %251 = call i64 @finish(ptr noundef %248, ptr noundef %249, i32 noundef 10, i32 noundef %250)
  store i64 %251, ptr %2, align 4
  store i32 1, ptr %9, align 4
  br label %465

252:                                              ; preds = %243
  %253 = load i8, ptr %8, align 1, !tbaa !31
  %254 = sext i8 %253 to i32
  %255 = load ptr, ptr %5, align 8, !tbaa !9
  %256 = load i8, ptr %255, align 1, !tbaa !31
  %257 = sext i8 %256 to i32
  %258 = icmp eq i32 %254, %257
  br i1 %258, label %259, label %270

259:                                              ; preds = %252
  %260 = load ptr, ptr %3, align 8, !tbaa !9
  %261 = load ptr, ptr %7, align 8, !tbaa !9
  %262 = getelementptr inbounds i8, ptr %261, i64 1
  %263 = load i8, ptr %8, align 1, !tbaa !31
  %264 = sext i8 %263 to i32
  %265 = icmp eq i32 %264, 34
  %266 = zext i1 %265 to i64
  %267 = select i1 %265, i32 5, i32 6
  %268 = load i32, ptr %6, align 4, !tbaa !5
  %269 = call i64 @finish(ptr noundef %260, ptr noundef %262, i32 noundef %267, i32 noundef %268)
  store i64 %269, ptr %2, align 4
  store i32 1, ptr %9, align 4
  br label %465

270:                                              ; preds = %252
  %271 = load i8, ptr %8, align 1, !tbaa !31
  %272 = sext i8 %271 to i32
  %273 = icmp eq i32 %272, 92
  br i1 %273, label %274, label %275

274:                                              ; preds = %270
  store i32 9, ptr %4, align 4, !tbaa !5
  br label %281

275:                                              ; preds = %270
  %276 = load i32, ptr %6, align 4, !tbaa !5
  %277 = mul i32 %276, 37
  %278 = load i8, ptr %8, align 1, !tbaa !31
  %279 = sext i8 %278 to i32
  %280 = add i32 %277, %279
  store i32 %280, ptr %6, align 4, !tbaa !5
  br label %281

281:                                              ; preds = %275, %274
  br label %464

282:                                              ; preds = %15
  %283 = load i8, ptr %8, align 1, !tbaa !31
  %284 = sext i8 %283 to i32
  %285 = icmp eq i32 %284, 0
  br i1 %285, label %286, label %291

286:                                              ; preds = %282
  %287 = load ptr, ptr %3, align 8, !tbaa !9
  %288 = load ptr, ptr %7, align 8, !tbaa !9
  %289 = load i32, ptr %6, align 4, !tbaa !5
  %290 = call i64 @finish(ptr noundef %287, ptr noundef %288, i32 noundef 10, i32 noundef %289)
  store i64 %290, ptr %2, align 4
  store i32 1, ptr %9, align 4
  br label %465

291:                                              ; preds = %282
  %292 = load i32, ptr %6, align 4, !tbaa !5
  %293 = mul i32 %292, 37
  %294 = load i8, ptr %8, align 1, !tbaa !31
  %295 = sext i8 %294 to i32
  %296 = icmp eq i32 %295, 110
  br i1 %296, label %297, label %298

297:                                              ; preds = %291
  br label %315

298:                                              ; preds = %291
  %299 = load i8, ptr %8, align 1, !tbaa !31
  %300 = sext i8 %299 to i32
  %301 = icmp eq i32 %300, 116
  br i1 %301, label %302, label %303

302:                                              ; preds = %298
  br label %313

303:                                              ; preds = %298
  %304 = load i8, ptr %8, align 1, !tbaa !31
  %305 = sext i8 %304 to i32
  %306 = icmp eq i32 %305, 48
  br i1 %306, label %307, label %308

307:                                              ; preds = %303
  br label %311

308:                                              ; preds = %303
  %309 = load i8, ptr %8, align 1, !tbaa !31
  %310 = sext i8 %309 to i32
  br label %311

311:                                              ; preds = %308, %307
  %312 = phi i32 [ 0, %307 ], [ %310, %308 ]
  br label %313

313:                                              ; preds = %311, %302
  %314 = phi i32 [ 9, %302 ], [ %312, %311 ]
  br label %315

315:                                              ; preds = %313, %297
  %316 = phi i32 [ 10, %297 ], [ %314, %313 ]
  %317 = add i32 %293, %316
  store i32 %317, ptr %6, align 4, !tbaa !5
  store i32 8, ptr %4, align 4, !tbaa !5
  br label %464

318:                                              ; preds = %15
  %319 = load i8, ptr %8, align 1, !tbaa !31
  %320 = sext i8 %319 to i32
  %321 = icmp eq i32 %320, 47
  br i1 %321, label %322, label %323

322:                                              ; preds = %318
  store i32 11, ptr %4, align 4, !tbaa !5
  br label %345

323:                                              ; preds = %318
  %324 = load i8, ptr %8, align 1, !tbaa !31
  %325 = sext i8 %324 to i32
  %326 = icmp eq i32 %325, 42
  br i1 %326, label %327, label %328

327:                                              ; preds = %323
  store i32 12, ptr %4, align 4, !tbaa !5
  br label %344

328:                                              ; preds = %323
  %329 = load ptr, ptr %3, align 8, !tbaa !9
  %330 = load ptr, ptr %7, align 8, !tbaa !9
  %331 = load i8, ptr %8, align 1, !tbaa !31
  %332 = sext i8 %331 to i32
  %333 = icmp eq i32 %332, 61
  %334 = zext i1 %333 to i32
  %335 = sext i32 %334 to i64
  %336 = getelementptr inbounds i8, ptr %330, i64 %335
  %337 = load i32, ptr %6, align 4, !tbaa !5
  %338 = load i8, ptr %8, align 1, !tbaa !31
  %339 = sext i8 %338 to i32
  %340 = icmp eq i32 %339, 61
  %341 = zext i1 %340 to i32
  %342 = add i32 %337, %341
  %343 = call i64 @finish(ptr noundef %329, ptr noundef %336, i32 noundef 8, i32 noundef %342)
  store i64 %343, ptr %2, align 4
  store i32 1, ptr %9, align 4
  br label %465

344:                                              ; preds = %327
  br label %345

345:                                              ; preds = %344, %322
  br label %464

346:                                              ; preds = %15
  %347 = load i8, ptr %8, align 1, !tbaa !31
  %348 = sext i8 %347 to i32
  %349 = icmp eq i32 %348, 0
  br i1 %349, label %350, label %354

350:                                              ; preds = %346
  %351 = load ptr, ptr %3, align 8, !tbaa !9
  %352 = load ptr, ptr %7, align 8, !tbaa !9
  %353 = call i64 @finish(ptr noundef %351, ptr noundef %352, i32 noundef 0, i32 noundef 0)
  store i64 %353, ptr %2, align 4
  store i32 1, ptr %9, align 4
  br label %465

354:                                              ; preds = %346
  %355 = load i8, ptr %8, align 1, !tbaa !31
  %356 = sext i8 %355 to i32
  %357 = icmp eq i32 %356, 10
  br i1 %357, label %358, label %363

358:                                              ; preds = %354
  %359 = load ptr, ptr %3, align 8, !tbaa !9
  %360 = getelementptr inbounds %struct.Lexer, ptr %359, i32 0, i32 1
  %361 = load i32, ptr %360, align 8, !tbaa !17
  %362 = add i32 %361, 1
  store i32 %362, ptr %360, align 8, !tbaa !17
  store i32 0, ptr %4, align 4, !tbaa !5
  br label %363

363:                                              ; preds = %358, %354
  br label %464

364:                                              ; preds = %15
  %365 = load i8, ptr %8, align 1, !tbaa !31
  %366 = sext i8 %365 to i32
  %367 = icmp eq i32 %366, 47
  br i1 %367, label %368, label %369

368:                                              ; preds = %364
  store i32 0, ptr %4, align 4, !tbaa !5
  br label %464

369:                                              ; preds = %364
  store i32 12, ptr %4, align 4, !tbaa !5
  br label %370

370:                                              ; preds = %15, %369
  %371 = load i8, ptr %8, align 1, !tbaa !31
  %372 = sext i8 %371 to i32
  %373 = icmp eq i32 %372, 0
  br i1 %373, label %374, label %378

374:                                              ; preds = %370
  %375 = load ptr, ptr %3, align 8, !tbaa !9
  %376 = load ptr, ptr %7, align 8, !tbaa !9
  %377 = call i64 @finish(ptr noundef %375, ptr noundef %376, i32 noundef 10, i32 noundef 0)
  store i64 %377, ptr %2, align 4
  store i32 1, ptr %9, align 4
  br label %465

378:                                              ; preds = %370
  %379 = load i8, ptr %8, align 1, !tbaa !31
  %380 = sext i8 %379 to i32
  %381 = icmp eq i32 %380, 10
  br i1 %381, label %382, label %387

382:                                              ; preds = %378
  %383 = load ptr, ptr %3, align 8, !tbaa !9
  %384 = getelementptr inbounds %struct.Lexer, ptr %383, i32 0, i32 1
  %385 = load i32, ptr %384, align 8, !tbaa !17
  %386 = add i32 %385, 1
  store i32 %386, ptr %384, align 8, !tbaa !17
  br label %393

387:                                              ; preds = %378
  %388 = load i8, ptr %8, align 1, !tbaa !31
  %389 = sext i8 %388 to i32
  %390 = icmp eq i32 %389, 42
  br i1 %390, label %391, label %392

391:                                              ; preds = %387
  store i32 13, ptr %4, align 4, !tbaa !5
  br label %392

392:                                              ; preds = %391, %387
  br label %393

393:                                              ; preds = %392, %382
  br label %464

394:                                              ; preds = %15
  %395 = load i8, ptr %8, align 1, !tbaa !31
  %396 = sext i8 %395 to i32
  %397 = icmp eq i32 %396, 61
  br i1 %397, label %430, label %398

398:                                              ; preds = %394
  %399 = load ptr, ptr %5, align 8, !tbaa !9
  %400 = load i8, ptr %399, align 1, !tbaa !31
  %401 = sext i8 %400 to i32
  %402 = icmp eq i32 %401, 45
  br i1 %402, label %403, label %407

403:                                              ; preds = %398
  %404 = load i8, ptr %8, align 1, !tbaa !31
  %405 = sext i8 %404 to i32
  %406 = icmp eq i32 %405, 62
  br i1 %406, label %430, label %407

407:                                              ; preds = %403, %398
  %408 = load i8, ptr %8, align 1, !tbaa !31
  %409 = sext i8 %408 to i32
  %410 = load ptr, ptr %5, align 8, !tbaa !9
  %411 = load i8, ptr %410, align 1, !tbaa !31
  %412 = sext i8 %411 to i32
  %413 = icmp eq i32 %409, %412
  br i1 %413, label %414, label %440

414:                                              ; preds = %407
  %415 = load i8, ptr %8, align 1, !tbaa !31
  %416 = sext i8 %415 to i32
  %417 = icmp ne i32 %416, 42
  br i1 %417, label %418, label %440

418:                                              ; preds = %414
  %419 = load i8, ptr %8, align 1, !tbaa !31
  %420 = sext i8 %419 to i32
  %421 = icmp ne i32 %420, 37
  br i1 %421, label %422, label %440

422:                                              ; preds = %418
  %423 = load i8, ptr %8, align 1, !tbaa !31
  %424 = sext i8 %423 to i32
  %425 = icmp ne i32 %424, 94
  br i1 %425, label %426, label %440

426:                                              ; preds = %422
  %427 = load i8, ptr %8, align 1, !tbaa !31
  %428 = sext i8 %427 to i32
  %429 = icmp ne i32 %428, 33
  br i1 %429, label %430, label %440

430:                                              ; preds = %426, %403, %394
  %431 = load ptr, ptr %3, align 8, !tbaa !9
  %432 = load ptr, ptr %7, align 8, !tbaa !9
  %433 = getelementptr inbounds i8, ptr %432, i64 1
  %434 = load i32, ptr %6, align 4, !tbaa !5
  %435 = shl i32 %434, 8
  %436 = load i8, ptr %8, align 1, !tbaa !31
  %437 = sext i8 %436 to i32
  %438 = or i32 %435, %437
  %439 = call i64 @finish(ptr noundef %431, ptr noundef %433, i32 noundef 8, i32 noundef %438)
  store i64 %439, ptr %2, align 4
  store i32 1, ptr %9, align 4
  br label %465

440:                                              ; preds = %426, %422, %418, %414, %407
  %441 = load ptr, ptr %3, align 8, !tbaa !9
  %442 = load ptr, ptr %7, align 8, !tbaa !9
  %443 = load i32, ptr %6, align 4, !tbaa !5
  %444 = call i64 @finish(ptr noundef %441, ptr noundef %442, i32 noundef 8, i32 noundef %443)
  store i64 %444, ptr %2, align 4
  store i32 1, ptr %9, align 4
  br label %465

445:                                              ; preds = %15
  %446 = load i8, ptr %8, align 1, !tbaa !31
  %447 = sext i8 %446 to i32
  %448 = icmp eq i32 %447, 10
  br i1 %448, label %453, label %449

449:                                              ; preds = %445
  %450 = load i8, ptr %8, align 1, !tbaa !31
  %451 = sext i8 %450 to i32
  %452 = icmp eq i32 %451, 0
  br i1 %452, label %453, label %463

453:                                              ; preds = %449, %445
  %454 = load ptr, ptr %3, align 8, !tbaa !9
  %455 = load ptr, ptr %7, align 8, !tbaa !9
  %456 = load ptr, ptr %7, align 8, !tbaa !9
  %457 = load ptr, ptr %5, align 8, !tbaa !9
  %458 = ptrtoint ptr %456 to i64
  %459 = ptrtoint ptr %457 to i64
  %460 = sub i64 %458, %459
  %461 = trunc i64 %460 to i32
  %462 = call i64 @finish(ptr noundef %454, ptr noundef %455, i32 noundef 9, i32 noundef %461)
  store i64 %462, ptr %2, align 4
  store i32 1, ptr %9, align 4
  br label %465

463:                                              ; preds = %449
  br label %464

464:                                              ; preds = %15, %463, %393, %368, %363, %345, %315, %281, %233, %224, %207, %181, %137, %110, %96, %68
  store i32 0, ptr %9, align 4
  br label %465

465:                                              ; preds = %464, %453, %440, %430, %374, %350, %328, %286, %259, %247, %228, %219, %201, %167, %127, %95, %60, %35, %25
  call void @llvm.lifetime.end.p0(i64 1, ptr %8) #8
  %466 = load i32, ptr %9, align 4
  switch i32 %466, label %471 [
    i32 0, label %467
  ]

467:                                              ; preds = %465
  br label %468

468:                                              ; preds = %467
  %469 = load ptr, ptr %7, align 8, !tbaa !9
  %470 = getelementptr inbounds i8, ptr %469, i32 1
  store ptr %470, ptr %7, align 8, !tbaa !9
  br label %15

471:                                              ; preds = %465
  call void @llvm.lifetime.end.p0(i64 8, ptr %7) #8
  call void @llvm.lifetime.end.p0(i64 4, ptr %6) #8
  call void @llvm.lifetime.end.p0(i64 8, ptr %5) #8
  call void @llvm.lifetime.end.p0(i64 4, ptr %4) #8
  %472 = load i64, ptr %2, align 4
  ret i64 %472
}

; Function Attrs: inlinehint nounwind uwtable
define internal i64 @mix(i64 noundef %0, i64 noundef %1) #2 {
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  store i64 %0, ptr %3, align 8, !tbaa !11
  store i64 %1, ptr %4, align 8, !tbaa !11
  %5 = load i64, ptr %3, align 8, !tbaa !11
  %6 = load i64, ptr %4, align 8, !tbaa !11
  %7 = xor i64 %5, %6
  %8 = mul i64 %7, -8125781093591702415
  %9 = add i64 %8, 1
  store i64 %9, ptr %3, align 8, !tbaa !11
  %10 = load i64, ptr %3, align 8, !tbaa !11
  %11 = load i64, ptr %3, align 8, !tbaa !11
  %12 = lshr i64 %11, 29
  %13 = xor i64 %10, %12
  ret i64 %13
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #4

; Function Attrs: inlinehint nounwind uwtable
define internal void @print_sum(ptr noundef %0, i64 noundef %1) #2 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8, !tbaa !9
  store i64 %1, ptr %4, align 8, !tbaa !11
  %5 = load ptr, ptr %3, align 8, !tbaa !9
  %6 = load i64, ptr %4, align 8, !tbaa !11
  %7 = call i32 (ptr, ...) @printf(ptr noundef @.str.69, ptr noundef %5, i64 noundef %6)
  ret void
}

; Function Attrs: inlinehint nounwind uwtable
define internal i64 @mix_bytes(i64 noundef %0, ptr noundef %1, i64 noundef %2) #2 {
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  store i64 %0, ptr %4, align 8, !tbaa !11
  store ptr %1, ptr %5, align 8, !tbaa !9
  store i64 %2, ptr %6, align 8, !tbaa !11
  call void @llvm.lifetime.start.p0(i64 8, ptr %7) #8
  %9 = load ptr, ptr %5, align 8, !tbaa !9
  store ptr %9, ptr %7, align 8, !tbaa !9
  br label %10

10:                                               ; preds = %18, %3
  %11 = load i64, ptr %6, align 8, !tbaa !11
  %12 = icmp uge i64 %11, 8
  br i1 %12, label %13, label %23

13:                                               ; preds = %10
  call void @llvm.lifetime.start.p0(i64 8, ptr %8) #8
  %14 = load ptr, ptr %7, align 8, !tbaa !9
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 1 %14, i64 8, i1 false)
  %15 = load i64, ptr %4, align 8, !tbaa !11
  %16 = load i64, ptr %8, align 8, !tbaa !11
  %17 = call i64 @mix(i64 noundef %15, i64 noundef %16)
  store i64 %17, ptr %4, align 8, !tbaa !11
  call void @llvm.lifetime.end.p0(i64 8, ptr %8) #8
  br label %18

18:                                               ; preds = %13
  %19 = load ptr, ptr %7, align 8, !tbaa !9
  %20 = getelementptr inbounds i8, ptr %19, i64 8
  store ptr %20, ptr %7, align 8, !tbaa !9
  %21 = load i64, ptr %6, align 8, !tbaa !11
  %22 = sub i64 %21, 8
  store i64 %22, ptr %6, align 8, !tbaa !11
  br label %10, !llvm.loop !36

23:                                               ; preds = %10
  br label %24

24:                                               ; preds = %28, %23
  %25 = load i64, ptr %6, align 8, !tbaa !11
  %26 = add i64 %25, -1
  store i64 %26, ptr %6, align 8, !tbaa !11
  %27 = icmp ugt i64 %25, 0
  br i1 %27, label %28, label %35

28:                                               ; preds = %24
  %29 = load i64, ptr %4, align 8, !tbaa !11
  %30 = load ptr, ptr %7, align 8, !tbaa !9
  %31 = getelementptr inbounds i8, ptr %30, i32 1
  store ptr %31, ptr %7, align 8, !tbaa !9
  %32 = load i8, ptr %30, align 1, !tbaa !31
  %33 = zext i8 %32 to i64
  %34 = call i64 @mix(i64 noundef %29, i64 noundef %33)
  store i64 %34, ptr %4, align 8, !tbaa !11
  br label %24, !llvm.loop !37

35:                                               ; preds = %24
  %36 = load i64, ptr %4, align 8, !tbaa !11
  call void @llvm.lifetime.end.p0(i64 8, ptr %7) #8
  ret i64 %36
}

; Function Attrs: inlinehint nounwind uwtable
define internal void @print_count(ptr noundef %0, i64 noundef %1) #2 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8, !tbaa !9
  store i64 %1, ptr %4, align 8, !tbaa !11
  %5 = load ptr, ptr %3, align 8, !tbaa !9
  %6 = load i64, ptr %4, align 8, !tbaa !11
  %7 = call i32 (ptr, ...) @printf(ptr noundef @.str.70, ptr noundef %5, i64 noundef %6)
  ret void
}

; Function Attrs: nounwind
declare i64 @strtoll(ptr noundef, ptr noundef, i32 noundef) #5

; Function Attrs: nounwind
declare i32 @fprintf(ptr noundef, ptr noundef, ...) #5

; Function Attrs: noreturn nounwind
declare void @exit(i32 noundef) #6

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @rnd_range(i32 noundef %0, i32 noundef %1) #2 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  store i32 %0, ptr %3, align 4, !tbaa !5
  store i32 %1, ptr %4, align 4, !tbaa !5
  %5 = load i32, ptr %3, align 4, !tbaa !5
  %6 = load i32, ptr %4, align 4, !tbaa !5
  %7 = load i32, ptr %3, align 4, !tbaa !5
  %8 = sub nsw i32 %6, %7
  %9 = add nsw i32 %8, 1
  %10 = call i32 @rnd_below(i32 noundef %9)
  %11 = add nsw i32 %5, %10
  ret i32 %11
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

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @rnd() #2 {
  %1 = alloca i64, align 8
  %2 = load i64, ptr @rnd_state, align 8, !tbaa !11
  %3 = mul i64 %2, -3194757082000464243
  %4 = add i64 %3, 6620792224124031735
  store i64 %4, ptr @rnd_state, align 8, !tbaa !11
  call void @llvm.lifetime.start.p0(i64 8, ptr %1) #8
  %5 = load i64, ptr @rnd_state, align 8, !tbaa !11
  %6 = load i64, ptr @rnd_state, align 8, !tbaa !11
  %7 = lshr i64 %6, 31
  %8 = xor i64 %5, %7
  store i64 %8, ptr %1, align 8, !tbaa !11
  %9 = load i64, ptr %1, align 8, !tbaa !11
  %10 = mul i64 %9, -6430602283547390173
  %11 = lshr i64 %10, 32
  %12 = trunc i64 %11 to i32
  call void @llvm.lifetime.end.p0(i64 8, ptr %1) #8
  ret i32 %12
}

; Function Attrs: nounwind uwtable
define internal void @put(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !9
  br label %3

3:                                                ; preds = %7, %1
  %4 = load ptr, ptr %2, align 8, !tbaa !9
  %5 = load i8, ptr %4, align 1, !tbaa !31
  %6 = icmp ne i8 %5, 0
  br i1 %6, label %7, label %13

7:                                                ; preds = %3
  %8 = load ptr, ptr %2, align 8, !tbaa !9
  %9 = getelementptr inbounds i8, ptr %8, i32 1
  store ptr %9, ptr %2, align 8, !tbaa !9
  %10 = load i8, ptr %8, align 1, !tbaa !31
  %11 = load ptr, ptr @cursor, align 8, !tbaa !9
  %12 = getelementptr inbounds i8, ptr %11, i32 1
  store ptr %12, ptr @cursor, align 8, !tbaa !9
  store i8 %10, ptr %11, align 1, !tbaa !31
  br label %3, !llvm.loop !38

13:                                               ; preds = %3
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @put_expression(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  store i32 %0, ptr %2, align 4, !tbaa !5
  call void @llvm.lifetime.start.p0(i64 4, ptr %3) #8
  %5 = load i32, ptr %2, align 4, !tbaa !5
  %6 = icmp sgt i32 %5, 0
  %7 = zext i1 %6 to i64
  %8 = select i1 %6, i32 1000, i32 650
  %9 = call i32 @rnd_below(i32 noundef %8)
  store i32 %9, ptr %3, align 4, !tbaa !5
  %10 = load i32, ptr %3, align 4, !tbaa !5
  %11 = icmp ult i32 %10, 380
  br i1 %11, label %12, label %13

12:                                               ; preds = %1
  call void @put_name()
  br label %108

13:                                               ; preds = %1
  %14 = load i32, ptr %3, align 4, !tbaa !5
  %15 = icmp ult i32 %14, 460
  br i1 %15, label %16, label %21

16:                                               ; preds = %13
  call void @put_name()
  %17 = load i32, ptr %3, align 4, !tbaa !5
  %18 = icmp ult i32 %17, 435
  %19 = zext i1 %18 to i64
  %20 = select i1 %18, ptr @.str.39, ptr @.str.40
  call void @put(ptr noundef %20)
  call void @put_name()
  br label %107

21:                                               ; preds = %13
  %22 = load i32, ptr %3, align 4, !tbaa !5
  %23 = icmp ult i32 %22, 570
  br i1 %23, label %24, label %29

24:                                               ; preds = %21
  %25 = load i32, ptr %3, align 4, !tbaa !5
  %26 = icmp ult i32 %25, 550
  %27 = zext i1 %26 to i64
  %28 = select i1 %26, i32 1, i32 5
  call void @put_digits(i32 noundef 1, i32 noundef %28)
  br label %106

29:                                               ; preds = %21
  %30 = load i32, ptr %3, align 4, !tbaa !5
  %31 = icmp ult i32 %30, 585
  br i1 %31, label %32, label %33

32:                                               ; preds = %29
  call void @put(ptr noundef @.str.41)
  call void @put_random(ptr noundef @.str.42, i32 noundef 22, i32 noundef 2, i32 noundef 8)
  br label %105

33:                                               ; preds = %29
  %34 = load i32, ptr %3, align 4, !tbaa !5
  %35 = icmp ult i32 %34, 597
  br i1 %35, label %36, label %41

36:                                               ; preds = %33
  call void @put_digits(i32 noundef 1, i32 noundef 3)
  call void @put(ptr noundef @.str.40)
  call void @put_digits(i32 noundef 1, i32 noundef 5)
  %37 = load i32, ptr %3, align 4, !tbaa !5
  %38 = icmp ult i32 %37, 587
  %39 = zext i1 %38 to i64
  %40 = select i1 %38, ptr @.str.43, ptr @.str.44
  call void @put(ptr noundef %40)
  br label %104

41:                                               ; preds = %33
  %42 = load i32, ptr %3, align 4, !tbaa !5
  %43 = icmp ult i32 %42, 635
  br i1 %43, label %44, label %49

44:                                               ; preds = %41
  call void @put(ptr noundef @.str.45)
  call void @put_words(i32 noundef 1, i32 noundef 4)
  %45 = load i32, ptr %3, align 4, !tbaa !5
  %46 = icmp ult i32 %45, 607
  %47 = zext i1 %46 to i64
  %48 = select i1 %46, ptr @.str.46, ptr @.str.45
  call void @put(ptr noundef %48)
  br label %103

49:                                               ; preds = %41
  %50 = load i32, ptr %3, align 4, !tbaa !5
  %51 = icmp ult i32 %50, 649
  br i1 %51, label %52, label %57

52:                                               ; preds = %49
  %53 = load i32, ptr %3, align 4, !tbaa !5
  %54 = icmp ult i32 %53, 638
  %55 = zext i1 %54 to i64
  %56 = select i1 %54, ptr @.str.47, ptr @.str.48
  call void @put(ptr noundef %56)
  br label %102

57:                                               ; preds = %49
  %58 = load i32, ptr %3, align 4, !tbaa !5
  %59 = icmp ult i32 %58, 650
  br i1 %59, label %60, label %64

60:                                               ; preds = %57
  %61 = call zeroext i1 @rnd_permille(i32 noundef 500)
  %62 = zext i1 %61 to i64
  %63 = select i1 %61, ptr @.str.49, ptr @.str.50
  call void @put(ptr noundef %63)
  br label %101

64:                                               ; preds = %57
  %65 = load i32, ptr %3, align 4, !tbaa !5
  %66 = icmp ult i32 %65, 850
  br i1 %66, label %67, label %76

67:                                               ; preds = %64
  %68 = load i32, ptr %2, align 4, !tbaa !5
  %69 = sub nsw i32 %68, 1
  call void @put_expression(i32 noundef %69)
  %70 = call i32 @rnd_skewed(i32 noundef 14)
  %71 = zext i32 %70 to i64
  %72 = getelementptr inbounds [14 x ptr], ptr @put_expression.operators, i64 0, i64 %71
  %73 = load ptr, ptr %72, align 8, !tbaa !9
  call void @put(ptr noundef %73)
  %74 = load i32, ptr %2, align 4, !tbaa !5
  %75 = sub nsw i32 %74, 1
  call void @put_expression(i32 noundef %75)
  br label %100

76:                                               ; preds = %64
  %77 = load i32, ptr %3, align 4, !tbaa !5
  %78 = icmp ult i32 %77, 960
  br i1 %78, label %79, label %96

79:                                               ; preds = %76
  call void @put_name()
  call void @put(ptr noundef @.str.51)
  call void @llvm.lifetime.start.p0(i64 4, ptr %4) #8
  %80 = call i32 @rnd_range(i32 noundef 1, i32 noundef 3)
  store i32 %80, ptr %4, align 4, !tbaa !5
  br label %81

81:                                               ; preds = %92, %79
  %82 = load i32, ptr %4, align 4, !tbaa !5
  %83 = icmp sgt i32 %82, 0
  br i1 %83, label %85, label %84

84:                                               ; preds = %81
  call void @llvm.lifetime.end.p0(i64 4, ptr %4) #8
  br label %95

85:                                               ; preds = %81
  %86 = load i32, ptr %2, align 4, !tbaa !5
  %87 = sub nsw i32 %86, 1
  call void @put_expression(i32 noundef %87)
  %88 = load i32, ptr %4, align 4, !tbaa !5
  %89 = icmp sgt i32 %88, 1
  %90 = zext i1 %89 to i64
  %91 = select i1 %89, ptr @.str.52, ptr @.str.53
  call void @put(ptr noundef %91)
  br label %92

92:                                               ; preds = %85
  %93 = load i32, ptr %4, align 4, !tbaa !5
  %94 = add nsw i32 %93, -1
  store i32 %94, ptr %4, align 4, !tbaa !5
  br label %81, !llvm.loop !39

95:                                               ; preds = %84
  br label %99

96:                                               ; preds = %76
  call void @put_name()
  call void @put(ptr noundef @.str.54)
  %97 = load i32, ptr %2, align 4, !tbaa !5
  %98 = sub nsw i32 %97, 1
  call void @put_expression(i32 noundef %98)
  call void @put(ptr noundef @.str.55)
  br label %99

99:                                               ; preds = %96, %95
  br label %100

100:                                              ; preds = %99, %67
  br label %101

101:                                              ; preds = %100, %60
  br label %102

102:                                              ; preds = %101, %52
  br label %103

103:                                              ; preds = %102, %44
  br label %104

104:                                              ; preds = %103, %36
  br label %105

105:                                              ; preds = %104, %32
  br label %106

106:                                              ; preds = %105, %24
  br label %107

107:                                              ; preds = %106, %16
  br label %108

108:                                              ; preds = %107, %12
  call void @llvm.lifetime.end.p0(i64 4, ptr %3) #8
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @put_words(i32 noundef %0, i32 noundef %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  store i32 %0, ptr %3, align 4, !tbaa !5
  store i32 %1, ptr %4, align 4, !tbaa !5
  call void @llvm.lifetime.start.p0(i64 4, ptr %5) #8
  %6 = load i32, ptr %3, align 4, !tbaa !5
  %7 = load i32, ptr %4, align 4, !tbaa !5
  %8 = call i32 @rnd_range(i32 noundef %6, i32 noundef %7)
  store i32 %8, ptr %5, align 4, !tbaa !5
  br label %9

9:                                                ; preds = %14, %2
  %10 = load i32, ptr %5, align 4, !tbaa !5
  %11 = icmp sgt i32 %10, 0
  br i1 %11, label %13, label %12

12:                                               ; preds = %9
  call void @llvm.lifetime.end.p0(i64 4, ptr %5) #8
  br label %17

13:                                               ; preds = %9
  call void @put(ptr noundef @.str.20)
  call void @put_name()
  br label %14

14:                                               ; preds = %13
  %15 = load i32, ptr %5, align 4, !tbaa !5
  %16 = add nsw i32 %15, -1
  store i32 %16, ptr %5, align 4, !tbaa !5
  br label %9, !llvm.loop !40

17:                                               ; preds = %12
  ret void
}

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @rnd_skewed(i32 noundef %0) #2 {
  %2 = alloca i32, align 4
  %3 = alloca i64, align 8
  store i32 %0, ptr %2, align 4, !tbaa !5
  call void @llvm.lifetime.start.p0(i64 8, ptr %3) #8
  %4 = call i32 @rnd()
  %5 = lshr i32 %4, 16
  %6 = zext i32 %5 to i64
  store i64 %6, ptr %3, align 8, !tbaa !11
  %7 = load i64, ptr %3, align 8, !tbaa !11
  %8 = load i64, ptr %3, align 8, !tbaa !11
  %9 = mul i64 %7, %8
  %10 = load i64, ptr %3, align 8, !tbaa !11
  %11 = mul i64 %9, %10
  %12 = lshr i64 %11, 16
  %13 = load i32, ptr %2, align 4, !tbaa !5
  %14 = zext i32 %13 to i64
  %15 = mul i64 %12, %14
  %16 = lshr i64 %15, 32
  %17 = trunc i64 %16 to i32
  call void @llvm.lifetime.end.p0(i64 8, ptr %3) #8
  ret i32 %17
}

; Function Attrs: nounwind uwtable
define internal void @put_name() #0 {
  %1 = call i32 @rnd_skewed(i32 noundef 1500)
  %2 = zext i32 %1 to i64
  %3 = getelementptr inbounds [1500 x [20 x i8]], ptr @names, i64 0, i64 %2
  %4 = getelementptr inbounds [20 x i8], ptr %3, i64 0, i64 0
  call void @put(ptr noundef %4)
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @put_digits(i32 noundef %0, i32 noundef %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  store i32 %0, ptr %3, align 4, !tbaa !5
  store i32 %1, ptr %4, align 4, !tbaa !5
  %5 = load i32, ptr %3, align 4, !tbaa !5
  %6 = load i32, ptr %4, align 4, !tbaa !5
  call void @put_random(ptr noundef @.str.56, i32 noundef 10, i32 noundef %5, i32 noundef %6)
  ret void
}

; Function Attrs: inlinehint nounwind uwtable
define internal zeroext i1 @rnd_permille(i32 noundef %0) #2 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4, !tbaa !5
  %3 = call i32 @rnd_below(i32 noundef 1000)
  %4 = load i32, ptr %2, align 4, !tbaa !5
  %5 = icmp ult i32 %3, %4
  ret i1 %5
}

; Function Attrs: nounwind uwtable
define internal i64 @finish(ptr noundef %0, ptr noundef %1, i32 noundef %2, i32 noundef %3) #0 {
  %5 = alloca %struct.Token, align 4
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  store ptr %0, ptr %6, align 8, !tbaa !9
  store ptr %1, ptr %7, align 8, !tbaa !9
  store i32 %2, ptr %8, align 4, !tbaa !5
  store i32 %3, ptr %9, align 4, !tbaa !5
  %10 = load ptr, ptr %7, align 8, !tbaa !9
  %11 = load ptr, ptr %6, align 8, !tbaa !9
  %12 = getelementptr inbounds %struct.Lexer, ptr %11, i32 0, i32 0
  store ptr %10, ptr %12, align 8, !tbaa !15
  %13 = getelementptr inbounds %struct.Token, ptr %5, i32 0, i32 0
  %14 = load i32, ptr %8, align 4, !tbaa !5
  store i32 %14, ptr %13, align 4, !tbaa !18
  %15 = getelementptr inbounds %struct.Token, ptr %5, i32 0, i32 1
  %16 = load i32, ptr %9, align 4, !tbaa !5
  store i32 %16, ptr %15, align 4, !tbaa !20
  %17 = load i64, ptr %5, align 4
  ret i64 %17
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @is_letter(i8 noundef signext %0) #0 {
  %2 = alloca i8, align 1
  store i8 %0, ptr %2, align 1, !tbaa !31
  %3 = load i8, ptr %2, align 1, !tbaa !31
  %4 = sext i8 %3 to i32
  %5 = icmp sge i32 %4, 97
  br i1 %5, label %6, label %10

6:                                                ; preds = %1
  %7 = load i8, ptr %2, align 1, !tbaa !31
  %8 = sext i8 %7 to i32
  %9 = icmp sle i32 %8, 122
  br i1 %9, label %22, label %10

10:                                               ; preds = %6, %1
  %11 = load i8, ptr %2, align 1, !tbaa !31
  %12 = sext i8 %11 to i32
  %13 = icmp sge i32 %12, 65
  br i1 %13, label %14, label %18

14:                                               ; preds = %10
  %15 = load i8, ptr %2, align 1, !tbaa !31
  %16 = sext i8 %15 to i32
  %17 = icmp sle i32 %16, 90
  br i1 %17, label %22, label %18

18:                                               ; preds = %14, %10
  %19 = load i8, ptr %2, align 1, !tbaa !31
  %20 = sext i8 %19 to i32
  %21 = icmp eq i32 %20, 95
  br label %22

22:                                               ; preds = %18, %14, %6
  %23 = phi i1 [ true, %14 ], [ true, %6 ], [ %21, %18 ]
  ret i1 %23
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @is_digit(i8 noundef signext %0) #0 {
  %2 = alloca i8, align 1
  store i8 %0, ptr %2, align 1, !tbaa !31
  %3 = load i8, ptr %2, align 1, !tbaa !31
  %4 = sext i8 %3 to i32
  %5 = icmp sge i32 %4, 48
  br i1 %5, label %6, label %10

6:                                                ; preds = %1
  %7 = load i8, ptr %2, align 1, !tbaa !31
  %8 = sext i8 %7 to i32
  %9 = icmp sle i32 %8, 57
  br label %10

10:                                               ; preds = %6, %1
  %11 = phi i1 [ false, %1 ], [ %9, %6 ]
  ret i1 %11
}

; Function Attrs: nounwind uwtable
define internal i32 @keyword_index(ptr noundef %0, i64 noundef %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i64, align 8
  store ptr %0, ptr %4, align 8, !tbaa !9
  store i64 %1, ptr %5, align 8, !tbaa !11
  call void @llvm.lifetime.start.p0(i64 4, ptr %6) #8
  %9 = load ptr, ptr %4, align 8, !tbaa !9
  %10 = getelementptr inbounds i8, ptr %9, i64 0
  %11 = load i8, ptr %10, align 1, !tbaa !31
  %12 = sext i8 %11 to i32
  switch i32 %12, label %42 [
    i32 98, label %13
    i32 99, label %14
    i32 100, label %19
    i32 101, label %20
    i32 105, label %21
    i32 114, label %26
    i32 115, label %27
    i32 118, label %40
    i32 119, label %41
  ]

13:                                               ; preds = %2
  store i32 11, ptr %6, align 4, !tbaa !5
  br label %43

14:                                               ; preds = %2
  %15 = load i64, ptr %5, align 8, !tbaa !11
  %16 = icmp eq i64 %15, 5
  %17 = zext i1 %16 to i64
  %18 = select i1 %16, i32 1, i32 2
  store i32 %18, ptr %6, align 4, !tbaa !5
  br label %43

19:                                               ; preds = %2
  store i32 6, ptr %6, align 4, !tbaa !5
  br label %43

20:                                               ; preds = %2
  store i32 10, ptr %6, align 4, !tbaa !5
  br label %43

21:                                               ; preds = %2
  %22 = load i64, ptr %5, align 8, !tbaa !11
  %23 = icmp eq i64 %22, 2
  %24 = zext i1 %23 to i64
  %25 = select i1 %23, i32 7, i32 0
  store i32 %25, ptr %6, align 4, !tbaa !5
  br label %43

26:                                               ; preds = %2
  store i32 9, ptr %6, align 4, !tbaa !5
  br label %43

27:                                               ; preds = %2
  %28 = load i64, ptr %5, align 8, !tbaa !11
  %29 = icmp ugt i64 %28, 2
  br i1 %29, label %30, label %36

30:                                               ; preds = %27
  %31 = load ptr, ptr %4, align 8, !tbaa !9
  %32 = getelementptr inbounds i8, ptr %31, i64 2
  %33 = load i8, ptr %32, align 1, !tbaa !31
  %34 = sext i8 %33 to i32
  %35 = icmp eq i32 %34, 114
  br label %36

36:                                               ; preds = %30, %27
  %37 = phi i1 [ false, %27 ], [ %35, %30 ]
  %38 = zext i1 %37 to i64
  %39 = select i1 %37, i32 4, i32 5
  store i32 %39, ptr %6, align 4, !tbaa !5
  br label %43

40:                                               ; preds = %2
  store i32 3, ptr %6, align 4, !tbaa !5
  br label %43

41:                                               ; preds = %2
  store i32 8, ptr %6, align 4, !tbaa !5
  br label %43

42:                                               ; preds = %2
  store i32 -1, ptr %3, align 4
  store i32 1, ptr %7, align 4
  br label %86

43:                                               ; preds = %41, %40, %36, %26, %21, %20, %19, %14, %13
  call void @llvm.lifetime.start.p0(i64 8, ptr %8) #8
  store i64 1, ptr %8, align 8, !tbaa !11
  br label %44

44:                                               ; preds = %66, %43
  %45 = load i64, ptr %8, align 8, !tbaa !11
  %46 = load i64, ptr %5, align 8, !tbaa !11
  %47 = icmp ult i64 %45, %46
  br i1 %47, label %49, label %48

48:                                               ; preds = %44
  store i32 3, ptr %7, align 4
  br label %69

49:                                               ; preds = %44
  %50 = load i32, ptr %6, align 4, !tbaa !5
  %51 = sext i32 %50 to i64
  %52 = getelementptr inbounds [12 x ptr], ptr @keywords, i64 0, i64 %51
  %53 = load ptr, ptr %52, align 8, !tbaa !9
  %54 = load i64, ptr %8, align 8, !tbaa !11
  %55 = getelementptr inbounds i8, ptr %53, i64 %54
  %56 = load i8, ptr %55, align 1, !tbaa !31
  %57 = sext i8 %56 to i32
  %58 = load ptr, ptr %4, align 8, !tbaa !9
  %59 = load i64, ptr %8, align 8, !tbaa !11
  %60 = getelementptr inbounds i8, ptr %58, i64 %59
  %61 = load i8, ptr %60, align 1, !tbaa !31
  %62 = sext i8 %61 to i32
  %63 = icmp ne i32 %57, %62
  br i1 %63, label %64, label %65

64:                                               ; preds = %49
  store i32 -1, ptr %3, align 4
  store i32 1, ptr %7, align 4
  br label %69

65:                                               ; preds = %49
  br label %66

66:                                               ; preds = %65
  %67 = load i64, ptr %8, align 8, !tbaa !11
  %68 = add i64 %67, 1
  store i64 %68, ptr %8, align 8, !tbaa !11
  br label %44, !llvm.loop !41

69:                                               ; preds = %64, %48
  call void @llvm.lifetime.end.p0(i64 8, ptr %8) #8
  %70 = load i32, ptr %7, align 4
  switch i32 %70, label %86 [
    i32 3, label %71
  ]

71:                                               ; preds = %69
  %72 = load i32, ptr %6, align 4, !tbaa !5
  %73 = sext i32 %72 to i64
  %74 = getelementptr inbounds [12 x ptr], ptr @keywords, i64 0, i64 %73
  %75 = load ptr, ptr %74, align 8, !tbaa !9
  %76 = load i64, ptr %5, align 8, !tbaa !11
  %77 = getelementptr inbounds i8, ptr %75, i64 %76
  %78 = load i8, ptr %77, align 1, !tbaa !31
  %79 = sext i8 %78 to i32
  %80 = icmp eq i32 %79, 0
  br i1 %80, label %81, label %83

81:                                               ; preds = %71
  %82 = load i32, ptr %6, align 4, !tbaa !5
  br label %84

83:                                               ; preds = %71
  br label %84

84:                                               ; preds = %83, %81
  %85 = phi i32 [ %82, %81 ], [ -1, %83 ]
  store i32 %85, ptr %3, align 4
  store i32 1, ptr %7, align 4
  br label %86

86:                                               ; preds = %84, %69, %42
  call void @llvm.lifetime.end.p0(i64 4, ptr %6) #8
  %87 = load i32, ptr %3, align 4
  ret i32 %87
}

declare i32 @printf(ptr noundef, ...) #7

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { inlinehint nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { nounwind }
attributes #9 = { noreturn nounwind }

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
!11 = !{!12, !12, i64 0}
!12 = !{!"long", !7, i64 0}
!13 = distinct !{!13, !14}
!14 = !{!"llvm.loop.mustprogress"}
!15 = !{!16, !10, i64 0}
!16 = !{!"", !10, i64 0, !6, i64 8}
!17 = !{!16, !6, i64 8}
!18 = !{!19, !6, i64 0}
!19 = !{!"", !6, i64 0, !6, i64 4}
!20 = !{!19, !6, i64 4}
!21 = !{i64 0, i64 4, !5, i64 4, i64 4, !5}
!22 = distinct !{!22, !14}
!23 = distinct !{!23, !14}
!24 = distinct !{!24, !14}
!25 = !{!26, !26, i64 0}
!26 = !{!"_Bool", !7, i64 0}
!27 = !{i8 0, i8 2}
!28 = !{}
!29 = !{!30, !30, i64 0}
!30 = !{!"long long", !7, i64 0}
!31 = !{!7, !7, i64 0}
!32 = distinct !{!32, !14}
!33 = distinct !{!33, !14}
!34 = distinct !{!34, !14}
!35 = distinct !{!35, !14}
!36 = distinct !{!36, !14}
!37 = distinct !{!37, !14}
!38 = distinct !{!38, !14}
!39 = distinct !{!39, !14}
!40 = distinct !{!40, !14}
!41 = distinct !{!41, !14}

; ModuleID = 'bench/workloads/vm_switch.c'
source_filename = "bench/workloads/vm_switch.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.Vm = type { [1024 x %struct.Value], [26 x %struct.Value], [32768 x %struct.Value], [64 x %struct.Array], [48 x %struct.Frame], i32, i32, i64, i64, [6 x i64] }
%struct.Value = type { i32, %union.anon }
%union.anon = type { double }
%struct.Array = type { ptr, i32, i32 }
%struct.Frame = type { ptr, ptr }
%struct.anon = type { ptr, ptr }

@main.vm = internal global %struct.Vm zeroinitializer, align 8
@main.code = internal global [6 x [512 x i32]] zeroinitializer, align 16
@programs = internal constant [6 x %struct.anon] [%struct.anon { ptr @.str.52, ptr @.str.53 }, %struct.anon { ptr @.str.54, ptr @.str.55 }, %struct.anon { ptr @.str.56, ptr @.str.57 }, %struct.anon { ptr @.str.58, ptr @.str.59 }, %struct.anon { ptr @.str.60, ptr @.str.61 }, %struct.anon { ptr @.str.62, ptr @.str.63 }], align 16
@.str = private unnamed_addr constant [7 x i8] c"errors\00", align 1
@.str.1 = private unnamed_addr constant [10 x i8] c"overflows\00", align 1
@__const.workload_start.value = private unnamed_addr constant [2 x i64] [i64 100, i64 1], align 16
@stderr = external global ptr, align 8
@.str.2 = private unnamed_addr constant [38 x i8] c"usage: %s [SCALE (1..100000) [SEED]]\0A\00", align 1
@rnd_state = internal global i64 0, align 8
@.str.3 = private unnamed_addr constant [2 x i8] c" \00", align 1
@.str.4 = private unnamed_addr constant [13 x i8] c"program fits\00", align 1
@op_names = internal constant [45 x ptr] [ptr @.str.7, ptr @.str.8, ptr @.str.9, ptr @.str.10, ptr @.str.11, ptr @.str.12, ptr @.str.13, ptr @.str.14, ptr @.str.15, ptr @.str.16, ptr @.str.17, ptr @.str.18, ptr @.str.19, ptr @.str.20, ptr @.str.21, ptr @.str.22, ptr @.str.23, ptr @.str.24, ptr @.str.25, ptr @.str.26, ptr @.str.27, ptr @.str.28, ptr @.str.29, ptr @.str.30, ptr @.str.31, ptr @.str.32, ptr @.str.33, ptr @.str.34, ptr @.str.35, ptr @.str.36, ptr @.str.37, ptr @.str.38, ptr @.str.39, ptr @.str.40, ptr @.str.41, ptr @.str.42, ptr @.str.43, ptr @.str.44, ptr @.str.45, ptr @.str.46, ptr @.str.47, ptr @.str.48, ptr @.str.49, ptr @.str.50, ptr @.str.51], align 16
@.str.5 = private unnamed_addr constant [15 x i8] c"known mnemonic\00", align 1
@.str.6 = private unnamed_addr constant [12 x i8] c"failed: %s\0A\00", align 1
@.str.7 = private unnamed_addr constant [5 x i8] c"halt\00", align 1
@.str.8 = private unnamed_addr constant [4 x i8] c"nil\00", align 1
@.str.9 = private unnamed_addr constant [4 x i8] c"pop\00", align 1
@.str.10 = private unnamed_addr constant [4 x i8] c"dup\00", align 1
@.str.11 = private unnamed_addr constant [5 x i8] c"swap\00", align 1
@.str.12 = private unnamed_addr constant [5 x i8] c"over\00", align 1
@.str.13 = private unnamed_addr constant [4 x i8] c"add\00", align 1
@.str.14 = private unnamed_addr constant [4 x i8] c"sub\00", align 1
@.str.15 = private unnamed_addr constant [4 x i8] c"mul\00", align 1
@.str.16 = private unnamed_addr constant [4 x i8] c"div\00", align 1
@.str.17 = private unnamed_addr constant [4 x i8] c"mod\00", align 1
@.str.18 = private unnamed_addr constant [4 x i8] c"neg\00", align 1
@.str.19 = private unnamed_addr constant [5 x i8] c"band\00", align 1
@.str.20 = private unnamed_addr constant [4 x i8] c"bor\00", align 1
@.str.21 = private unnamed_addr constant [5 x i8] c"bxor\00", align 1
@.str.22 = private unnamed_addr constant [4 x i8] c"shl\00", align 1
@.str.23 = private unnamed_addr constant [4 x i8] c"shr\00", align 1
@.str.24 = private unnamed_addr constant [3 x i8] c"lt\00", align 1
@.str.25 = private unnamed_addr constant [3 x i8] c"le\00", align 1
@.str.26 = private unnamed_addr constant [3 x i8] c"eq\00", align 1
@.str.27 = private unnamed_addr constant [5 x i8] c"lnot\00", align 1
@.str.28 = private unnamed_addr constant [4 x i8] c"ret\00", align 1
@.str.29 = private unnamed_addr constant [6 x i8] c"array\00", align 1
@.str.30 = private unnamed_addr constant [5 x i8] c"aget\00", align 1
@.str.31 = private unnamed_addr constant [5 x i8] c"aset\00", align 1
@.str.32 = private unnamed_addr constant [7 x i8] c"append\00", align 1
@.str.33 = private unnamed_addr constant [4 x i8] c"len\00", align 1
@.str.34 = private unnamed_addr constant [6 x i8] c"toint\00", align 1
@.str.35 = private unnamed_addr constant [5 x i8] c"sqrt\00", align 1
@.str.36 = private unnamed_addr constant [5 x i8] c"emit\00", align 1
@.str.37 = private unnamed_addr constant [4 x i8] c"int\00", align 1
@.str.38 = private unnamed_addr constant [6 x i8] c"milli\00", align 1
@.str.39 = private unnamed_addr constant [5 x i8] c"rand\00", align 1
@.str.40 = private unnamed_addr constant [4 x i8] c"get\00", align 1
@.str.41 = private unnamed_addr constant [4 x i8] c"set\00", align 1
@.str.42 = private unnamed_addr constant [4 x i8] c"inc\00", align 1
@.str.43 = private unnamed_addr constant [5 x i8] c"gget\00", align 1
@.str.44 = private unnamed_addr constant [5 x i8] c"gset\00", align 1
@.str.45 = private unnamed_addr constant [7 x i8] c"locals\00", align 1
@.str.46 = private unnamed_addr constant [5 x i8] c"args\00", align 1
@.str.47 = private unnamed_addr constant [4 x i8] c"jmp\00", align 1
@.str.48 = private unnamed_addr constant [3 x i8] c"jt\00", align 1
@.str.49 = private unnamed_addr constant [3 x i8] c"jf\00", align 1
@.str.50 = private unnamed_addr constant [5 x i8] c"call\00", align 1
@.str.51 = private unnamed_addr constant [6 x i8] c"catch\00", align 1
@.str.52 = private unnamed_addr constant [6 x i8] c"sieve\00", align 1
@.str.53 = private unnamed_addr constant [302 x i8] c"locals 4 rand 400 int 5000 add array set a int 0 array set d int 2 set b A: get a get b aget jt C get d get b append get b dup mul set c B: get c get a len lt jf C get a get c int 1 aset get c get b add set c jmp B C: inc b get b get a len lt jt A get d len emit get d dup len int 1 sub aget emit halt\00", align 1
@.str.54 = private unnamed_addr constant [10 x i8] c"hailstone\00", align 1
@.str.55 = private unnamed_addr constant [215 x i8] c"locals 3 catch D A: rand 3000000 int 1 add set b B: get b int 1 eq jt D inc c get b int 1 band jf C get b int 3 mul int 1 add set b jmp B C: get b int 1 shr set b jmp B D: get c emit inc a get a int 80 lt jt A halt\00", align 1
@.str.56 = private unnamed_addr constant [10 x i8] c"recursion\00", align 1
@.str.57 = private unnamed_addr constant [360 x i8] c"locals 1 int 0 gset n A: rand 3 int 2 add rand 3 int 2 add call P emit rand 1000000 rand 1000000 call G emit inc a get a int 90 lt jt A gget n emit halt P: args 2 get a lnot jt Q get b jf Q get a int 1 sub get b call P get a get b int 1 sub call P add ret Q: gget n int 1 add gset n int 1 ret G: args 2 get b jt H get a ret H: get b get a get b mod call G ret\00", align 1
@.str.58 = private unnamed_addr constant [6 x i8] c"orbit\00", align 1
@.str.59 = private unnamed_addr constant [370 x i8] c"locals 6 A: rand 2500 milli 1 mul milli 2000 sub set b rand 1200 milli 1 mul neg set c milli 0 dup set d set e int 0 set f B: get d dup mul get e dup mul over over add milli 4000 le jf C sub get b add get d get e mul milli 2000 mul get c add set e set d inc f get f int 40 lt jt B jmp D C: add sqrt int 1000 mul toint emit D: get f emit inc a get a int 240 lt jt A halt\00", align 1
@.str.60 = private unnamed_addr constant [10 x i8] c"insertion\00", align 1
@.str.61 = private unnamed_addr constant [381 x i8] c"locals 4 int 0 array set a A: get a len set b rand 10000 set c get a nil append B: get b jf C get a get b int 1 sub aget dup get c le jt D set d get a get b get d aset get b int 1 sub set b jmp B D: pop C: get a get b get c aset get a len int 160 lt jt A int 0 set b E: get d int 5 shl get d int 26 shr bor get a get b aget bxor set d inc b get b get a len lt jt E get d emit halt\00", align 1
@.str.62 = private unnamed_addr constant [7 x i8] c"ledger\00", align 1
@.str.63 = private unnamed_addr constant [267 x i8] c"locals 3 int 500 array set a A: get a get b rand 250 jt B nil jmp C B: rand 47000 C: aset inc b get b int 500 lt jt A int 0 set b catch E D: rand 400 get a rand 501 aget dup mul swap div get c add int 1000003 mod set c E: inc b get b int 5000 lt jt D get c emit halt\00", align 1
@.str.64 = private unnamed_addr constant [24 x i8] c"uncaught bytecode error\00", align 1
@.str.65 = private unnamed_addr constant [14 x i8] c"%-12s %016lx\0A\00", align 1
@.str.66 = private unnamed_addr constant [11 x i8] c"%-12s %lu\0A\00", align 1

; Function Attrs: nounwind uwtable
define dso_local i32 @main(i32 noundef %0, ptr noundef %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca [6 x i64], align 16
  %8 = alloca i64, align 8
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i64, align 8
  %12 = alloca i64, align 8
  %13 = alloca i64, align 8
  %14 = alloca i32, align 4
  store i32 0, ptr %3, align 4
  store i32 %0, ptr %4, align 4, !tbaa !5
  store ptr %1, ptr %5, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 4, ptr %6) #10
  %15 = load i32, ptr %4, align 4, !tbaa !5
  %16 = load ptr, ptr %5, align 8, !tbaa !9
  %17 = call i32 @workload_start(i32 noundef %15, ptr noundef %16)
  store i32 %17, ptr %6, align 4, !tbaa !5
  call void @llvm.lifetime.start.p0(i64 48, ptr %7) #10
  call void @llvm.memset.p0.i64(ptr align 16 %7, i8 0, i64 48, i1 false)
  call void @llvm.lifetime.start.p0(i64 8, ptr %8) #10
  store i64 0, ptr %8, align 8, !tbaa !11
  br label %18

18:                                               ; preds = %30, %2
  %19 = load i64, ptr %8, align 8, !tbaa !11
  %20 = icmp ult i64 %19, 6
  br i1 %20, label %22, label %21

21:                                               ; preds = %18
  call void @llvm.lifetime.end.p0(i64 8, ptr %8) #10
  br label %33

22:                                               ; preds = %18
  %23 = load i64, ptr %8, align 8, !tbaa !11
  %24 = getelementptr inbounds [6 x %struct.anon], ptr @programs, i64 0, i64 %23
  %25 = getelementptr inbounds %struct.anon, ptr %24, i32 0, i32 1
  %26 = load ptr, ptr %25, align 8, !tbaa !13
  %27 = load i64, ptr %8, align 8, !tbaa !11
  %28 = getelementptr inbounds [6 x [512 x i32]], ptr @main.code, i64 0, i64 %27
  %29 = getelementptr inbounds [512 x i32], ptr %28, i64 0, i64 0
  call void @assemble(ptr noundef %26, ptr noundef %29)
  br label %30

30:                                               ; preds = %22
  %31 = load i64, ptr %8, align 8, !tbaa !11
  %32 = add i64 %31, 1
  store i64 %32, ptr %8, align 8, !tbaa !11
  br label %18, !llvm.loop !15

33:                                               ; preds = %21
  call void @llvm.lifetime.start.p0(i64 4, ptr %9) #10
  store i32 0, ptr %9, align 4, !tbaa !5
  br label %34

34:                                               ; preds = %59, %33
  %35 = load i32, ptr %9, align 4, !tbaa !5
  %36 = load i32, ptr %6, align 4, !tbaa !5
  %37 = mul nsw i32 %36, 2
  %38 = icmp slt i32 %35, %37
  br i1 %38, label %40, label %39

39:                                               ; preds = %34
  store i32 5, ptr %10, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr %9) #10
  br label %62

40:                                               ; preds = %34
  call void @llvm.lifetime.start.p0(i64 8, ptr %11) #10
  store i64 0, ptr %11, align 8, !tbaa !11
  br label %41

41:                                               ; preds = %55, %40
  %42 = load i64, ptr %11, align 8, !tbaa !11
  %43 = icmp ult i64 %42, 6
  br i1 %43, label %45, label %44

44:                                               ; preds = %41
  store i32 8, ptr %10, align 4
  call void @llvm.lifetime.end.p0(i64 8, ptr %11) #10
  br label %58

45:                                               ; preds = %41
  %46 = load i64, ptr %11, align 8, !tbaa !11
  %47 = getelementptr inbounds [6 x i64], ptr %7, i64 0, i64 %46
  %48 = load i64, ptr %47, align 8, !tbaa !11
  store i64 %48, ptr getelementptr inbounds (%struct.Vm, ptr @main.vm, i32 0, i32 7), align 8, !tbaa !17
  %49 = load i64, ptr %11, align 8, !tbaa !11
  %50 = getelementptr inbounds [6 x [512 x i32]], ptr @main.code, i64 0, i64 %49
  %51 = getelementptr inbounds [512 x i32], ptr %50, i64 0, i64 0
  call void @run(ptr noundef @main.vm, ptr noundef %51)
  %52 = load i64, ptr getelementptr inbounds (%struct.Vm, ptr @main.vm, i32 0, i32 7), align 8, !tbaa !17
  %53 = load i64, ptr %11, align 8, !tbaa !11
  %54 = getelementptr inbounds [6 x i64], ptr %7, i64 0, i64 %53
  store i64 %52, ptr %54, align 8, !tbaa !11
  br label %55

55:                                               ; preds = %45
  %56 = load i64, ptr %11, align 8, !tbaa !11
  %57 = add i64 %56, 1
  store i64 %57, ptr %11, align 8, !tbaa !11
  br label %41, !llvm.loop !19

58:                                               ; preds = %44
  br label %59

59:                                               ; preds = %58
  %60 = load i32, ptr %9, align 4, !tbaa !5
  %61 = add nsw i32 %60, 1
  store i32 %61, ptr %9, align 4, !tbaa !5
  br label %34, !llvm.loop !20

62:                                               ; preds = %39
  call void @llvm.lifetime.start.p0(i64 8, ptr %12) #10
  store i64 0, ptr %12, align 8, !tbaa !11
  br label %63

63:                                               ; preds = %75, %62
  %64 = load i64, ptr %12, align 8, !tbaa !11
  %65 = icmp ult i64 %64, 6
  br i1 %65, label %67, label %66

66:                                               ; preds = %63
  store i32 11, ptr %10, align 4
  call void @llvm.lifetime.end.p0(i64 8, ptr %12) #10
  br label %78

67:                                               ; preds = %63
  %68 = load i64, ptr %12, align 8, !tbaa !11
  %69 = getelementptr inbounds [6 x %struct.anon], ptr @programs, i64 0, i64 %68
  %70 = getelementptr inbounds %struct.anon, ptr %69, i32 0, i32 0
  %71 = load ptr, ptr %70, align 16, !tbaa !21
  %72 = load i64, ptr %12, align 8, !tbaa !11
  %73 = getelementptr inbounds [6 x i64], ptr %7, i64 0, i64 %72
  %74 = load i64, ptr %73, align 8, !tbaa !11
  call void @print_sum(ptr noundef %71, i64 noundef %74)
  br label %75

75:                                               ; preds = %67
  %76 = load i64, ptr %12, align 8, !tbaa !11
  %77 = add i64 %76, 1
  store i64 %77, ptr %12, align 8, !tbaa !11
  br label %63, !llvm.loop !22

78:                                               ; preds = %66
  call void @llvm.lifetime.start.p0(i64 8, ptr %13) #10
  store i64 0, ptr %13, align 8, !tbaa !11
  call void @llvm.lifetime.start.p0(i64 4, ptr %14) #10
  store i32 0, ptr %14, align 4, !tbaa !5
  br label %79

79:                                               ; preds = %90, %78
  %80 = load i32, ptr %14, align 4, !tbaa !5
  %81 = icmp slt i32 %80, 6
  br i1 %81, label %83, label %82

82:                                               ; preds = %79
  store i32 14, ptr %10, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr %14) #10
  br label %93

83:                                               ; preds = %79
  %84 = load i32, ptr %14, align 4, !tbaa !5
  %85 = sext i32 %84 to i64
  %86 = getelementptr inbounds [6 x i64], ptr getelementptr inbounds (%struct.Vm, ptr @main.vm, i32 0, i32 9), i64 0, i64 %85
  %87 = load i64, ptr %86, align 8, !tbaa !11
  %88 = load i64, ptr %13, align 8, !tbaa !11
  %89 = add i64 %88, %87
  store i64 %89, ptr %13, align 8, !tbaa !11
  br label %90

90:                                               ; preds = %83
  %91 = load i32, ptr %14, align 4, !tbaa !5
  %92 = add nsw i32 %91, 1
  store i32 %92, ptr %14, align 4, !tbaa !5
  br label %79, !llvm.loop !23

93:                                               ; preds = %82
  %94 = load i64, ptr %13, align 8, !tbaa !11
  call void @print_count(ptr noundef @.str, i64 noundef %94)
  %95 = load i64, ptr getelementptr inbounds (%struct.Vm, ptr @main.vm, i32 0, i32 8), align 8, !tbaa !24
  call void @print_count(ptr noundef @.str.1, i64 noundef %95)
  store i32 0, ptr %3, align 4
  store i32 1, ptr %10, align 4
  call void @llvm.lifetime.end.p0(i64 8, ptr %13) #10
  call void @llvm.lifetime.end.p0(i64 48, ptr %7) #10
  call void @llvm.lifetime.end.p0(i64 4, ptr %6) #10
  %96 = load i32, ptr %3, align 4
  ret i32 %96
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
  %67 = call i32 (ptr, ptr, ...) @fprintf(ptr noundef %63, ptr noundef @.str.2, ptr noundef %66) #10
  call void @exit(i32 noundef 2) #11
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
  call void @llvm.lifetime.end.p0(i64 1, ptr %6) #10
  call void @llvm.lifetime.end.p0(i64 16, ptr %5) #10
  ret i32 %75
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #3

; Function Attrs: nounwind uwtable
define internal void @assemble(ptr noundef %0, ptr noundef %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca [26 x i32], align 16
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca ptr, align 8
  %10 = alloca i64, align 8
  %11 = alloca i32, align 4
  store ptr %0, ptr %3, align 8, !tbaa !9
  store ptr %1, ptr %4, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 104, ptr %5) #10
  call void @llvm.memset.p0.i64(ptr align 16 %5, i8 0, i64 104, i1 false)
  call void @llvm.lifetime.start.p0(i64 4, ptr %6) #10
  store i32 0, ptr %6, align 4, !tbaa !5
  br label %12

12:                                               ; preds = %141, %2
  %13 = load i32, ptr %6, align 4, !tbaa !5
  %14 = icmp slt i32 %13, 2
  br i1 %14, label %16, label %15

15:                                               ; preds = %12
  store i32 2, ptr %7, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr %6) #10
  br label %144

16:                                               ; preds = %12
  call void @llvm.lifetime.start.p0(i64 4, ptr %8) #10
  store i32 0, ptr %8, align 4, !tbaa !5
  call void @llvm.lifetime.start.p0(i64 8, ptr %9) #10
  %17 = load ptr, ptr %3, align 8, !tbaa !9
  store ptr %17, ptr %9, align 8, !tbaa !9
  br label %18

18:                                               ; preds = %131, %16
  %19 = load ptr, ptr %9, align 8, !tbaa !9
  %20 = load i8, ptr %19, align 1, !tbaa !31
  %21 = icmp ne i8 %20, 0
  br i1 %21, label %23, label %22

22:                                               ; preds = %18
  store i32 5, ptr %7, align 4
  call void @llvm.lifetime.end.p0(i64 8, ptr %9) #10
  br label %140

23:                                               ; preds = %18
  call void @llvm.lifetime.start.p0(i64 8, ptr %10) #10
  %24 = load ptr, ptr %9, align 8, !tbaa !9
  %25 = call i64 @strcspn(ptr noundef %24, ptr noundef @.str.3) #12
  store i64 %25, ptr %10, align 8, !tbaa !11
  %26 = load i32, ptr %8, align 4, !tbaa !5
  %27 = icmp slt i32 %26, 512
  call void @require(i1 noundef zeroext %27, ptr noundef @.str.4)
  %28 = load ptr, ptr %9, align 8, !tbaa !9
  %29 = load i64, ptr %10, align 8, !tbaa !11
  %30 = sub i64 %29, 1
  %31 = getelementptr inbounds i8, ptr %28, i64 %30
  %32 = load i8, ptr %31, align 1, !tbaa !31
  %33 = sext i8 %32 to i32
  %34 = icmp eq i32 %33, 58
  br i1 %34, label %35, label %43

35:                                               ; preds = %23
  %36 = load i32, ptr %8, align 4, !tbaa !5
  %37 = load ptr, ptr %9, align 8, !tbaa !9
  %38 = load i8, ptr %37, align 1, !tbaa !31
  %39 = sext i8 %38 to i32
  %40 = sub nsw i32 %39, 65
  %41 = sext i32 %40 to i64
  %42 = getelementptr inbounds [26 x i32], ptr %5, i64 0, i64 %41
  store i32 %36, ptr %42, align 4, !tbaa !5
  br label %131

43:                                               ; preds = %23
  %44 = load ptr, ptr %9, align 8, !tbaa !9
  %45 = load i8, ptr %44, align 1, !tbaa !31
  %46 = sext i8 %45 to i32
  %47 = icmp sge i32 %46, 48
  br i1 %47, label %48, label %62

48:                                               ; preds = %43
  %49 = load ptr, ptr %9, align 8, !tbaa !9
  %50 = load i8, ptr %49, align 1, !tbaa !31
  %51 = sext i8 %50 to i32
  %52 = icmp sle i32 %51, 57
  br i1 %52, label %53, label %62

53:                                               ; preds = %48
  %54 = load ptr, ptr %9, align 8, !tbaa !9
  %55 = call i64 @strtol(ptr noundef %54, ptr noundef null, i32 noundef 10) #10
  %56 = trunc i64 %55 to i32
  %57 = load ptr, ptr %4, align 8, !tbaa !9
  %58 = load i32, ptr %8, align 4, !tbaa !5
  %59 = add nsw i32 %58, 1
  store i32 %59, ptr %8, align 4, !tbaa !5
  %60 = sext i32 %58 to i64
  %61 = getelementptr inbounds i32, ptr %57, i64 %60
  store i32 %56, ptr %61, align 4, !tbaa !5
  br label %130

62:                                               ; preds = %48, %43
  %63 = load i64, ptr %10, align 8, !tbaa !11
  %64 = icmp eq i64 %63, 1
  br i1 %64, label %65, label %90

65:                                               ; preds = %62
  %66 = load ptr, ptr %9, align 8, !tbaa !9
  %67 = load i8, ptr %66, align 1, !tbaa !31
  %68 = sext i8 %67 to i32
  %69 = icmp sge i32 %68, 97
  br i1 %69, label %70, label %75

70:                                               ; preds = %65
  %71 = load ptr, ptr %9, align 8, !tbaa !9
  %72 = load i8, ptr %71, align 1, !tbaa !31
  %73 = sext i8 %72 to i32
  %74 = sub nsw i32 %73, 97
  br label %83

75:                                               ; preds = %65
  %76 = load ptr, ptr %9, align 8, !tbaa !9
  %77 = load i8, ptr %76, align 1, !tbaa !31
  %78 = sext i8 %77 to i32
  %79 = sub nsw i32 %78, 65
  %80 = sext i32 %79 to i64
  %81 = getelementptr inbounds [26 x i32], ptr %5, i64 0, i64 %80
  %82 = load i32, ptr %81, align 4, !tbaa !5
  br label %83

83:                                               ; preds = %75, %70
  %84 = phi i32 [ %74, %70 ], [ %82, %75 ]
  %85 = load ptr, ptr %4, align 8, !tbaa !9
  %86 = load i32, ptr %8, align 4, !tbaa !5
  %87 = add nsw i32 %86, 1
  store i32 %87, ptr %8, align 4, !tbaa !5
  %88 = sext i32 %86 to i64
  %89 = getelementptr inbounds i32, ptr %85, i64 %88
  store i32 %84, ptr %89, align 4, !tbaa !5
  br label %129

90:                                               ; preds = %62
  call void @llvm.lifetime.start.p0(i64 4, ptr %11) #10
  store i32 0, ptr %11, align 4, !tbaa !5
  br label %91

91:                                               ; preds = %117, %90
  %92 = load i32, ptr %11, align 4, !tbaa !5
  %93 = icmp slt i32 %92, 45
  br i1 %93, label %94, label %115

94:                                               ; preds = %91
  %95 = load i32, ptr %11, align 4, !tbaa !5
  %96 = sext i32 %95 to i64
  %97 = getelementptr inbounds [45 x ptr], ptr @op_names, i64 0, i64 %96
  %98 = load ptr, ptr %97, align 8, !tbaa !9
  %99 = load ptr, ptr %9, align 8, !tbaa !9
  %100 = load i64, ptr %10, align 8, !tbaa !11
  %101 = call i32 @strncmp(ptr noundef %98, ptr noundef %99, i64 noundef %100) #12
  %102 = icmp ne i32 %101, 0
  br i1 %102, label %113, label %103

103:                                              ; preds = %94
  %104 = load i32, ptr %11, align 4, !tbaa !5
  %105 = sext i32 %104 to i64
  %106 = getelementptr inbounds [45 x ptr], ptr @op_names, i64 0, i64 %105
  %107 = load ptr, ptr %106, align 8, !tbaa !9
  %108 = load i64, ptr %10, align 8, !tbaa !11
  %109 = getelementptr inbounds i8, ptr %107, i64 %108
  %110 = load i8, ptr %109, align 1, !tbaa !31
  %111 = sext i8 %110 to i32
  %112 = icmp ne i32 %111, 0
  br label %113

113:                                              ; preds = %103, %94
  %114 = phi i1 [ true, %94 ], [ %112, %103 ]
  br label %115

115:                                              ; preds = %113, %91
  %116 = phi i1 [ false, %91 ], [ %114, %113 ]
  br i1 %116, label %117, label %120

117:                                              ; preds = %115
  %118 = load i32, ptr %11, align 4, !tbaa !5
  %119 = add nsw i32 %118, 1
  store i32 %119, ptr %11, align 4, !tbaa !5
  br label %91, !llvm.loop !33

120:                                              ; preds = %115
  %121 = load i32, ptr %11, align 4, !tbaa !5
  %122 = icmp slt i32 %121, 45
  call void @require(i1 noundef zeroext %122, ptr noundef @.str.5)
  %123 = load i32, ptr %11, align 4, !tbaa !5
  %124 = load ptr, ptr %4, align 8, !tbaa !9
  %125 = load i32, ptr %8, align 4, !tbaa !5
  %126 = add nsw i32 %125, 1
  store i32 %126, ptr %8, align 4, !tbaa !5
  %127 = sext i32 %125 to i64
  %128 = getelementptr inbounds i32, ptr %124, i64 %127
  store i32 %123, ptr %128, align 4, !tbaa !5
  call void @llvm.lifetime.end.p0(i64 4, ptr %11) #10
  br label %129

129:                                              ; preds = %120, %83
  br label %130

130:                                              ; preds = %129, %53
  br label %131

131:                                              ; preds = %130, %35
  %132 = load i64, ptr %10, align 8, !tbaa !11
  %133 = load ptr, ptr %9, align 8, !tbaa !9
  %134 = load i64, ptr %10, align 8, !tbaa !11
  %135 = getelementptr inbounds i8, ptr %133, i64 %134
  %136 = call i64 @strspn(ptr noundef %135, ptr noundef @.str.3) #12
  %137 = add i64 %132, %136
  %138 = load ptr, ptr %9, align 8, !tbaa !9
  %139 = getelementptr inbounds i8, ptr %138, i64 %137
  store ptr %139, ptr %9, align 8, !tbaa !9
  call void @llvm.lifetime.end.p0(i64 8, ptr %10) #10
  br label %18, !llvm.loop !34

140:                                              ; preds = %22
  call void @llvm.lifetime.end.p0(i64 4, ptr %8) #10
  br label %141

141:                                              ; preds = %140
  %142 = load i32, ptr %6, align 4, !tbaa !5
  %143 = add nsw i32 %142, 1
  store i32 %143, ptr %6, align 4, !tbaa !5
  br label %12, !llvm.loop !35

144:                                              ; preds = %15
  call void @llvm.lifetime.end.p0(i64 104, ptr %5) #10
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: nounwind uwtable
define internal void @run(ptr noundef %0, ptr noundef %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca %struct.Value, align 8
  %13 = alloca %struct.Value, align 8
  %14 = alloca %struct.Value, align 8
  %15 = alloca %struct.Value, align 8
  %16 = alloca %struct.Value, align 8
  %17 = alloca %struct.Value, align 8
  %18 = alloca %struct.Value, align 8
  %19 = alloca %struct.Value, align 8
  %20 = alloca ptr, align 8
  %21 = alloca %struct.Value, align 8
  %22 = alloca %struct.Value, align 8
  %23 = alloca i64, align 8
  %24 = alloca %struct.Value, align 8
  %25 = alloca %struct.Value, align 8
  %26 = alloca i64, align 8
  %27 = alloca %struct.Value, align 8
  %28 = alloca %struct.Value, align 8
  %29 = alloca i64, align 8
  %30 = alloca %struct.Value, align 8
  %31 = alloca %struct.Value, align 8
  %32 = alloca %struct.Value, align 8
  %33 = alloca %struct.Value, align 8
  %34 = alloca %struct.Value, align 8
  %35 = alloca i32, align 4
  %36 = alloca i32, align 4
  %37 = alloca i32, align 4
  %38 = alloca i32, align 4
  %39 = alloca i32, align 4
  %40 = alloca i32, align 4
  %41 = alloca i32, align 4
  %42 = alloca i32, align 4
  %43 = alloca i32, align 4
  %44 = alloca i32, align 4
  %45 = alloca %struct.Value, align 8
  %46 = alloca %struct.Value, align 8
  %47 = alloca %struct.Value, align 8
  %48 = alloca %struct.Value, align 8
  %49 = alloca %struct.Value, align 8
  %50 = alloca %struct.Value, align 8
  %51 = alloca %struct.Value, align 8
  %52 = alloca %struct.Frame, align 8
  %53 = alloca i32, align 4
  %54 = alloca %struct.Value, align 8
  %55 = alloca i32, align 4
  %56 = alloca ptr, align 8
  %57 = alloca %struct.Array, align 8
  %58 = alloca i32, align 4
  %59 = alloca %struct.Value, align 8
  %60 = alloca %struct.Value, align 8
  %61 = alloca ptr, align 8
  %62 = alloca i32, align 4
  %63 = alloca ptr, align 8
  %64 = alloca i32, align 4
  %65 = alloca %struct.Value, align 8
  %66 = alloca %struct.Value, align 8
  %67 = alloca %struct.Value, align 8
  store ptr %0, ptr %3, align 8, !tbaa !9
  store ptr %1, ptr %4, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 8, ptr %5) #10
  %68 = load ptr, ptr %4, align 8, !tbaa !9
  store ptr %68, ptr %5, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 8, ptr %6) #10
  store ptr null, ptr %6, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 8, ptr %7) #10
  %69 = load ptr, ptr %3, align 8, !tbaa !9
  %70 = getelementptr inbounds %struct.Vm, ptr %69, i32 0, i32 0
  %71 = getelementptr inbounds [1024 x %struct.Value], ptr %70, i64 0, i64 0
  store ptr %71, ptr %7, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 8, ptr %8) #10
  %72 = load ptr, ptr %7, align 8, !tbaa !9
  store ptr %72, ptr %8, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 8, ptr %9) #10
  %73 = load ptr, ptr %7, align 8, !tbaa !9
  store ptr %73, ptr %9, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 4, ptr %10) #10
  store i32 0, ptr %10, align 4, !tbaa !5
  %74 = load ptr, ptr %3, align 8, !tbaa !9
  %75 = getelementptr inbounds %struct.Vm, ptr %74, i32 0, i32 6
  store i32 0, ptr %75, align 4, !tbaa !36
  %76 = load ptr, ptr %3, align 8, !tbaa !9
  %77 = getelementptr inbounds %struct.Vm, ptr %76, i32 0, i32 5
  store i32 0, ptr %77, align 8, !tbaa !37
  br label %78

78:                                               ; preds = %2997, %2996, %2
  %79 = load ptr, ptr %5, align 8, !tbaa !9
  %80 = getelementptr inbounds i32, ptr %79, i32 1
  store ptr %80, ptr %5, align 8, !tbaa !9
  %81 = load i32, ptr %79, align 4, !tbaa !5
  switch i32 %81, label %2969 [
    i32 0, label %82
    i32 1, label %83
    i32 30, label %121
    i32 31, label %167
    i32 32, label %215
    i32 2, label %262
    i32 3, label %265
    i32 5, label %305
    i32 4, label %345
    i32 33, label %354
    i32 34, label %398
    i32 35, label %407
    i32 36, label %479
    i32 37, label %560
    i32 6, label %570
    i32 7, label %700
    i32 8, label %830
    i32 9, label %960
    i32 10, label %1101
    i32 11, label %1252
    i32 12, label %1326
    i32 13, label %1393
    i32 14, label %1460
    i32 15, label %1527
    i32 16, label %1595
    i32 17, label %1663
    i32 18, label %1771
    i32 19, label %1879
    i32 20, label %1987
    i32 40, label %2003
    i32 41, label %2009
    i32 42, label %2028
    i32 43, label %2047
    i32 39, label %2098
    i32 38, label %2106
    i32 21, label %2163
    i32 22, label %2212
    i32 23, label %2349
    i32 24, label %2458
    i32 25, label %2567
    i32 26, label %2711
    i32 27, label %2759
    i32 28, label %2844
    i32 29, label %2928
    i32 44, label %2961
  ]

82:                                               ; preds = %78
  store i32 1, ptr %11, align 4
  br label %3005

83:                                               ; preds = %78
  br label %84

84:                                               ; preds = %83
  %85 = load ptr, ptr %7, align 8, !tbaa !9
  %86 = load ptr, ptr %3, align 8, !tbaa !9
  %87 = getelementptr inbounds %struct.Vm, ptr %86, i32 0, i32 0
  %88 = getelementptr inbounds [1024 x %struct.Value], ptr %87, i64 0, i64 0
  %89 = getelementptr inbounds %struct.Value, ptr %88, i64 1024
  %90 = icmp eq ptr %85, %89
  br i1 %90, label %91, label %116

91:                                               ; preds = %84
  br label %92

92:                                               ; preds = %91
  %93 = load ptr, ptr %3, align 8, !tbaa !9
  %94 = getelementptr inbounds %struct.Vm, ptr %93, i32 0, i32 9
  %95 = getelementptr inbounds [6 x i64], ptr %94, i64 0, i64 3
  %96 = load i64, ptr %95, align 8, !tbaa !11
  %97 = add i64 %96, 1
  store i64 %97, ptr %95, align 8, !tbaa !11
  %98 = load ptr, ptr %3, align 8, !tbaa !9
  %99 = getelementptr inbounds %struct.Vm, ptr %98, i32 0, i32 7
  %100 = load i64, ptr %99, align 8, !tbaa !17
  %101 = load ptr, ptr %5, align 8, !tbaa !9
  %102 = load ptr, ptr %4, align 8, !tbaa !9
  %103 = ptrtoint ptr %101 to i64
  %104 = ptrtoint ptr %102 to i64
  %105 = sub i64 %103, %104
  %106 = sdiv exact i64 %105, 4
  %107 = mul i64 %106, 4096
  %108 = load i32, ptr %10, align 4, !tbaa !5
  %109 = sext i32 %108 to i64
  %110 = add i64 %107, %109
  %111 = call i64 @mix(i64 noundef %100, i64 noundef %110)
  %112 = load ptr, ptr %3, align 8, !tbaa !9
  %113 = getelementptr inbounds %struct.Vm, ptr %112, i32 0, i32 7
  store i64 %111, ptr %113, align 8, !tbaa !17
  br label %2997

114:                                              ; No predecessors!
  br label %115

115:                                              ; preds = %114
  br label %116

116:                                              ; preds = %115, %84
  call void @llvm.lifetime.start.p0(i64 16, ptr %12) #10
  call void @llvm.memset.p0.i64(ptr align 8 %12, i8 0, i64 16, i1 false)
  %117 = load ptr, ptr %7, align 8, !tbaa !9
  %118 = getelementptr inbounds %struct.Value, ptr %117, i32 1
  store ptr %118, ptr %7, align 8, !tbaa !9
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %117, ptr align 8 %12, i64 16, i1 false), !tbaa.struct !38
  call void @llvm.lifetime.end.p0(i64 16, ptr %12) #10
  br label %119

119:                                              ; preds = %116
  br label %120

120:                                              ; preds = %119
  br label %2996

121:                                              ; preds = %78
  br label %122

122:                                              ; preds = %121
  %123 = load ptr, ptr %7, align 8, !tbaa !9
  %124 = load ptr, ptr %3, align 8, !tbaa !9
  %125 = getelementptr inbounds %struct.Vm, ptr %124, i32 0, i32 0
  %126 = getelementptr inbounds [1024 x %struct.Value], ptr %125, i64 0, i64 0
  %127 = getelementptr inbounds %struct.Value, ptr %126, i64 1024
  %128 = icmp eq ptr %123, %127
  br i1 %128, label %129, label %154

129:                                              ; preds = %122
  br label %130

130:                                              ; preds = %129
  %131 = load ptr, ptr %3, align 8, !tbaa !9
  %132 = getelementptr inbounds %struct.Vm, ptr %131, i32 0, i32 9
  %133 = getelementptr inbounds [6 x i64], ptr %132, i64 0, i64 3
  %134 = load i64, ptr %133, align 8, !tbaa !11
  %135 = add i64 %134, 1
  store i64 %135, ptr %133, align 8, !tbaa !11
  %136 = load ptr, ptr %3, align 8, !tbaa !9
  %137 = getelementptr inbounds %struct.Vm, ptr %136, i32 0, i32 7
  %138 = load i64, ptr %137, align 8, !tbaa !17
  %139 = load ptr, ptr %5, align 8, !tbaa !9
  %140 = load ptr, ptr %4, align 8, !tbaa !9
  %141 = ptrtoint ptr %139 to i64
  %142 = ptrtoint ptr %140 to i64
  %143 = sub i64 %141, %142
  %144 = sdiv exact i64 %143, 4
  %145 = mul i64 %144, 4096
  %146 = load i32, ptr %10, align 4, !tbaa !5
  %147 = sext i32 %146 to i64
  %148 = add i64 %145, %147
  %149 = call i64 @mix(i64 noundef %138, i64 noundef %148)
  %150 = load ptr, ptr %3, align 8, !tbaa !9
  %151 = getelementptr inbounds %struct.Vm, ptr %150, i32 0, i32 7
  store i64 %149, ptr %151, align 8, !tbaa !17
  br label %2997

152:                                              ; No predecessors!
  br label %153

153:                                              ; preds = %152
  br label %154

154:                                              ; preds = %153, %122
  call void @llvm.lifetime.start.p0(i64 16, ptr %13) #10
  %155 = load ptr, ptr %5, align 8, !tbaa !9
  %156 = getelementptr inbounds i32, ptr %155, i32 1
  store ptr %156, ptr %5, align 8, !tbaa !9
  %157 = load i32, ptr %155, align 4, !tbaa !5
  %158 = call { i32, i64 } @make_int(i32 noundef %157)
  %159 = getelementptr inbounds { i32, i64 }, ptr %13, i32 0, i32 0
  %160 = extractvalue { i32, i64 } %158, 0
  store i32 %160, ptr %159, align 8
  %161 = getelementptr inbounds { i32, i64 }, ptr %13, i32 0, i32 1
  %162 = extractvalue { i32, i64 } %158, 1
  store i64 %162, ptr %161, align 8
  %163 = load ptr, ptr %7, align 8, !tbaa !9
  %164 = getelementptr inbounds %struct.Value, ptr %163, i32 1
  store ptr %164, ptr %7, align 8, !tbaa !9
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %163, ptr align 8 %13, i64 16, i1 false), !tbaa.struct !38
  call void @llvm.lifetime.end.p0(i64 16, ptr %13) #10
  br label %165

165:                                              ; preds = %154
  br label %166

166:                                              ; preds = %165
  br label %2996

167:                                              ; preds = %78
  br label %168

168:                                              ; preds = %167
  %169 = load ptr, ptr %7, align 8, !tbaa !9
  %170 = load ptr, ptr %3, align 8, !tbaa !9
  %171 = getelementptr inbounds %struct.Vm, ptr %170, i32 0, i32 0
  %172 = getelementptr inbounds [1024 x %struct.Value], ptr %171, i64 0, i64 0
  %173 = getelementptr inbounds %struct.Value, ptr %172, i64 1024
  %174 = icmp eq ptr %169, %173
  br i1 %174, label %175, label %200

175:                                              ; preds = %168
  br label %176

176:                                              ; preds = %175
  %177 = load ptr, ptr %3, align 8, !tbaa !9
  %178 = getelementptr inbounds %struct.Vm, ptr %177, i32 0, i32 9
  %179 = getelementptr inbounds [6 x i64], ptr %178, i64 0, i64 3
  %180 = load i64, ptr %179, align 8, !tbaa !11
  %181 = add i64 %180, 1
  store i64 %181, ptr %179, align 8, !tbaa !11
  %182 = load ptr, ptr %3, align 8, !tbaa !9
  %183 = getelementptr inbounds %struct.Vm, ptr %182, i32 0, i32 7
  %184 = load i64, ptr %183, align 8, !tbaa !17
  %185 = load ptr, ptr %5, align 8, !tbaa !9
  %186 = load ptr, ptr %4, align 8, !tbaa !9
  %187 = ptrtoint ptr %185 to i64
  %188 = ptrtoint ptr %186 to i64
  %189 = sub i64 %187, %188
  %190 = sdiv exact i64 %189, 4
  %191 = mul i64 %190, 4096
  %192 = load i32, ptr %10, align 4, !tbaa !5
  %193 = sext i32 %192 to i64
  %194 = add i64 %191, %193
  %195 = call i64 @mix(i64 noundef %184, i64 noundef %194)
  %196 = load ptr, ptr %3, align 8, !tbaa !9
  %197 = getelementptr inbounds %struct.Vm, ptr %196, i32 0, i32 7
  store i64 %195, ptr %197, align 8, !tbaa !17
  br label %2997

198:                                              ; No predecessors!
  br label %199

199:                                              ; preds = %198
  br label %200

200:                                              ; preds = %199, %168
  call void @llvm.lifetime.start.p0(i64 16, ptr %14) #10
  %201 = load ptr, ptr %5, align 8, !tbaa !9
  %202 = getelementptr inbounds i32, ptr %201, i32 1
  store ptr %202, ptr %5, align 8, !tbaa !9
  %203 = load i32, ptr %201, align 4, !tbaa !5
  %204 = sitofp i32 %203 to double
  %205 = fmul double %204, 1.000000e-03
  %206 = call { i32, i64 } @make_float(double noundef %205)
  %207 = getelementptr inbounds { i32, i64 }, ptr %14, i32 0, i32 0
  %208 = extractvalue { i32, i64 } %206, 0
  store i32 %208, ptr %207, align 8
  %209 = getelementptr inbounds { i32, i64 }, ptr %14, i32 0, i32 1
  %210 = extractvalue { i32, i64 } %206, 1
  store i64 %210, ptr %209, align 8
  %211 = load ptr, ptr %7, align 8, !tbaa !9
  %212 = getelementptr inbounds %struct.Value, ptr %211, i32 1
  store ptr %212, ptr %7, align 8, !tbaa !9
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %211, ptr align 8 %14, i64 16, i1 false), !tbaa.struct !38
  call void @llvm.lifetime.end.p0(i64 16, ptr %14) #10
  br label %213

213:                                              ; preds = %200
  br label %214

214:                                              ; preds = %213
  br label %2996

215:                                              ; preds = %78
  br label %216

216:                                              ; preds = %215
  %217 = load ptr, ptr %7, align 8, !tbaa !9
  %218 = load ptr, ptr %3, align 8, !tbaa !9
  %219 = getelementptr inbounds %struct.Vm, ptr %218, i32 0, i32 0
  %220 = getelementptr inbounds [1024 x %struct.Value], ptr %219, i64 0, i64 0
  %221 = getelementptr inbounds %struct.Value, ptr %220, i64 1024
  %222 = icmp eq ptr %217, %221
  br i1 %222, label %223, label %248

223:                                              ; preds = %216
  br label %224

224:                                              ; preds = %223
  %225 = load ptr, ptr %3, align 8, !tbaa !9
  %226 = getelementptr inbounds %struct.Vm, ptr %225, i32 0, i32 9
  %227 = getelementptr inbounds [6 x i64], ptr %226, i64 0, i64 3
  %228 = load i64, ptr %227, align 8, !tbaa !11
  %229 = add i64 %228, 1
  store i64 %229, ptr %227, align 8, !tbaa !11
  %230 = load ptr, ptr %3, align 8, !tbaa !9
  %231 = getelementptr inbounds %struct.Vm, ptr %230, i32 0, i32 7
  %232 = load i64, ptr %231, align 8, !tbaa !17
  %233 = load ptr, ptr %5, align 8, !tbaa !9
  %234 = load ptr, ptr %4, align 8, !tbaa !9
  %235 = ptrtoint ptr %233 to i64
  %236 = ptrtoint ptr %234 to i64
  %237 = sub i64 %235, %236
  %238 = sdiv exact i64 %237, 4
  %239 = mul i64 %238, 4096
  %240 = load i32, ptr %10, align 4, !tbaa !5
  %241 = sext i32 %240 to i64
  %242 = add i64 %239, %241
  %243 = call i64 @mix(i64 noundef %232, i64 noundef %242)
  %244 = load ptr, ptr %3, align 8, !tbaa !9
  %245 = getelementptr inbounds %struct.Vm, ptr %244, i32 0, i32 7
  store i64 %243, ptr %245, align 8, !tbaa !17
  br label %2997

246:                                              ; No predecessors!
  br label %247

247:                                              ; preds = %246
  br label %248

248:                                              ; preds = %247, %216
  call void @llvm.lifetime.start.p0(i64 16, ptr %15) #10
  %249 = load ptr, ptr %5, align 8, !tbaa !9
  %250 = getelementptr inbounds i32, ptr %249, i32 1
  store ptr %250, ptr %5, align 8, !tbaa !9
  %251 = load i32, ptr %249, align 4, !tbaa !5
  %252 = call i32 @rnd_below(i32 noundef %251)
  %253 = call { i32, i64 } @make_int(i32 noundef %252)
  %254 = getelementptr inbounds { i32, i64 }, ptr %15, i32 0, i32 0
  %255 = extractvalue { i32, i64 } %253, 0
  store i32 %255, ptr %254, align 8
  %256 = getelementptr inbounds { i32, i64 }, ptr %15, i32 0, i32 1
  %257 = extractvalue { i32, i64 } %253, 1
  store i64 %257, ptr %256, align 8
  %258 = load ptr, ptr %7, align 8, !tbaa !9
  %259 = getelementptr inbounds %struct.Value, ptr %258, i32 1
  store ptr %259, ptr %7, align 8, !tbaa !9
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %258, ptr align 8 %15, i64 16, i1 false), !tbaa.struct !38
  call void @llvm.lifetime.end.p0(i64 16, ptr %15) #10
  br label %260

260:                                              ; preds = %248
  br label %261

261:                                              ; preds = %260
  br label %2996

262:                                              ; preds = %78
  %263 = load ptr, ptr %7, align 8, !tbaa !9
  %264 = getelementptr inbounds %struct.Value, ptr %263, i32 -1
  store ptr %264, ptr %7, align 8, !tbaa !9
  br label %2996

265:                                              ; preds = %78
  br label %266

266:                                              ; preds = %265
  %267 = load ptr, ptr %7, align 8, !tbaa !9
  %268 = load ptr, ptr %3, align 8, !tbaa !9
  %269 = getelementptr inbounds %struct.Vm, ptr %268, i32 0, i32 0
  %270 = getelementptr inbounds [1024 x %struct.Value], ptr %269, i64 0, i64 0
  %271 = getelementptr inbounds %struct.Value, ptr %270, i64 1024
  %272 = icmp eq ptr %267, %271
  br i1 %272, label %273, label %298

273:                                              ; preds = %266
  br label %274

274:                                              ; preds = %273
  %275 = load ptr, ptr %3, align 8, !tbaa !9
  %276 = getelementptr inbounds %struct.Vm, ptr %275, i32 0, i32 9
  %277 = getelementptr inbounds [6 x i64], ptr %276, i64 0, i64 3
  %278 = load i64, ptr %277, align 8, !tbaa !11
  %279 = add i64 %278, 1
  store i64 %279, ptr %277, align 8, !tbaa !11
  %280 = load ptr, ptr %3, align 8, !tbaa !9
  %281 = getelementptr inbounds %struct.Vm, ptr %280, i32 0, i32 7
  %282 = load i64, ptr %281, align 8, !tbaa !17
  %283 = load ptr, ptr %5, align 8, !tbaa !9
  %284 = load ptr, ptr %4, align 8, !tbaa !9
  %285 = ptrtoint ptr %283 to i64
  %286 = ptrtoint ptr %284 to i64
  %287 = sub i64 %285, %286
  %288 = sdiv exact i64 %287, 4
  %289 = mul i64 %288, 4096
  %290 = load i32, ptr %10, align 4, !tbaa !5
  %291 = sext i32 %290 to i64
  %292 = add i64 %289, %291
  %293 = call i64 @mix(i64 noundef %282, i64 noundef %292)
  %294 = load ptr, ptr %3, align 8, !tbaa !9
  %295 = getelementptr inbounds %struct.Vm, ptr %294, i32 0, i32 7
  store i64 %293, ptr %295, align 8, !tbaa !17
  br label %2997

296:                                              ; No predecessors!
  br label %297

297:                                              ; preds = %296
  br label %298

298:                                              ; preds = %297, %266
  call void @llvm.lifetime.start.p0(i64 16, ptr %16) #10
  %299 = load ptr, ptr %7, align 8, !tbaa !9
  %300 = getelementptr inbounds %struct.Value, ptr %299, i64 -1
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %16, ptr align 8 %300, i64 16, i1 false), !tbaa.struct !38
  %301 = load ptr, ptr %7, align 8, !tbaa !9
  %302 = getelementptr inbounds %struct.Value, ptr %301, i32 1
  store ptr %302, ptr %7, align 8, !tbaa !9
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %301, ptr align 8 %16, i64 16, i1 false), !tbaa.struct !38
  call void @llvm.lifetime.end.p0(i64 16, ptr %16) #10
  br label %303

303:                                              ; preds = %298
  br label %304

304:                                              ; preds = %303
  br label %2996

305:                                              ; preds = %78
  br label %306

306:                                              ; preds = %305
  %307 = load ptr, ptr %7, align 8, !tbaa !9
  %308 = load ptr, ptr %3, align 8, !tbaa !9
  %309 = getelementptr inbounds %struct.Vm, ptr %308, i32 0, i32 0
  %310 = getelementptr inbounds [1024 x %struct.Value], ptr %309, i64 0, i64 0
  %311 = getelementptr inbounds %struct.Value, ptr %310, i64 1024
  %312 = icmp eq ptr %307, %311
  br i1 %312, label %313, label %338

313:                                              ; preds = %306
  br label %314

314:                                              ; preds = %313
  %315 = load ptr, ptr %3, align 8, !tbaa !9
  %316 = getelementptr inbounds %struct.Vm, ptr %315, i32 0, i32 9
  %317 = getelementptr inbounds [6 x i64], ptr %316, i64 0, i64 3
  %318 = load i64, ptr %317, align 8, !tbaa !11
  %319 = add i64 %318, 1
  store i64 %319, ptr %317, align 8, !tbaa !11
  %320 = load ptr, ptr %3, align 8, !tbaa !9
  %321 = getelementptr inbounds %struct.Vm, ptr %320, i32 0, i32 7
  %322 = load i64, ptr %321, align 8, !tbaa !17
  %323 = load ptr, ptr %5, align 8, !tbaa !9
  %324 = load ptr, ptr %4, align 8, !tbaa !9
  %325 = ptrtoint ptr %323 to i64
  %326 = ptrtoint ptr %324 to i64
  %327 = sub i64 %325, %326
  %328 = sdiv exact i64 %327, 4
  %329 = mul i64 %328, 4096
  %330 = load i32, ptr %10, align 4, !tbaa !5
  %331 = sext i32 %330 to i64
  %332 = add i64 %329, %331
  %333 = call i64 @mix(i64 noundef %322, i64 noundef %332)
  %334 = load ptr, ptr %3, align 8, !tbaa !9
  %335 = getelementptr inbounds %struct.Vm, ptr %334, i32 0, i32 7
  store i64 %333, ptr %335, align 8, !tbaa !17
  br label %2997

336:                                              ; No predecessors!
  br label %337

337:                                              ; preds = %336
  br label %338

338:                                              ; preds = %337, %306
  call void @llvm.lifetime.start.p0(i64 16, ptr %17) #10
  %339 = load ptr, ptr %7, align 8, !tbaa !9
  %340 = getelementptr inbounds %struct.Value, ptr %339, i64 -2
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %17, ptr align 8 %340, i64 16, i1 false), !tbaa.struct !38
  %341 = load ptr, ptr %7, align 8, !tbaa !9
  %342 = getelementptr inbounds %struct.Value, ptr %341, i32 1
  store ptr %342, ptr %7, align 8, !tbaa !9
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %341, ptr align 8 %17, i64 16, i1 false), !tbaa.struct !38
  call void @llvm.lifetime.end.p0(i64 16, ptr %17) #10
  br label %343

343:                                              ; preds = %338
  br label %344

344:                                              ; preds = %343
  br label %2996

345:                                              ; preds = %78
  call void @llvm.lifetime.start.p0(i64 16, ptr %18) #10
  %346 = load ptr, ptr %7, align 8, !tbaa !9
  %347 = getelementptr inbounds %struct.Value, ptr %346, i64 -1
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %18, ptr align 8 %347, i64 16, i1 false), !tbaa.struct !38
  %348 = load ptr, ptr %7, align 8, !tbaa !9
  %349 = getelementptr inbounds %struct.Value, ptr %348, i64 -1
  %350 = load ptr, ptr %7, align 8, !tbaa !9
  %351 = getelementptr inbounds %struct.Value, ptr %350, i64 -2
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %349, ptr align 8 %351, i64 16, i1 false), !tbaa.struct !38
  %352 = load ptr, ptr %7, align 8, !tbaa !9
  %353 = getelementptr inbounds %struct.Value, ptr %352, i64 -2
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %353, ptr align 8 %18, i64 16, i1 false), !tbaa.struct !38
  store i32 4, ptr %11, align 4
  call void @llvm.lifetime.end.p0(i64 16, ptr %18) #10
  br label %2996

354:                                              ; preds = %78
  br label %355

355:                                              ; preds = %354
  %356 = load ptr, ptr %7, align 8, !tbaa !9
  %357 = load ptr, ptr %3, align 8, !tbaa !9
  %358 = getelementptr inbounds %struct.Vm, ptr %357, i32 0, i32 0
  %359 = getelementptr inbounds [1024 x %struct.Value], ptr %358, i64 0, i64 0
  %360 = getelementptr inbounds %struct.Value, ptr %359, i64 1024
  %361 = icmp eq ptr %356, %360
  br i1 %361, label %362, label %387

362:                                              ; preds = %355
  br label %363

363:                                              ; preds = %362
  %364 = load ptr, ptr %3, align 8, !tbaa !9
  %365 = getelementptr inbounds %struct.Vm, ptr %364, i32 0, i32 9
  %366 = getelementptr inbounds [6 x i64], ptr %365, i64 0, i64 3
  %367 = load i64, ptr %366, align 8, !tbaa !11
  %368 = add i64 %367, 1
  store i64 %368, ptr %366, align 8, !tbaa !11
  %369 = load ptr, ptr %3, align 8, !tbaa !9
  %370 = getelementptr inbounds %struct.Vm, ptr %369, i32 0, i32 7
  %371 = load i64, ptr %370, align 8, !tbaa !17
  %372 = load ptr, ptr %5, align 8, !tbaa !9
  %373 = load ptr, ptr %4, align 8, !tbaa !9
  %374 = ptrtoint ptr %372 to i64
  %375 = ptrtoint ptr %373 to i64
  %376 = sub i64 %374, %375
  %377 = sdiv exact i64 %376, 4
  %378 = mul i64 %377, 4096
  %379 = load i32, ptr %10, align 4, !tbaa !5
  %380 = sext i32 %379 to i64
  %381 = add i64 %378, %380
  %382 = call i64 @mix(i64 noundef %371, i64 noundef %381)
  %383 = load ptr, ptr %3, align 8, !tbaa !9
  %384 = getelementptr inbounds %struct.Vm, ptr %383, i32 0, i32 7
  store i64 %382, ptr %384, align 8, !tbaa !17
  br label %2997

385:                                              ; No predecessors!
  br label %386

386:                                              ; preds = %385
  br label %387

387:                                              ; preds = %386, %355
  call void @llvm.lifetime.start.p0(i64 16, ptr %19) #10
  %388 = load ptr, ptr %8, align 8, !tbaa !9
  %389 = load ptr, ptr %5, align 8, !tbaa !9
  %390 = getelementptr inbounds i32, ptr %389, i32 1
  store ptr %390, ptr %5, align 8, !tbaa !9
  %391 = load i32, ptr %389, align 4, !tbaa !5
  %392 = sext i32 %391 to i64
  %393 = getelementptr inbounds %struct.Value, ptr %388, i64 %392
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %19, ptr align 8 %393, i64 16, i1 false), !tbaa.struct !38
  %394 = load ptr, ptr %7, align 8, !tbaa !9
  %395 = getelementptr inbounds %struct.Value, ptr %394, i32 1
  store ptr %395, ptr %7, align 8, !tbaa !9
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %394, ptr align 8 %19, i64 16, i1 false), !tbaa.struct !38
  call void @llvm.lifetime.end.p0(i64 16, ptr %19) #10
  br label %396

396:                                              ; preds = %387
  br label %397

397:                                              ; preds = %396
  br label %2996

398:                                              ; preds = %78
  %399 = load ptr, ptr %8, align 8, !tbaa !9
  %400 = load ptr, ptr %5, align 8, !tbaa !9
  %401 = getelementptr inbounds i32, ptr %400, i32 1
  store ptr %401, ptr %5, align 8, !tbaa !9
  %402 = load i32, ptr %400, align 4, !tbaa !5
  %403 = sext i32 %402 to i64
  %404 = getelementptr inbounds %struct.Value, ptr %399, i64 %403
  %405 = load ptr, ptr %7, align 8, !tbaa !9
  %406 = getelementptr inbounds %struct.Value, ptr %405, i32 -1
  store ptr %406, ptr %7, align 8, !tbaa !9
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %404, ptr align 8 %406, i64 16, i1 false), !tbaa.struct !38
  br label %2996

407:                                              ; preds = %78
  call void @llvm.lifetime.start.p0(i64 8, ptr %20) #10
  %408 = load ptr, ptr %8, align 8, !tbaa !9
  %409 = load ptr, ptr %5, align 8, !tbaa !9
  %410 = getelementptr inbounds i32, ptr %409, i32 1
  store ptr %410, ptr %5, align 8, !tbaa !9
  %411 = load i32, ptr %409, align 4, !tbaa !5
  %412 = sext i32 %411 to i64
  %413 = getelementptr inbounds %struct.Value, ptr %408, i64 %412
  store ptr %413, ptr %20, align 8, !tbaa !9
  %414 = load ptr, ptr %20, align 8, !tbaa !9
  %415 = getelementptr inbounds { i32, i64 }, ptr %414, i32 0, i32 0
  %416 = load i32, ptr %415, align 8
  %417 = getelementptr inbounds { i32, i64 }, ptr %414, i32 0, i32 1
  %418 = load i64, ptr %417, align 8
  %419 = call zeroext i1 @is_number(i32 %416, i64 %418)
  br i1 %419, label %447, label %420

420:                                              ; preds = %407
  br label %421

421:                                              ; preds = %420
  %422 = load ptr, ptr %3, align 8, !tbaa !9
  %423 = getelementptr inbounds %struct.Vm, ptr %422, i32 0, i32 9
  %424 = getelementptr inbounds [6 x i64], ptr %423, i64 0, i64 0
  %425 = load i64, ptr %424, align 8, !tbaa !11
  %426 = add i64 %425, 1
  store i64 %426, ptr %424, align 8, !tbaa !11
  %427 = load ptr, ptr %3, align 8, !tbaa !9
  %428 = getelementptr inbounds %struct.Vm, ptr %427, i32 0, i32 7
  %429 = load i64, ptr %428, align 8, !tbaa !17
  %430 = load ptr, ptr %5, align 8, !tbaa !9
  %431 = load ptr, ptr %4, align 8, !tbaa !9
  %432 = ptrtoint ptr %430 to i64
  %433 = ptrtoint ptr %431 to i64
  %434 = sub i64 %432, %433
  %435 = sdiv exact i64 %434, 4
  %436 = mul i64 %435, 4096
  %437 = load ptr, ptr %20, align 8, !tbaa !9
  %438 = getelementptr inbounds %struct.Value, ptr %437, i32 0, i32 0
  %439 = load i32, ptr %438, align 8, !tbaa !39
  %440 = zext i32 %439 to i64
  %441 = add i64 %436, %440
  %442 = call i64 @mix(i64 noundef %429, i64 noundef %441)
  %443 = load ptr, ptr %3, align 8, !tbaa !9
  %444 = getelementptr inbounds %struct.Vm, ptr %443, i32 0, i32 7
  store i64 %442, ptr %444, align 8, !tbaa !17
  store i32 9, ptr %11, align 4
  br label %477

445:                                              ; No predecessors!
  br label %446

446:                                              ; preds = %445
  br label %447

447:                                              ; preds = %446, %407
  %448 = load ptr, ptr %20, align 8, !tbaa !9
  %449 = getelementptr inbounds %struct.Value, ptr %448, i32 0, i32 0
  %450 = load i32, ptr %449, align 8, !tbaa !39
  %451 = icmp eq i32 %450, 3
  br i1 %451, label %457, label %452

452:                                              ; preds = %447
  %453 = load ptr, ptr %20, align 8, !tbaa !9
  %454 = getelementptr inbounds %struct.Value, ptr %453, i32 0, i32 1
  %455 = load i32, ptr %454, align 8, !tbaa !31
  %456 = icmp eq i32 %455, 2147483647
  br i1 %456, label %457, label %471

457:                                              ; preds = %452, %447
  %458 = load ptr, ptr %20, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 16, ptr %21) #10
  %459 = load ptr, ptr %20, align 8, !tbaa !9
  %460 = getelementptr inbounds { i32, i64 }, ptr %459, i32 0, i32 0
  %461 = load i32, ptr %460, align 8
  %462 = getelementptr inbounds { i32, i64 }, ptr %459, i32 0, i32 1
  %463 = load i64, ptr %462, align 8
  %464 = call double @as_float(i32 %461, i64 %463)
  %465 = fadd double %464, 1.000000e+00
  %466 = call { i32, i64 } @make_float(double noundef %465)
  %467 = getelementptr inbounds { i32, i64 }, ptr %21, i32 0, i32 0
  %468 = extractvalue { i32, i64 } %466, 0
  store i32 %468, ptr %467, align 8
  %469 = getelementptr inbounds { i32, i64 }, ptr %21, i32 0, i32 1
  %470 = extractvalue { i32, i64 } %466, 1
  store i64 %470, ptr %469, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %458, ptr align 8 %21, i64 16, i1 false), !tbaa.struct !38
  call void @llvm.lifetime.end.p0(i64 16, ptr %21) #10
  br label %476

471:                                              ; preds = %452
  %472 = load ptr, ptr %20, align 8, !tbaa !9
  %473 = getelementptr inbounds %struct.Value, ptr %472, i32 0, i32 1
  %474 = load i32, ptr %473, align 8, !tbaa !31
  %475 = add nsw i32 %474, 1
  store i32 %475, ptr %473, align 8, !tbaa !31
  br label %476

476:                                              ; preds = %471, %457
  store i32 4, ptr %11, align 4
  br label %477

477:                                              ; preds = %421, %476
  call void @llvm.lifetime.end.p0(i64 8, ptr %20) #10
  %478 = load i32, ptr %11, align 4
  switch i32 %478, label %3005 [
    i32 4, label %2996
    i32 9, label %2997
  ]

479:                                              ; preds = %78
  %480 = load ptr, ptr %3, align 8, !tbaa !9
  %481 = getelementptr inbounds %struct.Vm, ptr %480, i32 0, i32 1
  %482 = load ptr, ptr %5, align 8, !tbaa !9
  %483 = load i32, ptr %482, align 4, !tbaa !5
  %484 = sext i32 %483 to i64
  %485 = getelementptr inbounds [26 x %struct.Value], ptr %481, i64 0, i64 %484
  %486 = getelementptr inbounds %struct.Value, ptr %485, i32 0, i32 0
  %487 = load i32, ptr %486, align 8, !tbaa !39
  %488 = icmp eq i32 %487, 0
  br i1 %488, label %489, label %515

489:                                              ; preds = %479
  br label %490

490:                                              ; preds = %489
  %491 = load ptr, ptr %3, align 8, !tbaa !9
  %492 = getelementptr inbounds %struct.Vm, ptr %491, i32 0, i32 9
  %493 = getelementptr inbounds [6 x i64], ptr %492, i64 0, i64 0
  %494 = load i64, ptr %493, align 8, !tbaa !11
  %495 = add i64 %494, 1
  store i64 %495, ptr %493, align 8, !tbaa !11
  %496 = load ptr, ptr %3, align 8, !tbaa !9
  %497 = getelementptr inbounds %struct.Vm, ptr %496, i32 0, i32 7
  %498 = load i64, ptr %497, align 8, !tbaa !17
  %499 = load ptr, ptr %5, align 8, !tbaa !9
  %500 = load ptr, ptr %4, align 8, !tbaa !9
  %501 = ptrtoint ptr %499 to i64
  %502 = ptrtoint ptr %500 to i64
  %503 = sub i64 %501, %502
  %504 = sdiv exact i64 %503, 4
  %505 = mul i64 %504, 4096
  %506 = load ptr, ptr %5, align 8, !tbaa !9
  %507 = load i32, ptr %506, align 4, !tbaa !5
  %508 = sext i32 %507 to i64
  %509 = add i64 %505, %508
  %510 = call i64 @mix(i64 noundef %498, i64 noundef %509)
  %511 = load ptr, ptr %3, align 8, !tbaa !9
  %512 = getelementptr inbounds %struct.Vm, ptr %511, i32 0, i32 7
  store i64 %510, ptr %512, align 8, !tbaa !17
  br label %2997

513:                                              ; No predecessors!
  br label %514

514:                                              ; preds = %513
  br label %515

515:                                              ; preds = %514, %479
  br label %516

516:                                              ; preds = %515
  %517 = load ptr, ptr %7, align 8, !tbaa !9
  %518 = load ptr, ptr %3, align 8, !tbaa !9
  %519 = getelementptr inbounds %struct.Vm, ptr %518, i32 0, i32 0
  %520 = getelementptr inbounds [1024 x %struct.Value], ptr %519, i64 0, i64 0
  %521 = getelementptr inbounds %struct.Value, ptr %520, i64 1024
  %522 = icmp eq ptr %517, %521
  br i1 %522, label %523, label %548

523:                                              ; preds = %516
  br label %524

524:                                              ; preds = %523
  %525 = load ptr, ptr %3, align 8, !tbaa !9
  %526 = getelementptr inbounds %struct.Vm, ptr %525, i32 0, i32 9
  %527 = getelementptr inbounds [6 x i64], ptr %526, i64 0, i64 3
  %528 = load i64, ptr %527, align 8, !tbaa !11
  %529 = add i64 %528, 1
  store i64 %529, ptr %527, align 8, !tbaa !11
  %530 = load ptr, ptr %3, align 8, !tbaa !9
  %531 = getelementptr inbounds %struct.Vm, ptr %530, i32 0, i32 7
  %532 = load i64, ptr %531, align 8, !tbaa !17
  %533 = load ptr, ptr %5, align 8, !tbaa !9
  %534 = load ptr, ptr %4, align 8, !tbaa !9
  %535 = ptrtoint ptr %533 to i64
  %536 = ptrtoint ptr %534 to i64
  %537 = sub i64 %535, %536
  %538 = sdiv exact i64 %537, 4
  %539 = mul i64 %538, 4096
  %540 = load i32, ptr %10, align 4, !tbaa !5
  %541 = sext i32 %540 to i64
  %542 = add i64 %539, %541
  %543 = call i64 @mix(i64 noundef %532, i64 noundef %542)
  %544 = load ptr, ptr %3, align 8, !tbaa !9
  %545 = getelementptr inbounds %struct.Vm, ptr %544, i32 0, i32 7
  store i64 %543, ptr %545, align 8, !tbaa !17
  br label %2997

546:                                              ; No predecessors!
  br label %547

547:                                              ; preds = %546
  br label %548

548:                                              ; preds = %547, %516
  call void @llvm.lifetime.start.p0(i64 16, ptr %22) #10
  %549 = load ptr, ptr %3, align 8, !tbaa !9
  %550 = getelementptr inbounds %struct.Vm, ptr %549, i32 0, i32 1
  %551 = load ptr, ptr %5, align 8, !tbaa !9
  %552 = getelementptr inbounds i32, ptr %551, i32 1
  store ptr %552, ptr %5, align 8, !tbaa !9
  %553 = load i32, ptr %551, align 4, !tbaa !5
  %554 = sext i32 %553 to i64
  %555 = getelementptr inbounds [26 x %struct.Value], ptr %550, i64 0, i64 %554
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %22, ptr align 8 %555, i64 16, i1 false), !tbaa.struct !38
  %556 = load ptr, ptr %7, align 8, !tbaa !9
  %557 = getelementptr inbounds %struct.Value, ptr %556, i32 1
  store ptr %557, ptr %7, align 8, !tbaa !9
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %556, ptr align 8 %22, i64 16, i1 false), !tbaa.struct !38
  call void @llvm.lifetime.end.p0(i64 16, ptr %22) #10
  br label %558

558:                                              ; preds = %548
  br label %559

559:                                              ; preds = %558
  br label %2996

560:                                              ; preds = %78
  %561 = load ptr, ptr %3, align 8, !tbaa !9
  %562 = getelementptr inbounds %struct.Vm, ptr %561, i32 0, i32 1
  %563 = load ptr, ptr %5, align 8, !tbaa !9
  %564 = getelementptr inbounds i32, ptr %563, i32 1
  store ptr %564, ptr %5, align 8, !tbaa !9
  %565 = load i32, ptr %563, align 4, !tbaa !5
  %566 = sext i32 %565 to i64
  %567 = getelementptr inbounds [26 x %struct.Value], ptr %562, i64 0, i64 %566
  %568 = load ptr, ptr %7, align 8, !tbaa !9
  %569 = getelementptr inbounds %struct.Value, ptr %568, i32 -1
  store ptr %569, ptr %7, align 8, !tbaa !9
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %567, ptr align 8 %569, i64 16, i1 false), !tbaa.struct !38
  br label %2996

570:                                              ; preds = %78
  br label %571

571:                                              ; preds = %570
  %572 = load ptr, ptr %7, align 8, !tbaa !9
  %573 = getelementptr inbounds %struct.Value, ptr %572, i32 -1
  store ptr %573, ptr %7, align 8, !tbaa !9
  %574 = load ptr, ptr %7, align 8, !tbaa !9
  %575 = getelementptr inbounds %struct.Value, ptr %574, i64 -1
  %576 = getelementptr inbounds %struct.Value, ptr %575, i32 0, i32 0
  %577 = load i32, ptr %576, align 8, !tbaa !39
  %578 = icmp eq i32 %577, 2
  br i1 %578, label %579, label %623

579:                                              ; preds = %571
  %580 = load ptr, ptr %7, align 8, !tbaa !9
  %581 = getelementptr inbounds %struct.Value, ptr %580, i64 0
  %582 = getelementptr inbounds %struct.Value, ptr %581, i32 0, i32 0
  %583 = load i32, ptr %582, align 8, !tbaa !39
  %584 = icmp eq i32 %583, 2
  br i1 %584, label %585, label %623

585:                                              ; preds = %579
  call void @llvm.lifetime.start.p0(i64 8, ptr %23) #10
  %586 = load ptr, ptr %7, align 8, !tbaa !9
  %587 = getelementptr inbounds %struct.Value, ptr %586, i64 -1
  %588 = getelementptr inbounds %struct.Value, ptr %587, i32 0, i32 1
  %589 = load i32, ptr %588, align 8, !tbaa !31
  %590 = sext i32 %589 to i64
  %591 = load ptr, ptr %7, align 8, !tbaa !9
  %592 = getelementptr inbounds %struct.Value, ptr %591, i64 0
  %593 = getelementptr inbounds %struct.Value, ptr %592, i32 0, i32 1
  %594 = load i32, ptr %593, align 8, !tbaa !31
  %595 = sext i32 %594 to i64
  %596 = add nsw i64 %590, %595
  store i64 %596, ptr %23, align 8, !tbaa !11
  %597 = load i64, ptr %23, align 8, !tbaa !11
  %598 = icmp slt i64 %597, -2147483648
  br i1 %598, label %602, label %599

599:                                              ; preds = %585
  %600 = load i64, ptr %23, align 8, !tbaa !11
  %601 = icmp sgt i64 %600, 2147483647
  br i1 %601, label %602, label %616

602:                                              ; preds = %599, %585
  %603 = load ptr, ptr %3, align 8, !tbaa !9
  %604 = getelementptr inbounds %struct.Vm, ptr %603, i32 0, i32 8
  %605 = load i64, ptr %604, align 8, !tbaa !24
  %606 = add i64 %605, 1
  store i64 %606, ptr %604, align 8, !tbaa !24
  %607 = load ptr, ptr %7, align 8, !tbaa !9
  %608 = getelementptr inbounds %struct.Value, ptr %607, i64 -1
  call void @llvm.lifetime.start.p0(i64 16, ptr %24) #10
  %609 = load i64, ptr %23, align 8, !tbaa !11
  %610 = sitofp i64 %609 to double
  %611 = call { i32, i64 } @make_float(double noundef %610)
  %612 = getelementptr inbounds { i32, i64 }, ptr %24, i32 0, i32 0
  %613 = extractvalue { i32, i64 } %611, 0
  store i32 %613, ptr %612, align 8
  %614 = getelementptr inbounds { i32, i64 }, ptr %24, i32 0, i32 1
  %615 = extractvalue { i32, i64 } %611, 1
  store i64 %615, ptr %614, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %608, ptr align 8 %24, i64 16, i1 false), !tbaa.struct !38
  call void @llvm.lifetime.end.p0(i64 16, ptr %24) #10
  br label %622

616:                                              ; preds = %599
  %617 = load i64, ptr %23, align 8, !tbaa !11
  %618 = trunc i64 %617 to i32
  %619 = load ptr, ptr %7, align 8, !tbaa !9
  %620 = getelementptr inbounds %struct.Value, ptr %619, i64 -1
  %621 = getelementptr inbounds %struct.Value, ptr %620, i32 0, i32 1
  store i32 %618, ptr %621, align 8, !tbaa !31
  br label %622

622:                                              ; preds = %616, %602
  call void @llvm.lifetime.end.p0(i64 8, ptr %23) #10
  br label %697

623:                                              ; preds = %579, %571
  %624 = load ptr, ptr %7, align 8, !tbaa !9
  %625 = getelementptr inbounds %struct.Value, ptr %624, i64 -1
  %626 = getelementptr inbounds { i32, i64 }, ptr %625, i32 0, i32 0
  %627 = load i32, ptr %626, align 8
  %628 = getelementptr inbounds { i32, i64 }, ptr %625, i32 0, i32 1
  %629 = load i64, ptr %628, align 8
  %630 = call zeroext i1 @is_number(i32 %627, i64 %629)
  br i1 %630, label %631, label %639

631:                                              ; preds = %623
  %632 = load ptr, ptr %7, align 8, !tbaa !9
  %633 = getelementptr inbounds %struct.Value, ptr %632, i64 0
  %634 = getelementptr inbounds { i32, i64 }, ptr %633, i32 0, i32 0
  %635 = load i32, ptr %634, align 8
  %636 = getelementptr inbounds { i32, i64 }, ptr %633, i32 0, i32 1
  %637 = load i64, ptr %636, align 8
  %638 = call zeroext i1 @is_number(i32 %635, i64 %637)
  br i1 %638, label %673, label %639

639:                                              ; preds = %631, %623
  br label %640

640:                                              ; preds = %639
  %641 = load ptr, ptr %3, align 8, !tbaa !9
  %642 = getelementptr inbounds %struct.Vm, ptr %641, i32 0, i32 9
  %643 = getelementptr inbounds [6 x i64], ptr %642, i64 0, i64 0
  %644 = load i64, ptr %643, align 8, !tbaa !11
  %645 = add i64 %644, 1
  store i64 %645, ptr %643, align 8, !tbaa !11
  %646 = load ptr, ptr %3, align 8, !tbaa !9
  %647 = getelementptr inbounds %struct.Vm, ptr %646, i32 0, i32 7
  %648 = load i64, ptr %647, align 8, !tbaa !17
  %649 = load ptr, ptr %5, align 8, !tbaa !9
  %650 = load ptr, ptr %4, align 8, !tbaa !9
  %651 = ptrtoint ptr %649 to i64
  %652 = ptrtoint ptr %650 to i64
  %653 = sub i64 %651, %652
  %654 = sdiv exact i64 %653, 4
  %655 = mul i64 %654, 4096
  %656 = load ptr, ptr %7, align 8, !tbaa !9
  %657 = getelementptr inbounds %struct.Value, ptr %656, i64 -1
  %658 = getelementptr inbounds %struct.Value, ptr %657, i32 0, i32 0
  %659 = load i32, ptr %658, align 8, !tbaa !39
  %660 = mul i32 %659, 8
  %661 = load ptr, ptr %7, align 8, !tbaa !9
  %662 = getelementptr inbounds %struct.Value, ptr %661, i64 0
  %663 = getelementptr inbounds %struct.Value, ptr %662, i32 0, i32 0
  %664 = load i32, ptr %663, align 8, !tbaa !39
  %665 = add i32 %660, %664
  %666 = zext i32 %665 to i64
  %667 = add i64 %655, %666
  %668 = call i64 @mix(i64 noundef %648, i64 noundef %667)
  %669 = load ptr, ptr %3, align 8, !tbaa !9
  %670 = getelementptr inbounds %struct.Vm, ptr %669, i32 0, i32 7
  store i64 %668, ptr %670, align 8, !tbaa !17
  br label %2997

671:                                              ; No predecessors!
  br label %672

672:                                              ; preds = %671
  br label %696

673:                                              ; preds = %631
  %674 = load ptr, ptr %7, align 8, !tbaa !9
  %675 = getelementptr inbounds %struct.Value, ptr %674, i64 -1
  call void @llvm.lifetime.start.p0(i64 16, ptr %25) #10
  %676 = load ptr, ptr %7, align 8, !tbaa !9
  %677 = getelementptr inbounds %struct.Value, ptr %676, i64 -1
  %678 = getelementptr inbounds { i32, i64 }, ptr %677, i32 0, i32 0
  %679 = load i32, ptr %678, align 8
  %680 = getelementptr inbounds { i32, i64 }, ptr %677, i32 0, i32 1
  %681 = load i64, ptr %680, align 8
  %682 = call double @as_float(i32 %679, i64 %681)
  %683 = load ptr, ptr %7, align 8, !tbaa !9
  %684 = getelementptr inbounds %struct.Value, ptr %683, i64 0
  %685 = getelementptr inbounds { i32, i64 }, ptr %684, i32 0, i32 0
  %686 = load i32, ptr %685, align 8
  %687 = getelementptr inbounds { i32, i64 }, ptr %684, i32 0, i32 1
  %688 = load i64, ptr %687, align 8
  %689 = call double @as_float(i32 %686, i64 %688)
  %690 = fadd double %682, %689
  %691 = call { i32, i64 } @make_float(double noundef %690)
  %692 = getelementptr inbounds { i32, i64 }, ptr %25, i32 0, i32 0
  %693 = extractvalue { i32, i64 } %691, 0
  store i32 %693, ptr %692, align 8
  %694 = getelementptr inbounds { i32, i64 }, ptr %25, i32 0, i32 1
  %695 = extractvalue { i32, i64 } %691, 1
  store i64 %695, ptr %694, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %675, ptr align 8 %25, i64 16, i1 false), !tbaa.struct !38
  call void @llvm.lifetime.end.p0(i64 16, ptr %25) #10
  br label %696

696:                                              ; preds = %673, %672
  br label %697

697:                                              ; preds = %696, %622
  br label %698

698:                                              ; preds = %697
  br label %699

699:                                              ; preds = %698
  br label %2996

700:                                              ; preds = %78
  br label %701

701:                                              ; preds = %700
  %702 = load ptr, ptr %7, align 8, !tbaa !9
  %703 = getelementptr inbounds %struct.Value, ptr %702, i32 -1
  store ptr %703, ptr %7, align 8, !tbaa !9
  %704 = load ptr, ptr %7, align 8, !tbaa !9
  %705 = getelementptr inbounds %struct.Value, ptr %704, i64 -1
  %706 = getelementptr inbounds %struct.Value, ptr %705, i32 0, i32 0
  %707 = load i32, ptr %706, align 8, !tbaa !39
  %708 = icmp eq i32 %707, 2
  br i1 %708, label %709, label %753

709:                                              ; preds = %701
  %710 = load ptr, ptr %7, align 8, !tbaa !9
  %711 = getelementptr inbounds %struct.Value, ptr %710, i64 0
  %712 = getelementptr inbounds %struct.Value, ptr %711, i32 0, i32 0
  %713 = load i32, ptr %712, align 8, !tbaa !39
  %714 = icmp eq i32 %713, 2
  br i1 %714, label %715, label %753

715:                                              ; preds = %709
  call void @llvm.lifetime.start.p0(i64 8, ptr %26) #10
  %716 = load ptr, ptr %7, align 8, !tbaa !9
  %717 = getelementptr inbounds %struct.Value, ptr %716, i64 -1
  %718 = getelementptr inbounds %struct.Value, ptr %717, i32 0, i32 1
  %719 = load i32, ptr %718, align 8, !tbaa !31
  %720 = sext i32 %719 to i64
  %721 = load ptr, ptr %7, align 8, !tbaa !9
  %722 = getelementptr inbounds %struct.Value, ptr %721, i64 0
  %723 = getelementptr inbounds %struct.Value, ptr %722, i32 0, i32 1
  %724 = load i32, ptr %723, align 8, !tbaa !31
  %725 = sext i32 %724 to i64
  %726 = sub nsw i64 %720, %725
  store i64 %726, ptr %26, align 8, !tbaa !11
  %727 = load i64, ptr %26, align 8, !tbaa !11
  %728 = icmp slt i64 %727, -2147483648
  br i1 %728, label %732, label %729

729:                                              ; preds = %715
  %730 = load i64, ptr %26, align 8, !tbaa !11
  %731 = icmp sgt i64 %730, 2147483647
  br i1 %731, label %732, label %746

732:                                              ; preds = %729, %715
  %733 = load ptr, ptr %3, align 8, !tbaa !9
  %734 = getelementptr inbounds %struct.Vm, ptr %733, i32 0, i32 8
  %735 = load i64, ptr %734, align 8, !tbaa !24
  %736 = add i64 %735, 1
  store i64 %736, ptr %734, align 8, !tbaa !24
  %737 = load ptr, ptr %7, align 8, !tbaa !9
  %738 = getelementptr inbounds %struct.Value, ptr %737, i64 -1
  call void @llvm.lifetime.start.p0(i64 16, ptr %27) #10
  %739 = load i64, ptr %26, align 8, !tbaa !11
  %740 = sitofp i64 %739 to double
  %741 = call { i32, i64 } @make_float(double noundef %740)
  %742 = getelementptr inbounds { i32, i64 }, ptr %27, i32 0, i32 0
  %743 = extractvalue { i32, i64 } %741, 0
  store i32 %743, ptr %742, align 8
  %744 = getelementptr inbounds { i32, i64 }, ptr %27, i32 0, i32 1
  %745 = extractvalue { i32, i64 } %741, 1
  store i64 %745, ptr %744, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %738, ptr align 8 %27, i64 16, i1 false), !tbaa.struct !38
  call void @llvm.lifetime.end.p0(i64 16, ptr %27) #10
  br label %752

746:                                              ; preds = %729
  %747 = load i64, ptr %26, align 8, !tbaa !11
  %748 = trunc i64 %747 to i32
  %749 = load ptr, ptr %7, align 8, !tbaa !9
  %750 = getelementptr inbounds %struct.Value, ptr %749, i64 -1
  %751 = getelementptr inbounds %struct.Value, ptr %750, i32 0, i32 1
  store i32 %748, ptr %751, align 8, !tbaa !31
  br label %752

752:                                              ; preds = %746, %732
  call void @llvm.lifetime.end.p0(i64 8, ptr %26) #10
  br label %827

753:                                              ; preds = %709, %701
  %754 = load ptr, ptr %7, align 8, !tbaa !9
  %755 = getelementptr inbounds %struct.Value, ptr %754, i64 -1
  %756 = getelementptr inbounds { i32, i64 }, ptr %755, i32 0, i32 0
  %757 = load i32, ptr %756, align 8
  %758 = getelementptr inbounds { i32, i64 }, ptr %755, i32 0, i32 1
  %759 = load i64, ptr %758, align 8
  %760 = call zeroext i1 @is_number(i32 %757, i64 %759)
  br i1 %760, label %761, label %769

761:                                              ; preds = %753
  %762 = load ptr, ptr %7, align 8, !tbaa !9
  %763 = getelementptr inbounds %struct.Value, ptr %762, i64 0
  %764 = getelementptr inbounds { i32, i64 }, ptr %763, i32 0, i32 0
  %765 = load i32, ptr %764, align 8
  %766 = getelementptr inbounds { i32, i64 }, ptr %763, i32 0, i32 1
  %767 = load i64, ptr %766, align 8
  %768 = call zeroext i1 @is_number(i32 %765, i64 %767)
  br i1 %768, label %803, label %769

769:                                              ; preds = %761, %753
  br label %770

770:                                              ; preds = %769
  %771 = load ptr, ptr %3, align 8, !tbaa !9
  %772 = getelementptr inbounds %struct.Vm, ptr %771, i32 0, i32 9
  %773 = getelementptr inbounds [6 x i64], ptr %772, i64 0, i64 0
  %774 = load i64, ptr %773, align 8, !tbaa !11
  %775 = add i64 %774, 1
  store i64 %775, ptr %773, align 8, !tbaa !11
  %776 = load ptr, ptr %3, align 8, !tbaa !9
  %777 = getelementptr inbounds %struct.Vm, ptr %776, i32 0, i32 7
  %778 = load i64, ptr %777, align 8, !tbaa !17
  %779 = load ptr, ptr %5, align 8, !tbaa !9
  %780 = load ptr, ptr %4, align 8, !tbaa !9
  %781 = ptrtoint ptr %779 to i64
  %782 = ptrtoint ptr %780 to i64
  %783 = sub i64 %781, %782
  %784 = sdiv exact i64 %783, 4
  %785 = mul i64 %784, 4096
  %786 = load ptr, ptr %7, align 8, !tbaa !9
  %787 = getelementptr inbounds %struct.Value, ptr %786, i64 -1
  %788 = getelementptr inbounds %struct.Value, ptr %787, i32 0, i32 0
  %789 = load i32, ptr %788, align 8, !tbaa !39
  %790 = mul i32 %789, 8
  %791 = load ptr, ptr %7, align 8, !tbaa !9
  %792 = getelementptr inbounds %struct.Value, ptr %791, i64 0
  %793 = getelementptr inbounds %struct.Value, ptr %792, i32 0, i32 0
  %794 = load i32, ptr %793, align 8, !tbaa !39
  %795 = add i32 %790, %794
  %796 = zext i32 %795 to i64
  %797 = add i64 %785, %796
  %798 = call i64 @mix(i64 noundef %778, i64 noundef %797)
  %799 = load ptr, ptr %3, align 8, !tbaa !9
  %800 = getelementptr inbounds %struct.Vm, ptr %799, i32 0, i32 7
  store i64 %798, ptr %800, align 8, !tbaa !17
  br label %2997

801:                                              ; No predecessors!
  br label %802

802:                                              ; preds = %801
  br label %826

803:                                              ; preds = %761
  %804 = load ptr, ptr %7, align 8, !tbaa !9
  %805 = getelementptr inbounds %struct.Value, ptr %804, i64 -1
  call void @llvm.lifetime.start.p0(i64 16, ptr %28) #10
  %806 = load ptr, ptr %7, align 8, !tbaa !9
  %807 = getelementptr inbounds %struct.Value, ptr %806, i64 -1
  %808 = getelementptr inbounds { i32, i64 }, ptr %807, i32 0, i32 0
  %809 = load i32, ptr %808, align 8
  %810 = getelementptr inbounds { i32, i64 }, ptr %807, i32 0, i32 1
  %811 = load i64, ptr %810, align 8
  %812 = call double @as_float(i32 %809, i64 %811)
  %813 = load ptr, ptr %7, align 8, !tbaa !9
  %814 = getelementptr inbounds %struct.Value, ptr %813, i64 0
  %815 = getelementptr inbounds { i32, i64 }, ptr %814, i32 0, i32 0
  %816 = load i32, ptr %815, align 8
  %817 = getelementptr inbounds { i32, i64 }, ptr %814, i32 0, i32 1
  %818 = load i64, ptr %817, align 8
  %819 = call double @as_float(i32 %816, i64 %818)
  %820 = fsub double %812, %819
  %821 = call { i32, i64 } @make_float(double noundef %820)
  %822 = getelementptr inbounds { i32, i64 }, ptr %28, i32 0, i32 0
  %823 = extractvalue { i32, i64 } %821, 0
  store i32 %823, ptr %822, align 8
  %824 = getelementptr inbounds { i32, i64 }, ptr %28, i32 0, i32 1
  %825 = extractvalue { i32, i64 } %821, 1
  store i64 %825, ptr %824, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %805, ptr align 8 %28, i64 16, i1 false), !tbaa.struct !38
  call void @llvm.lifetime.end.p0(i64 16, ptr %28) #10
  br label %826

826:                                              ; preds = %803, %802
  br label %827

827:                                              ; preds = %826, %752
  br label %828

828:                                              ; preds = %827
  br label %829

829:                                              ; preds = %828
  br label %2996

830:                                              ; preds = %78
  br label %831

831:                                              ; preds = %830
  %832 = load ptr, ptr %7, align 8, !tbaa !9
  %833 = getelementptr inbounds %struct.Value, ptr %832, i32 -1
  store ptr %833, ptr %7, align 8, !tbaa !9
  %834 = load ptr, ptr %7, align 8, !tbaa !9
  %835 = getelementptr inbounds %struct.Value, ptr %834, i64 -1
  %836 = getelementptr inbounds %struct.Value, ptr %835, i32 0, i32 0
  %837 = load i32, ptr %836, align 8, !tbaa !39
  %838 = icmp eq i32 %837, 2
  br i1 %838, label %839, label %883

839:                                              ; preds = %831
  %840 = load ptr, ptr %7, align 8, !tbaa !9
  %841 = getelementptr inbounds %struct.Value, ptr %840, i64 0
  %842 = getelementptr inbounds %struct.Value, ptr %841, i32 0, i32 0
  %843 = load i32, ptr %842, align 8, !tbaa !39
  %844 = icmp eq i32 %843, 2
  br i1 %844, label %845, label %883

845:                                              ; preds = %839
  call void @llvm.lifetime.start.p0(i64 8, ptr %29) #10
  %846 = load ptr, ptr %7, align 8, !tbaa !9
  %847 = getelementptr inbounds %struct.Value, ptr %846, i64 -1
  %848 = getelementptr inbounds %struct.Value, ptr %847, i32 0, i32 1
  %849 = load i32, ptr %848, align 8, !tbaa !31
  %850 = sext i32 %849 to i64
  %851 = load ptr, ptr %7, align 8, !tbaa !9
  %852 = getelementptr inbounds %struct.Value, ptr %851, i64 0
  %853 = getelementptr inbounds %struct.Value, ptr %852, i32 0, i32 1
  %854 = load i32, ptr %853, align 8, !tbaa !31
  %855 = sext i32 %854 to i64
  %856 = mul nsw i64 %850, %855
  store i64 %856, ptr %29, align 8, !tbaa !11
  %857 = load i64, ptr %29, align 8, !tbaa !11
  %858 = icmp slt i64 %857, -2147483648
  br i1 %858, label %862, label %859

859:                                              ; preds = %845
  %860 = load i64, ptr %29, align 8, !tbaa !11
  %861 = icmp sgt i64 %860, 2147483647
  br i1 %861, label %862, label %876

862:                                              ; preds = %859, %845
  %863 = load ptr, ptr %3, align 8, !tbaa !9
  %864 = getelementptr inbounds %struct.Vm, ptr %863, i32 0, i32 8
  %865 = load i64, ptr %864, align 8, !tbaa !24
  %866 = add i64 %865, 1
  store i64 %866, ptr %864, align 8, !tbaa !24
  %867 = load ptr, ptr %7, align 8, !tbaa !9
  %868 = getelementptr inbounds %struct.Value, ptr %867, i64 -1
  call void @llvm.lifetime.start.p0(i64 16, ptr %30) #10
  %869 = load i64, ptr %29, align 8, !tbaa !11
  %870 = sitofp i64 %869 to double
  %871 = call { i32, i64 } @make_float(double noundef %870)
  %872 = getelementptr inbounds { i32, i64 }, ptr %30, i32 0, i32 0
  %873 = extractvalue { i32, i64 } %871, 0
  store i32 %873, ptr %872, align 8
  %874 = getelementptr inbounds { i32, i64 }, ptr %30, i32 0, i32 1
  %875 = extractvalue { i32, i64 } %871, 1
  store i64 %875, ptr %874, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %868, ptr align 8 %30, i64 16, i1 false), !tbaa.struct !38
  call void @llvm.lifetime.end.p0(i64 16, ptr %30) #10
  br label %882

876:                                              ; preds = %859
  %877 = load i64, ptr %29, align 8, !tbaa !11
  %878 = trunc i64 %877 to i32
  %879 = load ptr, ptr %7, align 8, !tbaa !9
  %880 = getelementptr inbounds %struct.Value, ptr %879, i64 -1
  %881 = getelementptr inbounds %struct.Value, ptr %880, i32 0, i32 1
  store i32 %878, ptr %881, align 8, !tbaa !31
  br label %882

882:                                              ; preds = %876, %862
  call void @llvm.lifetime.end.p0(i64 8, ptr %29) #10
  br label %957

883:                                              ; preds = %839, %831
  %884 = load ptr, ptr %7, align 8, !tbaa !9
  %885 = getelementptr inbounds %struct.Value, ptr %884, i64 -1
  %886 = getelementptr inbounds { i32, i64 }, ptr %885, i32 0, i32 0
  %887 = load i32, ptr %886, align 8
  %888 = getelementptr inbounds { i32, i64 }, ptr %885, i32 0, i32 1
  %889 = load i64, ptr %888, align 8
  %890 = call zeroext i1 @is_number(i32 %887, i64 %889)
  br i1 %890, label %891, label %899

891:                                              ; preds = %883
  %892 = load ptr, ptr %7, align 8, !tbaa !9
  %893 = getelementptr inbounds %struct.Value, ptr %892, i64 0
  %894 = getelementptr inbounds { i32, i64 }, ptr %893, i32 0, i32 0
  %895 = load i32, ptr %894, align 8
  %896 = getelementptr inbounds { i32, i64 }, ptr %893, i32 0, i32 1
  %897 = load i64, ptr %896, align 8
  %898 = call zeroext i1 @is_number(i32 %895, i64 %897)
  br i1 %898, label %933, label %899

899:                                              ; preds = %891, %883
  br label %900

900:                                              ; preds = %899
  %901 = load ptr, ptr %3, align 8, !tbaa !9
  %902 = getelementptr inbounds %struct.Vm, ptr %901, i32 0, i32 9
  %903 = getelementptr inbounds [6 x i64], ptr %902, i64 0, i64 0
  %904 = load i64, ptr %903, align 8, !tbaa !11
  %905 = add i64 %904, 1
  store i64 %905, ptr %903, align 8, !tbaa !11
  %906 = load ptr, ptr %3, align 8, !tbaa !9
  %907 = getelementptr inbounds %struct.Vm, ptr %906, i32 0, i32 7
  %908 = load i64, ptr %907, align 8, !tbaa !17
  %909 = load ptr, ptr %5, align 8, !tbaa !9
  %910 = load ptr, ptr %4, align 8, !tbaa !9
  %911 = ptrtoint ptr %909 to i64
  %912 = ptrtoint ptr %910 to i64
  %913 = sub i64 %911, %912
  %914 = sdiv exact i64 %913, 4
  %915 = mul i64 %914, 4096
  %916 = load ptr, ptr %7, align 8, !tbaa !9
  %917 = getelementptr inbounds %struct.Value, ptr %916, i64 -1
  %918 = getelementptr inbounds %struct.Value, ptr %917, i32 0, i32 0
  %919 = load i32, ptr %918, align 8, !tbaa !39
  %920 = mul i32 %919, 8
  %921 = load ptr, ptr %7, align 8, !tbaa !9
  %922 = getelementptr inbounds %struct.Value, ptr %921, i64 0
  %923 = getelementptr inbounds %struct.Value, ptr %922, i32 0, i32 0
  %924 = load i32, ptr %923, align 8, !tbaa !39
  %925 = add i32 %920, %924
  %926 = zext i32 %925 to i64
  %927 = add i64 %915, %926
  %928 = call i64 @mix(i64 noundef %908, i64 noundef %927)
  %929 = load ptr, ptr %3, align 8, !tbaa !9
  %930 = getelementptr inbounds %struct.Vm, ptr %929, i32 0, i32 7
  store i64 %928, ptr %930, align 8, !tbaa !17
  br label %2997

931:                                              ; No predecessors!
  br label %932

932:                                              ; preds = %931
  br label %956

933:                                              ; preds = %891
  %934 = load ptr, ptr %7, align 8, !tbaa !9
  %935 = getelementptr inbounds %struct.Value, ptr %934, i64 -1
  call void @llvm.lifetime.start.p0(i64 16, ptr %31) #10
  %936 = load ptr, ptr %7, align 8, !tbaa !9
  %937 = getelementptr inbounds %struct.Value, ptr %936, i64 -1
  %938 = getelementptr inbounds { i32, i64 }, ptr %937, i32 0, i32 0
  %939 = load i32, ptr %938, align 8
  %940 = getelementptr inbounds { i32, i64 }, ptr %937, i32 0, i32 1
  %941 = load i64, ptr %940, align 8
  %942 = call double @as_float(i32 %939, i64 %941)
  %943 = load ptr, ptr %7, align 8, !tbaa !9
  %944 = getelementptr inbounds %struct.Value, ptr %943, i64 0
  %945 = getelementptr inbounds { i32, i64 }, ptr %944, i32 0, i32 0
  %946 = load i32, ptr %945, align 8
  %947 = getelementptr inbounds { i32, i64 }, ptr %944, i32 0, i32 1
  %948 = load i64, ptr %947, align 8
  %949 = call double @as_float(i32 %946, i64 %948)
  %950 = fmul double %942, %949
  %951 = call { i32, i64 } @make_float(double noundef %950)
  %952 = getelementptr inbounds { i32, i64 }, ptr %31, i32 0, i32 0
  %953 = extractvalue { i32, i64 } %951, 0
  store i32 %953, ptr %952, align 8
  %954 = getelementptr inbounds { i32, i64 }, ptr %31, i32 0, i32 1
  %955 = extractvalue { i32, i64 } %951, 1
  store i64 %955, ptr %954, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %935, ptr align 8 %31, i64 16, i1 false), !tbaa.struct !38
  call void @llvm.lifetime.end.p0(i64 16, ptr %31) #10
  br label %956

956:                                              ; preds = %933, %932
  br label %957

957:                                              ; preds = %956, %882
  br label %958

958:                                              ; preds = %957
  br label %959

959:                                              ; preds = %958
  br label %2996

960:                                              ; preds = %78
  %961 = load ptr, ptr %7, align 8, !tbaa !9
  %962 = getelementptr inbounds %struct.Value, ptr %961, i32 -1
  store ptr %962, ptr %7, align 8, !tbaa !9
  %963 = load ptr, ptr %7, align 8, !tbaa !9
  %964 = getelementptr inbounds %struct.Value, ptr %963, i64 -1
  %965 = getelementptr inbounds { i32, i64 }, ptr %964, i32 0, i32 0
  %966 = load i32, ptr %965, align 8
  %967 = getelementptr inbounds { i32, i64 }, ptr %964, i32 0, i32 1
  %968 = load i64, ptr %967, align 8
  %969 = call zeroext i1 @is_number(i32 %966, i64 %968)
  br i1 %969, label %970, label %978

970:                                              ; preds = %960
  %971 = load ptr, ptr %7, align 8, !tbaa !9
  %972 = getelementptr inbounds %struct.Value, ptr %971, i64 0
  %973 = getelementptr inbounds { i32, i64 }, ptr %972, i32 0, i32 0
  %974 = load i32, ptr %973, align 8
  %975 = getelementptr inbounds { i32, i64 }, ptr %972, i32 0, i32 1
  %976 = load i64, ptr %975, align 8
  %977 = call zeroext i1 @is_number(i32 %974, i64 %976)
  br i1 %977, label %1012, label %978

978:                                              ; preds = %970, %960
  br label %979

979:                                              ; preds = %978
  %980 = load ptr, ptr %3, align 8, !tbaa !9
  %981 = getelementptr inbounds %struct.Vm, ptr %980, i32 0, i32 9
  %982 = getelementptr inbounds [6 x i64], ptr %981, i64 0, i64 0
  %983 = load i64, ptr %982, align 8, !tbaa !11
  %984 = add i64 %983, 1
  store i64 %984, ptr %982, align 8, !tbaa !11
  %985 = load ptr, ptr %3, align 8, !tbaa !9
  %986 = getelementptr inbounds %struct.Vm, ptr %985, i32 0, i32 7
  %987 = load i64, ptr %986, align 8, !tbaa !17
  %988 = load ptr, ptr %5, align 8, !tbaa !9
  %989 = load ptr, ptr %4, align 8, !tbaa !9
  %990 = ptrtoint ptr %988 to i64
  %991 = ptrtoint ptr %989 to i64
  %992 = sub i64 %990, %991
  %993 = sdiv exact i64 %992, 4
  %994 = mul i64 %993, 4096
  %995 = load ptr, ptr %7, align 8, !tbaa !9
  %996 = getelementptr inbounds %struct.Value, ptr %995, i64 -1
  %997 = getelementptr inbounds %struct.Value, ptr %996, i32 0, i32 0
  %998 = load i32, ptr %997, align 8, !tbaa !39
  %999 = mul i32 %998, 8
  %1000 = load ptr, ptr %7, align 8, !tbaa !9
  %1001 = getelementptr inbounds %struct.Value, ptr %1000, i64 0
  %1002 = getelementptr inbounds %struct.Value, ptr %1001, i32 0, i32 0
  %1003 = load i32, ptr %1002, align 8, !tbaa !39
  %1004 = add i32 %999, %1003
  %1005 = zext i32 %1004 to i64
  %1006 = add i64 %994, %1005
  %1007 = call i64 @mix(i64 noundef %987, i64 noundef %1006)
  %1008 = load ptr, ptr %3, align 8, !tbaa !9
  %1009 = getelementptr inbounds %struct.Vm, ptr %1008, i32 0, i32 7
  store i64 %1007, ptr %1009, align 8, !tbaa !17
  br label %2997

1010:                                             ; No predecessors!
  br label %1011

1011:                                             ; preds = %1010
  br label %1012

1012:                                             ; preds = %1011, %970
  %1013 = load ptr, ptr %7, align 8, !tbaa !9
  %1014 = getelementptr inbounds %struct.Value, ptr %1013, i64 0
  %1015 = getelementptr inbounds { i32, i64 }, ptr %1014, i32 0, i32 0
  %1016 = load i32, ptr %1015, align 8
  %1017 = getelementptr inbounds { i32, i64 }, ptr %1014, i32 0, i32 1
  %1018 = load i64, ptr %1017, align 8
  %1019 = call double @as_float(i32 %1016, i64 %1018)
  %1020 = fcmp oeq double %1019, 0.000000e+00
  br i1 %1020, label %1021, label %1049

1021:                                             ; preds = %1012
  br label %1022

1022:                                             ; preds = %1021
  %1023 = load ptr, ptr %3, align 8, !tbaa !9
  %1024 = getelementptr inbounds %struct.Vm, ptr %1023, i32 0, i32 9
  %1025 = getelementptr inbounds [6 x i64], ptr %1024, i64 0, i64 1
  %1026 = load i64, ptr %1025, align 8, !tbaa !11
  %1027 = add i64 %1026, 1
  store i64 %1027, ptr %1025, align 8, !tbaa !11
  %1028 = load ptr, ptr %3, align 8, !tbaa !9
  %1029 = getelementptr inbounds %struct.Vm, ptr %1028, i32 0, i32 7
  %1030 = load i64, ptr %1029, align 8, !tbaa !17
  %1031 = load ptr, ptr %5, align 8, !tbaa !9
  %1032 = load ptr, ptr %4, align 8, !tbaa !9
  %1033 = ptrtoint ptr %1031 to i64
  %1034 = ptrtoint ptr %1032 to i64
  %1035 = sub i64 %1033, %1034
  %1036 = sdiv exact i64 %1035, 4
  %1037 = mul i64 %1036, 4096
  %1038 = load ptr, ptr %7, align 8, !tbaa !9
  %1039 = getelementptr inbounds %struct.Value, ptr %1038, i64 -1
  %1040 = getelementptr inbounds %struct.Value, ptr %1039, i32 0, i32 0
  %1041 = load i32, ptr %1040, align 8, !tbaa !39
  %1042 = zext i32 %1041 to i64
  %1043 = add i64 %1037, %1042
  %1044 = call i64 @mix(i64 noundef %1030, i64 noundef %1043)
  %1045 = load ptr, ptr %3, align 8, !tbaa !9
  %1046 = getelementptr inbounds %struct.Vm, ptr %1045, i32 0, i32 7
  store i64 %1044, ptr %1046, align 8, !tbaa !17
  br label %2997

1047:                                             ; No predecessors!
  br label %1048

1048:                                             ; preds = %1047
  br label %1049

1049:                                             ; preds = %1048, %1012
  %1050 = load ptr, ptr %7, align 8, !tbaa !9
  %1051 = getelementptr inbounds %struct.Value, ptr %1050, i64 -1
  %1052 = getelementptr inbounds %struct.Value, ptr %1051, i32 0, i32 0
  %1053 = load i32, ptr %1052, align 8, !tbaa !39
  %1054 = icmp eq i32 %1053, 2
  br i1 %1054, label %1055, label %1077

1055:                                             ; preds = %1049
  %1056 = load ptr, ptr %7, align 8, !tbaa !9
  %1057 = getelementptr inbounds %struct.Value, ptr %1056, i64 0
  %1058 = getelementptr inbounds %struct.Value, ptr %1057, i32 0, i32 0
  %1059 = load i32, ptr %1058, align 8, !tbaa !39
  %1060 = icmp eq i32 %1059, 2
  br i1 %1060, label %1061, label %1077

1061:                                             ; preds = %1055
  %1062 = load ptr, ptr %7, align 8, !tbaa !9
  %1063 = getelementptr inbounds %struct.Value, ptr %1062, i64 0
  %1064 = getelementptr inbounds %struct.Value, ptr %1063, i32 0, i32 1
  %1065 = load i32, ptr %1064, align 8, !tbaa !31
  %1066 = icmp ne i32 %1065, -1
  br i1 %1066, label %1067, label %1077

1067:                                             ; preds = %1061
  %1068 = load ptr, ptr %7, align 8, !tbaa !9
  %1069 = getelementptr inbounds %struct.Value, ptr %1068, i64 0
  %1070 = getelementptr inbounds %struct.Value, ptr %1069, i32 0, i32 1
  %1071 = load i32, ptr %1070, align 8, !tbaa !31
  %1072 = load ptr, ptr %7, align 8, !tbaa !9
  %1073 = getelementptr inbounds %struct.Value, ptr %1072, i64 -1
  %1074 = getelementptr inbounds %struct.Value, ptr %1073, i32 0, i32 1
  %1075 = load i32, ptr %1074, align 8, !tbaa !31
  %1076 = sdiv i32 %1075, %1071
  store i32 %1076, ptr %1074, align 8, !tbaa !31
  br label %1100

1077:                                             ; preds = %1061, %1055, %1049
  %1078 = load ptr, ptr %7, align 8, !tbaa !9
  %1079 = getelementptr inbounds %struct.Value, ptr %1078, i64 -1
  call void @llvm.lifetime.start.p0(i64 16, ptr %32) #10
  %1080 = load ptr, ptr %7, align 8, !tbaa !9
  %1081 = getelementptr inbounds %struct.Value, ptr %1080, i64 -1
  %1082 = getelementptr inbounds { i32, i64 }, ptr %1081, i32 0, i32 0
  %1083 = load i32, ptr %1082, align 8
  %1084 = getelementptr inbounds { i32, i64 }, ptr %1081, i32 0, i32 1
  %1085 = load i64, ptr %1084, align 8
  %1086 = call double @as_float(i32 %1083, i64 %1085)
  %1087 = load ptr, ptr %7, align 8, !tbaa !9
  %1088 = getelementptr inbounds %struct.Value, ptr %1087, i64 0
  %1089 = getelementptr inbounds { i32, i64 }, ptr %1088, i32 0, i32 0
  %1090 = load i32, ptr %1089, align 8
  %1091 = getelementptr inbounds { i32, i64 }, ptr %1088, i32 0, i32 1
  %1092 = load i64, ptr %1091, align 8
  %1093 = call double @as_float(i32 %1090, i64 %1092)
  %1094 = fdiv double %1086, %1093
  %1095 = call { i32, i64 } @make_float(double noundef %1094)
  %1096 = getelementptr inbounds { i32, i64 }, ptr %32, i32 0, i32 0
  %1097 = extractvalue { i32, i64 } %1095, 0
  store i32 %1097, ptr %1096, align 8
  %1098 = getelementptr inbounds { i32, i64 }, ptr %32, i32 0, i32 1
  %1099 = extractvalue { i32, i64 } %1095, 1
  store i64 %1099, ptr %1098, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %1079, ptr align 8 %32, i64 16, i1 false), !tbaa.struct !38
  call void @llvm.lifetime.end.p0(i64 16, ptr %32) #10
  br label %1100

1100:                                             ; preds = %1077, %1067
  br label %2996

1101:                                             ; preds = %78
  %1102 = load ptr, ptr %7, align 8, !tbaa !9
  %1103 = getelementptr inbounds %struct.Value, ptr %1102, i32 -1
  store ptr %1103, ptr %7, align 8, !tbaa !9
  %1104 = load ptr, ptr %7, align 8, !tbaa !9
  %1105 = getelementptr inbounds %struct.Value, ptr %1104, i64 -1
  %1106 = getelementptr inbounds { i32, i64 }, ptr %1105, i32 0, i32 0
  %1107 = load i32, ptr %1106, align 8
  %1108 = getelementptr inbounds { i32, i64 }, ptr %1105, i32 0, i32 1
  %1109 = load i64, ptr %1108, align 8
  %1110 = call zeroext i1 @is_number(i32 %1107, i64 %1109)
  br i1 %1110, label %1111, label %1117

1111:                                             ; preds = %1101
  %1112 = load ptr, ptr %7, align 8, !tbaa !9
  %1113 = getelementptr inbounds %struct.Value, ptr %1112, i64 0
  %1114 = getelementptr inbounds %struct.Value, ptr %1113, i32 0, i32 0
  %1115 = load i32, ptr %1114, align 8, !tbaa !39
  %1116 = icmp ne i32 %1115, 2
  br i1 %1116, label %1117, label %1151

1117:                                             ; preds = %1111, %1101
  br label %1118

1118:                                             ; preds = %1117
  %1119 = load ptr, ptr %3, align 8, !tbaa !9
  %1120 = getelementptr inbounds %struct.Vm, ptr %1119, i32 0, i32 9
  %1121 = getelementptr inbounds [6 x i64], ptr %1120, i64 0, i64 0
  %1122 = load i64, ptr %1121, align 8, !tbaa !11
  %1123 = add i64 %1122, 1
  store i64 %1123, ptr %1121, align 8, !tbaa !11
  %1124 = load ptr, ptr %3, align 8, !tbaa !9
  %1125 = getelementptr inbounds %struct.Vm, ptr %1124, i32 0, i32 7
  %1126 = load i64, ptr %1125, align 8, !tbaa !17
  %1127 = load ptr, ptr %5, align 8, !tbaa !9
  %1128 = load ptr, ptr %4, align 8, !tbaa !9
  %1129 = ptrtoint ptr %1127 to i64
  %1130 = ptrtoint ptr %1128 to i64
  %1131 = sub i64 %1129, %1130
  %1132 = sdiv exact i64 %1131, 4
  %1133 = mul i64 %1132, 4096
  %1134 = load ptr, ptr %7, align 8, !tbaa !9
  %1135 = getelementptr inbounds %struct.Value, ptr %1134, i64 -1
  %1136 = getelementptr inbounds %struct.Value, ptr %1135, i32 0, i32 0
  %1137 = load i32, ptr %1136, align 8, !tbaa !39
  %1138 = mul i32 %1137, 8
  %1139 = load ptr, ptr %7, align 8, !tbaa !9
  %1140 = getelementptr inbounds %struct.Value, ptr %1139, i64 0
  %1141 = getelementptr inbounds %struct.Value, ptr %1140, i32 0, i32 0
  %1142 = load i32, ptr %1141, align 8, !tbaa !39
  %1143 = add i32 %1138, %1142
  %1144 = zext i32 %1143 to i64
  %1145 = add i64 %1133, %1144
  %1146 = call i64 @mix(i64 noundef %1126, i64 noundef %1145)
  %1147 = load ptr, ptr %3, align 8, !tbaa !9
  %1148 = getelementptr inbounds %struct.Vm, ptr %1147, i32 0, i32 7
  store i64 %1146, ptr %1148, align 8, !tbaa !17
  br label %2997

1149:                                             ; No predecessors!
  br label %1150

1150:                                             ; preds = %1149
  br label %1151

1151:                                             ; preds = %1150, %1111
  %1152 = load ptr, ptr %7, align 8, !tbaa !9
  %1153 = getelementptr inbounds %struct.Value, ptr %1152, i64 0
  %1154 = getelementptr inbounds %struct.Value, ptr %1153, i32 0, i32 1
  %1155 = load i32, ptr %1154, align 8, !tbaa !31
  %1156 = icmp sle i32 %1155, 0
  br i1 %1156, label %1157, label %1185

1157:                                             ; preds = %1151
  br label %1158

1158:                                             ; preds = %1157
  %1159 = load ptr, ptr %3, align 8, !tbaa !9
  %1160 = getelementptr inbounds %struct.Vm, ptr %1159, i32 0, i32 9
  %1161 = getelementptr inbounds [6 x i64], ptr %1160, i64 0, i64 1
  %1162 = load i64, ptr %1161, align 8, !tbaa !11
  %1163 = add i64 %1162, 1
  store i64 %1163, ptr %1161, align 8, !tbaa !11
  %1164 = load ptr, ptr %3, align 8, !tbaa !9
  %1165 = getelementptr inbounds %struct.Vm, ptr %1164, i32 0, i32 7
  %1166 = load i64, ptr %1165, align 8, !tbaa !17
  %1167 = load ptr, ptr %5, align 8, !tbaa !9
  %1168 = load ptr, ptr %4, align 8, !tbaa !9
  %1169 = ptrtoint ptr %1167 to i64
  %1170 = ptrtoint ptr %1168 to i64
  %1171 = sub i64 %1169, %1170
  %1172 = sdiv exact i64 %1171, 4
  %1173 = mul i64 %1172, 4096
  %1174 = load ptr, ptr %7, align 8, !tbaa !9
  %1175 = getelementptr inbounds %struct.Value, ptr %1174, i64 0
  %1176 = getelementptr inbounds %struct.Value, ptr %1175, i32 0, i32 1
  %1177 = load i32, ptr %1176, align 8, !tbaa !31
  %1178 = sext i32 %1177 to i64
  %1179 = add i64 %1173, %1178
  %1180 = call i64 @mix(i64 noundef %1166, i64 noundef %1179)
  %1181 = load ptr, ptr %3, align 8, !tbaa !9
  %1182 = getelementptr inbounds %struct.Vm, ptr %1181, i32 0, i32 7
  store i64 %1180, ptr %1182, align 8, !tbaa !17
  br label %2997

1183:                                             ; No predecessors!
  br label %1184

1184:                                             ; preds = %1183
  br label %1185

1185:                                             ; preds = %1184, %1151
  %1186 = load ptr, ptr %7, align 8, !tbaa !9
  %1187 = getelementptr inbounds %struct.Value, ptr %1186, i64 -1
  %1188 = getelementptr inbounds %struct.Value, ptr %1187, i32 0, i32 0
  %1189 = load i32, ptr %1188, align 8, !tbaa !39
  %1190 = icmp eq i32 %1189, 3
  br i1 %1190, label %1191, label %1241

1191:                                             ; preds = %1185
  %1192 = load ptr, ptr %7, align 8, !tbaa !9
  %1193 = getelementptr inbounds %struct.Value, ptr %1192, i64 -1
  %1194 = getelementptr inbounds %struct.Value, ptr %1193, i32 0, i32 1
  %1195 = load double, ptr %1194, align 8, !tbaa !31
  %1196 = call double @llvm.fabs.f64(double %1195)
  %1197 = fcmp olt double %1196, 9.000000e+15
  br i1 %1197, label %1221, label %1198

1198:                                             ; preds = %1191
  br label %1199

1199:                                             ; preds = %1198
  %1200 = load ptr, ptr %3, align 8, !tbaa !9
  %1201 = getelementptr inbounds %struct.Vm, ptr %1200, i32 0, i32 9
  %1202 = getelementptr inbounds [6 x i64], ptr %1201, i64 0, i64 2
  %1203 = load i64, ptr %1202, align 8, !tbaa !11
  %1204 = add i64 %1203, 1
  store i64 %1204, ptr %1202, align 8, !tbaa !11
  %1205 = load ptr, ptr %3, align 8, !tbaa !9
  %1206 = getelementptr inbounds %struct.Vm, ptr %1205, i32 0, i32 7
  %1207 = load i64, ptr %1206, align 8, !tbaa !17
  %1208 = load ptr, ptr %5, align 8, !tbaa !9
  %1209 = load ptr, ptr %4, align 8, !tbaa !9
  %1210 = ptrtoint ptr %1208 to i64
  %1211 = ptrtoint ptr %1209 to i64
  %1212 = sub i64 %1210, %1211
  %1213 = sdiv exact i64 %1212, 4
  %1214 = mul i64 %1213, 4096
  %1215 = add i64 %1214, 0
  %1216 = call i64 @mix(i64 noundef %1207, i64 noundef %1215)
  %1217 = load ptr, ptr %3, align 8, !tbaa !9
  %1218 = getelementptr inbounds %struct.Vm, ptr %1217, i32 0, i32 7
  store i64 %1216, ptr %1218, align 8, !tbaa !17
  br label %2997

1219:                                             ; No predecessors!
  br label %1220

1220:                                             ; preds = %1219
  br label %1221

1221:                                             ; preds = %1220, %1191
  %1222 = load ptr, ptr %7, align 8, !tbaa !9
  %1223 = getelementptr inbounds %struct.Value, ptr %1222, i64 -1
  call void @llvm.lifetime.start.p0(i64 16, ptr %33) #10
  %1224 = load ptr, ptr %7, align 8, !tbaa !9
  %1225 = getelementptr inbounds %struct.Value, ptr %1224, i64 -1
  %1226 = getelementptr inbounds %struct.Value, ptr %1225, i32 0, i32 1
  %1227 = load double, ptr %1226, align 8, !tbaa !31
  %1228 = fptosi double %1227 to i64
  %1229 = load ptr, ptr %7, align 8, !tbaa !9
  %1230 = getelementptr inbounds %struct.Value, ptr %1229, i64 0
  %1231 = getelementptr inbounds %struct.Value, ptr %1230, i32 0, i32 1
  %1232 = load i32, ptr %1231, align 8, !tbaa !31
  %1233 = sext i32 %1232 to i64
  %1234 = srem i64 %1228, %1233
  %1235 = trunc i64 %1234 to i32
  %1236 = call { i32, i64 } @make_int(i32 noundef %1235)
  %1237 = getelementptr inbounds { i32, i64 }, ptr %33, i32 0, i32 0
  %1238 = extractvalue { i32, i64 } %1236, 0
  store i32 %1238, ptr %1237, align 8
  %1239 = getelementptr inbounds { i32, i64 }, ptr %33, i32 0, i32 1
  %1240 = extractvalue { i32, i64 } %1236, 1
  store i64 %1240, ptr %1239, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %1223, ptr align 8 %33, i64 16, i1 false), !tbaa.struct !38
  call void @llvm.lifetime.end.p0(i64 16, ptr %33) #10
  br label %1251

1241:                                             ; preds = %1185
  %1242 = load ptr, ptr %7, align 8, !tbaa !9
  %1243 = getelementptr inbounds %struct.Value, ptr %1242, i64 0
  %1244 = getelementptr inbounds %struct.Value, ptr %1243, i32 0, i32 1
  %1245 = load i32, ptr %1244, align 8, !tbaa !31
  %1246 = load ptr, ptr %7, align 8, !tbaa !9
  %1247 = getelementptr inbounds %struct.Value, ptr %1246, i64 -1
  %1248 = getelementptr inbounds %struct.Value, ptr %1247, i32 0, i32 1
  %1249 = load i32, ptr %1248, align 8, !tbaa !31
  %1250 = srem i32 %1249, %1245
  store i32 %1250, ptr %1248, align 8, !tbaa !31
  br label %1251

1251:                                             ; preds = %1241, %1221
  br label %2996

1252:                                             ; preds = %78
  %1253 = load ptr, ptr %7, align 8, !tbaa !9
  %1254 = getelementptr inbounds %struct.Value, ptr %1253, i64 -1
  %1255 = getelementptr inbounds { i32, i64 }, ptr %1254, i32 0, i32 0
  %1256 = load i32, ptr %1255, align 8
  %1257 = getelementptr inbounds { i32, i64 }, ptr %1254, i32 0, i32 1
  %1258 = load i64, ptr %1257, align 8
  %1259 = call zeroext i1 @is_number(i32 %1256, i64 %1258)
  br i1 %1259, label %1288, label %1260

1260:                                             ; preds = %1252
  br label %1261

1261:                                             ; preds = %1260
  %1262 = load ptr, ptr %3, align 8, !tbaa !9
  %1263 = getelementptr inbounds %struct.Vm, ptr %1262, i32 0, i32 9
  %1264 = getelementptr inbounds [6 x i64], ptr %1263, i64 0, i64 0
  %1265 = load i64, ptr %1264, align 8, !tbaa !11
  %1266 = add i64 %1265, 1
  store i64 %1266, ptr %1264, align 8, !tbaa !11
  %1267 = load ptr, ptr %3, align 8, !tbaa !9
  %1268 = getelementptr inbounds %struct.Vm, ptr %1267, i32 0, i32 7
  %1269 = load i64, ptr %1268, align 8, !tbaa !17
  %1270 = load ptr, ptr %5, align 8, !tbaa !9
  %1271 = load ptr, ptr %4, align 8, !tbaa !9
  %1272 = ptrtoint ptr %1270 to i64
  %1273 = ptrtoint ptr %1271 to i64
  %1274 = sub i64 %1272, %1273
  %1275 = sdiv exact i64 %1274, 4
  %1276 = mul i64 %1275, 4096
  %1277 = load ptr, ptr %7, align 8, !tbaa !9
  %1278 = getelementptr inbounds %struct.Value, ptr %1277, i64 -1
  %1279 = getelementptr inbounds %struct.Value, ptr %1278, i32 0, i32 0
  %1280 = load i32, ptr %1279, align 8, !tbaa !39
  %1281 = zext i32 %1280 to i64
  %1282 = add i64 %1276, %1281
  %1283 = call i64 @mix(i64 noundef %1269, i64 noundef %1282)
  %1284 = load ptr, ptr %3, align 8, !tbaa !9
  %1285 = getelementptr inbounds %struct.Vm, ptr %1284, i32 0, i32 7
  store i64 %1283, ptr %1285, align 8, !tbaa !17
  br label %2997

1286:                                             ; No predecessors!
  br label %1287

1287:                                             ; preds = %1286
  br label %1288

1288:                                             ; preds = %1287, %1252
  %1289 = load ptr, ptr %7, align 8, !tbaa !9
  %1290 = getelementptr inbounds %struct.Value, ptr %1289, i64 -1
  %1291 = getelementptr inbounds %struct.Value, ptr %1290, i32 0, i32 0
  %1292 = load i32, ptr %1291, align 8, !tbaa !39
  %1293 = icmp eq i32 %1292, 3
  br i1 %1293, label %1300, label %1294

1294:                                             ; preds = %1288
  %1295 = load ptr, ptr %7, align 8, !tbaa !9
  %1296 = getelementptr inbounds %struct.Value, ptr %1295, i64 -1
  %1297 = getelementptr inbounds %struct.Value, ptr %1296, i32 0, i32 1
  %1298 = load i32, ptr %1297, align 8, !tbaa !31
  %1299 = icmp eq i32 %1298, -2147483648
  br i1 %1299, label %1300, label %1316

1300:                                             ; preds = %1294, %1288
  %1301 = load ptr, ptr %7, align 8, !tbaa !9
  %1302 = getelementptr inbounds %struct.Value, ptr %1301, i64 -1
  call void @llvm.lifetime.start.p0(i64 16, ptr %34) #10
  %1303 = load ptr, ptr %7, align 8, !tbaa !9
  %1304 = getelementptr inbounds %struct.Value, ptr %1303, i64 -1
  %1305 = getelementptr inbounds { i32, i64 }, ptr %1304, i32 0, i32 0
  %1306 = load i32, ptr %1305, align 8
  %1307 = getelementptr inbounds { i32, i64 }, ptr %1304, i32 0, i32 1
  %1308 = load i64, ptr %1307, align 8
  %1309 = call double @as_float(i32 %1306, i64 %1308)
  %1310 = fneg double %1309
  %1311 = call { i32, i64 } @make_float(double noundef %1310)
  %1312 = getelementptr inbounds { i32, i64 }, ptr %34, i32 0, i32 0
  %1313 = extractvalue { i32, i64 } %1311, 0
  store i32 %1313, ptr %1312, align 8
  %1314 = getelementptr inbounds { i32, i64 }, ptr %34, i32 0, i32 1
  %1315 = extractvalue { i32, i64 } %1311, 1
  store i64 %1315, ptr %1314, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %1302, ptr align 8 %34, i64 16, i1 false), !tbaa.struct !38
  call void @llvm.lifetime.end.p0(i64 16, ptr %34) #10
  br label %1325

1316:                                             ; preds = %1294
  %1317 = load ptr, ptr %7, align 8, !tbaa !9
  %1318 = getelementptr inbounds %struct.Value, ptr %1317, i64 -1
  %1319 = getelementptr inbounds %struct.Value, ptr %1318, i32 0, i32 1
  %1320 = load i32, ptr %1319, align 8, !tbaa !31
  %1321 = sub nsw i32 0, %1320
  %1322 = load ptr, ptr %7, align 8, !tbaa !9
  %1323 = getelementptr inbounds %struct.Value, ptr %1322, i64 -1
  %1324 = getelementptr inbounds %struct.Value, ptr %1323, i32 0, i32 1
  store i32 %1321, ptr %1324, align 8, !tbaa !31
  br label %1325

1325:                                             ; preds = %1316, %1300
  br label %2996

1326:                                             ; preds = %78
  br label %1327

1327:                                             ; preds = %1326
  %1328 = load ptr, ptr %7, align 8, !tbaa !9
  %1329 = getelementptr inbounds %struct.Value, ptr %1328, i32 -1
  store ptr %1329, ptr %7, align 8, !tbaa !9
  %1330 = load ptr, ptr %7, align 8, !tbaa !9
  %1331 = getelementptr inbounds %struct.Value, ptr %1330, i64 -1
  %1332 = getelementptr inbounds %struct.Value, ptr %1331, i32 0, i32 0
  %1333 = load i32, ptr %1332, align 8, !tbaa !39
  %1334 = icmp ne i32 %1333, 2
  br i1 %1334, label %1341, label %1335

1335:                                             ; preds = %1327
  %1336 = load ptr, ptr %7, align 8, !tbaa !9
  %1337 = getelementptr inbounds %struct.Value, ptr %1336, i64 0
  %1338 = getelementptr inbounds %struct.Value, ptr %1337, i32 0, i32 0
  %1339 = load i32, ptr %1338, align 8, !tbaa !39
  %1340 = icmp ne i32 %1339, 2
  br i1 %1340, label %1341, label %1375

1341:                                             ; preds = %1335, %1327
  br label %1342

1342:                                             ; preds = %1341
  %1343 = load ptr, ptr %3, align 8, !tbaa !9
  %1344 = getelementptr inbounds %struct.Vm, ptr %1343, i32 0, i32 9
  %1345 = getelementptr inbounds [6 x i64], ptr %1344, i64 0, i64 0
  %1346 = load i64, ptr %1345, align 8, !tbaa !11
  %1347 = add i64 %1346, 1
  store i64 %1347, ptr %1345, align 8, !tbaa !11
  %1348 = load ptr, ptr %3, align 8, !tbaa !9
  %1349 = getelementptr inbounds %struct.Vm, ptr %1348, i32 0, i32 7
  %1350 = load i64, ptr %1349, align 8, !tbaa !17
  %1351 = load ptr, ptr %5, align 8, !tbaa !9
  %1352 = load ptr, ptr %4, align 8, !tbaa !9
  %1353 = ptrtoint ptr %1351 to i64
  %1354 = ptrtoint ptr %1352 to i64
  %1355 = sub i64 %1353, %1354
  %1356 = sdiv exact i64 %1355, 4
  %1357 = mul i64 %1356, 4096
  %1358 = load ptr, ptr %7, align 8, !tbaa !9
  %1359 = getelementptr inbounds %struct.Value, ptr %1358, i64 -1
  %1360 = getelementptr inbounds %struct.Value, ptr %1359, i32 0, i32 0
  %1361 = load i32, ptr %1360, align 8, !tbaa !39
  %1362 = mul i32 %1361, 8
  %1363 = load ptr, ptr %7, align 8, !tbaa !9
  %1364 = getelementptr inbounds %struct.Value, ptr %1363, i64 0
  %1365 = getelementptr inbounds %struct.Value, ptr %1364, i32 0, i32 0
  %1366 = load i32, ptr %1365, align 8, !tbaa !39
  %1367 = add i32 %1362, %1366
  %1368 = zext i32 %1367 to i64
  %1369 = add i64 %1357, %1368
  %1370 = call i64 @mix(i64 noundef %1350, i64 noundef %1369)
  %1371 = load ptr, ptr %3, align 8, !tbaa !9
  %1372 = getelementptr inbounds %struct.Vm, ptr %1371, i32 0, i32 7
  store i64 %1370, ptr %1372, align 8, !tbaa !17
  br label %2997

1373:                                             ; No predecessors!
  br label %1374

1374:                                             ; preds = %1373
  br label %1375

1375:                                             ; preds = %1374, %1335
  call void @llvm.lifetime.start.p0(i64 4, ptr %35) #10
  %1376 = load ptr, ptr %7, align 8, !tbaa !9
  %1377 = getelementptr inbounds %struct.Value, ptr %1376, i64 -1
  %1378 = getelementptr inbounds %struct.Value, ptr %1377, i32 0, i32 1
  %1379 = load i32, ptr %1378, align 8, !tbaa !31
  store i32 %1379, ptr %35, align 4, !tbaa !5
  call void @llvm.lifetime.start.p0(i64 4, ptr %36) #10
  %1380 = load ptr, ptr %7, align 8, !tbaa !9
  %1381 = getelementptr inbounds %struct.Value, ptr %1380, i64 0
  %1382 = getelementptr inbounds %struct.Value, ptr %1381, i32 0, i32 1
  %1383 = load i32, ptr %1382, align 8, !tbaa !31
  store i32 %1383, ptr %36, align 4, !tbaa !5
  %1384 = load i32, ptr %35, align 4, !tbaa !5
  %1385 = load i32, ptr %36, align 4, !tbaa !5
  %1386 = and i32 %1384, %1385
  %1387 = and i32 %1386, 2147483647
  %1388 = load ptr, ptr %7, align 8, !tbaa !9
  %1389 = getelementptr inbounds %struct.Value, ptr %1388, i64 -1
  %1390 = getelementptr inbounds %struct.Value, ptr %1389, i32 0, i32 1
  store i32 %1387, ptr %1390, align 8, !tbaa !31
  call void @llvm.lifetime.end.p0(i64 4, ptr %36) #10
  call void @llvm.lifetime.end.p0(i64 4, ptr %35) #10
  br label %1391

1391:                                             ; preds = %1375
  br label %1392

1392:                                             ; preds = %1391
  br label %2996

1393:                                             ; preds = %78
  br label %1394

1394:                                             ; preds = %1393
  %1395 = load ptr, ptr %7, align 8, !tbaa !9
  %1396 = getelementptr inbounds %struct.Value, ptr %1395, i32 -1
  store ptr %1396, ptr %7, align 8, !tbaa !9
  %1397 = load ptr, ptr %7, align 8, !tbaa !9
  %1398 = getelementptr inbounds %struct.Value, ptr %1397, i64 -1
  %1399 = getelementptr inbounds %struct.Value, ptr %1398, i32 0, i32 0
  %1400 = load i32, ptr %1399, align 8, !tbaa !39
  %1401 = icmp ne i32 %1400, 2
  br i1 %1401, label %1408, label %1402

1402:                                             ; preds = %1394
  %1403 = load ptr, ptr %7, align 8, !tbaa !9
  %1404 = getelementptr inbounds %struct.Value, ptr %1403, i64 0
  %1405 = getelementptr inbounds %struct.Value, ptr %1404, i32 0, i32 0
  %1406 = load i32, ptr %1405, align 8, !tbaa !39
  %1407 = icmp ne i32 %1406, 2
  br i1 %1407, label %1408, label %1442

1408:                                             ; preds = %1402, %1394
  br label %1409

1409:                                             ; preds = %1408
  %1410 = load ptr, ptr %3, align 8, !tbaa !9
  %1411 = getelementptr inbounds %struct.Vm, ptr %1410, i32 0, i32 9
  %1412 = getelementptr inbounds [6 x i64], ptr %1411, i64 0, i64 0
  %1413 = load i64, ptr %1412, align 8, !tbaa !11
  %1414 = add i64 %1413, 1
  store i64 %1414, ptr %1412, align 8, !tbaa !11
  %1415 = load ptr, ptr %3, align 8, !tbaa !9
  %1416 = getelementptr inbounds %struct.Vm, ptr %1415, i32 0, i32 7
  %1417 = load i64, ptr %1416, align 8, !tbaa !17
  %1418 = load ptr, ptr %5, align 8, !tbaa !9
  %1419 = load ptr, ptr %4, align 8, !tbaa !9
  %1420 = ptrtoint ptr %1418 to i64
  %1421 = ptrtoint ptr %1419 to i64
  %1422 = sub i64 %1420, %1421
  %1423 = sdiv exact i64 %1422, 4
  %1424 = mul i64 %1423, 4096
  %1425 = load ptr, ptr %7, align 8, !tbaa !9
  %1426 = getelementptr inbounds %struct.Value, ptr %1425, i64 -1
  %1427 = getelementptr inbounds %struct.Value, ptr %1426, i32 0, i32 0
  %1428 = load i32, ptr %1427, align 8, !tbaa !39
  %1429 = mul i32 %1428, 8
  %1430 = load ptr, ptr %7, align 8, !tbaa !9
  %1431 = getelementptr inbounds %struct.Value, ptr %1430, i64 0
  %1432 = getelementptr inbounds %struct.Value, ptr %1431, i32 0, i32 0
  %1433 = load i32, ptr %1432, align 8, !tbaa !39
  %1434 = add i32 %1429, %1433
  %1435 = zext i32 %1434 to i64
  %1436 = add i64 %1424, %1435
  %1437 = call i64 @mix(i64 noundef %1417, i64 noundef %1436)
  %1438 = load ptr, ptr %3, align 8, !tbaa !9
  %1439 = getelementptr inbounds %struct.Vm, ptr %1438, i32 0, i32 7
  store i64 %1437, ptr %1439, align 8, !tbaa !17
  br label %2997

1440:                                             ; No predecessors!
  br label %1441

1441:                                             ; preds = %1440
  br label %1442

1442:                                             ; preds = %1441, %1402
  call void @llvm.lifetime.start.p0(i64 4, ptr %37) #10
  %1443 = load ptr, ptr %7, align 8, !tbaa !9
  %1444 = getelementptr inbounds %struct.Value, ptr %1443, i64 -1
  %1445 = getelementptr inbounds %struct.Value, ptr %1444, i32 0, i32 1
  %1446 = load i32, ptr %1445, align 8, !tbaa !31
  store i32 %1446, ptr %37, align 4, !tbaa !5
  call void @llvm.lifetime.start.p0(i64 4, ptr %38) #10
  %1447 = load ptr, ptr %7, align 8, !tbaa !9
  %1448 = getelementptr inbounds %struct.Value, ptr %1447, i64 0
  %1449 = getelementptr inbounds %struct.Value, ptr %1448, i32 0, i32 1
  %1450 = load i32, ptr %1449, align 8, !tbaa !31
  store i32 %1450, ptr %38, align 4, !tbaa !5
  %1451 = load i32, ptr %37, align 4, !tbaa !5
  %1452 = load i32, ptr %38, align 4, !tbaa !5
  %1453 = or i32 %1451, %1452
  %1454 = and i32 %1453, 2147483647
  %1455 = load ptr, ptr %7, align 8, !tbaa !9
  %1456 = getelementptr inbounds %struct.Value, ptr %1455, i64 -1
  %1457 = getelementptr inbounds %struct.Value, ptr %1456, i32 0, i32 1
  store i32 %1454, ptr %1457, align 8, !tbaa !31
  call void @llvm.lifetime.end.p0(i64 4, ptr %38) #10
  call void @llvm.lifetime.end.p0(i64 4, ptr %37) #10
  br label %1458

1458:                                             ; preds = %1442
  br label %1459

1459:                                             ; preds = %1458
  br label %2996

1460:                                             ; preds = %78
  br label %1461

1461:                                             ; preds = %1460
  %1462 = load ptr, ptr %7, align 8, !tbaa !9
  %1463 = getelementptr inbounds %struct.Value, ptr %1462, i32 -1
  store ptr %1463, ptr %7, align 8, !tbaa !9
  %1464 = load ptr, ptr %7, align 8, !tbaa !9
  %1465 = getelementptr inbounds %struct.Value, ptr %1464, i64 -1
  %1466 = getelementptr inbounds %struct.Value, ptr %1465, i32 0, i32 0
  %1467 = load i32, ptr %1466, align 8, !tbaa !39
  %1468 = icmp ne i32 %1467, 2
  br i1 %1468, label %1475, label %1469

1469:                                             ; preds = %1461
  %1470 = load ptr, ptr %7, align 8, !tbaa !9
  %1471 = getelementptr inbounds %struct.Value, ptr %1470, i64 0
  %1472 = getelementptr inbounds %struct.Value, ptr %1471, i32 0, i32 0
  %1473 = load i32, ptr %1472, align 8, !tbaa !39
  %1474 = icmp ne i32 %1473, 2
  br i1 %1474, label %1475, label %1509

1475:                                             ; preds = %1469, %1461
  br label %1476

1476:                                             ; preds = %1475
  %1477 = load ptr, ptr %3, align 8, !tbaa !9
  %1478 = getelementptr inbounds %struct.Vm, ptr %1477, i32 0, i32 9
  %1479 = getelementptr inbounds [6 x i64], ptr %1478, i64 0, i64 0
  %1480 = load i64, ptr %1479, align 8, !tbaa !11
  %1481 = add i64 %1480, 1
  store i64 %1481, ptr %1479, align 8, !tbaa !11
  %1482 = load ptr, ptr %3, align 8, !tbaa !9
  %1483 = getelementptr inbounds %struct.Vm, ptr %1482, i32 0, i32 7
  %1484 = load i64, ptr %1483, align 8, !tbaa !17
  %1485 = load ptr, ptr %5, align 8, !tbaa !9
  %1486 = load ptr, ptr %4, align 8, !tbaa !9
  %1487 = ptrtoint ptr %1485 to i64
  %1488 = ptrtoint ptr %1486 to i64
  %1489 = sub i64 %1487, %1488
  %1490 = sdiv exact i64 %1489, 4
  %1491 = mul i64 %1490, 4096
  %1492 = load ptr, ptr %7, align 8, !tbaa !9
  %1493 = getelementptr inbounds %struct.Value, ptr %1492, i64 -1
  %1494 = getelementptr inbounds %struct.Value, ptr %1493, i32 0, i32 0
  %1495 = load i32, ptr %1494, align 8, !tbaa !39
  %1496 = mul i32 %1495, 8
  %1497 = load ptr, ptr %7, align 8, !tbaa !9
  %1498 = getelementptr inbounds %struct.Value, ptr %1497, i64 0
  %1499 = getelementptr inbounds %struct.Value, ptr %1498, i32 0, i32 0
  %1500 = load i32, ptr %1499, align 8, !tbaa !39
  %1501 = add i32 %1496, %1500
  %1502 = zext i32 %1501 to i64
  %1503 = add i64 %1491, %1502
  %1504 = call i64 @mix(i64 noundef %1484, i64 noundef %1503)
  %1505 = load ptr, ptr %3, align 8, !tbaa !9
  %1506 = getelementptr inbounds %struct.Vm, ptr %1505, i32 0, i32 7
  store i64 %1504, ptr %1506, align 8, !tbaa !17
  br label %2997

1507:                                             ; No predecessors!
  br label %1508

1508:                                             ; preds = %1507
  br label %1509

1509:                                             ; preds = %1508, %1469
  call void @llvm.lifetime.start.p0(i64 4, ptr %39) #10
  %1510 = load ptr, ptr %7, align 8, !tbaa !9
  %1511 = getelementptr inbounds %struct.Value, ptr %1510, i64 -1
  %1512 = getelementptr inbounds %struct.Value, ptr %1511, i32 0, i32 1
  %1513 = load i32, ptr %1512, align 8, !tbaa !31
  store i32 %1513, ptr %39, align 4, !tbaa !5
  call void @llvm.lifetime.start.p0(i64 4, ptr %40) #10
  %1514 = load ptr, ptr %7, align 8, !tbaa !9
  %1515 = getelementptr inbounds %struct.Value, ptr %1514, i64 0
  %1516 = getelementptr inbounds %struct.Value, ptr %1515, i32 0, i32 1
  %1517 = load i32, ptr %1516, align 8, !tbaa !31
  store i32 %1517, ptr %40, align 4, !tbaa !5
  %1518 = load i32, ptr %39, align 4, !tbaa !5
  %1519 = load i32, ptr %40, align 4, !tbaa !5
  %1520 = xor i32 %1518, %1519
  %1521 = and i32 %1520, 2147483647
  %1522 = load ptr, ptr %7, align 8, !tbaa !9
  %1523 = getelementptr inbounds %struct.Value, ptr %1522, i64 -1
  %1524 = getelementptr inbounds %struct.Value, ptr %1523, i32 0, i32 1
  store i32 %1521, ptr %1524, align 8, !tbaa !31
  call void @llvm.lifetime.end.p0(i64 4, ptr %40) #10
  call void @llvm.lifetime.end.p0(i64 4, ptr %39) #10
  br label %1525

1525:                                             ; preds = %1509
  br label %1526

1526:                                             ; preds = %1525
  br label %2996

1527:                                             ; preds = %78
  br label %1528

1528:                                             ; preds = %1527
  %1529 = load ptr, ptr %7, align 8, !tbaa !9
  %1530 = getelementptr inbounds %struct.Value, ptr %1529, i32 -1
  store ptr %1530, ptr %7, align 8, !tbaa !9
  %1531 = load ptr, ptr %7, align 8, !tbaa !9
  %1532 = getelementptr inbounds %struct.Value, ptr %1531, i64 -1
  %1533 = getelementptr inbounds %struct.Value, ptr %1532, i32 0, i32 0
  %1534 = load i32, ptr %1533, align 8, !tbaa !39
  %1535 = icmp ne i32 %1534, 2
  br i1 %1535, label %1542, label %1536

1536:                                             ; preds = %1528
  %1537 = load ptr, ptr %7, align 8, !tbaa !9
  %1538 = getelementptr inbounds %struct.Value, ptr %1537, i64 0
  %1539 = getelementptr inbounds %struct.Value, ptr %1538, i32 0, i32 0
  %1540 = load i32, ptr %1539, align 8, !tbaa !39
  %1541 = icmp ne i32 %1540, 2
  br i1 %1541, label %1542, label %1576

1542:                                             ; preds = %1536, %1528
  br label %1543

1543:                                             ; preds = %1542
  %1544 = load ptr, ptr %3, align 8, !tbaa !9
  %1545 = getelementptr inbounds %struct.Vm, ptr %1544, i32 0, i32 9
  %1546 = getelementptr inbounds [6 x i64], ptr %1545, i64 0, i64 0
  %1547 = load i64, ptr %1546, align 8, !tbaa !11
  %1548 = add i64 %1547, 1
  store i64 %1548, ptr %1546, align 8, !tbaa !11
  %1549 = load ptr, ptr %3, align 8, !tbaa !9
  %1550 = getelementptr inbounds %struct.Vm, ptr %1549, i32 0, i32 7
  %1551 = load i64, ptr %1550, align 8, !tbaa !17
  %1552 = load ptr, ptr %5, align 8, !tbaa !9
  %1553 = load ptr, ptr %4, align 8, !tbaa !9
  %1554 = ptrtoint ptr %1552 to i64
  %1555 = ptrtoint ptr %1553 to i64
  %1556 = sub i64 %1554, %1555
  %1557 = sdiv exact i64 %1556, 4
  %1558 = mul i64 %1557, 4096
  %1559 = load ptr, ptr %7, align 8, !tbaa !9
  %1560 = getelementptr inbounds %struct.Value, ptr %1559, i64 -1
  %1561 = getelementptr inbounds %struct.Value, ptr %1560, i32 0, i32 0
  %1562 = load i32, ptr %1561, align 8, !tbaa !39
  %1563 = mul i32 %1562, 8
  %1564 = load ptr, ptr %7, align 8, !tbaa !9
  %1565 = getelementptr inbounds %struct.Value, ptr %1564, i64 0
  %1566 = getelementptr inbounds %struct.Value, ptr %1565, i32 0, i32 0
  %1567 = load i32, ptr %1566, align 8, !tbaa !39
  %1568 = add i32 %1563, %1567
  %1569 = zext i32 %1568 to i64
  %1570 = add i64 %1558, %1569
  %1571 = call i64 @mix(i64 noundef %1551, i64 noundef %1570)
  %1572 = load ptr, ptr %3, align 8, !tbaa !9
  %1573 = getelementptr inbounds %struct.Vm, ptr %1572, i32 0, i32 7
  store i64 %1571, ptr %1573, align 8, !tbaa !17
  br label %2997

1574:                                             ; No predecessors!
  br label %1575

1575:                                             ; preds = %1574
  br label %1576

1576:                                             ; preds = %1575, %1536
  call void @llvm.lifetime.start.p0(i64 4, ptr %41) #10
  %1577 = load ptr, ptr %7, align 8, !tbaa !9
  %1578 = getelementptr inbounds %struct.Value, ptr %1577, i64 -1
  %1579 = getelementptr inbounds %struct.Value, ptr %1578, i32 0, i32 1
  %1580 = load i32, ptr %1579, align 8, !tbaa !31
  store i32 %1580, ptr %41, align 4, !tbaa !5
  call void @llvm.lifetime.start.p0(i64 4, ptr %42) #10
  %1581 = load ptr, ptr %7, align 8, !tbaa !9
  %1582 = getelementptr inbounds %struct.Value, ptr %1581, i64 0
  %1583 = getelementptr inbounds %struct.Value, ptr %1582, i32 0, i32 1
  %1584 = load i32, ptr %1583, align 8, !tbaa !31
  store i32 %1584, ptr %42, align 4, !tbaa !5
  %1585 = load i32, ptr %41, align 4, !tbaa !5
  %1586 = load i32, ptr %42, align 4, !tbaa !5
  %1587 = and i32 %1586, 31
  %1588 = shl i32 %1585, %1587
  %1589 = and i32 %1588, 2147483647
  %1590 = load ptr, ptr %7, align 8, !tbaa !9
  %1591 = getelementptr inbounds %struct.Value, ptr %1590, i64 -1
  %1592 = getelementptr inbounds %struct.Value, ptr %1591, i32 0, i32 1
  store i32 %1589, ptr %1592, align 8, !tbaa !31
  call void @llvm.lifetime.end.p0(i64 4, ptr %42) #10
  call void @llvm.lifetime.end.p0(i64 4, ptr %41) #10
  br label %1593

1593:                                             ; preds = %1576
  br label %1594

1594:                                             ; preds = %1593
  br label %2996

1595:                                             ; preds = %78
  br label %1596

1596:                                             ; preds = %1595
  %1597 = load ptr, ptr %7, align 8, !tbaa !9
  %1598 = getelementptr inbounds %struct.Value, ptr %1597, i32 -1
  store ptr %1598, ptr %7, align 8, !tbaa !9
  %1599 = load ptr, ptr %7, align 8, !tbaa !9
  %1600 = getelementptr inbounds %struct.Value, ptr %1599, i64 -1
  %1601 = getelementptr inbounds %struct.Value, ptr %1600, i32 0, i32 0
  %1602 = load i32, ptr %1601, align 8, !tbaa !39
  %1603 = icmp ne i32 %1602, 2
  br i1 %1603, label %1610, label %1604

1604:                                             ; preds = %1596
  %1605 = load ptr, ptr %7, align 8, !tbaa !9
  %1606 = getelementptr inbounds %struct.Value, ptr %1605, i64 0
  %1607 = getelementptr inbounds %struct.Value, ptr %1606, i32 0, i32 0
  %1608 = load i32, ptr %1607, align 8, !tbaa !39
  %1609 = icmp ne i32 %1608, 2
  br i1 %1609, label %1610, label %1644

1610:                                             ; preds = %1604, %1596
  br label %1611

1611:                                             ; preds = %1610
  %1612 = load ptr, ptr %3, align 8, !tbaa !9
  %1613 = getelementptr inbounds %struct.Vm, ptr %1612, i32 0, i32 9
  %1614 = getelementptr inbounds [6 x i64], ptr %1613, i64 0, i64 0
  %1615 = load i64, ptr %1614, align 8, !tbaa !11
  %1616 = add i64 %1615, 1
  store i64 %1616, ptr %1614, align 8, !tbaa !11
  %1617 = load ptr, ptr %3, align 8, !tbaa !9
  %1618 = getelementptr inbounds %struct.Vm, ptr %1617, i32 0, i32 7
  %1619 = load i64, ptr %1618, align 8, !tbaa !17
  %1620 = load ptr, ptr %5, align 8, !tbaa !9
  %1621 = load ptr, ptr %4, align 8, !tbaa !9
  %1622 = ptrtoint ptr %1620 to i64
  %1623 = ptrtoint ptr %1621 to i64
  %1624 = sub i64 %1622, %1623
  %1625 = sdiv exact i64 %1624, 4
  %1626 = mul i64 %1625, 4096
  %1627 = load ptr, ptr %7, align 8, !tbaa !9
  %1628 = getelementptr inbounds %struct.Value, ptr %1627, i64 -1
  %1629 = getelementptr inbounds %struct.Value, ptr %1628, i32 0, i32 0
  %1630 = load i32, ptr %1629, align 8, !tbaa !39
  %1631 = mul i32 %1630, 8
  %1632 = load ptr, ptr %7, align 8, !tbaa !9
  %1633 = getelementptr inbounds %struct.Value, ptr %1632, i64 0
  %1634 = getelementptr inbounds %struct.Value, ptr %1633, i32 0, i32 0
  %1635 = load i32, ptr %1634, align 8, !tbaa !39
  %1636 = add i32 %1631, %1635
  %1637 = zext i32 %1636 to i64
  %1638 = add i64 %1626, %1637
  %1639 = call i64 @mix(i64 noundef %1619, i64 noundef %1638)
  %1640 = load ptr, ptr %3, align 8, !tbaa !9
  %1641 = getelementptr inbounds %struct.Vm, ptr %1640, i32 0, i32 7
  store i64 %1639, ptr %1641, align 8, !tbaa !17
  br label %2997

1642:                                             ; No predecessors!
  br label %1643

1643:                                             ; preds = %1642
  br label %1644

1644:                                             ; preds = %1643, %1604
  call void @llvm.lifetime.start.p0(i64 4, ptr %43) #10
  %1645 = load ptr, ptr %7, align 8, !tbaa !9
  %1646 = getelementptr inbounds %struct.Value, ptr %1645, i64 -1
  %1647 = getelementptr inbounds %struct.Value, ptr %1646, i32 0, i32 1
  %1648 = load i32, ptr %1647, align 8, !tbaa !31
  store i32 %1648, ptr %43, align 4, !tbaa !5
  call void @llvm.lifetime.start.p0(i64 4, ptr %44) #10
  %1649 = load ptr, ptr %7, align 8, !tbaa !9
  %1650 = getelementptr inbounds %struct.Value, ptr %1649, i64 0
  %1651 = getelementptr inbounds %struct.Value, ptr %1650, i32 0, i32 1
  %1652 = load i32, ptr %1651, align 8, !tbaa !31
  store i32 %1652, ptr %44, align 4, !tbaa !5
  %1653 = load i32, ptr %43, align 4, !tbaa !5
  %1654 = load i32, ptr %44, align 4, !tbaa !5
  %1655 = and i32 %1654, 31
  %1656 = lshr i32 %1653, %1655
  %1657 = and i32 %1656, 2147483647
  %1658 = load ptr, ptr %7, align 8, !tbaa !9
  %1659 = getelementptr inbounds %struct.Value, ptr %1658, i64 -1
  %1660 = getelementptr inbounds %struct.Value, ptr %1659, i32 0, i32 1
  store i32 %1657, ptr %1660, align 8, !tbaa !31
  call void @llvm.lifetime.end.p0(i64 4, ptr %44) #10
  call void @llvm.lifetime.end.p0(i64 4, ptr %43) #10
  br label %1661

1661:                                             ; preds = %1644
  br label %1662

1662:                                             ; preds = %1661
  br label %2996

1663:                                             ; preds = %78
  br label %1664

1664:                                             ; preds = %1663
  %1665 = load ptr, ptr %7, align 8, !tbaa !9
  %1666 = getelementptr inbounds %struct.Value, ptr %1665, i32 -1
  store ptr %1666, ptr %7, align 8, !tbaa !9
  %1667 = load ptr, ptr %7, align 8, !tbaa !9
  %1668 = getelementptr inbounds %struct.Value, ptr %1667, i64 -1
  %1669 = getelementptr inbounds { i32, i64 }, ptr %1668, i32 0, i32 0
  %1670 = load i32, ptr %1669, align 8
  %1671 = getelementptr inbounds { i32, i64 }, ptr %1668, i32 0, i32 1
  %1672 = load i64, ptr %1671, align 8
  %1673 = call zeroext i1 @is_number(i32 %1670, i64 %1672)
  br i1 %1673, label %1674, label %1682

1674:                                             ; preds = %1664
  %1675 = load ptr, ptr %7, align 8, !tbaa !9
  %1676 = getelementptr inbounds %struct.Value, ptr %1675, i64 0
  %1677 = getelementptr inbounds { i32, i64 }, ptr %1676, i32 0, i32 0
  %1678 = load i32, ptr %1677, align 8
  %1679 = getelementptr inbounds { i32, i64 }, ptr %1676, i32 0, i32 1
  %1680 = load i64, ptr %1679, align 8
  %1681 = call zeroext i1 @is_number(i32 %1678, i64 %1680)
  br i1 %1681, label %1716, label %1682

1682:                                             ; preds = %1674, %1664
  br label %1683

1683:                                             ; preds = %1682
  %1684 = load ptr, ptr %3, align 8, !tbaa !9
  %1685 = getelementptr inbounds %struct.Vm, ptr %1684, i32 0, i32 9
  %1686 = getelementptr inbounds [6 x i64], ptr %1685, i64 0, i64 0
  %1687 = load i64, ptr %1686, align 8, !tbaa !11
  %1688 = add i64 %1687, 1
  store i64 %1688, ptr %1686, align 8, !tbaa !11
  %1689 = load ptr, ptr %3, align 8, !tbaa !9
  %1690 = getelementptr inbounds %struct.Vm, ptr %1689, i32 0, i32 7
  %1691 = load i64, ptr %1690, align 8, !tbaa !17
  %1692 = load ptr, ptr %5, align 8, !tbaa !9
  %1693 = load ptr, ptr %4, align 8, !tbaa !9
  %1694 = ptrtoint ptr %1692 to i64
  %1695 = ptrtoint ptr %1693 to i64
  %1696 = sub i64 %1694, %1695
  %1697 = sdiv exact i64 %1696, 4
  %1698 = mul i64 %1697, 4096
  %1699 = load ptr, ptr %7, align 8, !tbaa !9
  %1700 = getelementptr inbounds %struct.Value, ptr %1699, i64 -1
  %1701 = getelementptr inbounds %struct.Value, ptr %1700, i32 0, i32 0
  %1702 = load i32, ptr %1701, align 8, !tbaa !39
  %1703 = mul i32 %1702, 8
  %1704 = load ptr, ptr %7, align 8, !tbaa !9
  %1705 = getelementptr inbounds %struct.Value, ptr %1704, i64 0
  %1706 = getelementptr inbounds %struct.Value, ptr %1705, i32 0, i32 0
  %1707 = load i32, ptr %1706, align 8, !tbaa !39
  %1708 = add i32 %1703, %1707
  %1709 = zext i32 %1708 to i64
  %1710 = add i64 %1698, %1709
  %1711 = call i64 @mix(i64 noundef %1691, i64 noundef %1710)
  %1712 = load ptr, ptr %3, align 8, !tbaa !9
  %1713 = getelementptr inbounds %struct.Vm, ptr %1712, i32 0, i32 7
  store i64 %1711, ptr %1713, align 8, !tbaa !17
  br label %2997

1714:                                             ; No predecessors!
  br label %1715

1715:                                             ; preds = %1714
  br label %1716

1716:                                             ; preds = %1715, %1674
  %1717 = load ptr, ptr %7, align 8, !tbaa !9
  %1718 = getelementptr inbounds %struct.Value, ptr %1717, i64 -1
  %1719 = getelementptr inbounds %struct.Value, ptr %1718, i32 0, i32 0
  %1720 = load i32, ptr %1719, align 8, !tbaa !39
  %1721 = icmp eq i32 %1720, 3
  br i1 %1721, label %1728, label %1722

1722:                                             ; preds = %1716
  %1723 = load ptr, ptr %7, align 8, !tbaa !9
  %1724 = getelementptr inbounds %struct.Value, ptr %1723, i64 0
  %1725 = getelementptr inbounds %struct.Value, ptr %1724, i32 0, i32 0
  %1726 = load i32, ptr %1725, align 8, !tbaa !39
  %1727 = icmp eq i32 %1726, 3
  br i1 %1727, label %1728, label %1751

1728:                                             ; preds = %1722, %1716
  %1729 = load ptr, ptr %7, align 8, !tbaa !9
  %1730 = getelementptr inbounds %struct.Value, ptr %1729, i64 -1
  call void @llvm.lifetime.start.p0(i64 16, ptr %45) #10
  %1731 = load ptr, ptr %7, align 8, !tbaa !9
  %1732 = getelementptr inbounds %struct.Value, ptr %1731, i64 -1
  %1733 = getelementptr inbounds { i32, i64 }, ptr %1732, i32 0, i32 0
  %1734 = load i32, ptr %1733, align 8
  %1735 = getelementptr inbounds { i32, i64 }, ptr %1732, i32 0, i32 1
  %1736 = load i64, ptr %1735, align 8
  %1737 = call double @as_float(i32 %1734, i64 %1736)
  %1738 = load ptr, ptr %7, align 8, !tbaa !9
  %1739 = getelementptr inbounds %struct.Value, ptr %1738, i64 0
  %1740 = getelementptr inbounds { i32, i64 }, ptr %1739, i32 0, i32 0
  %1741 = load i32, ptr %1740, align 8
  %1742 = getelementptr inbounds { i32, i64 }, ptr %1739, i32 0, i32 1
  %1743 = load i64, ptr %1742, align 8
  %1744 = call double @as_float(i32 %1741, i64 %1743)
  %1745 = fcmp olt double %1737, %1744
  %1746 = call { i32, i64 } @make_bool(i1 noundef zeroext %1745)
  %1747 = getelementptr inbounds { i32, i64 }, ptr %45, i32 0, i32 0
  %1748 = extractvalue { i32, i64 } %1746, 0
  store i32 %1748, ptr %1747, align 8
  %1749 = getelementptr inbounds { i32, i64 }, ptr %45, i32 0, i32 1
  %1750 = extractvalue { i32, i64 } %1746, 1
  store i64 %1750, ptr %1749, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %1730, ptr align 8 %45, i64 16, i1 false), !tbaa.struct !38
  call void @llvm.lifetime.end.p0(i64 16, ptr %45) #10
  br label %1768

1751:                                             ; preds = %1722
  %1752 = load ptr, ptr %7, align 8, !tbaa !9
  %1753 = getelementptr inbounds %struct.Value, ptr %1752, i64 -1
  call void @llvm.lifetime.start.p0(i64 16, ptr %46) #10
  %1754 = load ptr, ptr %7, align 8, !tbaa !9
  %1755 = getelementptr inbounds %struct.Value, ptr %1754, i64 -1
  %1756 = getelementptr inbounds %struct.Value, ptr %1755, i32 0, i32 1
  %1757 = load i32, ptr %1756, align 8, !tbaa !31
  %1758 = load ptr, ptr %7, align 8, !tbaa !9
  %1759 = getelementptr inbounds %struct.Value, ptr %1758, i64 0
  %1760 = getelementptr inbounds %struct.Value, ptr %1759, i32 0, i32 1
  %1761 = load i32, ptr %1760, align 8, !tbaa !31
  %1762 = icmp slt i32 %1757, %1761
  %1763 = call { i32, i64 } @make_bool(i1 noundef zeroext %1762)
  %1764 = getelementptr inbounds { i32, i64 }, ptr %46, i32 0, i32 0
  %1765 = extractvalue { i32, i64 } %1763, 0
  store i32 %1765, ptr %1764, align 8
  %1766 = getelementptr inbounds { i32, i64 }, ptr %46, i32 0, i32 1
  %1767 = extractvalue { i32, i64 } %1763, 1
  store i64 %1767, ptr %1766, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %1753, ptr align 8 %46, i64 16, i1 false), !tbaa.struct !38
  call void @llvm.lifetime.end.p0(i64 16, ptr %46) #10
  br label %1768

1768:                                             ; preds = %1751, %1728
  br label %1769

1769:                                             ; preds = %1768
  br label %1770

1770:                                             ; preds = %1769
  br label %2996

1771:                                             ; preds = %78
  br label %1772

1772:                                             ; preds = %1771
  %1773 = load ptr, ptr %7, align 8, !tbaa !9
  %1774 = getelementptr inbounds %struct.Value, ptr %1773, i32 -1
  store ptr %1774, ptr %7, align 8, !tbaa !9
  %1775 = load ptr, ptr %7, align 8, !tbaa !9
  %1776 = getelementptr inbounds %struct.Value, ptr %1775, i64 -1
  %1777 = getelementptr inbounds { i32, i64 }, ptr %1776, i32 0, i32 0
  %1778 = load i32, ptr %1777, align 8
  %1779 = getelementptr inbounds { i32, i64 }, ptr %1776, i32 0, i32 1
  %1780 = load i64, ptr %1779, align 8
  %1781 = call zeroext i1 @is_number(i32 %1778, i64 %1780)
  br i1 %1781, label %1782, label %1790

1782:                                             ; preds = %1772
  %1783 = load ptr, ptr %7, align 8, !tbaa !9
  %1784 = getelementptr inbounds %struct.Value, ptr %1783, i64 0
  %1785 = getelementptr inbounds { i32, i64 }, ptr %1784, i32 0, i32 0
  %1786 = load i32, ptr %1785, align 8
  %1787 = getelementptr inbounds { i32, i64 }, ptr %1784, i32 0, i32 1
  %1788 = load i64, ptr %1787, align 8
  %1789 = call zeroext i1 @is_number(i32 %1786, i64 %1788)
  br i1 %1789, label %1824, label %1790

1790:                                             ; preds = %1782, %1772
  br label %1791

1791:                                             ; preds = %1790
  %1792 = load ptr, ptr %3, align 8, !tbaa !9
  %1793 = getelementptr inbounds %struct.Vm, ptr %1792, i32 0, i32 9
  %1794 = getelementptr inbounds [6 x i64], ptr %1793, i64 0, i64 0
  %1795 = load i64, ptr %1794, align 8, !tbaa !11
  %1796 = add i64 %1795, 1
  store i64 %1796, ptr %1794, align 8, !tbaa !11
  %1797 = load ptr, ptr %3, align 8, !tbaa !9
  %1798 = getelementptr inbounds %struct.Vm, ptr %1797, i32 0, i32 7
  %1799 = load i64, ptr %1798, align 8, !tbaa !17
  %1800 = load ptr, ptr %5, align 8, !tbaa !9
  %1801 = load ptr, ptr %4, align 8, !tbaa !9
  %1802 = ptrtoint ptr %1800 to i64
  %1803 = ptrtoint ptr %1801 to i64
  %1804 = sub i64 %1802, %1803
  %1805 = sdiv exact i64 %1804, 4
  %1806 = mul i64 %1805, 4096
  %1807 = load ptr, ptr %7, align 8, !tbaa !9
  %1808 = getelementptr inbounds %struct.Value, ptr %1807, i64 -1
  %1809 = getelementptr inbounds %struct.Value, ptr %1808, i32 0, i32 0
  %1810 = load i32, ptr %1809, align 8, !tbaa !39
  %1811 = mul i32 %1810, 8
  %1812 = load ptr, ptr %7, align 8, !tbaa !9
  %1813 = getelementptr inbounds %struct.Value, ptr %1812, i64 0
  %1814 = getelementptr inbounds %struct.Value, ptr %1813, i32 0, i32 0
  %1815 = load i32, ptr %1814, align 8, !tbaa !39
  %1816 = add i32 %1811, %1815
  %1817 = zext i32 %1816 to i64
  %1818 = add i64 %1806, %1817
  %1819 = call i64 @mix(i64 noundef %1799, i64 noundef %1818)
  %1820 = load ptr, ptr %3, align 8, !tbaa !9
  %1821 = getelementptr inbounds %struct.Vm, ptr %1820, i32 0, i32 7
  store i64 %1819, ptr %1821, align 8, !tbaa !17
  br label %2997

1822:                                             ; No predecessors!
  br label %1823

1823:                                             ; preds = %1822
  br label %1824

1824:                                             ; preds = %1823, %1782
  %1825 = load ptr, ptr %7, align 8, !tbaa !9
  %1826 = getelementptr inbounds %struct.Value, ptr %1825, i64 -1
  %1827 = getelementptr inbounds %struct.Value, ptr %1826, i32 0, i32 0
  %1828 = load i32, ptr %1827, align 8, !tbaa !39
  %1829 = icmp eq i32 %1828, 3
  br i1 %1829, label %1836, label %1830

1830:                                             ; preds = %1824
  %1831 = load ptr, ptr %7, align 8, !tbaa !9
  %1832 = getelementptr inbounds %struct.Value, ptr %1831, i64 0
  %1833 = getelementptr inbounds %struct.Value, ptr %1832, i32 0, i32 0
  %1834 = load i32, ptr %1833, align 8, !tbaa !39
  %1835 = icmp eq i32 %1834, 3
  br i1 %1835, label %1836, label %1859

1836:                                             ; preds = %1830, %1824
  %1837 = load ptr, ptr %7, align 8, !tbaa !9
  %1838 = getelementptr inbounds %struct.Value, ptr %1837, i64 -1
  call void @llvm.lifetime.start.p0(i64 16, ptr %47) #10
  %1839 = load ptr, ptr %7, align 8, !tbaa !9
  %1840 = getelementptr inbounds %struct.Value, ptr %1839, i64 -1
  %1841 = getelementptr inbounds { i32, i64 }, ptr %1840, i32 0, i32 0
  %1842 = load i32, ptr %1841, align 8
  %1843 = getelementptr inbounds { i32, i64 }, ptr %1840, i32 0, i32 1
  %1844 = load i64, ptr %1843, align 8
  %1845 = call double @as_float(i32 %1842, i64 %1844)
  %1846 = load ptr, ptr %7, align 8, !tbaa !9
  %1847 = getelementptr inbounds %struct.Value, ptr %1846, i64 0
  %1848 = getelementptr inbounds { i32, i64 }, ptr %1847, i32 0, i32 0
  %1849 = load i32, ptr %1848, align 8
  %1850 = getelementptr inbounds { i32, i64 }, ptr %1847, i32 0, i32 1
  %1851 = load i64, ptr %1850, align 8
  %1852 = call double @as_float(i32 %1849, i64 %1851)
  %1853 = fcmp ole double %1845, %1852
  %1854 = call { i32, i64 } @make_bool(i1 noundef zeroext %1853)
  %1855 = getelementptr inbounds { i32, i64 }, ptr %47, i32 0, i32 0
  %1856 = extractvalue { i32, i64 } %1854, 0
  store i32 %1856, ptr %1855, align 8
  %1857 = getelementptr inbounds { i32, i64 }, ptr %47, i32 0, i32 1
  %1858 = extractvalue { i32, i64 } %1854, 1
  store i64 %1858, ptr %1857, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %1838, ptr align 8 %47, i64 16, i1 false), !tbaa.struct !38
  call void @llvm.lifetime.end.p0(i64 16, ptr %47) #10
  br label %1876

1859:                                             ; preds = %1830
  %1860 = load ptr, ptr %7, align 8, !tbaa !9
  %1861 = getelementptr inbounds %struct.Value, ptr %1860, i64 -1
  call void @llvm.lifetime.start.p0(i64 16, ptr %48) #10
  %1862 = load ptr, ptr %7, align 8, !tbaa !9
  %1863 = getelementptr inbounds %struct.Value, ptr %1862, i64 -1
  %1864 = getelementptr inbounds %struct.Value, ptr %1863, i32 0, i32 1
  %1865 = load i32, ptr %1864, align 8, !tbaa !31
  %1866 = load ptr, ptr %7, align 8, !tbaa !9
  %1867 = getelementptr inbounds %struct.Value, ptr %1866, i64 0
  %1868 = getelementptr inbounds %struct.Value, ptr %1867, i32 0, i32 1
  %1869 = load i32, ptr %1868, align 8, !tbaa !31
  %1870 = icmp sle i32 %1865, %1869
  %1871 = call { i32, i64 } @make_bool(i1 noundef zeroext %1870)
  %1872 = getelementptr inbounds { i32, i64 }, ptr %48, i32 0, i32 0
  %1873 = extractvalue { i32, i64 } %1871, 0
  store i32 %1873, ptr %1872, align 8
  %1874 = getelementptr inbounds { i32, i64 }, ptr %48, i32 0, i32 1
  %1875 = extractvalue { i32, i64 } %1871, 1
  store i64 %1875, ptr %1874, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %1861, ptr align 8 %48, i64 16, i1 false), !tbaa.struct !38
  call void @llvm.lifetime.end.p0(i64 16, ptr %48) #10
  br label %1876

1876:                                             ; preds = %1859, %1836
  br label %1877

1877:                                             ; preds = %1876
  br label %1878

1878:                                             ; preds = %1877
  br label %2996

1879:                                             ; preds = %78
  br label %1880

1880:                                             ; preds = %1879
  %1881 = load ptr, ptr %7, align 8, !tbaa !9
  %1882 = getelementptr inbounds %struct.Value, ptr %1881, i32 -1
  store ptr %1882, ptr %7, align 8, !tbaa !9
  %1883 = load ptr, ptr %7, align 8, !tbaa !9
  %1884 = getelementptr inbounds %struct.Value, ptr %1883, i64 -1
  %1885 = getelementptr inbounds { i32, i64 }, ptr %1884, i32 0, i32 0
  %1886 = load i32, ptr %1885, align 8
  %1887 = getelementptr inbounds { i32, i64 }, ptr %1884, i32 0, i32 1
  %1888 = load i64, ptr %1887, align 8
  %1889 = call zeroext i1 @is_number(i32 %1886, i64 %1888)
  br i1 %1889, label %1890, label %1898

1890:                                             ; preds = %1880
  %1891 = load ptr, ptr %7, align 8, !tbaa !9
  %1892 = getelementptr inbounds %struct.Value, ptr %1891, i64 0
  %1893 = getelementptr inbounds { i32, i64 }, ptr %1892, i32 0, i32 0
  %1894 = load i32, ptr %1893, align 8
  %1895 = getelementptr inbounds { i32, i64 }, ptr %1892, i32 0, i32 1
  %1896 = load i64, ptr %1895, align 8
  %1897 = call zeroext i1 @is_number(i32 %1894, i64 %1896)
  br i1 %1897, label %1932, label %1898

1898:                                             ; preds = %1890, %1880
  br label %1899

1899:                                             ; preds = %1898
  %1900 = load ptr, ptr %3, align 8, !tbaa !9
  %1901 = getelementptr inbounds %struct.Vm, ptr %1900, i32 0, i32 9
  %1902 = getelementptr inbounds [6 x i64], ptr %1901, i64 0, i64 0
  %1903 = load i64, ptr %1902, align 8, !tbaa !11
  %1904 = add i64 %1903, 1
  store i64 %1904, ptr %1902, align 8, !tbaa !11
  %1905 = load ptr, ptr %3, align 8, !tbaa !9
  %1906 = getelementptr inbounds %struct.Vm, ptr %1905, i32 0, i32 7
  %1907 = load i64, ptr %1906, align 8, !tbaa !17
  %1908 = load ptr, ptr %5, align 8, !tbaa !9
  %1909 = load ptr, ptr %4, align 8, !tbaa !9
  %1910 = ptrtoint ptr %1908 to i64
  %1911 = ptrtoint ptr %1909 to i64
  %1912 = sub i64 %1910, %1911
  %1913 = sdiv exact i64 %1912, 4
  %1914 = mul i64 %1913, 4096
  %1915 = load ptr, ptr %7, align 8, !tbaa !9
  %1916 = getelementptr inbounds %struct.Value, ptr %1915, i64 -1
  %1917 = getelementptr inbounds %struct.Value, ptr %1916, i32 0, i32 0
  %1918 = load i32, ptr %1917, align 8, !tbaa !39
  %1919 = mul i32 %1918, 8
  %1920 = load ptr, ptr %7, align 8, !tbaa !9
  %1921 = getelementptr inbounds %struct.Value, ptr %1920, i64 0
  %1922 = getelementptr inbounds %struct.Value, ptr %1921, i32 0, i32 0
  %1923 = load i32, ptr %1922, align 8, !tbaa !39
  %1924 = add i32 %1919, %1923
  %1925 = zext i32 %1924 to i64
  %1926 = add i64 %1914, %1925
  %1927 = call i64 @mix(i64 noundef %1907, i64 noundef %1926)
  %1928 = load ptr, ptr %3, align 8, !tbaa !9
  %1929 = getelementptr inbounds %struct.Vm, ptr %1928, i32 0, i32 7
  store i64 %1927, ptr %1929, align 8, !tbaa !17
  br label %2997

1930:                                             ; No predecessors!
  br label %1931

1931:                                             ; preds = %1930
  br label %1932

1932:                                             ; preds = %1931, %1890
  %1933 = load ptr, ptr %7, align 8, !tbaa !9
  %1934 = getelementptr inbounds %struct.Value, ptr %1933, i64 -1
  %1935 = getelementptr inbounds %struct.Value, ptr %1934, i32 0, i32 0
  %1936 = load i32, ptr %1935, align 8, !tbaa !39
  %1937 = icmp eq i32 %1936, 3
  br i1 %1937, label %1944, label %1938

1938:                                             ; preds = %1932
  %1939 = load ptr, ptr %7, align 8, !tbaa !9
  %1940 = getelementptr inbounds %struct.Value, ptr %1939, i64 0
  %1941 = getelementptr inbounds %struct.Value, ptr %1940, i32 0, i32 0
  %1942 = load i32, ptr %1941, align 8, !tbaa !39
  %1943 = icmp eq i32 %1942, 3
  br i1 %1943, label %1944, label %1967

1944:                                             ; preds = %1938, %1932
  %1945 = load ptr, ptr %7, align 8, !tbaa !9
  %1946 = getelementptr inbounds %struct.Value, ptr %1945, i64 -1
  call void @llvm.lifetime.start.p0(i64 16, ptr %49) #10
  %1947 = load ptr, ptr %7, align 8, !tbaa !9
  %1948 = getelementptr inbounds %struct.Value, ptr %1947, i64 -1
  %1949 = getelementptr inbounds { i32, i64 }, ptr %1948, i32 0, i32 0
  %1950 = load i32, ptr %1949, align 8
  %1951 = getelementptr inbounds { i32, i64 }, ptr %1948, i32 0, i32 1
  %1952 = load i64, ptr %1951, align 8
  %1953 = call double @as_float(i32 %1950, i64 %1952)
  %1954 = load ptr, ptr %7, align 8, !tbaa !9
  %1955 = getelementptr inbounds %struct.Value, ptr %1954, i64 0
  %1956 = getelementptr inbounds { i32, i64 }, ptr %1955, i32 0, i32 0
  %1957 = load i32, ptr %1956, align 8
  %1958 = getelementptr inbounds { i32, i64 }, ptr %1955, i32 0, i32 1
  %1959 = load i64, ptr %1958, align 8
  %1960 = call double @as_float(i32 %1957, i64 %1959)
  %1961 = fcmp oeq double %1953, %1960
  %1962 = call { i32, i64 } @make_bool(i1 noundef zeroext %1961)
  %1963 = getelementptr inbounds { i32, i64 }, ptr %49, i32 0, i32 0
  %1964 = extractvalue { i32, i64 } %1962, 0
  store i32 %1964, ptr %1963, align 8
  %1965 = getelementptr inbounds { i32, i64 }, ptr %49, i32 0, i32 1
  %1966 = extractvalue { i32, i64 } %1962, 1
  store i64 %1966, ptr %1965, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %1946, ptr align 8 %49, i64 16, i1 false), !tbaa.struct !38
  call void @llvm.lifetime.end.p0(i64 16, ptr %49) #10
  br label %1984

1967:                                             ; preds = %1938
  %1968 = load ptr, ptr %7, align 8, !tbaa !9
  %1969 = getelementptr inbounds %struct.Value, ptr %1968, i64 -1
  call void @llvm.lifetime.start.p0(i64 16, ptr %50) #10
  %1970 = load ptr, ptr %7, align 8, !tbaa !9
  %1971 = getelementptr inbounds %struct.Value, ptr %1970, i64 -1
  %1972 = getelementptr inbounds %struct.Value, ptr %1971, i32 0, i32 1
  %1973 = load i32, ptr %1972, align 8, !tbaa !31
  %1974 = load ptr, ptr %7, align 8, !tbaa !9
  %1975 = getelementptr inbounds %struct.Value, ptr %1974, i64 0
  %1976 = getelementptr inbounds %struct.Value, ptr %1975, i32 0, i32 1
  %1977 = load i32, ptr %1976, align 8, !tbaa !31
  %1978 = icmp eq i32 %1973, %1977
  %1979 = call { i32, i64 } @make_bool(i1 noundef zeroext %1978)
  %1980 = getelementptr inbounds { i32, i64 }, ptr %50, i32 0, i32 0
  %1981 = extractvalue { i32, i64 } %1979, 0
  store i32 %1981, ptr %1980, align 8
  %1982 = getelementptr inbounds { i32, i64 }, ptr %50, i32 0, i32 1
  %1983 = extractvalue { i32, i64 } %1979, 1
  store i64 %1983, ptr %1982, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %1969, ptr align 8 %50, i64 16, i1 false), !tbaa.struct !38
  call void @llvm.lifetime.end.p0(i64 16, ptr %50) #10
  br label %1984

1984:                                             ; preds = %1967, %1944
  br label %1985

1985:                                             ; preds = %1984
  br label %1986

1986:                                             ; preds = %1985
  br label %2996

1987:                                             ; preds = %78
  %1988 = load ptr, ptr %7, align 8, !tbaa !9
  %1989 = getelementptr inbounds %struct.Value, ptr %1988, i64 -1
  call void @llvm.lifetime.start.p0(i64 16, ptr %51) #10
  %1990 = load ptr, ptr %7, align 8, !tbaa !9
  %1991 = getelementptr inbounds %struct.Value, ptr %1990, i64 -1
  %1992 = getelementptr inbounds { i32, i64 }, ptr %1991, i32 0, i32 0
  %1993 = load i32, ptr %1992, align 8
  %1994 = getelementptr inbounds { i32, i64 }, ptr %1991, i32 0, i32 1
  %1995 = load i64, ptr %1994, align 8
  %1996 = call zeroext i1 @is_true(i32 %1993, i64 %1995)
  %1997 = xor i1 %1996, true
  %1998 = call { i32, i64 } @make_bool(i1 noundef zeroext %1997)
  %1999 = getelementptr inbounds { i32, i64 }, ptr %51, i32 0, i32 0
  %2000 = extractvalue { i32, i64 } %1998, 0
  store i32 %2000, ptr %1999, align 8
  %2001 = getelementptr inbounds { i32, i64 }, ptr %51, i32 0, i32 1
  %2002 = extractvalue { i32, i64 } %1998, 1
  store i64 %2002, ptr %2001, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %1989, ptr align 8 %51, i64 16, i1 false), !tbaa.struct !38
  call void @llvm.lifetime.end.p0(i64 16, ptr %51) #10
  br label %2996

2003:                                             ; preds = %78
  %2004 = load ptr, ptr %4, align 8, !tbaa !9
  %2005 = load ptr, ptr %5, align 8, !tbaa !9
  %2006 = load i32, ptr %2005, align 4, !tbaa !5
  %2007 = sext i32 %2006 to i64
  %2008 = getelementptr inbounds i32, ptr %2004, i64 %2007
  store ptr %2008, ptr %5, align 8, !tbaa !9
  br label %2996

2009:                                             ; preds = %78
  %2010 = load ptr, ptr %7, align 8, !tbaa !9
  %2011 = getelementptr inbounds %struct.Value, ptr %2010, i32 -1
  store ptr %2011, ptr %7, align 8, !tbaa !9
  %2012 = getelementptr inbounds { i32, i64 }, ptr %2011, i32 0, i32 0
  %2013 = load i32, ptr %2012, align 8
  %2014 = getelementptr inbounds { i32, i64 }, ptr %2011, i32 0, i32 1
  %2015 = load i64, ptr %2014, align 8
  %2016 = call zeroext i1 @is_true(i32 %2013, i64 %2015)
  br i1 %2016, label %2017, label %2023

2017:                                             ; preds = %2009
  %2018 = load ptr, ptr %4, align 8, !tbaa !9
  %2019 = load ptr, ptr %5, align 8, !tbaa !9
  %2020 = load i32, ptr %2019, align 4, !tbaa !5
  %2021 = sext i32 %2020 to i64
  %2022 = getelementptr inbounds i32, ptr %2018, i64 %2021
  br label %2026

2023:                                             ; preds = %2009
  %2024 = load ptr, ptr %5, align 8, !tbaa !9
  %2025 = getelementptr inbounds i32, ptr %2024, i64 1
  br label %2026

2026:                                             ; preds = %2023, %2017
  %2027 = phi ptr [ %2022, %2017 ], [ %2025, %2023 ]
  store ptr %2027, ptr %5, align 8, !tbaa !9
  br label %2996

2028:                                             ; preds = %78
  %2029 = load ptr, ptr %7, align 8, !tbaa !9
  %2030 = getelementptr inbounds %struct.Value, ptr %2029, i32 -1
  store ptr %2030, ptr %7, align 8, !tbaa !9
  %2031 = getelementptr inbounds { i32, i64 }, ptr %2030, i32 0, i32 0
  %2032 = load i32, ptr %2031, align 8
  %2033 = getelementptr inbounds { i32, i64 }, ptr %2030, i32 0, i32 1
  %2034 = load i64, ptr %2033, align 8
  %2035 = call zeroext i1 @is_true(i32 %2032, i64 %2034)
  br i1 %2035, label %2036, label %2039

2036:                                             ; preds = %2028
  %2037 = load ptr, ptr %5, align 8, !tbaa !9
  %2038 = getelementptr inbounds i32, ptr %2037, i64 1
  br label %2045

2039:                                             ; preds = %2028
  %2040 = load ptr, ptr %4, align 8, !tbaa !9
  %2041 = load ptr, ptr %5, align 8, !tbaa !9
  %2042 = load i32, ptr %2041, align 4, !tbaa !5
  %2043 = sext i32 %2042 to i64
  %2044 = getelementptr inbounds i32, ptr %2040, i64 %2043
  br label %2045

2045:                                             ; preds = %2039, %2036
  %2046 = phi ptr [ %2038, %2036 ], [ %2044, %2039 ]
  store ptr %2046, ptr %5, align 8, !tbaa !9
  br label %2996

2047:                                             ; preds = %78
  %2048 = load i32, ptr %10, align 4, !tbaa !5
  %2049 = icmp eq i32 %2048, 48
  br i1 %2049, label %2050, label %2081

2050:                                             ; preds = %2047
  br label %2051

2051:                                             ; preds = %2050
  %2052 = load ptr, ptr %3, align 8, !tbaa !9
  %2053 = getelementptr inbounds %struct.Vm, ptr %2052, i32 0, i32 9
  %2054 = getelementptr inbounds [6 x i64], ptr %2053, i64 0, i64 3
  %2055 = load i64, ptr %2054, align 8, !tbaa !11
  %2056 = add i64 %2055, 1
  store i64 %2056, ptr %2054, align 8, !tbaa !11
  %2057 = load ptr, ptr %3, align 8, !tbaa !9
  %2058 = getelementptr inbounds %struct.Vm, ptr %2057, i32 0, i32 7
  %2059 = load i64, ptr %2058, align 8, !tbaa !17
  %2060 = load ptr, ptr %5, align 8, !tbaa !9
  %2061 = load ptr, ptr %4, align 8, !tbaa !9
  %2062 = ptrtoint ptr %2060 to i64
  %2063 = ptrtoint ptr %2061 to i64
  %2064 = sub i64 %2062, %2063
  %2065 = sdiv exact i64 %2064, 4
  %2066 = mul i64 %2065, 4096
  %2067 = load ptr, ptr %7, align 8, !tbaa !9
  %2068 = load ptr, ptr %3, align 8, !tbaa !9
  %2069 = getelementptr inbounds %struct.Vm, ptr %2068, i32 0, i32 0
  %2070 = getelementptr inbounds [1024 x %struct.Value], ptr %2069, i64 0, i64 0
  %2071 = ptrtoint ptr %2067 to i64
  %2072 = ptrtoint ptr %2070 to i64
  %2073 = sub i64 %2071, %2072
  %2074 = sdiv exact i64 %2073, 16
  %2075 = add i64 %2066, %2074
  %2076 = call i64 @mix(i64 noundef %2059, i64 noundef %2075)
  %2077 = load ptr, ptr %3, align 8, !tbaa !9
  %2078 = getelementptr inbounds %struct.Vm, ptr %2077, i32 0, i32 7
  store i64 %2076, ptr %2078, align 8, !tbaa !17
  br label %2997

2079:                                             ; No predecessors!
  br label %2080

2080:                                             ; preds = %2079
  br label %2081

2081:                                             ; preds = %2080, %2047
  %2082 = load ptr, ptr %3, align 8, !tbaa !9
  %2083 = getelementptr inbounds %struct.Vm, ptr %2082, i32 0, i32 4
  %2084 = load i32, ptr %10, align 4, !tbaa !5
  %2085 = add nsw i32 %2084, 1
  store i32 %2085, ptr %10, align 4, !tbaa !5
  %2086 = sext i32 %2084 to i64
  %2087 = getelementptr inbounds [48 x %struct.Frame], ptr %2083, i64 0, i64 %2086
  %2088 = getelementptr inbounds %struct.Frame, ptr %52, i32 0, i32 0
  %2089 = load ptr, ptr %5, align 8, !tbaa !9
  %2090 = getelementptr inbounds i32, ptr %2089, i64 1
  store ptr %2090, ptr %2088, align 8, !tbaa !21
  %2091 = getelementptr inbounds %struct.Frame, ptr %52, i32 0, i32 1
  %2092 = load ptr, ptr %8, align 8, !tbaa !9
  store ptr %2092, ptr %2091, align 8, !tbaa !13
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2087, ptr align 8 %52, i64 16, i1 false), !tbaa.struct !41
  %2093 = load ptr, ptr %4, align 8, !tbaa !9
  %2094 = load ptr, ptr %5, align 8, !tbaa !9
  %2095 = load i32, ptr %2094, align 4, !tbaa !5
  %2096 = sext i32 %2095 to i64
  %2097 = getelementptr inbounds i32, ptr %2093, i64 %2096
  store ptr %2097, ptr %5, align 8, !tbaa !9
  br label %2996

2098:                                             ; preds = %78
  %2099 = load ptr, ptr %7, align 8, !tbaa !9
  %2100 = load ptr, ptr %5, align 8, !tbaa !9
  %2101 = getelementptr inbounds i32, ptr %2100, i32 1
  store ptr %2101, ptr %5, align 8, !tbaa !9
  %2102 = load i32, ptr %2100, align 4, !tbaa !5
  %2103 = sext i32 %2102 to i64
  %2104 = sub i64 0, %2103
  %2105 = getelementptr inbounds %struct.Value, ptr %2099, i64 %2104
  store ptr %2105, ptr %8, align 8, !tbaa !9
  br label %2996

2106:                                             ; preds = %78
  call void @llvm.lifetime.start.p0(i64 4, ptr %53) #10
  %2107 = load ptr, ptr %5, align 8, !tbaa !9
  %2108 = getelementptr inbounds i32, ptr %2107, i32 1
  store ptr %2108, ptr %5, align 8, !tbaa !9
  %2109 = load i32, ptr %2107, align 4, !tbaa !5
  store i32 %2109, ptr %53, align 4, !tbaa !5
  br label %2110

2110:                                             ; preds = %2157, %2106
  %2111 = load i32, ptr %53, align 4, !tbaa !5
  %2112 = icmp sgt i32 %2111, 0
  br i1 %2112, label %2114, label %2113

2113:                                             ; preds = %2110
  store i32 100, ptr %11, align 4
  br label %2160

2114:                                             ; preds = %2110
  br label %2115

2115:                                             ; preds = %2114
  %2116 = load ptr, ptr %7, align 8, !tbaa !9
  %2117 = load ptr, ptr %3, align 8, !tbaa !9
  %2118 = getelementptr inbounds %struct.Vm, ptr %2117, i32 0, i32 0
  %2119 = getelementptr inbounds [1024 x %struct.Value], ptr %2118, i64 0, i64 0
  %2120 = getelementptr inbounds %struct.Value, ptr %2119, i64 1024
  %2121 = icmp eq ptr %2116, %2120
  br i1 %2121, label %2122, label %2147

2122:                                             ; preds = %2115
  br label %2123

2123:                                             ; preds = %2122
  %2124 = load ptr, ptr %3, align 8, !tbaa !9
  %2125 = getelementptr inbounds %struct.Vm, ptr %2124, i32 0, i32 9
  %2126 = getelementptr inbounds [6 x i64], ptr %2125, i64 0, i64 3
  %2127 = load i64, ptr %2126, align 8, !tbaa !11
  %2128 = add i64 %2127, 1
  store i64 %2128, ptr %2126, align 8, !tbaa !11
  %2129 = load ptr, ptr %3, align 8, !tbaa !9
  %2130 = getelementptr inbounds %struct.Vm, ptr %2129, i32 0, i32 7
  %2131 = load i64, ptr %2130, align 8, !tbaa !17
  %2132 = load ptr, ptr %5, align 8, !tbaa !9
  %2133 = load ptr, ptr %4, align 8, !tbaa !9
  %2134 = ptrtoint ptr %2132 to i64
  %2135 = ptrtoint ptr %2133 to i64
  %2136 = sub i64 %2134, %2135
  %2137 = sdiv exact i64 %2136, 4
  %2138 = mul i64 %2137, 4096
  %2139 = load i32, ptr %10, align 4, !tbaa !5
  %2140 = sext i32 %2139 to i64
  %2141 = add i64 %2138, %2140
  %2142 = call i64 @mix(i64 noundef %2131, i64 noundef %2141)
  %2143 = load ptr, ptr %3, align 8, !tbaa !9
  %2144 = getelementptr inbounds %struct.Vm, ptr %2143, i32 0, i32 7
  store i64 %2142, ptr %2144, align 8, !tbaa !17
  store i32 9, ptr %11, align 4
  br label %2160

2145:                                             ; No predecessors!
  br label %2146

2146:                                             ; preds = %2145
  br label %2147

2147:                                             ; preds = %2146, %2115
  call void @llvm.lifetime.start.p0(i64 16, ptr %54) #10
  %2148 = call { i32, i64 } @make_int(i32 noundef 0)
  %2149 = getelementptr inbounds { i32, i64 }, ptr %54, i32 0, i32 0
  %2150 = extractvalue { i32, i64 } %2148, 0
  store i32 %2150, ptr %2149, align 8
  %2151 = getelementptr inbounds { i32, i64 }, ptr %54, i32 0, i32 1
  %2152 = extractvalue { i32, i64 } %2148, 1
  store i64 %2152, ptr %2151, align 8
  %2153 = load ptr, ptr %7, align 8, !tbaa !9
  %2154 = getelementptr inbounds %struct.Value, ptr %2153, i32 1
  store ptr %2154, ptr %7, align 8, !tbaa !9
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2153, ptr align 8 %54, i64 16, i1 false), !tbaa.struct !38
  call void @llvm.lifetime.end.p0(i64 16, ptr %54) #10
  br label %2155

2155:                                             ; preds = %2147
  br label %2156

2156:                                             ; preds = %2155
  br label %2157

2157:                                             ; preds = %2156
  %2158 = load i32, ptr %53, align 4, !tbaa !5
  %2159 = add nsw i32 %2158, -1
  store i32 %2159, ptr %53, align 4, !tbaa !5
  br label %2110, !llvm.loop !42

2160:                                             ; preds = %2123, %2113
  call void @llvm.lifetime.end.p0(i64 4, ptr %53) #10
  %2161 = load i32, ptr %11, align 4
  switch i32 %2161, label %3005 [
    i32 100, label %2162
    i32 9, label %2997
  ]

2162:                                             ; preds = %2160
  br label %2996

2163:                                             ; preds = %78
  %2164 = load i32, ptr %10, align 4, !tbaa !5
  %2165 = icmp eq i32 %2164, 0
  br i1 %2165, label %2166, label %2189

2166:                                             ; preds = %2163
  br label %2167

2167:                                             ; preds = %2166
  %2168 = load ptr, ptr %3, align 8, !tbaa !9
  %2169 = getelementptr inbounds %struct.Vm, ptr %2168, i32 0, i32 9
  %2170 = getelementptr inbounds [6 x i64], ptr %2169, i64 0, i64 3
  %2171 = load i64, ptr %2170, align 8, !tbaa !11
  %2172 = add i64 %2171, 1
  store i64 %2172, ptr %2170, align 8, !tbaa !11
  %2173 = load ptr, ptr %3, align 8, !tbaa !9
  %2174 = getelementptr inbounds %struct.Vm, ptr %2173, i32 0, i32 7
  %2175 = load i64, ptr %2174, align 8, !tbaa !17
  %2176 = load ptr, ptr %5, align 8, !tbaa !9
  %2177 = load ptr, ptr %4, align 8, !tbaa !9
  %2178 = ptrtoint ptr %2176 to i64
  %2179 = ptrtoint ptr %2177 to i64
  %2180 = sub i64 %2178, %2179
  %2181 = sdiv exact i64 %2180, 4
  %2182 = mul i64 %2181, 4096
  %2183 = add i64 %2182, 0
  %2184 = call i64 @mix(i64 noundef %2175, i64 noundef %2183)
  %2185 = load ptr, ptr %3, align 8, !tbaa !9
  %2186 = getelementptr inbounds %struct.Vm, ptr %2185, i32 0, i32 7
  store i64 %2184, ptr %2186, align 8, !tbaa !17
  br label %2997

2187:                                             ; No predecessors!
  br label %2188

2188:                                             ; preds = %2187
  br label %2189

2189:                                             ; preds = %2188, %2163
  %2190 = load ptr, ptr %8, align 8, !tbaa !9
  %2191 = getelementptr inbounds %struct.Value, ptr %2190, i64 0
  %2192 = load ptr, ptr %7, align 8, !tbaa !9
  %2193 = getelementptr inbounds %struct.Value, ptr %2192, i64 -1
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2191, ptr align 8 %2193, i64 16, i1 false), !tbaa.struct !38
  %2194 = load ptr, ptr %8, align 8, !tbaa !9
  %2195 = getelementptr inbounds %struct.Value, ptr %2194, i64 1
  store ptr %2195, ptr %7, align 8, !tbaa !9
  %2196 = load i32, ptr %10, align 4, !tbaa !5
  %2197 = add nsw i32 %2196, -1
  store i32 %2197, ptr %10, align 4, !tbaa !5
  %2198 = load ptr, ptr %3, align 8, !tbaa !9
  %2199 = getelementptr inbounds %struct.Vm, ptr %2198, i32 0, i32 4
  %2200 = load i32, ptr %10, align 4, !tbaa !5
  %2201 = sext i32 %2200 to i64
  %2202 = getelementptr inbounds [48 x %struct.Frame], ptr %2199, i64 0, i64 %2201
  %2203 = getelementptr inbounds %struct.Frame, ptr %2202, i32 0, i32 0
  %2204 = load ptr, ptr %2203, align 8, !tbaa !21
  store ptr %2204, ptr %5, align 8, !tbaa !9
  %2205 = load ptr, ptr %3, align 8, !tbaa !9
  %2206 = getelementptr inbounds %struct.Vm, ptr %2205, i32 0, i32 4
  %2207 = load i32, ptr %10, align 4, !tbaa !5
  %2208 = sext i32 %2207 to i64
  %2209 = getelementptr inbounds [48 x %struct.Frame], ptr %2206, i64 0, i64 %2208
  %2210 = getelementptr inbounds %struct.Frame, ptr %2209, i32 0, i32 1
  %2211 = load ptr, ptr %2210, align 8, !tbaa !13
  store ptr %2211, ptr %8, align 8, !tbaa !9
  br label %2996

2212:                                             ; preds = %78
  %2213 = load ptr, ptr %7, align 8, !tbaa !9
  %2214 = getelementptr inbounds %struct.Value, ptr %2213, i64 -1
  %2215 = getelementptr inbounds %struct.Value, ptr %2214, i32 0, i32 0
  %2216 = load i32, ptr %2215, align 8, !tbaa !39
  %2217 = icmp ne i32 %2216, 2
  br i1 %2217, label %2224, label %2218

2218:                                             ; preds = %2212
  %2219 = load ptr, ptr %7, align 8, !tbaa !9
  %2220 = getelementptr inbounds %struct.Value, ptr %2219, i64 -1
  %2221 = getelementptr inbounds %struct.Value, ptr %2220, i32 0, i32 1
  %2222 = load i32, ptr %2221, align 8, !tbaa !31
  %2223 = icmp slt i32 %2222, 0
  br i1 %2223, label %2224, label %2252

2224:                                             ; preds = %2218, %2212
  br label %2225

2225:                                             ; preds = %2224
  %2226 = load ptr, ptr %3, align 8, !tbaa !9
  %2227 = getelementptr inbounds %struct.Vm, ptr %2226, i32 0, i32 9
  %2228 = getelementptr inbounds [6 x i64], ptr %2227, i64 0, i64 0
  %2229 = load i64, ptr %2228, align 8, !tbaa !11
  %2230 = add i64 %2229, 1
  store i64 %2230, ptr %2228, align 8, !tbaa !11
  %2231 = load ptr, ptr %3, align 8, !tbaa !9
  %2232 = getelementptr inbounds %struct.Vm, ptr %2231, i32 0, i32 7
  %2233 = load i64, ptr %2232, align 8, !tbaa !17
  %2234 = load ptr, ptr %5, align 8, !tbaa !9
  %2235 = load ptr, ptr %4, align 8, !tbaa !9
  %2236 = ptrtoint ptr %2234 to i64
  %2237 = ptrtoint ptr %2235 to i64
  %2238 = sub i64 %2236, %2237
  %2239 = sdiv exact i64 %2238, 4
  %2240 = mul i64 %2239, 4096
  %2241 = load ptr, ptr %7, align 8, !tbaa !9
  %2242 = getelementptr inbounds %struct.Value, ptr %2241, i64 -1
  %2243 = getelementptr inbounds %struct.Value, ptr %2242, i32 0, i32 0
  %2244 = load i32, ptr %2243, align 8, !tbaa !39
  %2245 = zext i32 %2244 to i64
  %2246 = add i64 %2240, %2245
  %2247 = call i64 @mix(i64 noundef %2233, i64 noundef %2246)
  %2248 = load ptr, ptr %3, align 8, !tbaa !9
  %2249 = getelementptr inbounds %struct.Vm, ptr %2248, i32 0, i32 7
  store i64 %2247, ptr %2249, align 8, !tbaa !17
  br label %2997

2250:                                             ; No predecessors!
  br label %2251

2251:                                             ; preds = %2250
  br label %2252

2252:                                             ; preds = %2251, %2218
  call void @llvm.lifetime.start.p0(i64 4, ptr %55) #10
  %2253 = load ptr, ptr %7, align 8, !tbaa !9
  %2254 = getelementptr inbounds %struct.Value, ptr %2253, i64 -1
  %2255 = getelementptr inbounds %struct.Value, ptr %2254, i32 0, i32 1
  %2256 = load i32, ptr %2255, align 8, !tbaa !31
  store i32 %2256, ptr %55, align 4, !tbaa !5
  %2257 = load ptr, ptr %3, align 8, !tbaa !9
  %2258 = getelementptr inbounds %struct.Vm, ptr %2257, i32 0, i32 6
  %2259 = load i32, ptr %2258, align 4, !tbaa !36
  %2260 = icmp eq i32 %2259, 64
  br i1 %2260, label %2268, label %2261

2261:                                             ; preds = %2252
  %2262 = load i32, ptr %55, align 4, !tbaa !5
  %2263 = load ptr, ptr %3, align 8, !tbaa !9
  %2264 = getelementptr inbounds %struct.Vm, ptr %2263, i32 0, i32 5
  %2265 = load i32, ptr %2264, align 8, !tbaa !37
  %2266 = sub nsw i32 32768, %2265
  %2267 = icmp sgt i32 %2262, %2266
  br i1 %2267, label %2268, label %2293

2268:                                             ; preds = %2261, %2252
  br label %2269

2269:                                             ; preds = %2268
  %2270 = load ptr, ptr %3, align 8, !tbaa !9
  %2271 = getelementptr inbounds %struct.Vm, ptr %2270, i32 0, i32 9
  %2272 = getelementptr inbounds [6 x i64], ptr %2271, i64 0, i64 4
  %2273 = load i64, ptr %2272, align 8, !tbaa !11
  %2274 = add i64 %2273, 1
  store i64 %2274, ptr %2272, align 8, !tbaa !11
  %2275 = load ptr, ptr %3, align 8, !tbaa !9
  %2276 = getelementptr inbounds %struct.Vm, ptr %2275, i32 0, i32 7
  %2277 = load i64, ptr %2276, align 8, !tbaa !17
  %2278 = load ptr, ptr %5, align 8, !tbaa !9
  %2279 = load ptr, ptr %4, align 8, !tbaa !9
  %2280 = ptrtoint ptr %2278 to i64
  %2281 = ptrtoint ptr %2279 to i64
  %2282 = sub i64 %2280, %2281
  %2283 = sdiv exact i64 %2282, 4
  %2284 = mul i64 %2283, 4096
  %2285 = load i32, ptr %55, align 4, !tbaa !5
  %2286 = sext i32 %2285 to i64
  %2287 = add i64 %2284, %2286
  %2288 = call i64 @mix(i64 noundef %2277, i64 noundef %2287)
  %2289 = load ptr, ptr %3, align 8, !tbaa !9
  %2290 = getelementptr inbounds %struct.Vm, ptr %2289, i32 0, i32 7
  store i64 %2288, ptr %2290, align 8, !tbaa !17
  store i32 9, ptr %11, align 4
  br label %2347

2291:                                             ; No predecessors!
  br label %2292

2292:                                             ; preds = %2291
  br label %2293

2293:                                             ; preds = %2292, %2261
  call void @llvm.lifetime.start.p0(i64 8, ptr %56) #10
  %2294 = load ptr, ptr %3, align 8, !tbaa !9
  %2295 = getelementptr inbounds %struct.Vm, ptr %2294, i32 0, i32 3
  %2296 = load ptr, ptr %3, align 8, !tbaa !9
  %2297 = getelementptr inbounds %struct.Vm, ptr %2296, i32 0, i32 6
  %2298 = load i32, ptr %2297, align 4, !tbaa !36
  %2299 = add nsw i32 %2298, 1
  store i32 %2299, ptr %2297, align 4, !tbaa !36
  %2300 = sext i32 %2298 to i64
  %2301 = getelementptr inbounds [64 x %struct.Array], ptr %2295, i64 0, i64 %2300
  store ptr %2301, ptr %56, align 8, !tbaa !9
  %2302 = load ptr, ptr %56, align 8, !tbaa !9
  %2303 = getelementptr inbounds %struct.Array, ptr %57, i32 0, i32 0
  %2304 = load ptr, ptr %3, align 8, !tbaa !9
  %2305 = getelementptr inbounds %struct.Vm, ptr %2304, i32 0, i32 2
  %2306 = getelementptr inbounds [32768 x %struct.Value], ptr %2305, i64 0, i64 0
  %2307 = load ptr, ptr %3, align 8, !tbaa !9
  %2308 = getelementptr inbounds %struct.Vm, ptr %2307, i32 0, i32 5
  %2309 = load i32, ptr %2308, align 8, !tbaa !37
  %2310 = sext i32 %2309 to i64
  %2311 = getelementptr inbounds %struct.Value, ptr %2306, i64 %2310
  store ptr %2311, ptr %2303, align 8, !tbaa !43
  %2312 = getelementptr inbounds %struct.Array, ptr %57, i32 0, i32 1
  %2313 = load i32, ptr %55, align 4, !tbaa !5
  store i32 %2313, ptr %2312, align 8, !tbaa !45
  %2314 = getelementptr inbounds %struct.Array, ptr %57, i32 0, i32 2
  %2315 = load i32, ptr %55, align 4, !tbaa !5
  store i32 %2315, ptr %2314, align 4, !tbaa !46
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2302, ptr align 8 %57, i64 16, i1 false), !tbaa.struct !47
  %2316 = load i32, ptr %55, align 4, !tbaa !5
  %2317 = load ptr, ptr %3, align 8, !tbaa !9
  %2318 = getelementptr inbounds %struct.Vm, ptr %2317, i32 0, i32 5
  %2319 = load i32, ptr %2318, align 8, !tbaa !37
  %2320 = add nsw i32 %2319, %2316
  store i32 %2320, ptr %2318, align 8, !tbaa !37
  call void @llvm.lifetime.start.p0(i64 4, ptr %58) #10
  store i32 0, ptr %58, align 4, !tbaa !5
  br label %2321

2321:                                             ; preds = %2338, %2293
  %2322 = load i32, ptr %58, align 4, !tbaa !5
  %2323 = load i32, ptr %55, align 4, !tbaa !5
  %2324 = icmp slt i32 %2322, %2323
  br i1 %2324, label %2326, label %2325

2325:                                             ; preds = %2321
  store i32 113, ptr %11, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr %58) #10
  br label %2341

2326:                                             ; preds = %2321
  %2327 = load ptr, ptr %56, align 8, !tbaa !9
  %2328 = getelementptr inbounds %struct.Array, ptr %2327, i32 0, i32 0
  %2329 = load ptr, ptr %2328, align 8, !tbaa !43
  %2330 = load i32, ptr %58, align 4, !tbaa !5
  %2331 = sext i32 %2330 to i64
  %2332 = getelementptr inbounds %struct.Value, ptr %2329, i64 %2331
  call void @llvm.lifetime.start.p0(i64 16, ptr %59) #10
  %2333 = call { i32, i64 } @make_int(i32 noundef 0)
  %2334 = getelementptr inbounds { i32, i64 }, ptr %59, i32 0, i32 0
  %2335 = extractvalue { i32, i64 } %2333, 0
  store i32 %2335, ptr %2334, align 8
  %2336 = getelementptr inbounds { i32, i64 }, ptr %59, i32 0, i32 1
  %2337 = extractvalue { i32, i64 } %2333, 1
  store i64 %2337, ptr %2336, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2332, ptr align 8 %59, i64 16, i1 false), !tbaa.struct !38
  call void @llvm.lifetime.end.p0(i64 16, ptr %59) #10
  br label %2338

2338:                                             ; preds = %2326
  %2339 = load i32, ptr %58, align 4, !tbaa !5
  %2340 = add nsw i32 %2339, 1
  store i32 %2340, ptr %58, align 4, !tbaa !5
  br label %2321, !llvm.loop !48

2341:                                             ; preds = %2325
  %2342 = load ptr, ptr %7, align 8, !tbaa !9
  %2343 = getelementptr inbounds %struct.Value, ptr %2342, i64 -1
  %2344 = getelementptr inbounds %struct.Value, ptr %60, i32 0, i32 0
  store i32 4, ptr %2344, align 8, !tbaa !39
  %2345 = getelementptr inbounds %struct.Value, ptr %60, i32 0, i32 1
  %2346 = load ptr, ptr %56, align 8, !tbaa !9
  store ptr %2346, ptr %2345, align 8, !tbaa !31
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2343, ptr align 8 %60, i64 16, i1 false), !tbaa.struct !38
  store i32 4, ptr %11, align 4
  call void @llvm.lifetime.end.p0(i64 8, ptr %56) #10
  br label %2347

2347:                                             ; preds = %2269, %2341
  call void @llvm.lifetime.end.p0(i64 4, ptr %55) #10
  %2348 = load i32, ptr %11, align 4
  switch i32 %2348, label %3005 [
    i32 4, label %2996
    i32 9, label %2997
  ]

2349:                                             ; preds = %78
  %2350 = load ptr, ptr %7, align 8, !tbaa !9
  %2351 = getelementptr inbounds %struct.Value, ptr %2350, i32 -1
  store ptr %2351, ptr %7, align 8, !tbaa !9
  %2352 = load ptr, ptr %7, align 8, !tbaa !9
  %2353 = getelementptr inbounds %struct.Value, ptr %2352, i64 -1
  %2354 = getelementptr inbounds %struct.Value, ptr %2353, i32 0, i32 0
  %2355 = load i32, ptr %2354, align 8, !tbaa !39
  %2356 = icmp ne i32 %2355, 4
  br i1 %2356, label %2363, label %2357

2357:                                             ; preds = %2349
  %2358 = load ptr, ptr %7, align 8, !tbaa !9
  %2359 = getelementptr inbounds %struct.Value, ptr %2358, i64 0
  %2360 = getelementptr inbounds %struct.Value, ptr %2359, i32 0, i32 0
  %2361 = load i32, ptr %2360, align 8, !tbaa !39
  %2362 = icmp ne i32 %2361, 2
  br i1 %2362, label %2363, label %2397

2363:                                             ; preds = %2357, %2349
  br label %2364

2364:                                             ; preds = %2363
  %2365 = load ptr, ptr %3, align 8, !tbaa !9
  %2366 = getelementptr inbounds %struct.Vm, ptr %2365, i32 0, i32 9
  %2367 = getelementptr inbounds [6 x i64], ptr %2366, i64 0, i64 0
  %2368 = load i64, ptr %2367, align 8, !tbaa !11
  %2369 = add i64 %2368, 1
  store i64 %2369, ptr %2367, align 8, !tbaa !11
  %2370 = load ptr, ptr %3, align 8, !tbaa !9
  %2371 = getelementptr inbounds %struct.Vm, ptr %2370, i32 0, i32 7
  %2372 = load i64, ptr %2371, align 8, !tbaa !17
  %2373 = load ptr, ptr %5, align 8, !tbaa !9
  %2374 = load ptr, ptr %4, align 8, !tbaa !9
  %2375 = ptrtoint ptr %2373 to i64
  %2376 = ptrtoint ptr %2374 to i64
  %2377 = sub i64 %2375, %2376
  %2378 = sdiv exact i64 %2377, 4
  %2379 = mul i64 %2378, 4096
  %2380 = load ptr, ptr %7, align 8, !tbaa !9
  %2381 = getelementptr inbounds %struct.Value, ptr %2380, i64 -1
  %2382 = getelementptr inbounds %struct.Value, ptr %2381, i32 0, i32 0
  %2383 = load i32, ptr %2382, align 8, !tbaa !39
  %2384 = mul i32 %2383, 8
  %2385 = load ptr, ptr %7, align 8, !tbaa !9
  %2386 = getelementptr inbounds %struct.Value, ptr %2385, i64 0
  %2387 = getelementptr inbounds %struct.Value, ptr %2386, i32 0, i32 0
  %2388 = load i32, ptr %2387, align 8, !tbaa !39
  %2389 = add i32 %2384, %2388
  %2390 = zext i32 %2389 to i64
  %2391 = add i64 %2379, %2390
  %2392 = call i64 @mix(i64 noundef %2372, i64 noundef %2391)
  %2393 = load ptr, ptr %3, align 8, !tbaa !9
  %2394 = getelementptr inbounds %struct.Vm, ptr %2393, i32 0, i32 7
  store i64 %2392, ptr %2394, align 8, !tbaa !17
  br label %2997

2395:                                             ; No predecessors!
  br label %2396

2396:                                             ; preds = %2395
  br label %2397

2397:                                             ; preds = %2396, %2357
  %2398 = load ptr, ptr %7, align 8, !tbaa !9
  %2399 = getelementptr inbounds %struct.Value, ptr %2398, i64 0
  %2400 = getelementptr inbounds %struct.Value, ptr %2399, i32 0, i32 1
  %2401 = load i32, ptr %2400, align 8, !tbaa !31
  %2402 = icmp slt i32 %2401, 0
  br i1 %2402, label %2415, label %2403

2403:                                             ; preds = %2397
  %2404 = load ptr, ptr %7, align 8, !tbaa !9
  %2405 = getelementptr inbounds %struct.Value, ptr %2404, i64 0
  %2406 = getelementptr inbounds %struct.Value, ptr %2405, i32 0, i32 1
  %2407 = load i32, ptr %2406, align 8, !tbaa !31
  %2408 = load ptr, ptr %7, align 8, !tbaa !9
  %2409 = getelementptr inbounds %struct.Value, ptr %2408, i64 -1
  %2410 = getelementptr inbounds %struct.Value, ptr %2409, i32 0, i32 1
  %2411 = load ptr, ptr %2410, align 8, !tbaa !31
  %2412 = getelementptr inbounds %struct.Array, ptr %2411, i32 0, i32 1
  %2413 = load i32, ptr %2412, align 8, !tbaa !45
  %2414 = icmp sge i32 %2407, %2413
  br i1 %2414, label %2415, label %2443

2415:                                             ; preds = %2403, %2397
  br label %2416

2416:                                             ; preds = %2415
  %2417 = load ptr, ptr %3, align 8, !tbaa !9
  %2418 = getelementptr inbounds %struct.Vm, ptr %2417, i32 0, i32 9
  %2419 = getelementptr inbounds [6 x i64], ptr %2418, i64 0, i64 2
  %2420 = load i64, ptr %2419, align 8, !tbaa !11
  %2421 = add i64 %2420, 1
  store i64 %2421, ptr %2419, align 8, !tbaa !11
  %2422 = load ptr, ptr %3, align 8, !tbaa !9
  %2423 = getelementptr inbounds %struct.Vm, ptr %2422, i32 0, i32 7
  %2424 = load i64, ptr %2423, align 8, !tbaa !17
  %2425 = load ptr, ptr %5, align 8, !tbaa !9
  %2426 = load ptr, ptr %4, align 8, !tbaa !9
  %2427 = ptrtoint ptr %2425 to i64
  %2428 = ptrtoint ptr %2426 to i64
  %2429 = sub i64 %2427, %2428
  %2430 = sdiv exact i64 %2429, 4
  %2431 = mul i64 %2430, 4096
  %2432 = load ptr, ptr %7, align 8, !tbaa !9
  %2433 = getelementptr inbounds %struct.Value, ptr %2432, i64 0
  %2434 = getelementptr inbounds %struct.Value, ptr %2433, i32 0, i32 1
  %2435 = load i32, ptr %2434, align 8, !tbaa !31
  %2436 = sext i32 %2435 to i64
  %2437 = add i64 %2431, %2436
  %2438 = call i64 @mix(i64 noundef %2424, i64 noundef %2437)
  %2439 = load ptr, ptr %3, align 8, !tbaa !9
  %2440 = getelementptr inbounds %struct.Vm, ptr %2439, i32 0, i32 7
  store i64 %2438, ptr %2440, align 8, !tbaa !17
  br label %2997

2441:                                             ; No predecessors!
  br label %2442

2442:                                             ; preds = %2441
  br label %2443

2443:                                             ; preds = %2442, %2403
  %2444 = load ptr, ptr %7, align 8, !tbaa !9
  %2445 = getelementptr inbounds %struct.Value, ptr %2444, i64 -1
  %2446 = load ptr, ptr %7, align 8, !tbaa !9
  %2447 = getelementptr inbounds %struct.Value, ptr %2446, i64 -1
  %2448 = getelementptr inbounds %struct.Value, ptr %2447, i32 0, i32 1
  %2449 = load ptr, ptr %2448, align 8, !tbaa !31
  %2450 = getelementptr inbounds %struct.Array, ptr %2449, i32 0, i32 0
  %2451 = load ptr, ptr %2450, align 8, !tbaa !43
  %2452 = load ptr, ptr %7, align 8, !tbaa !9
  %2453 = getelementptr inbounds %struct.Value, ptr %2452, i64 0
  %2454 = getelementptr inbounds %struct.Value, ptr %2453, i32 0, i32 1
  %2455 = load i32, ptr %2454, align 8, !tbaa !31
  %2456 = sext i32 %2455 to i64
  %2457 = getelementptr inbounds %struct.Value, ptr %2451, i64 %2456
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2445, ptr align 8 %2457, i64 16, i1 false), !tbaa.struct !38
  br label %2996

2458:                                             ; preds = %78
  %2459 = load ptr, ptr %7, align 8, !tbaa !9
  %2460 = getelementptr inbounds %struct.Value, ptr %2459, i64 -3
  store ptr %2460, ptr %7, align 8, !tbaa !9
  %2461 = load ptr, ptr %7, align 8, !tbaa !9
  %2462 = getelementptr inbounds %struct.Value, ptr %2461, i64 0
  %2463 = getelementptr inbounds %struct.Value, ptr %2462, i32 0, i32 0
  %2464 = load i32, ptr %2463, align 8, !tbaa !39
  %2465 = icmp ne i32 %2464, 4
  br i1 %2465, label %2472, label %2466

2466:                                             ; preds = %2458
  %2467 = load ptr, ptr %7, align 8, !tbaa !9
  %2468 = getelementptr inbounds %struct.Value, ptr %2467, i64 1
  %2469 = getelementptr inbounds %struct.Value, ptr %2468, i32 0, i32 0
  %2470 = load i32, ptr %2469, align 8, !tbaa !39
  %2471 = icmp ne i32 %2470, 2
  br i1 %2471, label %2472, label %2506

2472:                                             ; preds = %2466, %2458
  br label %2473

2473:                                             ; preds = %2472
  %2474 = load ptr, ptr %3, align 8, !tbaa !9
  %2475 = getelementptr inbounds %struct.Vm, ptr %2474, i32 0, i32 9
  %2476 = getelementptr inbounds [6 x i64], ptr %2475, i64 0, i64 0
  %2477 = load i64, ptr %2476, align 8, !tbaa !11
  %2478 = add i64 %2477, 1
  store i64 %2478, ptr %2476, align 8, !tbaa !11
  %2479 = load ptr, ptr %3, align 8, !tbaa !9
  %2480 = getelementptr inbounds %struct.Vm, ptr %2479, i32 0, i32 7
  %2481 = load i64, ptr %2480, align 8, !tbaa !17
  %2482 = load ptr, ptr %5, align 8, !tbaa !9
  %2483 = load ptr, ptr %4, align 8, !tbaa !9
  %2484 = ptrtoint ptr %2482 to i64
  %2485 = ptrtoint ptr %2483 to i64
  %2486 = sub i64 %2484, %2485
  %2487 = sdiv exact i64 %2486, 4
  %2488 = mul i64 %2487, 4096
  %2489 = load ptr, ptr %7, align 8, !tbaa !9
  %2490 = getelementptr inbounds %struct.Value, ptr %2489, i64 0
  %2491 = getelementptr inbounds %struct.Value, ptr %2490, i32 0, i32 0
  %2492 = load i32, ptr %2491, align 8, !tbaa !39
  %2493 = mul i32 %2492, 8
  %2494 = load ptr, ptr %7, align 8, !tbaa !9
  %2495 = getelementptr inbounds %struct.Value, ptr %2494, i64 1
  %2496 = getelementptr inbounds %struct.Value, ptr %2495, i32 0, i32 0
  %2497 = load i32, ptr %2496, align 8, !tbaa !39
  %2498 = add i32 %2493, %2497
  %2499 = zext i32 %2498 to i64
  %2500 = add i64 %2488, %2499
  %2501 = call i64 @mix(i64 noundef %2481, i64 noundef %2500)
  %2502 = load ptr, ptr %3, align 8, !tbaa !9
  %2503 = getelementptr inbounds %struct.Vm, ptr %2502, i32 0, i32 7
  store i64 %2501, ptr %2503, align 8, !tbaa !17
  br label %2997

2504:                                             ; No predecessors!
  br label %2505

2505:                                             ; preds = %2504
  br label %2506

2506:                                             ; preds = %2505, %2466
  %2507 = load ptr, ptr %7, align 8, !tbaa !9
  %2508 = getelementptr inbounds %struct.Value, ptr %2507, i64 1
  %2509 = getelementptr inbounds %struct.Value, ptr %2508, i32 0, i32 1
  %2510 = load i32, ptr %2509, align 8, !tbaa !31
  %2511 = icmp slt i32 %2510, 0
  br i1 %2511, label %2524, label %2512

2512:                                             ; preds = %2506
  %2513 = load ptr, ptr %7, align 8, !tbaa !9
  %2514 = getelementptr inbounds %struct.Value, ptr %2513, i64 1
  %2515 = getelementptr inbounds %struct.Value, ptr %2514, i32 0, i32 1
  %2516 = load i32, ptr %2515, align 8, !tbaa !31
  %2517 = load ptr, ptr %7, align 8, !tbaa !9
  %2518 = getelementptr inbounds %struct.Value, ptr %2517, i64 0
  %2519 = getelementptr inbounds %struct.Value, ptr %2518, i32 0, i32 1
  %2520 = load ptr, ptr %2519, align 8, !tbaa !31
  %2521 = getelementptr inbounds %struct.Array, ptr %2520, i32 0, i32 1
  %2522 = load i32, ptr %2521, align 8, !tbaa !45
  %2523 = icmp sge i32 %2516, %2522
  br i1 %2523, label %2524, label %2552

2524:                                             ; preds = %2512, %2506
  br label %2525

2525:                                             ; preds = %2524
  %2526 = load ptr, ptr %3, align 8, !tbaa !9
  %2527 = getelementptr inbounds %struct.Vm, ptr %2526, i32 0, i32 9
  %2528 = getelementptr inbounds [6 x i64], ptr %2527, i64 0, i64 2
  %2529 = load i64, ptr %2528, align 8, !tbaa !11
  %2530 = add i64 %2529, 1
  store i64 %2530, ptr %2528, align 8, !tbaa !11
  %2531 = load ptr, ptr %3, align 8, !tbaa !9
  %2532 = getelementptr inbounds %struct.Vm, ptr %2531, i32 0, i32 7
  %2533 = load i64, ptr %2532, align 8, !tbaa !17
  %2534 = load ptr, ptr %5, align 8, !tbaa !9
  %2535 = load ptr, ptr %4, align 8, !tbaa !9
  %2536 = ptrtoint ptr %2534 to i64
  %2537 = ptrtoint ptr %2535 to i64
  %2538 = sub i64 %2536, %2537
  %2539 = sdiv exact i64 %2538, 4
  %2540 = mul i64 %2539, 4096
  %2541 = load ptr, ptr %7, align 8, !tbaa !9
  %2542 = getelementptr inbounds %struct.Value, ptr %2541, i64 1
  %2543 = getelementptr inbounds %struct.Value, ptr %2542, i32 0, i32 1
  %2544 = load i32, ptr %2543, align 8, !tbaa !31
  %2545 = sext i32 %2544 to i64
  %2546 = add i64 %2540, %2545
  %2547 = call i64 @mix(i64 noundef %2533, i64 noundef %2546)
  %2548 = load ptr, ptr %3, align 8, !tbaa !9
  %2549 = getelementptr inbounds %struct.Vm, ptr %2548, i32 0, i32 7
  store i64 %2547, ptr %2549, align 8, !tbaa !17
  br label %2997

2550:                                             ; No predecessors!
  br label %2551

2551:                                             ; preds = %2550
  br label %2552

2552:                                             ; preds = %2551, %2512
  %2553 = load ptr, ptr %7, align 8, !tbaa !9
  %2554 = getelementptr inbounds %struct.Value, ptr %2553, i64 0
  %2555 = getelementptr inbounds %struct.Value, ptr %2554, i32 0, i32 1
  %2556 = load ptr, ptr %2555, align 8, !tbaa !31
  %2557 = getelementptr inbounds %struct.Array, ptr %2556, i32 0, i32 0
  %2558 = load ptr, ptr %2557, align 8, !tbaa !43
  %2559 = load ptr, ptr %7, align 8, !tbaa !9
  %2560 = getelementptr inbounds %struct.Value, ptr %2559, i64 1
  %2561 = getelementptr inbounds %struct.Value, ptr %2560, i32 0, i32 1
  %2562 = load i32, ptr %2561, align 8, !tbaa !31
  %2563 = sext i32 %2562 to i64
  %2564 = getelementptr inbounds %struct.Value, ptr %2558, i64 %2563
  %2565 = load ptr, ptr %7, align 8, !tbaa !9
  %2566 = getelementptr inbounds %struct.Value, ptr %2565, i64 2
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2564, ptr align 8 %2566, i64 16, i1 false), !tbaa.struct !38
  br label %2996

2567:                                             ; preds = %78
  %2568 = load ptr, ptr %7, align 8, !tbaa !9
  %2569 = getelementptr inbounds %struct.Value, ptr %2568, i64 -2
  store ptr %2569, ptr %7, align 8, !tbaa !9
  %2570 = load ptr, ptr %7, align 8, !tbaa !9
  %2571 = getelementptr inbounds %struct.Value, ptr %2570, i64 0
  %2572 = getelementptr inbounds %struct.Value, ptr %2571, i32 0, i32 0
  %2573 = load i32, ptr %2572, align 8, !tbaa !39
  %2574 = icmp ne i32 %2573, 4
  br i1 %2574, label %2575, label %2603

2575:                                             ; preds = %2567
  br label %2576

2576:                                             ; preds = %2575
  %2577 = load ptr, ptr %3, align 8, !tbaa !9
  %2578 = getelementptr inbounds %struct.Vm, ptr %2577, i32 0, i32 9
  %2579 = getelementptr inbounds [6 x i64], ptr %2578, i64 0, i64 0
  %2580 = load i64, ptr %2579, align 8, !tbaa !11
  %2581 = add i64 %2580, 1
  store i64 %2581, ptr %2579, align 8, !tbaa !11
  %2582 = load ptr, ptr %3, align 8, !tbaa !9
  %2583 = getelementptr inbounds %struct.Vm, ptr %2582, i32 0, i32 7
  %2584 = load i64, ptr %2583, align 8, !tbaa !17
  %2585 = load ptr, ptr %5, align 8, !tbaa !9
  %2586 = load ptr, ptr %4, align 8, !tbaa !9
  %2587 = ptrtoint ptr %2585 to i64
  %2588 = ptrtoint ptr %2586 to i64
  %2589 = sub i64 %2587, %2588
  %2590 = sdiv exact i64 %2589, 4
  %2591 = mul i64 %2590, 4096
  %2592 = load ptr, ptr %7, align 8, !tbaa !9
  %2593 = getelementptr inbounds %struct.Value, ptr %2592, i64 0
  %2594 = getelementptr inbounds %struct.Value, ptr %2593, i32 0, i32 0
  %2595 = load i32, ptr %2594, align 8, !tbaa !39
  %2596 = zext i32 %2595 to i64
  %2597 = add i64 %2591, %2596
  %2598 = call i64 @mix(i64 noundef %2584, i64 noundef %2597)
  %2599 = load ptr, ptr %3, align 8, !tbaa !9
  %2600 = getelementptr inbounds %struct.Vm, ptr %2599, i32 0, i32 7
  store i64 %2598, ptr %2600, align 8, !tbaa !17
  br label %2997

2601:                                             ; No predecessors!
  br label %2602

2602:                                             ; preds = %2601
  br label %2603

2603:                                             ; preds = %2602, %2567
  call void @llvm.lifetime.start.p0(i64 8, ptr %61) #10
  %2604 = load ptr, ptr %7, align 8, !tbaa !9
  %2605 = getelementptr inbounds %struct.Value, ptr %2604, i64 0
  %2606 = getelementptr inbounds %struct.Value, ptr %2605, i32 0, i32 1
  %2607 = load ptr, ptr %2606, align 8, !tbaa !31
  store ptr %2607, ptr %61, align 8, !tbaa !9
  %2608 = load ptr, ptr %61, align 8, !tbaa !9
  %2609 = getelementptr inbounds %struct.Array, ptr %2608, i32 0, i32 1
  %2610 = load i32, ptr %2609, align 8, !tbaa !45
  %2611 = load ptr, ptr %61, align 8, !tbaa !9
  %2612 = getelementptr inbounds %struct.Array, ptr %2611, i32 0, i32 2
  %2613 = load i32, ptr %2612, align 4, !tbaa !46
  %2614 = icmp eq i32 %2610, %2613
  br i1 %2614, label %2615, label %2697

2615:                                             ; preds = %2603
  call void @llvm.lifetime.start.p0(i64 4, ptr %62) #10
  %2616 = load ptr, ptr %61, align 8, !tbaa !9
  %2617 = getelementptr inbounds %struct.Array, ptr %2616, i32 0, i32 2
  %2618 = load i32, ptr %2617, align 4, !tbaa !46
  %2619 = mul nsw i32 %2618, 2
  %2620 = add nsw i32 %2619, 4
  store i32 %2620, ptr %62, align 4, !tbaa !5
  %2621 = load i32, ptr %62, align 4, !tbaa !5
  %2622 = load ptr, ptr %3, align 8, !tbaa !9
  %2623 = getelementptr inbounds %struct.Vm, ptr %2622, i32 0, i32 5
  %2624 = load i32, ptr %2623, align 8, !tbaa !37
  %2625 = sub nsw i32 32768, %2624
  %2626 = icmp sgt i32 %2621, %2625
  br i1 %2626, label %2627, label %2652

2627:                                             ; preds = %2615
  br label %2628

2628:                                             ; preds = %2627
  %2629 = load ptr, ptr %3, align 8, !tbaa !9
  %2630 = getelementptr inbounds %struct.Vm, ptr %2629, i32 0, i32 9
  %2631 = getelementptr inbounds [6 x i64], ptr %2630, i64 0, i64 4
  %2632 = load i64, ptr %2631, align 8, !tbaa !11
  %2633 = add i64 %2632, 1
  store i64 %2633, ptr %2631, align 8, !tbaa !11
  %2634 = load ptr, ptr %3, align 8, !tbaa !9
  %2635 = getelementptr inbounds %struct.Vm, ptr %2634, i32 0, i32 7
  %2636 = load i64, ptr %2635, align 8, !tbaa !17
  %2637 = load ptr, ptr %5, align 8, !tbaa !9
  %2638 = load ptr, ptr %4, align 8, !tbaa !9
  %2639 = ptrtoint ptr %2637 to i64
  %2640 = ptrtoint ptr %2638 to i64
  %2641 = sub i64 %2639, %2640
  %2642 = sdiv exact i64 %2641, 4
  %2643 = mul i64 %2642, 4096
  %2644 = load i32, ptr %62, align 4, !tbaa !5
  %2645 = sext i32 %2644 to i64
  %2646 = add i64 %2643, %2645
  %2647 = call i64 @mix(i64 noundef %2636, i64 noundef %2646)
  %2648 = load ptr, ptr %3, align 8, !tbaa !9
  %2649 = getelementptr inbounds %struct.Vm, ptr %2648, i32 0, i32 7
  store i64 %2647, ptr %2649, align 8, !tbaa !17
  store i32 9, ptr %11, align 4
  br label %2694

2650:                                             ; No predecessors!
  br label %2651

2651:                                             ; preds = %2650
  br label %2652

2652:                                             ; preds = %2651, %2615
  call void @llvm.lifetime.start.p0(i64 8, ptr %63) #10
  %2653 = load ptr, ptr %3, align 8, !tbaa !9
  %2654 = getelementptr inbounds %struct.Vm, ptr %2653, i32 0, i32 2
  %2655 = getelementptr inbounds [32768 x %struct.Value], ptr %2654, i64 0, i64 0
  %2656 = load ptr, ptr %3, align 8, !tbaa !9
  %2657 = getelementptr inbounds %struct.Vm, ptr %2656, i32 0, i32 5
  %2658 = load i32, ptr %2657, align 8, !tbaa !37
  %2659 = sext i32 %2658 to i64
  %2660 = getelementptr inbounds %struct.Value, ptr %2655, i64 %2659
  store ptr %2660, ptr %63, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 4, ptr %64) #10
  store i32 0, ptr %64, align 4, !tbaa !5
  br label %2661

2661:                                             ; preds = %2679, %2652
  %2662 = load i32, ptr %64, align 4, !tbaa !5
  %2663 = load ptr, ptr %61, align 8, !tbaa !9
  %2664 = getelementptr inbounds %struct.Array, ptr %2663, i32 0, i32 1
  %2665 = load i32, ptr %2664, align 8, !tbaa !45
  %2666 = icmp slt i32 %2662, %2665
  br i1 %2666, label %2668, label %2667

2667:                                             ; preds = %2661
  store i32 128, ptr %11, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr %64) #10
  br label %2682

2668:                                             ; preds = %2661
  %2669 = load ptr, ptr %63, align 8, !tbaa !9
  %2670 = load i32, ptr %64, align 4, !tbaa !5
  %2671 = sext i32 %2670 to i64
  %2672 = getelementptr inbounds %struct.Value, ptr %2669, i64 %2671
  %2673 = load ptr, ptr %61, align 8, !tbaa !9
  %2674 = getelementptr inbounds %struct.Array, ptr %2673, i32 0, i32 0
  %2675 = load ptr, ptr %2674, align 8, !tbaa !43
  %2676 = load i32, ptr %64, align 4, !tbaa !5
  %2677 = sext i32 %2676 to i64
  %2678 = getelementptr inbounds %struct.Value, ptr %2675, i64 %2677
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2672, ptr align 8 %2678, i64 16, i1 false), !tbaa.struct !38
  br label %2679

2679:                                             ; preds = %2668
  %2680 = load i32, ptr %64, align 4, !tbaa !5
  %2681 = add nsw i32 %2680, 1
  store i32 %2681, ptr %64, align 4, !tbaa !5
  br label %2661, !llvm.loop !49

2682:                                             ; preds = %2667
  %2683 = load i32, ptr %62, align 4, !tbaa !5
  %2684 = load ptr, ptr %3, align 8, !tbaa !9
  %2685 = getelementptr inbounds %struct.Vm, ptr %2684, i32 0, i32 5
  %2686 = load i32, ptr %2685, align 8, !tbaa !37
  %2687 = add nsw i32 %2686, %2683
  store i32 %2687, ptr %2685, align 8, !tbaa !37
  %2688 = load ptr, ptr %63, align 8, !tbaa !9
  %2689 = load ptr, ptr %61, align 8, !tbaa !9
  %2690 = getelementptr inbounds %struct.Array, ptr %2689, i32 0, i32 0
  store ptr %2688, ptr %2690, align 8, !tbaa !43
  %2691 = load i32, ptr %62, align 4, !tbaa !5
  %2692 = load ptr, ptr %61, align 8, !tbaa !9
  %2693 = getelementptr inbounds %struct.Array, ptr %2692, i32 0, i32 2
  store i32 %2691, ptr %2693, align 4, !tbaa !46
  call void @llvm.lifetime.end.p0(i64 8, ptr %63) #10
  store i32 0, ptr %11, align 4
  br label %2694

2694:                                             ; preds = %2628, %2682
  call void @llvm.lifetime.end.p0(i64 4, ptr %62) #10
  %2695 = load i32, ptr %11, align 4
  switch i32 %2695, label %2709 [
    i32 0, label %2696
  ]

2696:                                             ; preds = %2694
  br label %2697

2697:                                             ; preds = %2696, %2603
  %2698 = load ptr, ptr %61, align 8, !tbaa !9
  %2699 = getelementptr inbounds %struct.Array, ptr %2698, i32 0, i32 0
  %2700 = load ptr, ptr %2699, align 8, !tbaa !43
  %2701 = load ptr, ptr %61, align 8, !tbaa !9
  %2702 = getelementptr inbounds %struct.Array, ptr %2701, i32 0, i32 1
  %2703 = load i32, ptr %2702, align 8, !tbaa !45
  %2704 = add nsw i32 %2703, 1
  store i32 %2704, ptr %2702, align 8, !tbaa !45
  %2705 = sext i32 %2703 to i64
  %2706 = getelementptr inbounds %struct.Value, ptr %2700, i64 %2705
  %2707 = load ptr, ptr %7, align 8, !tbaa !9
  %2708 = getelementptr inbounds %struct.Value, ptr %2707, i64 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2706, ptr align 8 %2708, i64 16, i1 false), !tbaa.struct !38
  store i32 4, ptr %11, align 4
  br label %2709

2709:                                             ; preds = %2697, %2694
  call void @llvm.lifetime.end.p0(i64 8, ptr %61) #10
  %2710 = load i32, ptr %11, align 4
  switch i32 %2710, label %3005 [
    i32 4, label %2996
    i32 9, label %2997
  ]

2711:                                             ; preds = %78
  %2712 = load ptr, ptr %7, align 8, !tbaa !9
  %2713 = getelementptr inbounds %struct.Value, ptr %2712, i64 -1
  %2714 = getelementptr inbounds %struct.Value, ptr %2713, i32 0, i32 0
  %2715 = load i32, ptr %2714, align 8, !tbaa !39
  %2716 = icmp ne i32 %2715, 4
  br i1 %2716, label %2717, label %2745

2717:                                             ; preds = %2711
  br label %2718

2718:                                             ; preds = %2717
  %2719 = load ptr, ptr %3, align 8, !tbaa !9
  %2720 = getelementptr inbounds %struct.Vm, ptr %2719, i32 0, i32 9
  %2721 = getelementptr inbounds [6 x i64], ptr %2720, i64 0, i64 0
  %2722 = load i64, ptr %2721, align 8, !tbaa !11
  %2723 = add i64 %2722, 1
  store i64 %2723, ptr %2721, align 8, !tbaa !11
  %2724 = load ptr, ptr %3, align 8, !tbaa !9
  %2725 = getelementptr inbounds %struct.Vm, ptr %2724, i32 0, i32 7
  %2726 = load i64, ptr %2725, align 8, !tbaa !17
  %2727 = load ptr, ptr %5, align 8, !tbaa !9
  %2728 = load ptr, ptr %4, align 8, !tbaa !9
  %2729 = ptrtoint ptr %2727 to i64
  %2730 = ptrtoint ptr %2728 to i64
  %2731 = sub i64 %2729, %2730
  %2732 = sdiv exact i64 %2731, 4
  %2733 = mul i64 %2732, 4096
  %2734 = load ptr, ptr %7, align 8, !tbaa !9
  %2735 = getelementptr inbounds %struct.Value, ptr %2734, i64 -1
  %2736 = getelementptr inbounds %struct.Value, ptr %2735, i32 0, i32 0
  %2737 = load i32, ptr %2736, align 8, !tbaa !39
  %2738 = zext i32 %2737 to i64
  %2739 = add i64 %2733, %2738
  %2740 = call i64 @mix(i64 noundef %2726, i64 noundef %2739)
  %2741 = load ptr, ptr %3, align 8, !tbaa !9
  %2742 = getelementptr inbounds %struct.Vm, ptr %2741, i32 0, i32 7
  store i64 %2740, ptr %2742, align 8, !tbaa !17
  br label %2997

2743:                                             ; No predecessors!
  br label %2744

2744:                                             ; preds = %2743
  br label %2745

2745:                                             ; preds = %2744, %2711
  %2746 = load ptr, ptr %7, align 8, !tbaa !9
  %2747 = getelementptr inbounds %struct.Value, ptr %2746, i64 -1
  call void @llvm.lifetime.start.p0(i64 16, ptr %65) #10
  %2748 = load ptr, ptr %7, align 8, !tbaa !9
  %2749 = getelementptr inbounds %struct.Value, ptr %2748, i64 -1
  %2750 = getelementptr inbounds %struct.Value, ptr %2749, i32 0, i32 1
  %2751 = load ptr, ptr %2750, align 8, !tbaa !31
  %2752 = getelementptr inbounds %struct.Array, ptr %2751, i32 0, i32 1
  %2753 = load i32, ptr %2752, align 8, !tbaa !45
  %2754 = call { i32, i64 } @make_int(i32 noundef %2753)
  %2755 = getelementptr inbounds { i32, i64 }, ptr %65, i32 0, i32 0
  %2756 = extractvalue { i32, i64 } %2754, 0
  store i32 %2756, ptr %2755, align 8
  %2757 = getelementptr inbounds { i32, i64 }, ptr %65, i32 0, i32 1
  %2758 = extractvalue { i32, i64 } %2754, 1
  store i64 %2758, ptr %2757, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2747, ptr align 8 %65, i64 16, i1 false), !tbaa.struct !38
  call void @llvm.lifetime.end.p0(i64 16, ptr %65) #10
  br label %2996

2759:                                             ; preds = %78
  %2760 = load ptr, ptr %7, align 8, !tbaa !9
  %2761 = getelementptr inbounds %struct.Value, ptr %2760, i64 -1
  %2762 = getelementptr inbounds { i32, i64 }, ptr %2761, i32 0, i32 0
  %2763 = load i32, ptr %2762, align 8
  %2764 = getelementptr inbounds { i32, i64 }, ptr %2761, i32 0, i32 1
  %2765 = load i64, ptr %2764, align 8
  %2766 = call zeroext i1 @is_number(i32 %2763, i64 %2765)
  br i1 %2766, label %2795, label %2767

2767:                                             ; preds = %2759
  br label %2768

2768:                                             ; preds = %2767
  %2769 = load ptr, ptr %3, align 8, !tbaa !9
  %2770 = getelementptr inbounds %struct.Vm, ptr %2769, i32 0, i32 9
  %2771 = getelementptr inbounds [6 x i64], ptr %2770, i64 0, i64 0
  %2772 = load i64, ptr %2771, align 8, !tbaa !11
  %2773 = add i64 %2772, 1
  store i64 %2773, ptr %2771, align 8, !tbaa !11
  %2774 = load ptr, ptr %3, align 8, !tbaa !9
  %2775 = getelementptr inbounds %struct.Vm, ptr %2774, i32 0, i32 7
  %2776 = load i64, ptr %2775, align 8, !tbaa !17
  %2777 = load ptr, ptr %5, align 8, !tbaa !9
  %2778 = load ptr, ptr %4, align 8, !tbaa !9
  %2779 = ptrtoint ptr %2777 to i64
  %2780 = ptrtoint ptr %2778 to i64
  %2781 = sub i64 %2779, %2780
  %2782 = sdiv exact i64 %2781, 4
  %2783 = mul i64 %2782, 4096
  %2784 = load ptr, ptr %7, align 8, !tbaa !9
  %2785 = getelementptr inbounds %struct.Value, ptr %2784, i64 -1
  %2786 = getelementptr inbounds %struct.Value, ptr %2785, i32 0, i32 0
  %2787 = load i32, ptr %2786, align 8, !tbaa !39
  %2788 = zext i32 %2787 to i64
  %2789 = add i64 %2783, %2788
  %2790 = call i64 @mix(i64 noundef %2776, i64 noundef %2789)
  %2791 = load ptr, ptr %3, align 8, !tbaa !9
  %2792 = getelementptr inbounds %struct.Vm, ptr %2791, i32 0, i32 7
  store i64 %2790, ptr %2792, align 8, !tbaa !17
  br label %2997

2793:                                             ; No predecessors!
  br label %2794

2794:                                             ; preds = %2793
  br label %2795

2795:                                             ; preds = %2794, %2759
  %2796 = load ptr, ptr %7, align 8, !tbaa !9
  %2797 = getelementptr inbounds %struct.Value, ptr %2796, i64 -1
  %2798 = getelementptr inbounds { i32, i64 }, ptr %2797, i32 0, i32 0
  %2799 = load i32, ptr %2798, align 8
  %2800 = getelementptr inbounds { i32, i64 }, ptr %2797, i32 0, i32 1
  %2801 = load i64, ptr %2800, align 8
  %2802 = call double @as_float(i32 %2799, i64 %2801)
  %2803 = call double @llvm.fabs.f64(double %2802)
  %2804 = fcmp ole double %2803, 0x41DFFFFFFFC00000
  br i1 %2804, label %2828, label %2805

2805:                                             ; preds = %2795
  br label %2806

2806:                                             ; preds = %2805
  %2807 = load ptr, ptr %3, align 8, !tbaa !9
  %2808 = getelementptr inbounds %struct.Vm, ptr %2807, i32 0, i32 9
  %2809 = getelementptr inbounds [6 x i64], ptr %2808, i64 0, i64 2
  %2810 = load i64, ptr %2809, align 8, !tbaa !11
  %2811 = add i64 %2810, 1
  store i64 %2811, ptr %2809, align 8, !tbaa !11
  %2812 = load ptr, ptr %3, align 8, !tbaa !9
  %2813 = getelementptr inbounds %struct.Vm, ptr %2812, i32 0, i32 7
  %2814 = load i64, ptr %2813, align 8, !tbaa !17
  %2815 = load ptr, ptr %5, align 8, !tbaa !9
  %2816 = load ptr, ptr %4, align 8, !tbaa !9
  %2817 = ptrtoint ptr %2815 to i64
  %2818 = ptrtoint ptr %2816 to i64
  %2819 = sub i64 %2817, %2818
  %2820 = sdiv exact i64 %2819, 4
  %2821 = mul i64 %2820, 4096
  %2822 = add i64 %2821, 0
  %2823 = call i64 @mix(i64 noundef %2814, i64 noundef %2822)
  %2824 = load ptr, ptr %3, align 8, !tbaa !9
  %2825 = getelementptr inbounds %struct.Vm, ptr %2824, i32 0, i32 7
  store i64 %2823, ptr %2825, align 8, !tbaa !17
  br label %2997

2826:                                             ; No predecessors!
  br label %2827

2827:                                             ; preds = %2826
  br label %2828

2828:                                             ; preds = %2827, %2795
  %2829 = load ptr, ptr %7, align 8, !tbaa !9
  %2830 = getelementptr inbounds %struct.Value, ptr %2829, i64 -1
  call void @llvm.lifetime.start.p0(i64 16, ptr %66) #10
  %2831 = load ptr, ptr %7, align 8, !tbaa !9
  %2832 = getelementptr inbounds %struct.Value, ptr %2831, i64 -1
  %2833 = getelementptr inbounds { i32, i64 }, ptr %2832, i32 0, i32 0
  %2834 = load i32, ptr %2833, align 8
  %2835 = getelementptr inbounds { i32, i64 }, ptr %2832, i32 0, i32 1
  %2836 = load i64, ptr %2835, align 8
  %2837 = call double @as_float(i32 %2834, i64 %2836)
  %2838 = fptosi double %2837 to i32
  %2839 = call { i32, i64 } @make_int(i32 noundef %2838)
  %2840 = getelementptr inbounds { i32, i64 }, ptr %66, i32 0, i32 0
  %2841 = extractvalue { i32, i64 } %2839, 0
  store i32 %2841, ptr %2840, align 8
  %2842 = getelementptr inbounds { i32, i64 }, ptr %66, i32 0, i32 1
  %2843 = extractvalue { i32, i64 } %2839, 1
  store i64 %2843, ptr %2842, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2830, ptr align 8 %66, i64 16, i1 false), !tbaa.struct !38
  call void @llvm.lifetime.end.p0(i64 16, ptr %66) #10
  br label %2996

2844:                                             ; preds = %78
  %2845 = load ptr, ptr %7, align 8, !tbaa !9
  %2846 = getelementptr inbounds %struct.Value, ptr %2845, i64 -1
  %2847 = getelementptr inbounds { i32, i64 }, ptr %2846, i32 0, i32 0
  %2848 = load i32, ptr %2847, align 8
  %2849 = getelementptr inbounds { i32, i64 }, ptr %2846, i32 0, i32 1
  %2850 = load i64, ptr %2849, align 8
  %2851 = call zeroext i1 @is_number(i32 %2848, i64 %2850)
  br i1 %2851, label %2880, label %2852

2852:                                             ; preds = %2844
  br label %2853

2853:                                             ; preds = %2852
  %2854 = load ptr, ptr %3, align 8, !tbaa !9
  %2855 = getelementptr inbounds %struct.Vm, ptr %2854, i32 0, i32 9
  %2856 = getelementptr inbounds [6 x i64], ptr %2855, i64 0, i64 0
  %2857 = load i64, ptr %2856, align 8, !tbaa !11
  %2858 = add i64 %2857, 1
  store i64 %2858, ptr %2856, align 8, !tbaa !11
  %2859 = load ptr, ptr %3, align 8, !tbaa !9
  %2860 = getelementptr inbounds %struct.Vm, ptr %2859, i32 0, i32 7
  %2861 = load i64, ptr %2860, align 8, !tbaa !17
  %2862 = load ptr, ptr %5, align 8, !tbaa !9
  %2863 = load ptr, ptr %4, align 8, !tbaa !9
  %2864 = ptrtoint ptr %2862 to i64
  %2865 = ptrtoint ptr %2863 to i64
  %2866 = sub i64 %2864, %2865
  %2867 = sdiv exact i64 %2866, 4
  %2868 = mul i64 %2867, 4096
  %2869 = load ptr, ptr %7, align 8, !tbaa !9
  %2870 = getelementptr inbounds %struct.Value, ptr %2869, i64 -1
  %2871 = getelementptr inbounds %struct.Value, ptr %2870, i32 0, i32 0
  %2872 = load i32, ptr %2871, align 8, !tbaa !39
  %2873 = zext i32 %2872 to i64
  %2874 = add i64 %2868, %2873
  %2875 = call i64 @mix(i64 noundef %2861, i64 noundef %2874)
  %2876 = load ptr, ptr %3, align 8, !tbaa !9
  %2877 = getelementptr inbounds %struct.Vm, ptr %2876, i32 0, i32 7
  store i64 %2875, ptr %2877, align 8, !tbaa !17
  br label %2997

2878:                                             ; No predecessors!
  br label %2879

2879:                                             ; preds = %2878
  br label %2880

2880:                                             ; preds = %2879, %2844
  %2881 = load ptr, ptr %7, align 8, !tbaa !9
  %2882 = getelementptr inbounds %struct.Value, ptr %2881, i64 -1
  %2883 = getelementptr inbounds { i32, i64 }, ptr %2882, i32 0, i32 0
  %2884 = load i32, ptr %2883, align 8
  %2885 = getelementptr inbounds { i32, i64 }, ptr %2882, i32 0, i32 1
  %2886 = load i64, ptr %2885, align 8
  %2887 = call double @as_float(i32 %2884, i64 %2886)
  %2888 = fcmp olt double %2887, 0.000000e+00
  br i1 %2888, label %2889, label %2912

2889:                                             ; preds = %2880
  br label %2890

2890:                                             ; preds = %2889
  %2891 = load ptr, ptr %3, align 8, !tbaa !9
  %2892 = getelementptr inbounds %struct.Vm, ptr %2891, i32 0, i32 9
  %2893 = getelementptr inbounds [6 x i64], ptr %2892, i64 0, i64 2
  %2894 = load i64, ptr %2893, align 8, !tbaa !11
  %2895 = add i64 %2894, 1
  store i64 %2895, ptr %2893, align 8, !tbaa !11
  %2896 = load ptr, ptr %3, align 8, !tbaa !9
  %2897 = getelementptr inbounds %struct.Vm, ptr %2896, i32 0, i32 7
  %2898 = load i64, ptr %2897, align 8, !tbaa !17
  %2899 = load ptr, ptr %5, align 8, !tbaa !9
  %2900 = load ptr, ptr %4, align 8, !tbaa !9
  %2901 = ptrtoint ptr %2899 to i64
  %2902 = ptrtoint ptr %2900 to i64
  %2903 = sub i64 %2901, %2902
  %2904 = sdiv exact i64 %2903, 4
  %2905 = mul i64 %2904, 4096
  %2906 = add i64 %2905, 1
  %2907 = call i64 @mix(i64 noundef %2898, i64 noundef %2906)
  %2908 = load ptr, ptr %3, align 8, !tbaa !9
  %2909 = getelementptr inbounds %struct.Vm, ptr %2908, i32 0, i32 7
  store i64 %2907, ptr %2909, align 8, !tbaa !17
  br label %2997

2910:                                             ; No predecessors!
  br label %2911

2911:                                             ; preds = %2910
  br label %2912

2912:                                             ; preds = %2911, %2880
  %2913 = load ptr, ptr %7, align 8, !tbaa !9
  %2914 = getelementptr inbounds %struct.Value, ptr %2913, i64 -1
  call void @llvm.lifetime.start.p0(i64 16, ptr %67) #10
  %2915 = load ptr, ptr %7, align 8, !tbaa !9
  %2916 = getelementptr inbounds %struct.Value, ptr %2915, i64 -1
  %2917 = getelementptr inbounds { i32, i64 }, ptr %2916, i32 0, i32 0
  %2918 = load i32, ptr %2917, align 8
  %2919 = getelementptr inbounds { i32, i64 }, ptr %2916, i32 0, i32 1
  %2920 = load i64, ptr %2919, align 8
  %2921 = call double @as_float(i32 %2918, i64 %2920)
  %2922 = call double @sqrt(double noundef %2921) #10
  %2923 = call { i32, i64 } @make_float(double noundef %2922)
  %2924 = getelementptr inbounds { i32, i64 }, ptr %67, i32 0, i32 0
  %2925 = extractvalue { i32, i64 } %2923, 0
  store i32 %2925, ptr %2924, align 8
  %2926 = getelementptr inbounds { i32, i64 }, ptr %67, i32 0, i32 1
  %2927 = extractvalue { i32, i64 } %2923, 1
  store i64 %2927, ptr %2926, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2914, ptr align 8 %67, i64 16, i1 false), !tbaa.struct !38
  call void @llvm.lifetime.end.p0(i64 16, ptr %67) #10
  br label %2996

2928:                                             ; preds = %78
  %2929 = load ptr, ptr %7, align 8, !tbaa !9
  %2930 = getelementptr inbounds %struct.Value, ptr %2929, i32 -1
  store ptr %2930, ptr %7, align 8, !tbaa !9
  %2931 = load ptr, ptr %7, align 8, !tbaa !9
  %2932 = getelementptr inbounds { i32, i64 }, ptr %2931, i32 0, i32 0
  %2933 = load i32, ptr %2932, align 8
  %2934 = getelementptr inbounds { i32, i64 }, ptr %2931, i32 0, i32 1
  %2935 = load i64, ptr %2934, align 8
  %2936 = call zeroext i1 @is_number(i32 %2933, i64 %2935)
  br i1 %2936, label %2937, label %2948

2937:                                             ; preds = %2928
  %2938 = load ptr, ptr %3, align 8, !tbaa !9
  %2939 = getelementptr inbounds %struct.Vm, ptr %2938, i32 0, i32 7
  %2940 = load i64, ptr %2939, align 8, !tbaa !17
  %2941 = load ptr, ptr %7, align 8, !tbaa !9
  %2942 = getelementptr inbounds { i32, i64 }, ptr %2941, i32 0, i32 0
  %2943 = load i32, ptr %2942, align 8
  %2944 = getelementptr inbounds { i32, i64 }, ptr %2941, i32 0, i32 1
  %2945 = load i64, ptr %2944, align 8
  %2946 = call double @as_float(i32 %2943, i64 %2945)
  %2947 = call i64 @mix_double(i64 noundef %2940, double noundef %2946)
  br label %2957

2948:                                             ; preds = %2928
  %2949 = load ptr, ptr %3, align 8, !tbaa !9
  %2950 = getelementptr inbounds %struct.Vm, ptr %2949, i32 0, i32 7
  %2951 = load i64, ptr %2950, align 8, !tbaa !17
  %2952 = load ptr, ptr %7, align 8, !tbaa !9
  %2953 = getelementptr inbounds %struct.Value, ptr %2952, i32 0, i32 0
  %2954 = load i32, ptr %2953, align 8, !tbaa !39
  %2955 = zext i32 %2954 to i64
  %2956 = call i64 @mix(i64 noundef %2951, i64 noundef %2955)
  br label %2957

2957:                                             ; preds = %2948, %2937
  %2958 = phi i64 [ %2947, %2937 ], [ %2956, %2948 ]
  %2959 = load ptr, ptr %3, align 8, !tbaa !9
  %2960 = getelementptr inbounds %struct.Vm, ptr %2959, i32 0, i32 7
  store i64 %2958, ptr %2960, align 8, !tbaa !17
  br label %2996

2961:                                             ; preds = %78
  %2962 = load ptr, ptr %4, align 8, !tbaa !9
  %2963 = load ptr, ptr %5, align 8, !tbaa !9
  %2964 = getelementptr inbounds i32, ptr %2963, i32 1
  store ptr %2964, ptr %5, align 8, !tbaa !9
  %2965 = load i32, ptr %2963, align 4, !tbaa !5
  %2966 = sext i32 %2965 to i64
  %2967 = getelementptr inbounds i32, ptr %2962, i64 %2966
  store ptr %2967, ptr %6, align 8, !tbaa !9
  %2968 = load ptr, ptr %7, align 8, !tbaa !9
  store ptr %2968, ptr %9, align 8, !tbaa !9
  br label %2996

2969:                                             ; preds = %78
  br label %2970

2970:                                             ; preds = %2969
  %2971 = load ptr, ptr %3, align 8, !tbaa !9
  %2972 = getelementptr inbounds %struct.Vm, ptr %2971, i32 0, i32 9
  %2973 = getelementptr inbounds [6 x i64], ptr %2972, i64 0, i64 5
  %2974 = load i64, ptr %2973, align 8, !tbaa !11
  %2975 = add i64 %2974, 1
  store i64 %2975, ptr %2973, align 8, !tbaa !11
  %2976 = load ptr, ptr %3, align 8, !tbaa !9
  %2977 = getelementptr inbounds %struct.Vm, ptr %2976, i32 0, i32 7
  %2978 = load i64, ptr %2977, align 8, !tbaa !17
  %2979 = load ptr, ptr %5, align 8, !tbaa !9
  %2980 = load ptr, ptr %4, align 8, !tbaa !9
  %2981 = ptrtoint ptr %2979 to i64
  %2982 = ptrtoint ptr %2980 to i64
  %2983 = sub i64 %2981, %2982
  %2984 = sdiv exact i64 %2983, 4
  %2985 = mul i64 %2984, 4096
  %2986 = load ptr, ptr %5, align 8, !tbaa !9
  %2987 = getelementptr inbounds i32, ptr %2986, i64 -1
  %2988 = load i32, ptr %2987, align 4, !tbaa !5
  %2989 = sext i32 %2988 to i64
  %2990 = add i64 %2985, %2989
  %2991 = call i64 @mix(i64 noundef %2978, i64 noundef %2990)
  %2992 = load ptr, ptr %3, align 8, !tbaa !9
  %2993 = getelementptr inbounds %struct.Vm, ptr %2992, i32 0, i32 7
  store i64 %2991, ptr %2993, align 8, !tbaa !17
  br label %2997

2994:                                             ; No predecessors!
  br label %2995

2995:                                             ; preds = %2994
  br label %2996

2996:                                             ; preds = %2995, %2961, %2957, %2912, %2828, %2745, %2709, %2552, %2443, %2347, %2189, %2162, %2098, %2081, %2045, %2026, %2003, %1987, %1986, %1878, %1770, %1662, %1594, %1526, %1459, %1392, %1325, %1251, %1100, %959, %829, %699, %560, %559, %477, %398, %397, %345, %344, %304, %262, %261, %214, %166, %120
  br label %78

2997:                                             ; preds = %2709, %2347, %2160, %477, %2970, %2890, %2853, %2806, %2768, %2718, %2576, %2525, %2473, %2416, %2364, %2225, %2167, %2051, %1899, %1791, %1683, %1611, %1543, %1476, %1409, %1342, %1261, %1199, %1158, %1118, %1022, %979, %900, %770, %640, %524, %490, %363, %314, %274, %224, %176, %130, %92
  %2998 = load ptr, ptr %6, align 8, !tbaa !9
  %2999 = icmp ne ptr %2998, null
  call void @require(i1 noundef zeroext %2999, ptr noundef @.str.64)
  %3000 = load ptr, ptr %6, align 8, !tbaa !9
  store ptr %3000, ptr %5, align 8, !tbaa !9
  %3001 = load ptr, ptr %9, align 8, !tbaa !9
  store ptr %3001, ptr %7, align 8, !tbaa !9
  %3002 = load ptr, ptr %3, align 8, !tbaa !9
  %3003 = getelementptr inbounds %struct.Vm, ptr %3002, i32 0, i32 0
  %3004 = getelementptr inbounds [1024 x %struct.Value], ptr %3003, i64 0, i64 0
  store ptr %3004, ptr %8, align 8, !tbaa !9
  store i32 0, ptr %10, align 4, !tbaa !5
  br label %78

3005:                                             ; preds = %2709, %2347, %2160, %477, %82
  call void @llvm.lifetime.end.p0(i64 4, ptr %10) #10
  call void @llvm.lifetime.end.p0(i64 8, ptr %9) #10
  call void @llvm.lifetime.end.p0(i64 8, ptr %8) #10
  call void @llvm.lifetime.end.p0(i64 8, ptr %7) #10
  call void @llvm.lifetime.end.p0(i64 8, ptr %6) #10
  call void @llvm.lifetime.end.p0(i64 8, ptr %5) #10
  ret void
}

; Function Attrs: inlinehint nounwind uwtable
define internal void @print_sum(ptr noundef %0, i64 noundef %1) #2 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8, !tbaa !9
  store i64 %1, ptr %4, align 8, !tbaa !11
  %5 = load ptr, ptr %3, align 8, !tbaa !9
  %6 = load i64, ptr %4, align 8, !tbaa !11
  %7 = call i32 (ptr, ...) @printf(ptr noundef @.str.65, ptr noundef %5, i64 noundef %6)
  ret void
}

; Function Attrs: inlinehint nounwind uwtable
define internal void @print_count(ptr noundef %0, i64 noundef %1) #2 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8, !tbaa !9
  store i64 %1, ptr %4, align 8, !tbaa !11
  %5 = load ptr, ptr %3, align 8, !tbaa !9
  %6 = load i64, ptr %4, align 8, !tbaa !11
  %7 = call i32 (ptr, ...) @printf(ptr noundef @.str.66, ptr noundef %5, i64 noundef %6)
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #4

; Function Attrs: nounwind
declare i64 @strtoll(ptr noundef, ptr noundef, i32 noundef) #5

; Function Attrs: nounwind
declare i32 @fprintf(ptr noundef, ptr noundef, ...) #5

; Function Attrs: noreturn nounwind
declare void @exit(i32 noundef) #6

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

; Function Attrs: nounwind willreturn memory(read)
declare i64 @strcspn(ptr noundef, ptr noundef) #7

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
  %11 = call i32 (ptr, ptr, ...) @fprintf(ptr noundef %9, ptr noundef @.str.6, ptr noundef %10) #10
  call void @exit(i32 noundef 1) #11
  unreachable

12:                                               ; preds = %2
  ret void
}

; Function Attrs: nounwind
declare i64 @strtol(ptr noundef, ptr noundef, i32 noundef) #5

; Function Attrs: nounwind willreturn memory(read)
declare i32 @strncmp(ptr noundef, ptr noundef, i64 noundef) #7

; Function Attrs: nounwind willreturn memory(read)
declare i64 @strspn(ptr noundef, ptr noundef) #7

; Function Attrs: nounwind uwtable
define internal { i32, i64 } @make_int(i32 noundef %0) #0 {
  %2 = alloca %struct.Value, align 8
  %3 = alloca i32, align 4
  store i32 %0, ptr %3, align 4, !tbaa !5
  %4 = getelementptr inbounds %struct.Value, ptr %2, i32 0, i32 0
  store i32 2, ptr %4, align 8, !tbaa !39
  %5 = getelementptr inbounds %struct.Value, ptr %2, i32 0, i32 1
  %6 = load i32, ptr %3, align 4, !tbaa !5
  store i32 %6, ptr %5, align 8, !tbaa !31
  %7 = load { i32, i64 }, ptr %2, align 8
  ret { i32, i64 } %7
}

; Function Attrs: nounwind uwtable
define internal { i32, i64 } @make_float(double noundef %0) #0 {
  %2 = alloca %struct.Value, align 8
  %3 = alloca double, align 8
  store double %0, ptr %3, align 8, !tbaa !50
  %4 = getelementptr inbounds %struct.Value, ptr %2, i32 0, i32 0
  store i32 3, ptr %4, align 8, !tbaa !39
  %5 = getelementptr inbounds %struct.Value, ptr %2, i32 0, i32 1
  %6 = load double, ptr %3, align 8, !tbaa !50
  store double %6, ptr %5, align 8, !tbaa !31
  %7 = load { i32, i64 }, ptr %2, align 8
  ret { i32, i64 } %7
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
define internal zeroext i1 @is_number(i32 %0, i64 %1) #0 {
  %3 = alloca %struct.Value, align 8
  %4 = getelementptr inbounds { i32, i64 }, ptr %3, i32 0, i32 0
  store i32 %0, ptr %4, align 8
  %5 = getelementptr inbounds { i32, i64 }, ptr %3, i32 0, i32 1
  store i64 %1, ptr %5, align 8
  %6 = getelementptr inbounds %struct.Value, ptr %3, i32 0, i32 0
  %7 = load i32, ptr %6, align 8, !tbaa !39
  %8 = icmp eq i32 %7, 2
  br i1 %8, label %13, label %9

9:                                                ; preds = %2
  %10 = getelementptr inbounds %struct.Value, ptr %3, i32 0, i32 0
  %11 = load i32, ptr %10, align 8, !tbaa !39
  %12 = icmp eq i32 %11, 3
  br label %13

13:                                               ; preds = %9, %2
  %14 = phi i1 [ true, %2 ], [ %12, %9 ]
  ret i1 %14
}

; Function Attrs: nounwind uwtable
define internal double @as_float(i32 %0, i64 %1) #0 {
  %3 = alloca %struct.Value, align 8
  %4 = getelementptr inbounds { i32, i64 }, ptr %3, i32 0, i32 0
  store i32 %0, ptr %4, align 8
  %5 = getelementptr inbounds { i32, i64 }, ptr %3, i32 0, i32 1
  store i64 %1, ptr %5, align 8
  %6 = getelementptr inbounds %struct.Value, ptr %3, i32 0, i32 0
  %7 = load i32, ptr %6, align 8, !tbaa !39
  %8 = icmp eq i32 %7, 2
  br i1 %8, label %9, label %13

9:                                                ; preds = %2
  %10 = getelementptr inbounds %struct.Value, ptr %3, i32 0, i32 1
  %11 = load i32, ptr %10, align 8, !tbaa !31
  %12 = sitofp i32 %11 to double
  br label %16

13:                                               ; preds = %2
  %14 = getelementptr inbounds %struct.Value, ptr %3, i32 0, i32 1
  %15 = load double, ptr %14, align 8, !tbaa !31
  br label %16

16:                                               ; preds = %13, %9
  %17 = phi double [ %12, %9 ], [ %15, %13 ]
  ret double %17
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #8

; Function Attrs: nounwind uwtable
define internal { i32, i64 } @make_bool(i1 noundef zeroext %0) #0 {
  %2 = alloca %struct.Value, align 8
  %3 = alloca i8, align 1
  %4 = zext i1 %0 to i8
  store i8 %4, ptr %3, align 1, !tbaa !25
  %5 = getelementptr inbounds %struct.Value, ptr %2, i32 0, i32 0
  store i32 1, ptr %5, align 8, !tbaa !39
  %6 = getelementptr inbounds %struct.Value, ptr %2, i32 0, i32 1
  %7 = load i8, ptr %3, align 1, !tbaa !25, !range !27, !noundef !28
  %8 = trunc i8 %7 to i1
  %9 = zext i1 %8 to i32
  store i32 %9, ptr %6, align 8, !tbaa !31
  %10 = load { i32, i64 }, ptr %2, align 8
  ret { i32, i64 } %10
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @is_true(i32 %0, i64 %1) #0 {
  %3 = alloca %struct.Value, align 8
  %4 = getelementptr inbounds { i32, i64 }, ptr %3, i32 0, i32 0
  store i32 %0, ptr %4, align 8
  %5 = getelementptr inbounds { i32, i64 }, ptr %3, i32 0, i32 1
  store i64 %1, ptr %5, align 8
  %6 = getelementptr inbounds %struct.Value, ptr %3, i32 0, i32 0
  %7 = load i32, ptr %6, align 8, !tbaa !39
  %8 = icmp eq i32 %7, 1
  br i1 %8, label %13, label %9

9:                                                ; preds = %2
  %10 = getelementptr inbounds %struct.Value, ptr %3, i32 0, i32 0
  %11 = load i32, ptr %10, align 8, !tbaa !39
  %12 = icmp eq i32 %11, 2
  br i1 %12, label %13, label %18

13:                                               ; preds = %9, %2
  %14 = getelementptr inbounds %struct.Value, ptr %3, i32 0, i32 1
  %15 = load i32, ptr %14, align 8, !tbaa !31
  %16 = icmp ne i32 %15, 0
  %17 = zext i1 %16 to i32
  br label %23

18:                                               ; preds = %9
  %19 = getelementptr inbounds %struct.Value, ptr %3, i32 0, i32 0
  %20 = load i32, ptr %19, align 8, !tbaa !39
  %21 = icmp ne i32 %20, 0
  %22 = zext i1 %21 to i32
  br label %23

23:                                               ; preds = %18, %13
  %24 = phi i32 [ %17, %13 ], [ %22, %18 ]
  %25 = icmp ne i32 %24, 0
  ret i1 %25
}

; Function Attrs: nounwind
declare double @sqrt(double noundef) #5

; Function Attrs: inlinehint nounwind uwtable
define internal i64 @mix_double(i64 noundef %0, double noundef %1) #2 {
  %3 = alloca i64, align 8
  %4 = alloca double, align 8
  %5 = alloca i64, align 8
  store i64 %0, ptr %3, align 8, !tbaa !11
  store double %1, ptr %4, align 8, !tbaa !50
  call void @llvm.lifetime.start.p0(i64 8, ptr %5) #10
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %5, ptr align 8 %4, i64 8, i1 false)
  %6 = load i64, ptr %3, align 8, !tbaa !11
  %7 = load i64, ptr %5, align 8, !tbaa !11
  %8 = call i64 @mix(i64 noundef %6, i64 noundef %7)
  call void @llvm.lifetime.end.p0(i64 8, ptr %5) #10
  ret i64 %8
}

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @rnd() #2 {
  %1 = alloca i64, align 8
  %2 = load i64, ptr @rnd_state, align 8, !tbaa !11
  %3 = mul i64 %2, -3194757082000464243
  %4 = add i64 %3, 6620792224124031735
  store i64 %4, ptr @rnd_state, align 8, !tbaa !11
  call void @llvm.lifetime.start.p0(i64 8, ptr %1) #10
  %5 = load i64, ptr @rnd_state, align 8, !tbaa !11
  %6 = load i64, ptr @rnd_state, align 8, !tbaa !11
  %7 = lshr i64 %6, 31
  %8 = xor i64 %5, %7
  store i64 %8, ptr %1, align 8, !tbaa !11
  %9 = load i64, ptr %1, align 8, !tbaa !11
  %10 = mul i64 %9, -6430602283547390173
  %11 = lshr i64 %10, 32
  %12 = trunc i64 %11 to i32
  call void @llvm.lifetime.end.p0(i64 8, ptr %1) #10
  ret i32 %12
}

declare i32 @printf(ptr noundef, ...) #9

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { inlinehint nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { nounwind willreturn memory(read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #10 = { nounwind }
attributes #11 = { noreturn nounwind }
attributes #12 = { nounwind willreturn memory(read) }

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
!13 = !{!14, !10, i64 8}
!14 = !{!"", !10, i64 0, !10, i64 8}
!15 = distinct !{!15, !16}
!16 = !{!"llvm.loop.mustprogress"}
!17 = !{!18, !12, i64 542888}
!18 = !{!"", !7, i64 0, !7, i64 16384, !7, i64 16800, !7, i64 541088, !7, i64 542112, !6, i64 542880, !6, i64 542884, !12, i64 542888, !12, i64 542896, !7, i64 542904}
!19 = distinct !{!19, !16}
!20 = distinct !{!20, !16}
!21 = !{!14, !10, i64 0}
!22 = distinct !{!22, !16}
!23 = distinct !{!23, !16}
!24 = !{!18, !12, i64 542896}
!25 = !{!26, !26, i64 0}
!26 = !{!"_Bool", !7, i64 0}
!27 = !{i8 0, i8 2}
!28 = !{}
!29 = !{!30, !30, i64 0}
!30 = !{!"long long", !7, i64 0}
!31 = !{!7, !7, i64 0}
!32 = distinct !{!32, !16}
!33 = distinct !{!33, !16}
!34 = distinct !{!34, !16}
!35 = distinct !{!35, !16}
!36 = !{!18, !6, i64 542884}
!37 = !{!18, !6, i64 542880}
!38 = !{i64 0, i64 4, !5, i64 8, i64 8, !31}
!39 = !{!40, !6, i64 0}
!40 = !{!"", !6, i64 0, !7, i64 8}
!41 = !{i64 0, i64 8, !9, i64 8, i64 8, !9}
!42 = distinct !{!42, !16}
!43 = !{!44, !10, i64 0}
!44 = !{!"Array", !10, i64 0, !6, i64 8, !6, i64 12}
!45 = !{!44, !6, i64 8}
!46 = !{!44, !6, i64 12}
!47 = !{i64 0, i64 8, !9, i64 8, i64 4, !5, i64 12, i64 4, !5}
!48 = distinct !{!48, !16}
!49 = distinct !{!49, !16}
!50 = !{!51, !51, i64 0}
!51 = !{!"double", !7, i64 0}

; ModuleID = 'bench/workloads/vm_threaded.c'
source_filename = "bench/workloads/vm_threaded.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.anon = type { ptr, ptr }
%struct.Insn = type { i8, i8, i8, i8, i32 }
%struct.Machine = type { [1040 x i32], [16384 x i32], [64 x ptr] }

@main.programs = internal constant [5 x %struct.anon] [%struct.anon { ptr @.str, ptr @subsequence }, %struct.anon { ptr @.str.1, ptr @shell_sort }, %struct.anon { ptr @.str.2, ptr @distinct }, %struct.anon { ptr @.str.3, ptr @powers }, %struct.anon { ptr @.str.4, ptr @partitions }], align 16
@.str = private unnamed_addr constant [12 x i8] c"subsequence\00", align 1
@subsequence = internal constant [32 x %struct.Insn] [%struct.Insn { i8 2, i8 0, i8 0, i8 0, i32 0 }, %struct.Insn { i8 2, i8 1, i8 0, i8 0, i32 150 }, %struct.Insn { i8 2, i8 9, i8 0, i8 0, i32 0 }, %struct.Insn { i8 32, i8 0, i8 0, i8 0, i32 0 }, %struct.Insn { i8 20, i8 2, i8 0, i8 0, i32 12 }, %struct.Insn { i8 19, i8 2, i8 0, i8 0, i32 0 }, %struct.Insn { i8 20, i8 2, i8 0, i8 0, i32 12 }, %struct.Insn { i8 19, i8 2, i8 0, i8 0, i32 256 }, %struct.Insn { i8 19, i8 9, i8 0, i8 0, i32 512 }, %struct.Insn { i8 30, i8 0, i8 1, i8 0, i32 0 }, %struct.Insn { i8 2, i8 0, i8 0, i8 0, i32 0 }, %struct.Insn { i8 32, i8 0, i8 0, i8 0, i32 1 }, %struct.Insn { i8 18, i8 3, i8 0, i8 0, i32 0 }, %struct.Insn { i8 2, i8 2, i8 0, i8 0, i32 0 }, %struct.Insn { i8 2, i8 4, i8 0, i8 0, i32 0 }, %struct.Insn { i8 2, i8 5, i8 0, i8 0, i32 0 }, %struct.Insn { i8 32, i8 0, i8 0, i8 0, i32 2 }, %struct.Insn { i8 18, i8 6, i8 2, i8 0, i32 256 }, %struct.Insn { i8 18, i8 7, i8 2, i8 0, i32 512 }, %struct.Insn { i8 24, i8 3, i8 6, i8 0, i32 3 }, %struct.Insn { i8 11, i8 5, i8 5, i8 7, i32 0 }, %struct.Insn { i8 23, i8 0, i8 0, i8 0, i32 4 }, %struct.Insn { i8 32, i8 0, i8 0, i8 0, i32 3 }, %struct.Insn { i8 12, i8 5, i8 4, i8 0, i32 1 }, %struct.Insn { i8 32, i8 0, i8 0, i8 0, i32 4 }, %struct.Insn { i8 19, i8 5, i8 2, i8 0, i32 512 }, %struct.Insn { i8 1, i8 4, i8 7, i8 0, i32 0 }, %struct.Insn { i8 30, i8 2, i8 1, i8 0, i32 2 }, %struct.Insn { i8 21, i8 5, i8 0, i8 0, i32 0 }, %struct.Insn { i8 30, i8 0, i8 1, i8 0, i32 1 }, %struct.Insn zeroinitializer, %struct.Insn { i8 33, i8 0, i8 0, i8 0, i32 0 }], align 16
@.str.1 = private unnamed_addr constant [11 x i8] c"shell_sort\00", align 1
@shell_sort = internal constant [32 x %struct.Insn] [%struct.Insn { i8 2, i8 0, i8 0, i8 0, i32 0 }, %struct.Insn { i8 2, i8 1, i8 0, i8 0, i32 1200 }, %struct.Insn { i8 2, i8 8, i8 0, i8 0, i32 3 }, %struct.Insn { i8 32, i8 0, i8 0, i8 0, i32 0 }, %struct.Insn { i8 20, i8 2, i8 0, i8 0, i32 1000000 }, %struct.Insn { i8 19, i8 2, i8 0, i8 0, i32 0 }, %struct.Insn { i8 30, i8 0, i8 1, i8 0, i32 0 }, %struct.Insn { i8 2, i8 2, i8 0, i8 0, i32 364 }, %struct.Insn { i8 32, i8 0, i8 0, i8 0, i32 1 }, %struct.Insn { i8 1, i8 0, i8 2, i8 0, i32 0 }, %struct.Insn { i8 32, i8 0, i8 0, i8 0, i32 2 }, %struct.Insn { i8 18, i8 3, i8 0, i8 0, i32 0 }, %struct.Insn { i8 1, i8 4, i8 0, i8 0, i32 0 }, %struct.Insn { i8 32, i8 0, i8 0, i8 0, i32 3 }, %struct.Insn { i8 4, i8 5, i8 4, i8 2, i32 0 }, %struct.Insn { i8 18, i8 6, i8 5, i8 0, i32 0 }, %struct.Insn { i8 27, i8 3, i8 6, i8 0, i32 4 }, %struct.Insn { i8 19, i8 6, i8 4, i8 0, i32 0 }, %struct.Insn { i8 1, i8 4, i8 5, i8 0, i32 0 }, %struct.Insn { i8 27, i8 4, i8 2, i8 0, i32 3 }, %struct.Insn { i8 32, i8 0, i8 0, i8 0, i32 4 }, %struct.Insn { i8 19, i8 3, i8 4, i8 0, i32 0 }, %struct.Insn { i8 30, i8 0, i8 1, i8 0, i32 2 }, %struct.Insn { i8 6, i8 2, i8 2, i8 8, i32 0 }, %struct.Insn { i8 29, i8 2, i8 0, i8 0, i32 1 }, %struct.Insn { i8 2, i8 0, i8 0, i8 0, i32 0 }, %struct.Insn { i8 32, i8 0, i8 0, i8 0, i32 5 }, %struct.Insn { i8 18, i8 3, i8 0, i8 0, i32 0 }, %struct.Insn { i8 21, i8 3, i8 0, i8 0, i32 0 }, %struct.Insn { i8 30, i8 0, i8 1, i8 0, i32 5 }, %struct.Insn zeroinitializer, %struct.Insn { i8 33, i8 0, i8 0, i8 0, i32 0 }], align 16
@.str.2 = private unnamed_addr constant [9 x i8] c"distinct\00", align 1
@distinct = internal constant [29 x %struct.Insn] [%struct.Insn { i8 2, i8 0, i8 0, i8 0, i32 0 }, %struct.Insn { i8 2, i8 1, i8 0, i8 0, i32 4096 }, %struct.Insn { i8 2, i8 9, i8 0, i8 0, i32 0 }, %struct.Insn { i8 32, i8 0, i8 0, i8 0, i32 0 }, %struct.Insn { i8 19, i8 9, i8 0, i8 0, i32 0 }, %struct.Insn { i8 30, i8 0, i8 1, i8 0, i32 0 }, %struct.Insn { i8 2, i8 0, i8 0, i8 0, i32 0 }, %struct.Insn { i8 2, i8 1, i8 0, i8 0, i32 9000 }, %struct.Insn { i8 32, i8 0, i8 0, i8 0, i32 1 }, %struct.Insn { i8 20, i8 2, i8 0, i8 0, i32 3000 }, %struct.Insn { i8 12, i8 2, i8 2, i8 0, i32 1 }, %struct.Insn { i8 13, i8 3, i8 2, i8 0, i32 747796405 }, %struct.Insn { i8 17, i8 4, i8 3, i8 0, i32 15 }, %struct.Insn { i8 10, i8 3, i8 3, i8 4, i32 0 }, %struct.Insn { i8 32, i8 0, i8 0, i8 0, i32 2 }, %struct.Insn { i8 14, i8 3, i8 3, i8 0, i32 4095 }, %struct.Insn { i8 18, i8 4, i8 3, i8 0, i32 0 }, %struct.Insn { i8 28, i8 4, i8 0, i8 0, i32 3 }, %struct.Insn { i8 12, i8 3, i8 3, i8 0, i32 1 }, %struct.Insn { i8 25, i8 4, i8 2, i8 0, i32 2 }, %struct.Insn { i8 23, i8 0, i8 0, i8 0, i32 4 }, %struct.Insn { i8 32, i8 0, i8 0, i8 0, i32 3 }, %struct.Insn { i8 19, i8 2, i8 3, i8 0, i32 0 }, %struct.Insn { i8 3, i8 9, i8 9, i8 3, i32 0 }, %struct.Insn { i8 32, i8 0, i8 0, i8 0, i32 4 }, %struct.Insn { i8 30, i8 0, i8 1, i8 0, i32 1 }, %struct.Insn { i8 21, i8 9, i8 0, i8 0, i32 0 }, %struct.Insn zeroinitializer, %struct.Insn { i8 33, i8 0, i8 0, i8 0, i32 0 }], align 16
@.str.3 = private unnamed_addr constant [7 x i8] c"powers\00", align 1
@powers = internal constant [28 x %struct.Insn] [%struct.Insn { i8 2, i8 0, i8 0, i8 0, i32 0 }, %struct.Insn { i8 2, i8 1, i8 0, i8 0, i32 700 }, %struct.Insn { i8 2, i8 2, i8 0, i8 0, i32 65521 }, %struct.Insn { i8 2, i8 7, i8 0, i8 0, i32 1 }, %struct.Insn { i8 2, i8 8, i8 0, i8 0, i32 0 }, %struct.Insn { i8 32, i8 0, i8 0, i8 0, i32 0 }, %struct.Insn { i8 20, i8 3, i8 0, i8 0, i32 65521 }, %struct.Insn { i8 20, i8 4, i8 0, i8 0, i32 1048576 }, %struct.Insn { i8 2, i8 5, i8 0, i8 0, i32 1 }, %struct.Insn { i8 32, i8 0, i8 0, i8 0, i32 1 }, %struct.Insn { i8 8, i8 6, i8 4, i8 7, i32 0 }, %struct.Insn { i8 28, i8 6, i8 0, i8 0, i32 2 }, %struct.Insn { i8 5, i8 5, i8 5, i8 3, i32 0 }, %struct.Insn { i8 7, i8 5, i8 5, i8 2, i32 0 }, %struct.Insn { i8 32, i8 0, i8 0, i8 0, i32 2 }, %struct.Insn { i8 5, i8 3, i8 3, i8 3, i32 0 }, %struct.Insn { i8 7, i8 3, i8 3, i8 2, i32 0 }, %struct.Insn { i8 17, i8 4, i8 4, i8 0, i32 1 }, %struct.Insn { i8 29, i8 4, i8 0, i8 0, i32 1 }, %struct.Insn { i8 16, i8 6, i8 8, i8 0, i32 7 }, %struct.Insn { i8 17, i8 8, i8 8, i8 0, i32 25 }, %struct.Insn { i8 9, i8 8, i8 8, i8 6, i32 0 }, %struct.Insn { i8 15, i8 8, i8 8, i8 0, i32 20979 }, %struct.Insn { i8 3, i8 8, i8 8, i8 5, i32 0 }, %struct.Insn { i8 30, i8 0, i8 1, i8 0, i32 0 }, %struct.Insn { i8 21, i8 8, i8 0, i8 0, i32 0 }, %struct.Insn zeroinitializer, %struct.Insn { i8 33, i8 0, i8 0, i8 0, i32 0 }], align 16
@.str.4 = private unnamed_addr constant [11 x i8] c"partitions\00", align 1
@partitions = internal constant [29 x %struct.Insn] [%struct.Insn { i8 2, i8 0, i8 0, i8 0, i32 0 }, %struct.Insn { i8 2, i8 1, i8 0, i8 0, i32 24 }, %struct.Insn { i8 32, i8 0, i8 0, i8 0, i32 0 }, %struct.Insn { i8 20, i8 2, i8 0, i8 0, i32 5 }, %struct.Insn { i8 12, i8 2, i8 2, i8 0, i32 15 }, %struct.Insn { i8 20, i8 3, i8 0, i8 0, i32 6 }, %struct.Insn { i8 12, i8 3, i8 3, i8 0, i32 5 }, %struct.Insn { i8 31, i8 2, i8 0, i8 0, i32 1 }, %struct.Insn { i8 21, i8 2, i8 0, i8 0, i32 0 }, %struct.Insn { i8 30, i8 0, i8 1, i8 0, i32 0 }, %struct.Insn zeroinitializer, %struct.Insn { i8 32, i8 0, i8 0, i8 0, i32 1 }, %struct.Insn { i8 2, i8 2, i8 0, i8 0, i32 1 }, %struct.Insn { i8 28, i8 0, i8 0, i8 0, i32 3 }, %struct.Insn { i8 24, i8 1, i8 2, i8 0, i32 3 }, %struct.Insn { i8 2, i8 2, i8 0, i8 0, i32 0 }, %struct.Insn { i8 26, i8 0, i8 1, i8 0, i32 2 }, %struct.Insn { i8 4, i8 2, i8 0, i8 1, i32 0 }, %struct.Insn { i8 1, i8 3, i8 1, i8 0, i32 0 }, %struct.Insn { i8 31, i8 2, i8 0, i8 0, i32 1 }, %struct.Insn { i8 32, i8 0, i8 0, i8 0, i32 2 }, %struct.Insn { i8 1, i8 3, i8 0, i8 0, i32 0 }, %struct.Insn { i8 12, i8 4, i8 1, i8 0, i32 -1 }, %struct.Insn { i8 31, i8 3, i8 0, i8 0, i32 1 }, %struct.Insn { i8 3, i8 2, i8 2, i8 3, i32 0 }, %struct.Insn { i8 32, i8 0, i8 0, i8 0, i32 3 }, %struct.Insn { i8 22, i8 2, i8 0, i8 0, i32 0 }, %struct.Insn zeroinitializer, %struct.Insn { i8 33, i8 0, i8 0, i8 0, i32 0 }], align 16
@main.machine = internal global %struct.Machine zeroinitializer, align 8
@main.code = internal global [5 x [96 x %struct.Insn]] zeroinitializer, align 16
@__const.workload_start.value = private unnamed_addr constant [2 x i64] [i64 100, i64 1], align 16
@stderr = external global ptr, align 8
@.str.5 = private unnamed_addr constant [38 x i8] c"usage: %s [SCALE (1..100000) [SEED]]\0A\00", align 1
@rnd_state = internal global i64 0, align 8
@.str.6 = private unnamed_addr constant [13 x i8] c"program fits\00", align 1
@.str.7 = private unnamed_addr constant [12 x i8] c"failed: %s\0A\00", align 1
@run.handlers = internal constant [32 x ptr] [ptr blockaddress(@run, %21), ptr blockaddress(@run, %25), ptr blockaddress(@run, %49), ptr blockaddress(@run, %69), ptr blockaddress(@run, %101), ptr blockaddress(@run, %133), ptr blockaddress(@run, %833), ptr blockaddress(@run, %875), ptr blockaddress(@run, %165), ptr blockaddress(@run, %197), ptr blockaddress(@run, %229), ptr blockaddress(@run, %261), ptr blockaddress(@run, %311), ptr blockaddress(@run, %339), ptr blockaddress(@run, %367), ptr blockaddress(@run, %395), ptr blockaddress(@run, %423), ptr blockaddress(@run, %452), ptr blockaddress(@run, %917), ptr blockaddress(@run, %955), ptr blockaddress(@run, %481), ptr blockaddress(@run, %502), ptr blockaddress(@run, %1026), ptr blockaddress(@run, %523), ptr blockaddress(@run, %538), ptr blockaddress(@run, %582), ptr blockaddress(@run, %626), ptr blockaddress(@run, %670), ptr blockaddress(@run, %714), ptr blockaddress(@run, %751), ptr blockaddress(@run, %788), ptr blockaddress(@run, %993)], align 16
@.str.8 = private unnamed_addr constant [24 x i8] c"trap at instruction %d\0A\00", align 1
@.str.9 = private unnamed_addr constant [14 x i8] c"%-12s %016lx\0A\00", align 1

; Function Attrs: nounwind uwtable
define dso_local i32 @main(i32 noundef %0, ptr noundef %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca [5 x i64], align 16
  %8 = alloca i64, align 8
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i64, align 8
  %12 = alloca i64, align 8
  store i32 0, ptr %3, align 4
  store i32 %0, ptr %4, align 4, !tbaa !5
  store ptr %1, ptr %5, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 4, ptr %6) #8
  %13 = load i32, ptr %4, align 4, !tbaa !5
  %14 = load ptr, ptr %5, align 8, !tbaa !9
  %15 = call i32 @workload_start(i32 noundef %13, ptr noundef %14)
  store i32 %15, ptr %6, align 4, !tbaa !5
  call void @llvm.lifetime.start.p0(i64 40, ptr %7) #8
  call void @llvm.memset.p0.i64(ptr align 16 %7, i8 0, i64 40, i1 false)
  call void @llvm.lifetime.start.p0(i64 8, ptr %8) #8
  store i64 0, ptr %8, align 8, !tbaa !11
  br label %16

16:                                               ; preds = %28, %2
  %17 = load i64, ptr %8, align 8, !tbaa !11
  %18 = icmp ult i64 %17, 5
  br i1 %18, label %20, label %19

19:                                               ; preds = %16
  call void @llvm.lifetime.end.p0(i64 8, ptr %8) #8
  br label %31

20:                                               ; preds = %16
  %21 = load i64, ptr %8, align 8, !tbaa !11
  %22 = getelementptr inbounds [5 x %struct.anon], ptr @main.programs, i64 0, i64 %21
  %23 = getelementptr inbounds %struct.anon, ptr %22, i32 0, i32 1
  %24 = load ptr, ptr %23, align 8, !tbaa !13
  %25 = load i64, ptr %8, align 8, !tbaa !11
  %26 = getelementptr inbounds [5 x [96 x %struct.Insn]], ptr @main.code, i64 0, i64 %25
  %27 = getelementptr inbounds [96 x %struct.Insn], ptr %26, i64 0, i64 0
  call void @link_program(ptr noundef %24, ptr noundef %27)
  br label %28

28:                                               ; preds = %20
  %29 = load i64, ptr %8, align 8, !tbaa !11
  %30 = add i64 %29, 1
  store i64 %30, ptr %8, align 8, !tbaa !11
  br label %16, !llvm.loop !15

31:                                               ; preds = %19
  call void @llvm.lifetime.start.p0(i64 4, ptr %9) #8
  store i32 0, ptr %9, align 4, !tbaa !5
  br label %32

32:                                               ; preds = %57, %31
  %33 = load i32, ptr %9, align 4, !tbaa !5
  %34 = load i32, ptr %6, align 4, !tbaa !5
  %35 = mul nsw i32 %34, 3
  %36 = icmp slt i32 %33, %35
  br i1 %36, label %38, label %37

37:                                               ; preds = %32
  store i32 5, ptr %10, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr %9) #8
  br label %60

38:                                               ; preds = %32
  call void @llvm.lifetime.start.p0(i64 8, ptr %11) #8
  store i64 0, ptr %11, align 8, !tbaa !11
  br label %39

39:                                               ; preds = %53, %38
  %40 = load i64, ptr %11, align 8, !tbaa !11
  %41 = icmp ult i64 %40, 5
  br i1 %41, label %43, label %42

42:                                               ; preds = %39
  store i32 8, ptr %10, align 4
  call void @llvm.lifetime.end.p0(i64 8, ptr %11) #8
  br label %56

43:                                               ; preds = %39
  %44 = load i64, ptr %11, align 8, !tbaa !11
  %45 = getelementptr inbounds [5 x [96 x %struct.Insn]], ptr @main.code, i64 0, i64 %44
  %46 = getelementptr inbounds [96 x %struct.Insn], ptr %45, i64 0, i64 0
  %47 = load i64, ptr %11, align 8, !tbaa !11
  %48 = getelementptr inbounds [5 x i64], ptr %7, i64 0, i64 %47
  %49 = load i64, ptr %48, align 8, !tbaa !11
  %50 = call i64 @run(ptr noundef @main.machine, ptr noundef %46, i64 noundef %49)
  %51 = load i64, ptr %11, align 8, !tbaa !11
  %52 = getelementptr inbounds [5 x i64], ptr %7, i64 0, i64 %51
  store i64 %50, ptr %52, align 8, !tbaa !11
  br label %53

53:                                               ; preds = %43
  %54 = load i64, ptr %11, align 8, !tbaa !11
  %55 = add i64 %54, 1
  store i64 %55, ptr %11, align 8, !tbaa !11
  br label %39, !llvm.loop !17

56:                                               ; preds = %42
  br label %57

57:                                               ; preds = %56
  %58 = load i32, ptr %9, align 4, !tbaa !5
  %59 = add nsw i32 %58, 1
  store i32 %59, ptr %9, align 4, !tbaa !5
  br label %32, !llvm.loop !18

60:                                               ; preds = %37
  call void @llvm.lifetime.start.p0(i64 8, ptr %12) #8
  store i64 0, ptr %12, align 8, !tbaa !11
  br label %61

61:                                               ; preds = %73, %60
  %62 = load i64, ptr %12, align 8, !tbaa !11
  %63 = icmp ult i64 %62, 5
  br i1 %63, label %65, label %64

64:                                               ; preds = %61
  store i32 11, ptr %10, align 4
  call void @llvm.lifetime.end.p0(i64 8, ptr %12) #8
  br label %76

65:                                               ; preds = %61
  %66 = load i64, ptr %12, align 8, !tbaa !11
  %67 = getelementptr inbounds [5 x %struct.anon], ptr @main.programs, i64 0, i64 %66
  %68 = getelementptr inbounds %struct.anon, ptr %67, i32 0, i32 0
  %69 = load ptr, ptr %68, align 16, !tbaa !19
  %70 = load i64, ptr %12, align 8, !tbaa !11
  %71 = getelementptr inbounds [5 x i64], ptr %7, i64 0, i64 %70
  %72 = load i64, ptr %71, align 8, !tbaa !11
  call void @print_sum(ptr noundef %69, i64 noundef %72)
  br label %73

73:                                               ; preds = %65
  %74 = load i64, ptr %12, align 8, !tbaa !11
  %75 = add i64 %74, 1
  store i64 %75, ptr %12, align 8, !tbaa !11
  br label %61, !llvm.loop !20

76:                                               ; preds = %64
  store i32 0, ptr %3, align 4
  store i32 1, ptr %10, align 4
  call void @llvm.lifetime.end.p0(i64 40, ptr %7) #8
  call void @llvm.lifetime.end.p0(i64 4, ptr %6) #8
  %77 = load i32, ptr %3, align 4
  ret i32 %77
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
  store i8 %11, ptr %6, align 1, !tbaa !21
  call void @llvm.lifetime.start.p0(i64 4, ptr %7) #8
  store i32 1, ptr %7, align 4, !tbaa !5
  br label %12

12:                                               ; preds = %48, %2
  %13 = load i8, ptr %6, align 1, !tbaa !21, !range !23, !noundef !24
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
  store i64 %28, ptr %32, align 8, !tbaa !25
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
  %42 = load i8, ptr %41, align 1, !tbaa !27
  %43 = sext i8 %42 to i32
  %44 = icmp eq i32 %43, 0
  br label %45

45:                                               ; preds = %40, %22
  %46 = phi i1 [ false, %22 ], [ %44, %40 ]
  %47 = zext i1 %46 to i8
  store i8 %47, ptr %6, align 1, !tbaa !21
  call void @llvm.lifetime.end.p0(i64 8, ptr %8) #8
  br label %48

48:                                               ; preds = %45
  %49 = load i32, ptr %7, align 4, !tbaa !5
  %50 = add nsw i32 %49, 1
  store i32 %50, ptr %7, align 4, !tbaa !5
  br label %12, !llvm.loop !28

51:                                               ; preds = %21
  %52 = load i8, ptr %6, align 1, !tbaa !21, !range !23, !noundef !24
  %53 = trunc i8 %52 to i1
  br i1 %53, label %54, label %62

54:                                               ; preds = %51
  %55 = getelementptr inbounds [2 x i64], ptr %5, i64 0, i64 0
  %56 = load i64, ptr %55, align 16, !tbaa !25
  %57 = icmp slt i64 %56, 1
  br i1 %57, label %62, label %58

58:                                               ; preds = %54
  %59 = getelementptr inbounds [2 x i64], ptr %5, i64 0, i64 0
  %60 = load i64, ptr %59, align 16, !tbaa !25
  %61 = icmp sgt i64 %60, 100000
  br i1 %61, label %62, label %68

62:                                               ; preds = %58, %54, %51
  %63 = load ptr, ptr @stderr, align 8, !tbaa !9
  %64 = load ptr, ptr %4, align 8, !tbaa !9
  %65 = getelementptr inbounds ptr, ptr %64, i64 0
  %66 = load ptr, ptr %65, align 8, !tbaa !9
  %67 = call i32 (ptr, ptr, ...) @fprintf(ptr noundef %63, ptr noundef @.str.5, ptr noundef %66) #8
  call void @exit(i32 noundef 2) #9
  unreachable

68:                                               ; preds = %58
  %69 = getelementptr inbounds [2 x i64], ptr %5, i64 0, i64 1
  %70 = load i64, ptr %69, align 8, !tbaa !25
  %71 = call i64 @mix(i64 noundef 0, i64 noundef %70)
  %72 = call i64 @mix(i64 noundef %71, i64 noundef 0)
  store i64 %72, ptr @rnd_state, align 8, !tbaa !11
  %73 = getelementptr inbounds [2 x i64], ptr %5, i64 0, i64 0
  %74 = load i64, ptr %73, align 16, !tbaa !25
  %75 = trunc i64 %74 to i32
  call void @llvm.lifetime.end.p0(i64 1, ptr %6) #8
  call void @llvm.lifetime.end.p0(i64 16, ptr %5) #8
  ret i32 %75
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #3

; Function Attrs: nounwind uwtable
define internal void @link_program(ptr noundef %0, ptr noundef %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca [8 x i32], align 16
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  store ptr %0, ptr %3, align 8, !tbaa !9
  store ptr %1, ptr %4, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 32, ptr %5) #8
  call void @llvm.memset.p0.i64(ptr align 16 %5, i8 0, i64 32, i1 false)
  call void @llvm.lifetime.start.p0(i64 4, ptr %6) #8
  store i32 0, ptr %6, align 4, !tbaa !5
  br label %8

8:                                                ; preds = %37, %2
  %9 = load ptr, ptr %3, align 8, !tbaa !9
  %10 = getelementptr inbounds %struct.Insn, ptr %9, i32 0, i32 0
  %11 = load i8, ptr %10, align 4, !tbaa !29
  %12 = zext i8 %11 to i32
  %13 = icmp ne i32 %12, 33
  br i1 %13, label %14, label %40

14:                                               ; preds = %8
  %15 = load i32, ptr %6, align 4, !tbaa !5
  %16 = icmp slt i32 %15, 96
  call void @require(i1 noundef zeroext %16, ptr noundef @.str.6)
  %17 = load ptr, ptr %3, align 8, !tbaa !9
  %18 = getelementptr inbounds %struct.Insn, ptr %17, i32 0, i32 0
  %19 = load i8, ptr %18, align 4, !tbaa !29
  %20 = zext i8 %19 to i32
  %21 = icmp eq i32 %20, 32
  br i1 %21, label %22, label %29

22:                                               ; preds = %14
  %23 = load i32, ptr %6, align 4, !tbaa !5
  %24 = load ptr, ptr %3, align 8, !tbaa !9
  %25 = getelementptr inbounds %struct.Insn, ptr %24, i32 0, i32 4
  %26 = load i32, ptr %25, align 4, !tbaa !31
  %27 = sext i32 %26 to i64
  %28 = getelementptr inbounds [8 x i32], ptr %5, i64 0, i64 %27
  store i32 %23, ptr %28, align 4, !tbaa !5
  br label %36

29:                                               ; preds = %14
  %30 = load ptr, ptr %4, align 8, !tbaa !9
  %31 = load i32, ptr %6, align 4, !tbaa !5
  %32 = add nsw i32 %31, 1
  store i32 %32, ptr %6, align 4, !tbaa !5
  %33 = sext i32 %31 to i64
  %34 = getelementptr inbounds %struct.Insn, ptr %30, i64 %33
  %35 = load ptr, ptr %3, align 8, !tbaa !9
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %34, ptr align 4 %35, i64 8, i1 false), !tbaa.struct !32
  br label %36

36:                                               ; preds = %29, %22
  br label %37

37:                                               ; preds = %36
  %38 = load ptr, ptr %3, align 8, !tbaa !9
  %39 = getelementptr inbounds %struct.Insn, ptr %38, i32 1
  store ptr %39, ptr %3, align 8, !tbaa !9
  br label %8, !llvm.loop !33

40:                                               ; preds = %8
  call void @llvm.lifetime.start.p0(i64 4, ptr %7) #8
  store i32 0, ptr %7, align 4, !tbaa !5
  br label %41

41:                                               ; preds = %71, %40
  %42 = load i32, ptr %7, align 4, !tbaa !5
  %43 = load i32, ptr %6, align 4, !tbaa !5
  %44 = icmp slt i32 %42, %43
  br i1 %44, label %46, label %45

45:                                               ; preds = %41
  call void @llvm.lifetime.end.p0(i64 4, ptr %7) #8
  br label %74

46:                                               ; preds = %41
  %47 = load ptr, ptr %4, align 8, !tbaa !9
  %48 = load i32, ptr %7, align 4, !tbaa !5
  %49 = sext i32 %48 to i64
  %50 = getelementptr inbounds %struct.Insn, ptr %47, i64 %49
  %51 = getelementptr inbounds %struct.Insn, ptr %50, i32 0, i32 0
  %52 = load i8, ptr %51, align 4, !tbaa !29
  %53 = zext i8 %52 to i32
  %54 = icmp sge i32 %53, 23
  br i1 %54, label %55, label %70

55:                                               ; preds = %46
  %56 = load ptr, ptr %4, align 8, !tbaa !9
  %57 = load i32, ptr %7, align 4, !tbaa !5
  %58 = sext i32 %57 to i64
  %59 = getelementptr inbounds %struct.Insn, ptr %56, i64 %58
  %60 = getelementptr inbounds %struct.Insn, ptr %59, i32 0, i32 4
  %61 = load i32, ptr %60, align 4, !tbaa !31
  %62 = sext i32 %61 to i64
  %63 = getelementptr inbounds [8 x i32], ptr %5, i64 0, i64 %62
  %64 = load i32, ptr %63, align 4, !tbaa !5
  %65 = load ptr, ptr %4, align 8, !tbaa !9
  %66 = load i32, ptr %7, align 4, !tbaa !5
  %67 = sext i32 %66 to i64
  %68 = getelementptr inbounds %struct.Insn, ptr %65, i64 %67
  %69 = getelementptr inbounds %struct.Insn, ptr %68, i32 0, i32 4
  store i32 %64, ptr %69, align 4, !tbaa !31
  br label %70

70:                                               ; preds = %55, %46
  br label %71

71:                                               ; preds = %70
  %72 = load i32, ptr %7, align 4, !tbaa !5
  %73 = add nsw i32 %72, 1
  store i32 %73, ptr %7, align 4, !tbaa !5
  br label %41, !llvm.loop !34

74:                                               ; preds = %45
  call void @llvm.lifetime.end.p0(i64 4, ptr %6) #8
  call void @llvm.lifetime.end.p0(i64 32, ptr %5) #8
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: nounwind uwtable
define internal i64 @run(ptr noundef %0, ptr noundef %1, i64 noundef %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  store ptr %0, ptr %4, align 8, !tbaa !9
  store ptr %1, ptr %5, align 8, !tbaa !9
  store i64 %2, ptr %6, align 8, !tbaa !11
  %11 = load ptr, ptr %5, align 8, !tbaa !9
  store ptr %11, ptr %7, align 8, !tbaa !9
  %12 = load ptr, ptr %4, align 8, !tbaa !9
  %13 = getelementptr inbounds %struct.Machine, ptr %12, i32 0, i32 0
  %14 = getelementptr inbounds [1040 x i32], ptr %13, i64 0, i64 0
  store ptr %14, ptr %8, align 8, !tbaa !9
  store i32 0, ptr %10, align 4, !tbaa !5
  %15 = load ptr, ptr %7, align 8, !tbaa !9
  %16 = getelementptr inbounds %struct.Insn, ptr %15, i32 0, i32 0
  %17 = load i8, ptr %16, align 4, !tbaa !29
  %18 = zext i8 %17 to i64
  %19 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %18
  %20 = load ptr, ptr %19, align 8, !tbaa !9
  br label %23

21:                                               ; preds = %23
  %22 = load i64, ptr %6, align 8, !tbaa !11
  ret i64 %22

23:                                               ; preds = %1055, %1012, %983, %945, %907, %865, %822, %807, %777, %762, %740, %725, %703, %688, %659, %644, %615, %600, %571, %556, %524, %513, %492, %471, %442, %413, %385, %357, %329, %301, %251, %219, %187, %155, %123, %91, %59, %39, %3
  %24 = phi ptr [ %20, %3 ], [ %47, %39 ], [ %67, %59 ], [ %99, %91 ], [ %131, %123 ], [ %163, %155 ], [ %195, %187 ], [ %227, %219 ], [ %259, %251 ], [ %309, %301 ], [ %337, %329 ], [ %365, %357 ], [ %393, %385 ], [ %421, %413 ], [ %450, %442 ], [ %479, %471 ], [ %500, %492 ], [ %521, %513 ], [ %536, %524 ], [ %568, %556 ], [ %579, %571 ], [ %612, %600 ], [ %623, %615 ], [ %656, %644 ], [ %667, %659 ], [ %700, %688 ], [ %711, %703 ], [ %737, %725 ], [ %748, %740 ], [ %774, %762 ], [ %785, %777 ], [ %819, %807 ], [ %830, %822 ], [ %873, %865 ], [ %915, %907 ], [ %953, %945 ], [ %991, %983 ], [ %1024, %1012 ], [ %1063, %1055 ]
  indirectbr ptr %24, [label %21, label %25, label %49, label %69, label %101, label %133, label %833, label %875, label %165, label %197, label %229, label %261, label %311, label %339, label %367, label %395, label %423, label %452, label %917, label %955, label %481, label %502, label %1026, label %523, label %538, label %582, label %626, label %670, label %714, label %751, label %788, label %993]

25:                                               ; preds = %23
  %26 = load ptr, ptr %8, align 8, !tbaa !9
  %27 = load ptr, ptr %7, align 8, !tbaa !9
  %28 = getelementptr inbounds %struct.Insn, ptr %27, i32 0, i32 2
  %29 = load i8, ptr %28, align 2, !tbaa !35
  %30 = zext i8 %29 to i64
  %31 = getelementptr inbounds i32, ptr %26, i64 %30
  %32 = load i32, ptr %31, align 4, !tbaa !5
  %33 = load ptr, ptr %8, align 8, !tbaa !9
  %34 = load ptr, ptr %7, align 8, !tbaa !9
  %35 = getelementptr inbounds %struct.Insn, ptr %34, i32 0, i32 1
  %36 = load i8, ptr %35, align 1, !tbaa !36
  %37 = zext i8 %36 to i64
  %38 = getelementptr inbounds i32, ptr %33, i64 %37
  store i32 %32, ptr %38, align 4, !tbaa !5
  br label %39

39:                                               ; preds = %25
  %40 = load ptr, ptr %7, align 8, !tbaa !9
  %41 = getelementptr inbounds %struct.Insn, ptr %40, i32 1
  store ptr %41, ptr %7, align 8, !tbaa !9
  %42 = load ptr, ptr %7, align 8, !tbaa !9
  %43 = getelementptr inbounds %struct.Insn, ptr %42, i32 0, i32 0
  %44 = load i8, ptr %43, align 4, !tbaa !29
  %45 = zext i8 %44 to i64
  %46 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %45
  %47 = load ptr, ptr %46, align 8, !tbaa !9
  br label %23

48:                                               ; No predecessors!
  br label %49

49:                                               ; preds = %48, %23
  %50 = load ptr, ptr %7, align 8, !tbaa !9
  %51 = getelementptr inbounds %struct.Insn, ptr %50, i32 0, i32 4
  %52 = load i32, ptr %51, align 4, !tbaa !31
  %53 = load ptr, ptr %8, align 8, !tbaa !9
  %54 = load ptr, ptr %7, align 8, !tbaa !9
  %55 = getelementptr inbounds %struct.Insn, ptr %54, i32 0, i32 1
  %56 = load i8, ptr %55, align 1, !tbaa !36
  %57 = zext i8 %56 to i64
  %58 = getelementptr inbounds i32, ptr %53, i64 %57
  store i32 %52, ptr %58, align 4, !tbaa !5
  br label %59

59:                                               ; preds = %49
  %60 = load ptr, ptr %7, align 8, !tbaa !9
  %61 = getelementptr inbounds %struct.Insn, ptr %60, i32 1
  store ptr %61, ptr %7, align 8, !tbaa !9
  %62 = load ptr, ptr %7, align 8, !tbaa !9
  %63 = getelementptr inbounds %struct.Insn, ptr %62, i32 0, i32 0
  %64 = load i8, ptr %63, align 4, !tbaa !29
  %65 = zext i8 %64 to i64
  %66 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %65
  %67 = load ptr, ptr %66, align 8, !tbaa !9
  br label %23

68:                                               ; No predecessors!
  br label %69

69:                                               ; preds = %68, %23
  %70 = load ptr, ptr %8, align 8, !tbaa !9
  %71 = load ptr, ptr %7, align 8, !tbaa !9
  %72 = getelementptr inbounds %struct.Insn, ptr %71, i32 0, i32 2
  %73 = load i8, ptr %72, align 2, !tbaa !35
  %74 = zext i8 %73 to i64
  %75 = getelementptr inbounds i32, ptr %70, i64 %74
  %76 = load i32, ptr %75, align 4, !tbaa !5
  %77 = load ptr, ptr %8, align 8, !tbaa !9
  %78 = load ptr, ptr %7, align 8, !tbaa !9
  %79 = getelementptr inbounds %struct.Insn, ptr %78, i32 0, i32 3
  %80 = load i8, ptr %79, align 1, !tbaa !37
  %81 = zext i8 %80 to i64
  %82 = getelementptr inbounds i32, ptr %77, i64 %81
  %83 = load i32, ptr %82, align 4, !tbaa !5
  %84 = add i32 %76, %83
  %85 = load ptr, ptr %8, align 8, !tbaa !9
  %86 = load ptr, ptr %7, align 8, !tbaa !9
  %87 = getelementptr inbounds %struct.Insn, ptr %86, i32 0, i32 1
  %88 = load i8, ptr %87, align 1, !tbaa !36
  %89 = zext i8 %88 to i64
  %90 = getelementptr inbounds i32, ptr %85, i64 %89
  store i32 %84, ptr %90, align 4, !tbaa !5
  br label %91

91:                                               ; preds = %69
  %92 = load ptr, ptr %7, align 8, !tbaa !9
  %93 = getelementptr inbounds %struct.Insn, ptr %92, i32 1
  store ptr %93, ptr %7, align 8, !tbaa !9
  %94 = load ptr, ptr %7, align 8, !tbaa !9
  %95 = getelementptr inbounds %struct.Insn, ptr %94, i32 0, i32 0
  %96 = load i8, ptr %95, align 4, !tbaa !29
  %97 = zext i8 %96 to i64
  %98 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %97
  %99 = load ptr, ptr %98, align 8, !tbaa !9
  br label %23

100:                                              ; No predecessors!
  br label %101

101:                                              ; preds = %100, %23
  %102 = load ptr, ptr %8, align 8, !tbaa !9
  %103 = load ptr, ptr %7, align 8, !tbaa !9
  %104 = getelementptr inbounds %struct.Insn, ptr %103, i32 0, i32 2
  %105 = load i8, ptr %104, align 2, !tbaa !35
  %106 = zext i8 %105 to i64
  %107 = getelementptr inbounds i32, ptr %102, i64 %106
  %108 = load i32, ptr %107, align 4, !tbaa !5
  %109 = load ptr, ptr %8, align 8, !tbaa !9
  %110 = load ptr, ptr %7, align 8, !tbaa !9
  %111 = getelementptr inbounds %struct.Insn, ptr %110, i32 0, i32 3
  %112 = load i8, ptr %111, align 1, !tbaa !37
  %113 = zext i8 %112 to i64
  %114 = getelementptr inbounds i32, ptr %109, i64 %113
  %115 = load i32, ptr %114, align 4, !tbaa !5
  %116 = sub i32 %108, %115
  %117 = load ptr, ptr %8, align 8, !tbaa !9
  %118 = load ptr, ptr %7, align 8, !tbaa !9
  %119 = getelementptr inbounds %struct.Insn, ptr %118, i32 0, i32 1
  %120 = load i8, ptr %119, align 1, !tbaa !36
  %121 = zext i8 %120 to i64
  %122 = getelementptr inbounds i32, ptr %117, i64 %121
  store i32 %116, ptr %122, align 4, !tbaa !5
  br label %123

123:                                              ; preds = %101
  %124 = load ptr, ptr %7, align 8, !tbaa !9
  %125 = getelementptr inbounds %struct.Insn, ptr %124, i32 1
  store ptr %125, ptr %7, align 8, !tbaa !9
  %126 = load ptr, ptr %7, align 8, !tbaa !9
  %127 = getelementptr inbounds %struct.Insn, ptr %126, i32 0, i32 0
  %128 = load i8, ptr %127, align 4, !tbaa !29
  %129 = zext i8 %128 to i64
  %130 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %129
  %131 = load ptr, ptr %130, align 8, !tbaa !9
  br label %23

132:                                              ; No predecessors!
  br label %133

133:                                              ; preds = %132, %23
  %134 = load ptr, ptr %8, align 8, !tbaa !9
  %135 = load ptr, ptr %7, align 8, !tbaa !9
  %136 = getelementptr inbounds %struct.Insn, ptr %135, i32 0, i32 2
  %137 = load i8, ptr %136, align 2, !tbaa !35
  %138 = zext i8 %137 to i64
  %139 = getelementptr inbounds i32, ptr %134, i64 %138
  %140 = load i32, ptr %139, align 4, !tbaa !5
  %141 = load ptr, ptr %8, align 8, !tbaa !9
  %142 = load ptr, ptr %7, align 8, !tbaa !9
  %143 = getelementptr inbounds %struct.Insn, ptr %142, i32 0, i32 3
  %144 = load i8, ptr %143, align 1, !tbaa !37
  %145 = zext i8 %144 to i64
  %146 = getelementptr inbounds i32, ptr %141, i64 %145
  %147 = load i32, ptr %146, align 4, !tbaa !5
  %148 = mul i32 %140, %147
  %149 = load ptr, ptr %8, align 8, !tbaa !9
  %150 = load ptr, ptr %7, align 8, !tbaa !9
  %151 = getelementptr inbounds %struct.Insn, ptr %150, i32 0, i32 1
  %152 = load i8, ptr %151, align 1, !tbaa !36
  %153 = zext i8 %152 to i64
  %154 = getelementptr inbounds i32, ptr %149, i64 %153
  store i32 %148, ptr %154, align 4, !tbaa !5
  br label %155

155:                                              ; preds = %133
  %156 = load ptr, ptr %7, align 8, !tbaa !9
  %157 = getelementptr inbounds %struct.Insn, ptr %156, i32 1
  store ptr %157, ptr %7, align 8, !tbaa !9
  %158 = load ptr, ptr %7, align 8, !tbaa !9
  %159 = getelementptr inbounds %struct.Insn, ptr %158, i32 0, i32 0
  %160 = load i8, ptr %159, align 4, !tbaa !29
  %161 = zext i8 %160 to i64
  %162 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %161
  %163 = load ptr, ptr %162, align 8, !tbaa !9
  br label %23

164:                                              ; No predecessors!
  br label %165

165:                                              ; preds = %164, %23
  %166 = load ptr, ptr %8, align 8, !tbaa !9
  %167 = load ptr, ptr %7, align 8, !tbaa !9
  %168 = getelementptr inbounds %struct.Insn, ptr %167, i32 0, i32 2
  %169 = load i8, ptr %168, align 2, !tbaa !35
  %170 = zext i8 %169 to i64
  %171 = getelementptr inbounds i32, ptr %166, i64 %170
  %172 = load i32, ptr %171, align 4, !tbaa !5
  %173 = load ptr, ptr %8, align 8, !tbaa !9
  %174 = load ptr, ptr %7, align 8, !tbaa !9
  %175 = getelementptr inbounds %struct.Insn, ptr %174, i32 0, i32 3
  %176 = load i8, ptr %175, align 1, !tbaa !37
  %177 = zext i8 %176 to i64
  %178 = getelementptr inbounds i32, ptr %173, i64 %177
  %179 = load i32, ptr %178, align 4, !tbaa !5
  %180 = and i32 %172, %179
  %181 = load ptr, ptr %8, align 8, !tbaa !9
  %182 = load ptr, ptr %7, align 8, !tbaa !9
  %183 = getelementptr inbounds %struct.Insn, ptr %182, i32 0, i32 1
  %184 = load i8, ptr %183, align 1, !tbaa !36
  %185 = zext i8 %184 to i64
  %186 = getelementptr inbounds i32, ptr %181, i64 %185
  store i32 %180, ptr %186, align 4, !tbaa !5
  br label %187

187:                                              ; preds = %165
  %188 = load ptr, ptr %7, align 8, !tbaa !9
  %189 = getelementptr inbounds %struct.Insn, ptr %188, i32 1
  store ptr %189, ptr %7, align 8, !tbaa !9
  %190 = load ptr, ptr %7, align 8, !tbaa !9
  %191 = getelementptr inbounds %struct.Insn, ptr %190, i32 0, i32 0
  %192 = load i8, ptr %191, align 4, !tbaa !29
  %193 = zext i8 %192 to i64
  %194 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %193
  %195 = load ptr, ptr %194, align 8, !tbaa !9
  br label %23

196:                                              ; No predecessors!
  br label %197

197:                                              ; preds = %196, %23
  %198 = load ptr, ptr %8, align 8, !tbaa !9
  %199 = load ptr, ptr %7, align 8, !tbaa !9
  %200 = getelementptr inbounds %struct.Insn, ptr %199, i32 0, i32 2
  %201 = load i8, ptr %200, align 2, !tbaa !35
  %202 = zext i8 %201 to i64
  %203 = getelementptr inbounds i32, ptr %198, i64 %202
  %204 = load i32, ptr %203, align 4, !tbaa !5
  %205 = load ptr, ptr %8, align 8, !tbaa !9
  %206 = load ptr, ptr %7, align 8, !tbaa !9
  %207 = getelementptr inbounds %struct.Insn, ptr %206, i32 0, i32 3
  %208 = load i8, ptr %207, align 1, !tbaa !37
  %209 = zext i8 %208 to i64
  %210 = getelementptr inbounds i32, ptr %205, i64 %209
  %211 = load i32, ptr %210, align 4, !tbaa !5
  %212 = or i32 %204, %211
  %213 = load ptr, ptr %8, align 8, !tbaa !9
  %214 = load ptr, ptr %7, align 8, !tbaa !9
  %215 = getelementptr inbounds %struct.Insn, ptr %214, i32 0, i32 1
  %216 = load i8, ptr %215, align 1, !tbaa !36
  %217 = zext i8 %216 to i64
  %218 = getelementptr inbounds i32, ptr %213, i64 %217
  store i32 %212, ptr %218, align 4, !tbaa !5
  br label %219

219:                                              ; preds = %197
  %220 = load ptr, ptr %7, align 8, !tbaa !9
  %221 = getelementptr inbounds %struct.Insn, ptr %220, i32 1
  store ptr %221, ptr %7, align 8, !tbaa !9
  %222 = load ptr, ptr %7, align 8, !tbaa !9
  %223 = getelementptr inbounds %struct.Insn, ptr %222, i32 0, i32 0
  %224 = load i8, ptr %223, align 4, !tbaa !29
  %225 = zext i8 %224 to i64
  %226 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %225
  %227 = load ptr, ptr %226, align 8, !tbaa !9
  br label %23

228:                                              ; No predecessors!
  br label %229

229:                                              ; preds = %228, %23
  %230 = load ptr, ptr %8, align 8, !tbaa !9
  %231 = load ptr, ptr %7, align 8, !tbaa !9
  %232 = getelementptr inbounds %struct.Insn, ptr %231, i32 0, i32 2
  %233 = load i8, ptr %232, align 2, !tbaa !35
  %234 = zext i8 %233 to i64
  %235 = getelementptr inbounds i32, ptr %230, i64 %234
  %236 = load i32, ptr %235, align 4, !tbaa !5
  %237 = load ptr, ptr %8, align 8, !tbaa !9
  %238 = load ptr, ptr %7, align 8, !tbaa !9
  %239 = getelementptr inbounds %struct.Insn, ptr %238, i32 0, i32 3
  %240 = load i8, ptr %239, align 1, !tbaa !37
  %241 = zext i8 %240 to i64
  %242 = getelementptr inbounds i32, ptr %237, i64 %241
  %243 = load i32, ptr %242, align 4, !tbaa !5
  %244 = xor i32 %236, %243
  %245 = load ptr, ptr %8, align 8, !tbaa !9
  %246 = load ptr, ptr %7, align 8, !tbaa !9
  %247 = getelementptr inbounds %struct.Insn, ptr %246, i32 0, i32 1
  %248 = load i8, ptr %247, align 1, !tbaa !36
  %249 = zext i8 %248 to i64
  %250 = getelementptr inbounds i32, ptr %245, i64 %249
  store i32 %244, ptr %250, align 4, !tbaa !5
  br label %251

251:                                              ; preds = %229
  %252 = load ptr, ptr %7, align 8, !tbaa !9
  %253 = getelementptr inbounds %struct.Insn, ptr %252, i32 1
  store ptr %253, ptr %7, align 8, !tbaa !9
  %254 = load ptr, ptr %7, align 8, !tbaa !9
  %255 = getelementptr inbounds %struct.Insn, ptr %254, i32 0, i32 0
  %256 = load i8, ptr %255, align 4, !tbaa !29
  %257 = zext i8 %256 to i64
  %258 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %257
  %259 = load ptr, ptr %258, align 8, !tbaa !9
  br label %23

260:                                              ; No predecessors!
  br label %261

261:                                              ; preds = %260, %23
  %262 = load ptr, ptr %8, align 8, !tbaa !9
  %263 = load ptr, ptr %7, align 8, !tbaa !9
  %264 = getelementptr inbounds %struct.Insn, ptr %263, i32 0, i32 2
  %265 = load i8, ptr %264, align 2, !tbaa !35
  %266 = zext i8 %265 to i64
  %267 = getelementptr inbounds i32, ptr %262, i64 %266
  %268 = load i32, ptr %267, align 4, !tbaa !5
  %269 = load ptr, ptr %8, align 8, !tbaa !9
  %270 = load ptr, ptr %7, align 8, !tbaa !9
  %271 = getelementptr inbounds %struct.Insn, ptr %270, i32 0, i32 3
  %272 = load i8, ptr %271, align 1, !tbaa !37
  %273 = zext i8 %272 to i64
  %274 = getelementptr inbounds i32, ptr %269, i64 %273
  %275 = load i32, ptr %274, align 4, !tbaa !5
  %276 = icmp ugt i32 %268, %275
  br i1 %276, label %277, label %285

277:                                              ; preds = %261
  %278 = load ptr, ptr %8, align 8, !tbaa !9
  %279 = load ptr, ptr %7, align 8, !tbaa !9
  %280 = getelementptr inbounds %struct.Insn, ptr %279, i32 0, i32 2
  %281 = load i8, ptr %280, align 2, !tbaa !35
  %282 = zext i8 %281 to i64
  %283 = getelementptr inbounds i32, ptr %278, i64 %282
  %284 = load i32, ptr %283, align 4, !tbaa !5
  br label %293

285:                                              ; preds = %261
  %286 = load ptr, ptr %8, align 8, !tbaa !9
  %287 = load ptr, ptr %7, align 8, !tbaa !9
  %288 = getelementptr inbounds %struct.Insn, ptr %287, i32 0, i32 3
  %289 = load i8, ptr %288, align 1, !tbaa !37
  %290 = zext i8 %289 to i64
  %291 = getelementptr inbounds i32, ptr %286, i64 %290
  %292 = load i32, ptr %291, align 4, !tbaa !5
  br label %293

293:                                              ; preds = %285, %277
  %294 = phi i32 [ %284, %277 ], [ %292, %285 ]
  %295 = load ptr, ptr %8, align 8, !tbaa !9
  %296 = load ptr, ptr %7, align 8, !tbaa !9
  %297 = getelementptr inbounds %struct.Insn, ptr %296, i32 0, i32 1
  %298 = load i8, ptr %297, align 1, !tbaa !36
  %299 = zext i8 %298 to i64
  %300 = getelementptr inbounds i32, ptr %295, i64 %299
  store i32 %294, ptr %300, align 4, !tbaa !5
  br label %301

301:                                              ; preds = %293
  %302 = load ptr, ptr %7, align 8, !tbaa !9
  %303 = getelementptr inbounds %struct.Insn, ptr %302, i32 1
  store ptr %303, ptr %7, align 8, !tbaa !9
  %304 = load ptr, ptr %7, align 8, !tbaa !9
  %305 = getelementptr inbounds %struct.Insn, ptr %304, i32 0, i32 0
  %306 = load i8, ptr %305, align 4, !tbaa !29
  %307 = zext i8 %306 to i64
  %308 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %307
  %309 = load ptr, ptr %308, align 8, !tbaa !9
  br label %23

310:                                              ; No predecessors!
  br label %311

311:                                              ; preds = %310, %23
  %312 = load ptr, ptr %8, align 8, !tbaa !9
  %313 = load ptr, ptr %7, align 8, !tbaa !9
  %314 = getelementptr inbounds %struct.Insn, ptr %313, i32 0, i32 2
  %315 = load i8, ptr %314, align 2, !tbaa !35
  %316 = zext i8 %315 to i64
  %317 = getelementptr inbounds i32, ptr %312, i64 %316
  %318 = load i32, ptr %317, align 4, !tbaa !5
  %319 = load ptr, ptr %7, align 8, !tbaa !9
  %320 = getelementptr inbounds %struct.Insn, ptr %319, i32 0, i32 4
  %321 = load i32, ptr %320, align 4, !tbaa !31
  %322 = add i32 %318, %321
  %323 = load ptr, ptr %8, align 8, !tbaa !9
  %324 = load ptr, ptr %7, align 8, !tbaa !9
  %325 = getelementptr inbounds %struct.Insn, ptr %324, i32 0, i32 1
  %326 = load i8, ptr %325, align 1, !tbaa !36
  %327 = zext i8 %326 to i64
  %328 = getelementptr inbounds i32, ptr %323, i64 %327
  store i32 %322, ptr %328, align 4, !tbaa !5
  br label %329

329:                                              ; preds = %311
  %330 = load ptr, ptr %7, align 8, !tbaa !9
  %331 = getelementptr inbounds %struct.Insn, ptr %330, i32 1
  store ptr %331, ptr %7, align 8, !tbaa !9
  %332 = load ptr, ptr %7, align 8, !tbaa !9
  %333 = getelementptr inbounds %struct.Insn, ptr %332, i32 0, i32 0
  %334 = load i8, ptr %333, align 4, !tbaa !29
  %335 = zext i8 %334 to i64
  %336 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %335
  %337 = load ptr, ptr %336, align 8, !tbaa !9
  br label %23

338:                                              ; No predecessors!
  br label %339

339:                                              ; preds = %338, %23
  %340 = load ptr, ptr %8, align 8, !tbaa !9
  %341 = load ptr, ptr %7, align 8, !tbaa !9
  %342 = getelementptr inbounds %struct.Insn, ptr %341, i32 0, i32 2
  %343 = load i8, ptr %342, align 2, !tbaa !35
  %344 = zext i8 %343 to i64
  %345 = getelementptr inbounds i32, ptr %340, i64 %344
  %346 = load i32, ptr %345, align 4, !tbaa !5
  %347 = load ptr, ptr %7, align 8, !tbaa !9
  %348 = getelementptr inbounds %struct.Insn, ptr %347, i32 0, i32 4
  %349 = load i32, ptr %348, align 4, !tbaa !31
  %350 = mul i32 %346, %349
  %351 = load ptr, ptr %8, align 8, !tbaa !9
  %352 = load ptr, ptr %7, align 8, !tbaa !9
  %353 = getelementptr inbounds %struct.Insn, ptr %352, i32 0, i32 1
  %354 = load i8, ptr %353, align 1, !tbaa !36
  %355 = zext i8 %354 to i64
  %356 = getelementptr inbounds i32, ptr %351, i64 %355
  store i32 %350, ptr %356, align 4, !tbaa !5
  br label %357

357:                                              ; preds = %339
  %358 = load ptr, ptr %7, align 8, !tbaa !9
  %359 = getelementptr inbounds %struct.Insn, ptr %358, i32 1
  store ptr %359, ptr %7, align 8, !tbaa !9
  %360 = load ptr, ptr %7, align 8, !tbaa !9
  %361 = getelementptr inbounds %struct.Insn, ptr %360, i32 0, i32 0
  %362 = load i8, ptr %361, align 4, !tbaa !29
  %363 = zext i8 %362 to i64
  %364 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %363
  %365 = load ptr, ptr %364, align 8, !tbaa !9
  br label %23

366:                                              ; No predecessors!
  br label %367

367:                                              ; preds = %366, %23
  %368 = load ptr, ptr %8, align 8, !tbaa !9
  %369 = load ptr, ptr %7, align 8, !tbaa !9
  %370 = getelementptr inbounds %struct.Insn, ptr %369, i32 0, i32 2
  %371 = load i8, ptr %370, align 2, !tbaa !35
  %372 = zext i8 %371 to i64
  %373 = getelementptr inbounds i32, ptr %368, i64 %372
  %374 = load i32, ptr %373, align 4, !tbaa !5
  %375 = load ptr, ptr %7, align 8, !tbaa !9
  %376 = getelementptr inbounds %struct.Insn, ptr %375, i32 0, i32 4
  %377 = load i32, ptr %376, align 4, !tbaa !31
  %378 = and i32 %374, %377
  %379 = load ptr, ptr %8, align 8, !tbaa !9
  %380 = load ptr, ptr %7, align 8, !tbaa !9
  %381 = getelementptr inbounds %struct.Insn, ptr %380, i32 0, i32 1
  %382 = load i8, ptr %381, align 1, !tbaa !36
  %383 = zext i8 %382 to i64
  %384 = getelementptr inbounds i32, ptr %379, i64 %383
  store i32 %378, ptr %384, align 4, !tbaa !5
  br label %385

385:                                              ; preds = %367
  %386 = load ptr, ptr %7, align 8, !tbaa !9
  %387 = getelementptr inbounds %struct.Insn, ptr %386, i32 1
  store ptr %387, ptr %7, align 8, !tbaa !9
  %388 = load ptr, ptr %7, align 8, !tbaa !9
  %389 = getelementptr inbounds %struct.Insn, ptr %388, i32 0, i32 0
  %390 = load i8, ptr %389, align 4, !tbaa !29
  %391 = zext i8 %390 to i64
  %392 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %391
  %393 = load ptr, ptr %392, align 8, !tbaa !9
  br label %23

394:                                              ; No predecessors!
  br label %395

395:                                              ; preds = %394, %23
  %396 = load ptr, ptr %8, align 8, !tbaa !9
  %397 = load ptr, ptr %7, align 8, !tbaa !9
  %398 = getelementptr inbounds %struct.Insn, ptr %397, i32 0, i32 2
  %399 = load i8, ptr %398, align 2, !tbaa !35
  %400 = zext i8 %399 to i64
  %401 = getelementptr inbounds i32, ptr %396, i64 %400
  %402 = load i32, ptr %401, align 4, !tbaa !5
  %403 = load ptr, ptr %7, align 8, !tbaa !9
  %404 = getelementptr inbounds %struct.Insn, ptr %403, i32 0, i32 4
  %405 = load i32, ptr %404, align 4, !tbaa !31
  %406 = xor i32 %402, %405
  %407 = load ptr, ptr %8, align 8, !tbaa !9
  %408 = load ptr, ptr %7, align 8, !tbaa !9
  %409 = getelementptr inbounds %struct.Insn, ptr %408, i32 0, i32 1
  %410 = load i8, ptr %409, align 1, !tbaa !36
  %411 = zext i8 %410 to i64
  %412 = getelementptr inbounds i32, ptr %407, i64 %411
  store i32 %406, ptr %412, align 4, !tbaa !5
  br label %413

413:                                              ; preds = %395
  %414 = load ptr, ptr %7, align 8, !tbaa !9
  %415 = getelementptr inbounds %struct.Insn, ptr %414, i32 1
  store ptr %415, ptr %7, align 8, !tbaa !9
  %416 = load ptr, ptr %7, align 8, !tbaa !9
  %417 = getelementptr inbounds %struct.Insn, ptr %416, i32 0, i32 0
  %418 = load i8, ptr %417, align 4, !tbaa !29
  %419 = zext i8 %418 to i64
  %420 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %419
  %421 = load ptr, ptr %420, align 8, !tbaa !9
  br label %23

422:                                              ; No predecessors!
  br label %423

423:                                              ; preds = %422, %23
  %424 = load ptr, ptr %8, align 8, !tbaa !9
  %425 = load ptr, ptr %7, align 8, !tbaa !9
  %426 = getelementptr inbounds %struct.Insn, ptr %425, i32 0, i32 2
  %427 = load i8, ptr %426, align 2, !tbaa !35
  %428 = zext i8 %427 to i64
  %429 = getelementptr inbounds i32, ptr %424, i64 %428
  %430 = load i32, ptr %429, align 4, !tbaa !5
  %431 = load ptr, ptr %7, align 8, !tbaa !9
  %432 = getelementptr inbounds %struct.Insn, ptr %431, i32 0, i32 4
  %433 = load i32, ptr %432, align 4, !tbaa !31
  %434 = and i32 %433, 31
  %435 = shl i32 %430, %434
  %436 = load ptr, ptr %8, align 8, !tbaa !9
  %437 = load ptr, ptr %7, align 8, !tbaa !9
  %438 = getelementptr inbounds %struct.Insn, ptr %437, i32 0, i32 1
  %439 = load i8, ptr %438, align 1, !tbaa !36
  %440 = zext i8 %439 to i64
  %441 = getelementptr inbounds i32, ptr %436, i64 %440
  store i32 %435, ptr %441, align 4, !tbaa !5
  br label %442

442:                                              ; preds = %423
  %443 = load ptr, ptr %7, align 8, !tbaa !9
  %444 = getelementptr inbounds %struct.Insn, ptr %443, i32 1
  store ptr %444, ptr %7, align 8, !tbaa !9
  %445 = load ptr, ptr %7, align 8, !tbaa !9
  %446 = getelementptr inbounds %struct.Insn, ptr %445, i32 0, i32 0
  %447 = load i8, ptr %446, align 4, !tbaa !29
  %448 = zext i8 %447 to i64
  %449 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %448
  %450 = load ptr, ptr %449, align 8, !tbaa !9
  br label %23

451:                                              ; No predecessors!
  br label %452

452:                                              ; preds = %451, %23
  %453 = load ptr, ptr %8, align 8, !tbaa !9
  %454 = load ptr, ptr %7, align 8, !tbaa !9
  %455 = getelementptr inbounds %struct.Insn, ptr %454, i32 0, i32 2
  %456 = load i8, ptr %455, align 2, !tbaa !35
  %457 = zext i8 %456 to i64
  %458 = getelementptr inbounds i32, ptr %453, i64 %457
  %459 = load i32, ptr %458, align 4, !tbaa !5
  %460 = load ptr, ptr %7, align 8, !tbaa !9
  %461 = getelementptr inbounds %struct.Insn, ptr %460, i32 0, i32 4
  %462 = load i32, ptr %461, align 4, !tbaa !31
  %463 = and i32 %462, 31
  %464 = lshr i32 %459, %463
  %465 = load ptr, ptr %8, align 8, !tbaa !9
  %466 = load ptr, ptr %7, align 8, !tbaa !9
  %467 = getelementptr inbounds %struct.Insn, ptr %466, i32 0, i32 1
  %468 = load i8, ptr %467, align 1, !tbaa !36
  %469 = zext i8 %468 to i64
  %470 = getelementptr inbounds i32, ptr %465, i64 %469
  store i32 %464, ptr %470, align 4, !tbaa !5
  br label %471

471:                                              ; preds = %452
  %472 = load ptr, ptr %7, align 8, !tbaa !9
  %473 = getelementptr inbounds %struct.Insn, ptr %472, i32 1
  store ptr %473, ptr %7, align 8, !tbaa !9
  %474 = load ptr, ptr %7, align 8, !tbaa !9
  %475 = getelementptr inbounds %struct.Insn, ptr %474, i32 0, i32 0
  %476 = load i8, ptr %475, align 4, !tbaa !29
  %477 = zext i8 %476 to i64
  %478 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %477
  %479 = load ptr, ptr %478, align 8, !tbaa !9
  br label %23

480:                                              ; No predecessors!
  br label %481

481:                                              ; preds = %480, %23
  %482 = load ptr, ptr %7, align 8, !tbaa !9
  %483 = getelementptr inbounds %struct.Insn, ptr %482, i32 0, i32 4
  %484 = load i32, ptr %483, align 4, !tbaa !31
  %485 = call i32 @rnd_below(i32 noundef %484)
  %486 = load ptr, ptr %8, align 8, !tbaa !9
  %487 = load ptr, ptr %7, align 8, !tbaa !9
  %488 = getelementptr inbounds %struct.Insn, ptr %487, i32 0, i32 1
  %489 = load i8, ptr %488, align 1, !tbaa !36
  %490 = zext i8 %489 to i64
  %491 = getelementptr inbounds i32, ptr %486, i64 %490
  store i32 %485, ptr %491, align 4, !tbaa !5
  br label %492

492:                                              ; preds = %481
  %493 = load ptr, ptr %7, align 8, !tbaa !9
  %494 = getelementptr inbounds %struct.Insn, ptr %493, i32 1
  store ptr %494, ptr %7, align 8, !tbaa !9
  %495 = load ptr, ptr %7, align 8, !tbaa !9
  %496 = getelementptr inbounds %struct.Insn, ptr %495, i32 0, i32 0
  %497 = load i8, ptr %496, align 4, !tbaa !29
  %498 = zext i8 %497 to i64
  %499 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %498
  %500 = load ptr, ptr %499, align 8, !tbaa !9
  br label %23

501:                                              ; No predecessors!
  br label %502

502:                                              ; preds = %501, %23
  %503 = load i64, ptr %6, align 8, !tbaa !11
  %504 = load ptr, ptr %8, align 8, !tbaa !9
  %505 = load ptr, ptr %7, align 8, !tbaa !9
  %506 = getelementptr inbounds %struct.Insn, ptr %505, i32 0, i32 1
  %507 = load i8, ptr %506, align 1, !tbaa !36
  %508 = zext i8 %507 to i64
  %509 = getelementptr inbounds i32, ptr %504, i64 %508
  %510 = load i32, ptr %509, align 4, !tbaa !5
  %511 = zext i32 %510 to i64
  %512 = call i64 @mix(i64 noundef %503, i64 noundef %511)
  store i64 %512, ptr %6, align 8, !tbaa !11
  br label %513

513:                                              ; preds = %502
  %514 = load ptr, ptr %7, align 8, !tbaa !9
  %515 = getelementptr inbounds %struct.Insn, ptr %514, i32 1
  store ptr %515, ptr %7, align 8, !tbaa !9
  %516 = load ptr, ptr %7, align 8, !tbaa !9
  %517 = getelementptr inbounds %struct.Insn, ptr %516, i32 0, i32 0
  %518 = load i8, ptr %517, align 4, !tbaa !29
  %519 = zext i8 %518 to i64
  %520 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %519
  %521 = load ptr, ptr %520, align 8, !tbaa !9
  br label %23

522:                                              ; No predecessors!
  br label %523

523:                                              ; preds = %522, %23
  br label %524

524:                                              ; preds = %523
  %525 = load ptr, ptr %5, align 8, !tbaa !9
  %526 = load ptr, ptr %7, align 8, !tbaa !9
  %527 = getelementptr inbounds %struct.Insn, ptr %526, i32 0, i32 4
  %528 = load i32, ptr %527, align 4, !tbaa !31
  %529 = sext i32 %528 to i64
  %530 = getelementptr inbounds %struct.Insn, ptr %525, i64 %529
  store ptr %530, ptr %7, align 8, !tbaa !9
  %531 = load ptr, ptr %7, align 8, !tbaa !9
  %532 = getelementptr inbounds %struct.Insn, ptr %531, i32 0, i32 0
  %533 = load i8, ptr %532, align 4, !tbaa !29
  %534 = zext i8 %533 to i64
  %535 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %534
  %536 = load ptr, ptr %535, align 8, !tbaa !9
  br label %23

537:                                              ; No predecessors!
  br label %538

538:                                              ; preds = %537, %23
  br label %539

539:                                              ; preds = %538
  %540 = load ptr, ptr %8, align 8, !tbaa !9
  %541 = load ptr, ptr %7, align 8, !tbaa !9
  %542 = getelementptr inbounds %struct.Insn, ptr %541, i32 0, i32 1
  %543 = load i8, ptr %542, align 1, !tbaa !36
  %544 = zext i8 %543 to i64
  %545 = getelementptr inbounds i32, ptr %540, i64 %544
  %546 = load i32, ptr %545, align 4, !tbaa !5
  %547 = load ptr, ptr %8, align 8, !tbaa !9
  %548 = load ptr, ptr %7, align 8, !tbaa !9
  %549 = getelementptr inbounds %struct.Insn, ptr %548, i32 0, i32 2
  %550 = load i8, ptr %549, align 2, !tbaa !35
  %551 = zext i8 %550 to i64
  %552 = getelementptr inbounds i32, ptr %547, i64 %551
  %553 = load i32, ptr %552, align 4, !tbaa !5
  %554 = icmp eq i32 %546, %553
  br i1 %554, label %555, label %570

555:                                              ; preds = %539
  br label %556

556:                                              ; preds = %555
  %557 = load ptr, ptr %5, align 8, !tbaa !9
  %558 = load ptr, ptr %7, align 8, !tbaa !9
  %559 = getelementptr inbounds %struct.Insn, ptr %558, i32 0, i32 4
  %560 = load i32, ptr %559, align 4, !tbaa !31
  %561 = sext i32 %560 to i64
  %562 = getelementptr inbounds %struct.Insn, ptr %557, i64 %561
  store ptr %562, ptr %7, align 8, !tbaa !9
  %563 = load ptr, ptr %7, align 8, !tbaa !9
  %564 = getelementptr inbounds %struct.Insn, ptr %563, i32 0, i32 0
  %565 = load i8, ptr %564, align 4, !tbaa !29
  %566 = zext i8 %565 to i64
  %567 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %566
  %568 = load ptr, ptr %567, align 8, !tbaa !9
  br label %23

569:                                              ; No predecessors!
  br label %570

570:                                              ; preds = %569, %539
  br label %571

571:                                              ; preds = %570
  %572 = load ptr, ptr %7, align 8, !tbaa !9
  %573 = getelementptr inbounds %struct.Insn, ptr %572, i32 1
  store ptr %573, ptr %7, align 8, !tbaa !9
  %574 = load ptr, ptr %7, align 8, !tbaa !9
  %575 = getelementptr inbounds %struct.Insn, ptr %574, i32 0, i32 0
  %576 = load i8, ptr %575, align 4, !tbaa !29
  %577 = zext i8 %576 to i64
  %578 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %577
  %579 = load ptr, ptr %578, align 8, !tbaa !9
  br label %23

580:                                              ; No predecessors!
  br label %581

581:                                              ; preds = %580
  br label %582

582:                                              ; preds = %581, %23
  br label %583

583:                                              ; preds = %582
  %584 = load ptr, ptr %8, align 8, !tbaa !9
  %585 = load ptr, ptr %7, align 8, !tbaa !9
  %586 = getelementptr inbounds %struct.Insn, ptr %585, i32 0, i32 1
  %587 = load i8, ptr %586, align 1, !tbaa !36
  %588 = zext i8 %587 to i64
  %589 = getelementptr inbounds i32, ptr %584, i64 %588
  %590 = load i32, ptr %589, align 4, !tbaa !5
  %591 = load ptr, ptr %8, align 8, !tbaa !9
  %592 = load ptr, ptr %7, align 8, !tbaa !9
  %593 = getelementptr inbounds %struct.Insn, ptr %592, i32 0, i32 2
  %594 = load i8, ptr %593, align 2, !tbaa !35
  %595 = zext i8 %594 to i64
  %596 = getelementptr inbounds i32, ptr %591, i64 %595
  %597 = load i32, ptr %596, align 4, !tbaa !5
  %598 = icmp ne i32 %590, %597
  br i1 %598, label %599, label %614

599:                                              ; preds = %583
  br label %600

600:                                              ; preds = %599
  %601 = load ptr, ptr %5, align 8, !tbaa !9
  %602 = load ptr, ptr %7, align 8, !tbaa !9
  %603 = getelementptr inbounds %struct.Insn, ptr %602, i32 0, i32 4
  %604 = load i32, ptr %603, align 4, !tbaa !31
  %605 = sext i32 %604 to i64
  %606 = getelementptr inbounds %struct.Insn, ptr %601, i64 %605
  store ptr %606, ptr %7, align 8, !tbaa !9
  %607 = load ptr, ptr %7, align 8, !tbaa !9
  %608 = getelementptr inbounds %struct.Insn, ptr %607, i32 0, i32 0
  %609 = load i8, ptr %608, align 4, !tbaa !29
  %610 = zext i8 %609 to i64
  %611 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %610
  %612 = load ptr, ptr %611, align 8, !tbaa !9
  br label %23

613:                                              ; No predecessors!
  br label %614

614:                                              ; preds = %613, %583
  br label %615

615:                                              ; preds = %614
  %616 = load ptr, ptr %7, align 8, !tbaa !9
  %617 = getelementptr inbounds %struct.Insn, ptr %616, i32 1
  store ptr %617, ptr %7, align 8, !tbaa !9
  %618 = load ptr, ptr %7, align 8, !tbaa !9
  %619 = getelementptr inbounds %struct.Insn, ptr %618, i32 0, i32 0
  %620 = load i8, ptr %619, align 4, !tbaa !29
  %621 = zext i8 %620 to i64
  %622 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %621
  %623 = load ptr, ptr %622, align 8, !tbaa !9
  br label %23

624:                                              ; No predecessors!
  br label %625

625:                                              ; preds = %624
  br label %626

626:                                              ; preds = %625, %23
  br label %627

627:                                              ; preds = %626
  %628 = load ptr, ptr %8, align 8, !tbaa !9
  %629 = load ptr, ptr %7, align 8, !tbaa !9
  %630 = getelementptr inbounds %struct.Insn, ptr %629, i32 0, i32 1
  %631 = load i8, ptr %630, align 1, !tbaa !36
  %632 = zext i8 %631 to i64
  %633 = getelementptr inbounds i32, ptr %628, i64 %632
  %634 = load i32, ptr %633, align 4, !tbaa !5
  %635 = load ptr, ptr %8, align 8, !tbaa !9
  %636 = load ptr, ptr %7, align 8, !tbaa !9
  %637 = getelementptr inbounds %struct.Insn, ptr %636, i32 0, i32 2
  %638 = load i8, ptr %637, align 2, !tbaa !35
  %639 = zext i8 %638 to i64
  %640 = getelementptr inbounds i32, ptr %635, i64 %639
  %641 = load i32, ptr %640, align 4, !tbaa !5
  %642 = icmp ult i32 %634, %641
  br i1 %642, label %643, label %658

643:                                              ; preds = %627
  br label %644

644:                                              ; preds = %643
  %645 = load ptr, ptr %5, align 8, !tbaa !9
  %646 = load ptr, ptr %7, align 8, !tbaa !9
  %647 = getelementptr inbounds %struct.Insn, ptr %646, i32 0, i32 4
  %648 = load i32, ptr %647, align 4, !tbaa !31
  %649 = sext i32 %648 to i64
  %650 = getelementptr inbounds %struct.Insn, ptr %645, i64 %649
  store ptr %650, ptr %7, align 8, !tbaa !9
  %651 = load ptr, ptr %7, align 8, !tbaa !9
  %652 = getelementptr inbounds %struct.Insn, ptr %651, i32 0, i32 0
  %653 = load i8, ptr %652, align 4, !tbaa !29
  %654 = zext i8 %653 to i64
  %655 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %654
  %656 = load ptr, ptr %655, align 8, !tbaa !9
  br label %23

657:                                              ; No predecessors!
  br label %658

658:                                              ; preds = %657, %627
  br label %659

659:                                              ; preds = %658
  %660 = load ptr, ptr %7, align 8, !tbaa !9
  %661 = getelementptr inbounds %struct.Insn, ptr %660, i32 1
  store ptr %661, ptr %7, align 8, !tbaa !9
  %662 = load ptr, ptr %7, align 8, !tbaa !9
  %663 = getelementptr inbounds %struct.Insn, ptr %662, i32 0, i32 0
  %664 = load i8, ptr %663, align 4, !tbaa !29
  %665 = zext i8 %664 to i64
  %666 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %665
  %667 = load ptr, ptr %666, align 8, !tbaa !9
  br label %23

668:                                              ; No predecessors!
  br label %669

669:                                              ; preds = %668
  br label %670

670:                                              ; preds = %669, %23
  br label %671

671:                                              ; preds = %670
  %672 = load ptr, ptr %8, align 8, !tbaa !9
  %673 = load ptr, ptr %7, align 8, !tbaa !9
  %674 = getelementptr inbounds %struct.Insn, ptr %673, i32 0, i32 1
  %675 = load i8, ptr %674, align 1, !tbaa !36
  %676 = zext i8 %675 to i64
  %677 = getelementptr inbounds i32, ptr %672, i64 %676
  %678 = load i32, ptr %677, align 4, !tbaa !5
  %679 = load ptr, ptr %8, align 8, !tbaa !9
  %680 = load ptr, ptr %7, align 8, !tbaa !9
  %681 = getelementptr inbounds %struct.Insn, ptr %680, i32 0, i32 2
  %682 = load i8, ptr %681, align 2, !tbaa !35
  %683 = zext i8 %682 to i64
  %684 = getelementptr inbounds i32, ptr %679, i64 %683
  %685 = load i32, ptr %684, align 4, !tbaa !5
  %686 = icmp uge i32 %678, %685
  br i1 %686, label %687, label %702

687:                                              ; preds = %671
  br label %688

688:                                              ; preds = %687
  %689 = load ptr, ptr %5, align 8, !tbaa !9
  %690 = load ptr, ptr %7, align 8, !tbaa !9
  %691 = getelementptr inbounds %struct.Insn, ptr %690, i32 0, i32 4
  %692 = load i32, ptr %691, align 4, !tbaa !31
  %693 = sext i32 %692 to i64
  %694 = getelementptr inbounds %struct.Insn, ptr %689, i64 %693
  store ptr %694, ptr %7, align 8, !tbaa !9
  %695 = load ptr, ptr %7, align 8, !tbaa !9
  %696 = getelementptr inbounds %struct.Insn, ptr %695, i32 0, i32 0
  %697 = load i8, ptr %696, align 4, !tbaa !29
  %698 = zext i8 %697 to i64
  %699 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %698
  %700 = load ptr, ptr %699, align 8, !tbaa !9
  br label %23

701:                                              ; No predecessors!
  br label %702

702:                                              ; preds = %701, %671
  br label %703

703:                                              ; preds = %702
  %704 = load ptr, ptr %7, align 8, !tbaa !9
  %705 = getelementptr inbounds %struct.Insn, ptr %704, i32 1
  store ptr %705, ptr %7, align 8, !tbaa !9
  %706 = load ptr, ptr %7, align 8, !tbaa !9
  %707 = getelementptr inbounds %struct.Insn, ptr %706, i32 0, i32 0
  %708 = load i8, ptr %707, align 4, !tbaa !29
  %709 = zext i8 %708 to i64
  %710 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %709
  %711 = load ptr, ptr %710, align 8, !tbaa !9
  br label %23

712:                                              ; No predecessors!
  br label %713

713:                                              ; preds = %712
  br label %714

714:                                              ; preds = %713, %23
  br label %715

715:                                              ; preds = %714
  %716 = load ptr, ptr %8, align 8, !tbaa !9
  %717 = load ptr, ptr %7, align 8, !tbaa !9
  %718 = getelementptr inbounds %struct.Insn, ptr %717, i32 0, i32 1
  %719 = load i8, ptr %718, align 1, !tbaa !36
  %720 = zext i8 %719 to i64
  %721 = getelementptr inbounds i32, ptr %716, i64 %720
  %722 = load i32, ptr %721, align 4, !tbaa !5
  %723 = icmp eq i32 %722, 0
  br i1 %723, label %724, label %739

724:                                              ; preds = %715
  br label %725

725:                                              ; preds = %724
  %726 = load ptr, ptr %5, align 8, !tbaa !9
  %727 = load ptr, ptr %7, align 8, !tbaa !9
  %728 = getelementptr inbounds %struct.Insn, ptr %727, i32 0, i32 4
  %729 = load i32, ptr %728, align 4, !tbaa !31
  %730 = sext i32 %729 to i64
  %731 = getelementptr inbounds %struct.Insn, ptr %726, i64 %730
  store ptr %731, ptr %7, align 8, !tbaa !9
  %732 = load ptr, ptr %7, align 8, !tbaa !9
  %733 = getelementptr inbounds %struct.Insn, ptr %732, i32 0, i32 0
  %734 = load i8, ptr %733, align 4, !tbaa !29
  %735 = zext i8 %734 to i64
  %736 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %735
  %737 = load ptr, ptr %736, align 8, !tbaa !9
  br label %23

738:                                              ; No predecessors!
  br label %739

739:                                              ; preds = %738, %715
  br label %740

740:                                              ; preds = %739
  %741 = load ptr, ptr %7, align 8, !tbaa !9
  %742 = getelementptr inbounds %struct.Insn, ptr %741, i32 1
  store ptr %742, ptr %7, align 8, !tbaa !9
  %743 = load ptr, ptr %7, align 8, !tbaa !9
  %744 = getelementptr inbounds %struct.Insn, ptr %743, i32 0, i32 0
  %745 = load i8, ptr %744, align 4, !tbaa !29
  %746 = zext i8 %745 to i64
  %747 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %746
  %748 = load ptr, ptr %747, align 8, !tbaa !9
  br label %23

749:                                              ; No predecessors!
  br label %750

750:                                              ; preds = %749
  br label %751

751:                                              ; preds = %750, %23
  br label %752

752:                                              ; preds = %751
  %753 = load ptr, ptr %8, align 8, !tbaa !9
  %754 = load ptr, ptr %7, align 8, !tbaa !9
  %755 = getelementptr inbounds %struct.Insn, ptr %754, i32 0, i32 1
  %756 = load i8, ptr %755, align 1, !tbaa !36
  %757 = zext i8 %756 to i64
  %758 = getelementptr inbounds i32, ptr %753, i64 %757
  %759 = load i32, ptr %758, align 4, !tbaa !5
  %760 = icmp ne i32 %759, 0
  br i1 %760, label %761, label %776

761:                                              ; preds = %752
  br label %762

762:                                              ; preds = %761
  %763 = load ptr, ptr %5, align 8, !tbaa !9
  %764 = load ptr, ptr %7, align 8, !tbaa !9
  %765 = getelementptr inbounds %struct.Insn, ptr %764, i32 0, i32 4
  %766 = load i32, ptr %765, align 4, !tbaa !31
  %767 = sext i32 %766 to i64
  %768 = getelementptr inbounds %struct.Insn, ptr %763, i64 %767
  store ptr %768, ptr %7, align 8, !tbaa !9
  %769 = load ptr, ptr %7, align 8, !tbaa !9
  %770 = getelementptr inbounds %struct.Insn, ptr %769, i32 0, i32 0
  %771 = load i8, ptr %770, align 4, !tbaa !29
  %772 = zext i8 %771 to i64
  %773 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %772
  %774 = load ptr, ptr %773, align 8, !tbaa !9
  br label %23

775:                                              ; No predecessors!
  br label %776

776:                                              ; preds = %775, %752
  br label %777

777:                                              ; preds = %776
  %778 = load ptr, ptr %7, align 8, !tbaa !9
  %779 = getelementptr inbounds %struct.Insn, ptr %778, i32 1
  store ptr %779, ptr %7, align 8, !tbaa !9
  %780 = load ptr, ptr %7, align 8, !tbaa !9
  %781 = getelementptr inbounds %struct.Insn, ptr %780, i32 0, i32 0
  %782 = load i8, ptr %781, align 4, !tbaa !29
  %783 = zext i8 %782 to i64
  %784 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %783
  %785 = load ptr, ptr %784, align 8, !tbaa !9
  br label %23

786:                                              ; No predecessors!
  br label %787

787:                                              ; preds = %786
  br label %788

788:                                              ; preds = %787, %23
  br label %789

789:                                              ; preds = %788
  %790 = load ptr, ptr %8, align 8, !tbaa !9
  %791 = load ptr, ptr %7, align 8, !tbaa !9
  %792 = getelementptr inbounds %struct.Insn, ptr %791, i32 0, i32 1
  %793 = load i8, ptr %792, align 1, !tbaa !36
  %794 = zext i8 %793 to i64
  %795 = getelementptr inbounds i32, ptr %790, i64 %794
  %796 = load i32, ptr %795, align 4, !tbaa !5
  %797 = add i32 %796, 1
  store i32 %797, ptr %795, align 4, !tbaa !5
  %798 = load ptr, ptr %8, align 8, !tbaa !9
  %799 = load ptr, ptr %7, align 8, !tbaa !9
  %800 = getelementptr inbounds %struct.Insn, ptr %799, i32 0, i32 2
  %801 = load i8, ptr %800, align 2, !tbaa !35
  %802 = zext i8 %801 to i64
  %803 = getelementptr inbounds i32, ptr %798, i64 %802
  %804 = load i32, ptr %803, align 4, !tbaa !5
  %805 = icmp ult i32 %797, %804
  br i1 %805, label %806, label %821

806:                                              ; preds = %789
  br label %807

807:                                              ; preds = %806
  %808 = load ptr, ptr %5, align 8, !tbaa !9
  %809 = load ptr, ptr %7, align 8, !tbaa !9
  %810 = getelementptr inbounds %struct.Insn, ptr %809, i32 0, i32 4
  %811 = load i32, ptr %810, align 4, !tbaa !31
  %812 = sext i32 %811 to i64
  %813 = getelementptr inbounds %struct.Insn, ptr %808, i64 %812
  store ptr %813, ptr %7, align 8, !tbaa !9
  %814 = load ptr, ptr %7, align 8, !tbaa !9
  %815 = getelementptr inbounds %struct.Insn, ptr %814, i32 0, i32 0
  %816 = load i8, ptr %815, align 4, !tbaa !29
  %817 = zext i8 %816 to i64
  %818 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %817
  %819 = load ptr, ptr %818, align 8, !tbaa !9
  br label %23

820:                                              ; No predecessors!
  br label %821

821:                                              ; preds = %820, %789
  br label %822

822:                                              ; preds = %821
  %823 = load ptr, ptr %7, align 8, !tbaa !9
  %824 = getelementptr inbounds %struct.Insn, ptr %823, i32 1
  store ptr %824, ptr %7, align 8, !tbaa !9
  %825 = load ptr, ptr %7, align 8, !tbaa !9
  %826 = getelementptr inbounds %struct.Insn, ptr %825, i32 0, i32 0
  %827 = load i8, ptr %826, align 4, !tbaa !29
  %828 = zext i8 %827 to i64
  %829 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %828
  %830 = load ptr, ptr %829, align 8, !tbaa !9
  br label %23

831:                                              ; No predecessors!
  br label %832

832:                                              ; preds = %831
  br label %833

833:                                              ; preds = %832, %23
  %834 = load ptr, ptr %8, align 8, !tbaa !9
  %835 = load ptr, ptr %7, align 8, !tbaa !9
  %836 = getelementptr inbounds %struct.Insn, ptr %835, i32 0, i32 3
  %837 = load i8, ptr %836, align 1, !tbaa !37
  %838 = zext i8 %837 to i64
  %839 = getelementptr inbounds i32, ptr %834, i64 %838
  %840 = load i32, ptr %839, align 4, !tbaa !5
  %841 = icmp eq i32 %840, 0
  br i1 %841, label %842, label %843

842:                                              ; preds = %833
  br label %1065

843:                                              ; preds = %833
  %844 = load ptr, ptr %8, align 8, !tbaa !9
  %845 = load ptr, ptr %7, align 8, !tbaa !9
  %846 = getelementptr inbounds %struct.Insn, ptr %845, i32 0, i32 2
  %847 = load i8, ptr %846, align 2, !tbaa !35
  %848 = zext i8 %847 to i64
  %849 = getelementptr inbounds i32, ptr %844, i64 %848
  %850 = load i32, ptr %849, align 4, !tbaa !5
  %851 = load ptr, ptr %8, align 8, !tbaa !9
  %852 = load ptr, ptr %7, align 8, !tbaa !9
  %853 = getelementptr inbounds %struct.Insn, ptr %852, i32 0, i32 3
  %854 = load i8, ptr %853, align 1, !tbaa !37
  %855 = zext i8 %854 to i64
  %856 = getelementptr inbounds i32, ptr %851, i64 %855
  %857 = load i32, ptr %856, align 4, !tbaa !5
  %858 = udiv i32 %850, %857
  %859 = load ptr, ptr %8, align 8, !tbaa !9
  %860 = load ptr, ptr %7, align 8, !tbaa !9
  %861 = getelementptr inbounds %struct.Insn, ptr %860, i32 0, i32 1
  %862 = load i8, ptr %861, align 1, !tbaa !36
  %863 = zext i8 %862 to i64
  %864 = getelementptr inbounds i32, ptr %859, i64 %863
  store i32 %858, ptr %864, align 4, !tbaa !5
  br label %865

865:                                              ; preds = %843
  %866 = load ptr, ptr %7, align 8, !tbaa !9
  %867 = getelementptr inbounds %struct.Insn, ptr %866, i32 1
  store ptr %867, ptr %7, align 8, !tbaa !9
  %868 = load ptr, ptr %7, align 8, !tbaa !9
  %869 = getelementptr inbounds %struct.Insn, ptr %868, i32 0, i32 0
  %870 = load i8, ptr %869, align 4, !tbaa !29
  %871 = zext i8 %870 to i64
  %872 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %871
  %873 = load ptr, ptr %872, align 8, !tbaa !9
  br label %23

874:                                              ; No predecessors!
  br label %875

875:                                              ; preds = %874, %23
  %876 = load ptr, ptr %8, align 8, !tbaa !9
  %877 = load ptr, ptr %7, align 8, !tbaa !9
  %878 = getelementptr inbounds %struct.Insn, ptr %877, i32 0, i32 3
  %879 = load i8, ptr %878, align 1, !tbaa !37
  %880 = zext i8 %879 to i64
  %881 = getelementptr inbounds i32, ptr %876, i64 %880
  %882 = load i32, ptr %881, align 4, !tbaa !5
  %883 = icmp eq i32 %882, 0
  br i1 %883, label %884, label %885

884:                                              ; preds = %875
  br label %1065

885:                                              ; preds = %875
  %886 = load ptr, ptr %8, align 8, !tbaa !9
  %887 = load ptr, ptr %7, align 8, !tbaa !9
  %888 = getelementptr inbounds %struct.Insn, ptr %887, i32 0, i32 2
  %889 = load i8, ptr %888, align 2, !tbaa !35
  %890 = zext i8 %889 to i64
  %891 = getelementptr inbounds i32, ptr %886, i64 %890
  %892 = load i32, ptr %891, align 4, !tbaa !5
  %893 = load ptr, ptr %8, align 8, !tbaa !9
  %894 = load ptr, ptr %7, align 8, !tbaa !9
  %895 = getelementptr inbounds %struct.Insn, ptr %894, i32 0, i32 3
  %896 = load i8, ptr %895, align 1, !tbaa !37
  %897 = zext i8 %896 to i64
  %898 = getelementptr inbounds i32, ptr %893, i64 %897
  %899 = load i32, ptr %898, align 4, !tbaa !5
  %900 = urem i32 %892, %899
  %901 = load ptr, ptr %8, align 8, !tbaa !9
  %902 = load ptr, ptr %7, align 8, !tbaa !9
  %903 = getelementptr inbounds %struct.Insn, ptr %902, i32 0, i32 1
  %904 = load i8, ptr %903, align 1, !tbaa !36
  %905 = zext i8 %904 to i64
  %906 = getelementptr inbounds i32, ptr %901, i64 %905
  store i32 %900, ptr %906, align 4, !tbaa !5
  br label %907

907:                                              ; preds = %885
  %908 = load ptr, ptr %7, align 8, !tbaa !9
  %909 = getelementptr inbounds %struct.Insn, ptr %908, i32 1
  store ptr %909, ptr %7, align 8, !tbaa !9
  %910 = load ptr, ptr %7, align 8, !tbaa !9
  %911 = getelementptr inbounds %struct.Insn, ptr %910, i32 0, i32 0
  %912 = load i8, ptr %911, align 4, !tbaa !29
  %913 = zext i8 %912 to i64
  %914 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %913
  %915 = load ptr, ptr %914, align 8, !tbaa !9
  br label %23

916:                                              ; No predecessors!
  br label %917

917:                                              ; preds = %916, %23
  %918 = load ptr, ptr %8, align 8, !tbaa !9
  %919 = load ptr, ptr %7, align 8, !tbaa !9
  %920 = getelementptr inbounds %struct.Insn, ptr %919, i32 0, i32 2
  %921 = load i8, ptr %920, align 2, !tbaa !35
  %922 = zext i8 %921 to i64
  %923 = getelementptr inbounds i32, ptr %918, i64 %922
  %924 = load i32, ptr %923, align 4, !tbaa !5
  %925 = load ptr, ptr %7, align 8, !tbaa !9
  %926 = getelementptr inbounds %struct.Insn, ptr %925, i32 0, i32 4
  %927 = load i32, ptr %926, align 4, !tbaa !31
  %928 = add i32 %924, %927
  store i32 %928, ptr %9, align 4, !tbaa !5
  %929 = load i32, ptr %9, align 4, !tbaa !5
  %930 = icmp uge i32 %929, 16384
  br i1 %930, label %931, label %932

931:                                              ; preds = %917
  br label %1065

932:                                              ; preds = %917
  %933 = load ptr, ptr %4, align 8, !tbaa !9
  %934 = getelementptr inbounds %struct.Machine, ptr %933, i32 0, i32 1
  %935 = load i32, ptr %9, align 4, !tbaa !5
  %936 = zext i32 %935 to i64
  %937 = getelementptr inbounds [16384 x i32], ptr %934, i64 0, i64 %936
  %938 = load i32, ptr %937, align 4, !tbaa !5
  %939 = load ptr, ptr %8, align 8, !tbaa !9
  %940 = load ptr, ptr %7, align 8, !tbaa !9
  %941 = getelementptr inbounds %struct.Insn, ptr %940, i32 0, i32 1
  %942 = load i8, ptr %941, align 1, !tbaa !36
  %943 = zext i8 %942 to i64
  %944 = getelementptr inbounds i32, ptr %939, i64 %943
  store i32 %938, ptr %944, align 4, !tbaa !5
  br label %945

945:                                              ; preds = %932
  %946 = load ptr, ptr %7, align 8, !tbaa !9
  %947 = getelementptr inbounds %struct.Insn, ptr %946, i32 1
  store ptr %947, ptr %7, align 8, !tbaa !9
  %948 = load ptr, ptr %7, align 8, !tbaa !9
  %949 = getelementptr inbounds %struct.Insn, ptr %948, i32 0, i32 0
  %950 = load i8, ptr %949, align 4, !tbaa !29
  %951 = zext i8 %950 to i64
  %952 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %951
  %953 = load ptr, ptr %952, align 8, !tbaa !9
  br label %23

954:                                              ; No predecessors!
  br label %955

955:                                              ; preds = %954, %23
  %956 = load ptr, ptr %8, align 8, !tbaa !9
  %957 = load ptr, ptr %7, align 8, !tbaa !9
  %958 = getelementptr inbounds %struct.Insn, ptr %957, i32 0, i32 2
  %959 = load i8, ptr %958, align 2, !tbaa !35
  %960 = zext i8 %959 to i64
  %961 = getelementptr inbounds i32, ptr %956, i64 %960
  %962 = load i32, ptr %961, align 4, !tbaa !5
  %963 = load ptr, ptr %7, align 8, !tbaa !9
  %964 = getelementptr inbounds %struct.Insn, ptr %963, i32 0, i32 4
  %965 = load i32, ptr %964, align 4, !tbaa !31
  %966 = add i32 %962, %965
  store i32 %966, ptr %9, align 4, !tbaa !5
  %967 = load i32, ptr %9, align 4, !tbaa !5
  %968 = icmp uge i32 %967, 16384
  br i1 %968, label %969, label %970

969:                                              ; preds = %955
  br label %1065

970:                                              ; preds = %955
  %971 = load ptr, ptr %8, align 8, !tbaa !9
  %972 = load ptr, ptr %7, align 8, !tbaa !9
  %973 = getelementptr inbounds %struct.Insn, ptr %972, i32 0, i32 1
  %974 = load i8, ptr %973, align 1, !tbaa !36
  %975 = zext i8 %974 to i64
  %976 = getelementptr inbounds i32, ptr %971, i64 %975
  %977 = load i32, ptr %976, align 4, !tbaa !5
  %978 = load ptr, ptr %4, align 8, !tbaa !9
  %979 = getelementptr inbounds %struct.Machine, ptr %978, i32 0, i32 1
  %980 = load i32, ptr %9, align 4, !tbaa !5
  %981 = zext i32 %980 to i64
  %982 = getelementptr inbounds [16384 x i32], ptr %979, i64 0, i64 %981
  store i32 %977, ptr %982, align 4, !tbaa !5
  br label %983

983:                                              ; preds = %970
  %984 = load ptr, ptr %7, align 8, !tbaa !9
  %985 = getelementptr inbounds %struct.Insn, ptr %984, i32 1
  store ptr %985, ptr %7, align 8, !tbaa !9
  %986 = load ptr, ptr %7, align 8, !tbaa !9
  %987 = getelementptr inbounds %struct.Insn, ptr %986, i32 0, i32 0
  %988 = load i8, ptr %987, align 4, !tbaa !29
  %989 = zext i8 %988 to i64
  %990 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %989
  %991 = load ptr, ptr %990, align 8, !tbaa !9
  br label %23

992:                                              ; No predecessors!
  br label %993

993:                                              ; preds = %992, %23
  %994 = load i32, ptr %10, align 4, !tbaa !5
  %995 = icmp eq i32 %994, 64
  br i1 %995, label %996, label %997

996:                                              ; preds = %993
  br label %1065

997:                                              ; preds = %993
  %998 = load ptr, ptr %7, align 8, !tbaa !9
  %999 = load ptr, ptr %4, align 8, !tbaa !9
  %1000 = getelementptr inbounds %struct.Machine, ptr %999, i32 0, i32 2
  %1001 = load i32, ptr %10, align 4, !tbaa !5
  %1002 = add nsw i32 %1001, 1
  store i32 %1002, ptr %10, align 4, !tbaa !5
  %1003 = sext i32 %1001 to i64
  %1004 = getelementptr inbounds [64 x ptr], ptr %1000, i64 0, i64 %1003
  store ptr %998, ptr %1004, align 8, !tbaa !9
  %1005 = load ptr, ptr %7, align 8, !tbaa !9
  %1006 = getelementptr inbounds %struct.Insn, ptr %1005, i32 0, i32 1
  %1007 = load i8, ptr %1006, align 1, !tbaa !36
  %1008 = zext i8 %1007 to i32
  %1009 = load ptr, ptr %8, align 8, !tbaa !9
  %1010 = sext i32 %1008 to i64
  %1011 = getelementptr inbounds i32, ptr %1009, i64 %1010
  store ptr %1011, ptr %8, align 8, !tbaa !9
  br label %1012

1012:                                             ; preds = %997
  %1013 = load ptr, ptr %5, align 8, !tbaa !9
  %1014 = load ptr, ptr %7, align 8, !tbaa !9
  %1015 = getelementptr inbounds %struct.Insn, ptr %1014, i32 0, i32 4
  %1016 = load i32, ptr %1015, align 4, !tbaa !31
  %1017 = sext i32 %1016 to i64
  %1018 = getelementptr inbounds %struct.Insn, ptr %1013, i64 %1017
  store ptr %1018, ptr %7, align 8, !tbaa !9
  %1019 = load ptr, ptr %7, align 8, !tbaa !9
  %1020 = getelementptr inbounds %struct.Insn, ptr %1019, i32 0, i32 0
  %1021 = load i8, ptr %1020, align 4, !tbaa !29
  %1022 = zext i8 %1021 to i64
  %1023 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %1022
  %1024 = load ptr, ptr %1023, align 8, !tbaa !9
  br label %23

1025:                                             ; No predecessors!
  br label %1026

1026:                                             ; preds = %1025, %23
  %1027 = load i32, ptr %10, align 4, !tbaa !5
  %1028 = icmp eq i32 %1027, 0
  br i1 %1028, label %1029, label %1030

1029:                                             ; preds = %1026
  br label %1065

1030:                                             ; preds = %1026
  %1031 = load ptr, ptr %8, align 8, !tbaa !9
  %1032 = load ptr, ptr %7, align 8, !tbaa !9
  %1033 = getelementptr inbounds %struct.Insn, ptr %1032, i32 0, i32 1
  %1034 = load i8, ptr %1033, align 1, !tbaa !36
  %1035 = zext i8 %1034 to i64
  %1036 = getelementptr inbounds i32, ptr %1031, i64 %1035
  %1037 = load i32, ptr %1036, align 4, !tbaa !5
  %1038 = load ptr, ptr %8, align 8, !tbaa !9
  %1039 = getelementptr inbounds i32, ptr %1038, i64 0
  store i32 %1037, ptr %1039, align 4, !tbaa !5
  %1040 = load ptr, ptr %4, align 8, !tbaa !9
  %1041 = getelementptr inbounds %struct.Machine, ptr %1040, i32 0, i32 2
  %1042 = load i32, ptr %10, align 4, !tbaa !5
  %1043 = add nsw i32 %1042, -1
  store i32 %1043, ptr %10, align 4, !tbaa !5
  %1044 = sext i32 %1043 to i64
  %1045 = getelementptr inbounds [64 x ptr], ptr %1041, i64 0, i64 %1044
  %1046 = load ptr, ptr %1045, align 8, !tbaa !9
  store ptr %1046, ptr %7, align 8, !tbaa !9
  %1047 = load ptr, ptr %7, align 8, !tbaa !9
  %1048 = getelementptr inbounds %struct.Insn, ptr %1047, i32 0, i32 1
  %1049 = load i8, ptr %1048, align 1, !tbaa !36
  %1050 = zext i8 %1049 to i32
  %1051 = load ptr, ptr %8, align 8, !tbaa !9
  %1052 = sext i32 %1050 to i64
  %1053 = sub i64 0, %1052
  %1054 = getelementptr inbounds i32, ptr %1051, i64 %1053
  store ptr %1054, ptr %8, align 8, !tbaa !9
  br label %1055

1055:                                             ; preds = %1030
  %1056 = load ptr, ptr %7, align 8, !tbaa !9
  %1057 = getelementptr inbounds %struct.Insn, ptr %1056, i32 1
  store ptr %1057, ptr %7, align 8, !tbaa !9
  %1058 = load ptr, ptr %7, align 8, !tbaa !9
  %1059 = getelementptr inbounds %struct.Insn, ptr %1058, i32 0, i32 0
  %1060 = load i8, ptr %1059, align 4, !tbaa !29
  %1061 = zext i8 %1060 to i64
  %1062 = getelementptr inbounds [32 x ptr], ptr @run.handlers, i64 0, i64 %1061
  %1063 = load ptr, ptr %1062, align 8, !tbaa !9
  br label %23

1064:                                             ; No predecessors!
  br label %1065

1065:                                             ; preds = %1064, %1029, %996, %969, %931, %884, %842
  %1066 = load ptr, ptr @stderr, align 8, !tbaa !9
  %1067 = load ptr, ptr %7, align 8, !tbaa !9
  %1068 = load ptr, ptr %5, align 8, !tbaa !9
  %1069 = ptrtoint ptr %1067 to i64
  %1070 = ptrtoint ptr %1068 to i64
  %1071 = sub i64 %1069, %1070
  %1072 = sdiv exact i64 %1071, 8
  %1073 = trunc i64 %1072 to i32
  %1074 = call i32 (ptr, ptr, ...) @fprintf(ptr noundef %1066, ptr noundef @.str.8, i32 noundef %1073) #8
  call void @exit(i32 noundef 1) #9
  unreachable
}

; Function Attrs: inlinehint nounwind uwtable
define internal void @print_sum(ptr noundef %0, i64 noundef %1) #2 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8, !tbaa !9
  store i64 %1, ptr %4, align 8, !tbaa !11
  %5 = load ptr, ptr %3, align 8, !tbaa !9
  %6 = load i64, ptr %4, align 8, !tbaa !11
  %7 = call i32 (ptr, ...) @printf(ptr noundef @.str.9, ptr noundef %5, i64 noundef %6)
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

; Function Attrs: inlinehint nounwind uwtable
define internal void @require(i1 noundef zeroext %0, ptr noundef %1) #2 {
  %3 = alloca i8, align 1
  %4 = alloca ptr, align 8
  %5 = zext i1 %0 to i8
  store i8 %5, ptr %3, align 1, !tbaa !21
  store ptr %1, ptr %4, align 8, !tbaa !9
  %6 = load i8, ptr %3, align 1, !tbaa !21, !range !23, !noundef !24
  %7 = trunc i8 %6 to i1
  br i1 %7, label %12, label %8

8:                                                ; preds = %2
  %9 = load ptr, ptr @stderr, align 8, !tbaa !9
  %10 = load ptr, ptr %4, align 8, !tbaa !9
  %11 = call i32 (ptr, ptr, ...) @fprintf(ptr noundef %9, ptr noundef @.str.7, ptr noundef %10) #8
  call void @exit(i32 noundef 1) #9
  unreachable

12:                                               ; preds = %2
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
!13 = !{!14, !10, i64 8}
!14 = !{!"", !10, i64 0, !10, i64 8}
!15 = distinct !{!15, !16}
!16 = !{!"llvm.loop.mustprogress"}
!17 = distinct !{!17, !16}
!18 = distinct !{!18, !16}
!19 = !{!14, !10, i64 0}
!20 = distinct !{!20, !16}
!21 = !{!22, !22, i64 0}
!22 = !{!"_Bool", !7, i64 0}
!23 = !{i8 0, i8 2}
!24 = !{}
!25 = !{!26, !26, i64 0}
!26 = !{!"long long", !7, i64 0}
!27 = !{!7, !7, i64 0}
!28 = distinct !{!28, !16}
!29 = !{!30, !7, i64 0}
!30 = !{!"", !7, i64 0, !7, i64 1, !7, i64 2, !7, i64 3, !6, i64 4}
!31 = !{!30, !6, i64 4}
!32 = !{i64 0, i64 1, !27, i64 1, i64 1, !27, i64 2, i64 1, !27, i64 3, i64 1, !27, i64 4, i64 4, !5}
!33 = distinct !{!33, !16}
!34 = distinct !{!34, !16}
!35 = !{!30, !7, i64 2}
!36 = !{!30, !7, i64 1}
!37 = !{!30, !7, i64 3}

; ModuleID = 'bench/workloads/calls.c'
source_filename = "bench/workloads/calls.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.Point = type { double, double }
%struct.Trace = type { double, i32 }
%struct.Summary = type { i64, i32, i32, i64 }
%struct.Slice = type { ptr, i64 }
%struct.Pair = type { i32, i32 }

@main.values = internal global [8192 x i32] zeroinitializer, align 16
@main.plan = internal global [8192 x ptr] zeroinitializer, align 16
@methods = internal constant [6 x ptr] [ptr @accumulate, ptr @exchange, ptr @stretch, ptr @twist, ptr @order, ptr @compound], align 16
@.str = private unnamed_addr constant [10 x i8] c"recursion\00", align 1
@.str.1 = private unnamed_addr constant [8 x i8] c"structs\00", align 1
@.str.2 = private unnamed_addr constant [9 x i8] c"indirect\00", align 1
@__const.workload_start.value = private unnamed_addr constant [2 x i64] [i64 100, i64 1], align 16
@stderr = external global ptr, align 8
@.str.3 = private unnamed_addr constant [38 x i8] c"usage: %s [SCALE (1..100000) [SEED]]\0A\00", align 1
@rnd_state = internal global i64 0, align 8
@.str.4 = private unnamed_addr constant [14 x i8] c"%-12s %016lx\0A\00", align 1

; Function Attrs: nounwind uwtable
define dso_local i32 @main(i32 noundef %0, ptr noundef %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  %16 = alloca %struct.Point, align 8
  %17 = alloca %struct.Point, align 8
  %18 = alloca %struct.Trace, align 8
  %19 = alloca %struct.Point, align 8
  %20 = alloca i64, align 8
  %21 = alloca %struct.Summary, align 8
  %22 = alloca %struct.Slice, align 8
  %23 = alloca %struct.Pair, align 4
  %24 = alloca i64, align 8
  %25 = alloca %struct.Pair, align 4
  %26 = alloca %struct.Slice, align 8
  %27 = alloca i32, align 4
  %28 = alloca i32, align 4
  %29 = alloca %struct.Pair, align 4
  store i32 0, ptr %3, align 4
  store i32 %0, ptr %4, align 4, !tbaa !5
  store ptr %1, ptr %5, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 4, ptr %6) #7
  %30 = load i32, ptr %4, align 4, !tbaa !5
  %31 = load ptr, ptr %5, align 8, !tbaa !9
  %32 = call i32 @workload_start(i32 noundef %30, ptr noundef %31)
  store i32 %32, ptr %6, align 4, !tbaa !5
  call void @llvm.lifetime.start.p0(i64 8, ptr %7) #7
  store i64 0, ptr %7, align 8, !tbaa !11
  call void @llvm.lifetime.start.p0(i64 8, ptr %8) #7
  store i64 0, ptr %8, align 8, !tbaa !11
  call void @llvm.lifetime.start.p0(i64 8, ptr %9) #7
  store i64 0, ptr %9, align 8, !tbaa !11
  call void @llvm.lifetime.start.p0(i64 4, ptr %10) #7
  store i32 0, ptr %10, align 4, !tbaa !5
  br label %33

33:                                               ; preds = %249, %2
  %34 = load i32, ptr %10, align 4, !tbaa !5
  %35 = load i32, ptr %6, align 4, !tbaa !5
  %36 = mul nsw i32 %35, 5
  %37 = icmp slt i32 %34, %36
  br i1 %37, label %39, label %38

38:                                               ; preds = %33
  store i32 2, ptr %11, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr %10) #7
  br label %252

39:                                               ; preds = %33
  call void @llvm.lifetime.start.p0(i64 4, ptr %12) #7
  %40 = load i32, ptr %10, align 4, !tbaa !5
  %41 = srem i32 %40, 2
  store i32 %41, ptr %12, align 4, !tbaa !5
  %42 = load i64, ptr %7, align 8, !tbaa !11
  %43 = load i32, ptr %12, align 4, !tbaa !5
  %44 = add nsw i32 18, %43
  %45 = call i32 @rnd()
  %46 = call i32 @staircase(i32 noundef %44, i32 noundef %45)
  %47 = zext i32 %46 to i64
  %48 = call i64 @mix(i64 noundef %42, i64 noundef %47)
  store i64 %48, ptr %7, align 8, !tbaa !11
  %49 = load i64, ptr %7, align 8, !tbaa !11
  %50 = call i32 @rnd()
  %51 = load i32, ptr %12, align 4, !tbaa !5
  %52 = add nsw i32 14, %51
  %53 = call i32 @maximise(i32 noundef %50, i32 noundef %52)
  %54 = sext i32 %53 to i64
  %55 = call i64 @mix(i64 noundef %49, i64 noundef %54)
  store i64 %55, ptr %7, align 8, !tbaa !11
  call void @llvm.lifetime.start.p0(i64 4, ptr %13) #7
  %56 = call i32 @rnd()
  store i32 %56, ptr %13, align 4, !tbaa !5
  %57 = load i64, ptr %7, align 8, !tbaa !11
  %58 = load i32, ptr %12, align 4, !tbaa !5
  %59 = add nsw i32 13, %58
  %60 = load i32, ptr %13, align 4, !tbaa !5
  %61 = load i32, ptr %13, align 4, !tbaa !5
  %62 = lshr i32 %61, 3
  %63 = load i32, ptr %13, align 4, !tbaa !5
  %64 = lshr i32 %63, 7
  %65 = load i32, ptr %13, align 4, !tbaa !5
  %66 = xor i32 %65, -1
  %67 = load i32, ptr %13, align 4, !tbaa !5
  %68 = mul i32 %67, 9
  %69 = call i32 @shuffle(i32 noundef %59, i32 noundef %60, i32 noundef 1, i32 noundef %62, i32 noundef 2, i32 noundef %64, i32 noundef 3, i32 noundef %66, i32 noundef 4, i32 noundef %68)
  %70 = zext i32 %69 to i64
  %71 = call i64 @mix(i64 noundef %57, i64 noundef %70)
  store i64 %71, ptr %7, align 8, !tbaa !11
  call void @llvm.lifetime.start.p0(i64 4, ptr %14) #7
  store i32 0, ptr %14, align 4, !tbaa !5
  br label %72

72:                                               ; preds = %97, %39
  %73 = load i32, ptr %14, align 4, !tbaa !5
  %74 = icmp slt i32 %73, 8192
  br i1 %74, label %76, label %75

75:                                               ; preds = %72
  store i32 5, ptr %11, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr %14) #7
  br label %100

76:                                               ; preds = %72
  %77 = call i32 @rnd()
  %78 = load i32, ptr %14, align 4, !tbaa !5
  %79 = sext i32 %78 to i64
  %80 = getelementptr inbounds [8192 x i32], ptr @main.values, i64 0, i64 %79
  store i32 %77, ptr %80, align 4, !tbaa !5
  %81 = call zeroext i1 @rnd_permille(i32 noundef 800)
  br i1 %81, label %82, label %83

82:                                               ; preds = %76
  br label %90

83:                                               ; preds = %76
  %84 = load i32, ptr %14, align 4, !tbaa !5
  %85 = sext i32 %84 to i64
  %86 = getelementptr inbounds [8192 x i32], ptr @main.values, i64 0, i64 %85
  %87 = load i32, ptr %86, align 4, !tbaa !5
  %88 = zext i32 %87 to i64
  %89 = urem i64 %88, 6
  br label %90

90:                                               ; preds = %83, %82
  %91 = phi i64 [ 0, %82 ], [ %89, %83 ]
  %92 = getelementptr inbounds [6 x ptr], ptr @methods, i64 0, i64 %91
  %93 = load ptr, ptr %92, align 8, !tbaa !9
  %94 = load i32, ptr %14, align 4, !tbaa !5
  %95 = sext i32 %94 to i64
  %96 = getelementptr inbounds [8192 x ptr], ptr @main.plan, i64 0, i64 %95
  store ptr %93, ptr %96, align 8, !tbaa !9
  br label %97

97:                                               ; preds = %90
  %98 = load i32, ptr %14, align 4, !tbaa !5
  %99 = add nsw i32 %98, 1
  store i32 %99, ptr %14, align 4, !tbaa !5
  br label %72, !llvm.loop !13

100:                                              ; preds = %75
  call void @llvm.lifetime.start.p0(i64 4, ptr %15) #7
  store i32 0, ptr %15, align 4, !tbaa !5
  br label %101

101:                                              ; preds = %146, %100
  %102 = load i32, ptr %15, align 4, !tbaa !5
  %103 = icmp slt i32 %102, 12
  br i1 %103, label %105, label %104

104:                                              ; preds = %101
  store i32 8, ptr %11, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr %15) #7
  br label %149

105:                                              ; preds = %101
  call void @llvm.lifetime.start.p0(i64 16, ptr %16) #7
  %106 = call { double, double } @random_point()
  %107 = getelementptr inbounds { double, double }, ptr %16, i32 0, i32 0
  %108 = extractvalue { double, double } %106, 0
  store double %108, ptr %107, align 8
  %109 = getelementptr inbounds { double, double }, ptr %16, i32 0, i32 1
  %110 = extractvalue { double, double } %106, 1
  store double %110, ptr %109, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr %17) #7
  %111 = call { double, double } @random_point()
  %112 = getelementptr inbounds { double, double }, ptr %17, i32 0, i32 0
  %113 = extractvalue { double, double } %111, 0
  store double %113, ptr %112, align 8
  %114 = getelementptr inbounds { double, double }, ptr %17, i32 0, i32 1
  %115 = extractvalue { double, double } %111, 1
  store double %115, ptr %114, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr %18) #7
  %116 = call { double, double } @random_point()
  %117 = getelementptr inbounds { double, double }, ptr %19, i32 0, i32 0
  %118 = extractvalue { double, double } %116, 0
  store double %118, ptr %117, align 8
  %119 = getelementptr inbounds { double, double }, ptr %19, i32 0, i32 1
  %120 = extractvalue { double, double } %116, 1
  store double %120, ptr %119, align 8
  %121 = getelementptr inbounds { double, double }, ptr %16, i32 0, i32 0
  %122 = load double, ptr %121, align 8
  %123 = getelementptr inbounds { double, double }, ptr %16, i32 0, i32 1
  %124 = load double, ptr %123, align 8
  %125 = getelementptr inbounds { double, double }, ptr %17, i32 0, i32 0
  %126 = load double, ptr %125, align 8
  %127 = getelementptr inbounds { double, double }, ptr %17, i32 0, i32 1
  %128 = load double, ptr %127, align 8
  %129 = getelementptr inbounds { double, double }, ptr %19, i32 0, i32 0
  %130 = load double, ptr %129, align 8
  %131 = getelementptr inbounds { double, double }, ptr %19, i32 0, i32 1
  %132 = load double, ptr %131, align 8
  %133 = call { double, i32 } @flatten_curve(double %122, double %124, double %126, double %128, double %130, double %132)
  %134 = getelementptr inbounds { double, i32 }, ptr %18, i32 0, i32 0
  %135 = extractvalue { double, i32 } %133, 0
  store double %135, ptr %134, align 8
  %136 = getelementptr inbounds { double, i32 }, ptr %18, i32 0, i32 1
  %137 = extractvalue { double, i32 } %133, 1
  store i32 %137, ptr %136, align 8
  %138 = load i64, ptr %8, align 8, !tbaa !11
  %139 = getelementptr inbounds %struct.Trace, ptr %18, i32 0, i32 0
  %140 = load double, ptr %139, align 8, !tbaa !15
  %141 = call i64 @mix_double(i64 noundef %138, double noundef %140)
  %142 = getelementptr inbounds %struct.Trace, ptr %18, i32 0, i32 1
  %143 = load i32, ptr %142, align 8, !tbaa !18
  %144 = sext i32 %143 to i64
  %145 = call i64 @mix(i64 noundef %141, i64 noundef %144)
  store i64 %145, ptr %8, align 8, !tbaa !11
  call void @llvm.lifetime.end.p0(i64 16, ptr %18) #7
  call void @llvm.lifetime.end.p0(i64 16, ptr %17) #7
  call void @llvm.lifetime.end.p0(i64 16, ptr %16) #7
  br label %146

146:                                              ; preds = %105
  %147 = load i32, ptr %15, align 4, !tbaa !5
  %148 = add nsw i32 %147, 1
  store i32 %148, ptr %15, align 4, !tbaa !5
  br label %101, !llvm.loop !19

149:                                              ; preds = %104
  call void @llvm.lifetime.start.p0(i64 8, ptr %20) #7
  store i64 0, ptr %20, align 8, !tbaa !11
  br label %150

150:                                              ; preds = %182, %149
  %151 = load i64, ptr %20, align 8, !tbaa !11
  %152 = icmp ult i64 %151, 3
  br i1 %152, label %154, label %153

153:                                              ; preds = %150
  store i32 11, ptr %11, align 4
  call void @llvm.lifetime.end.p0(i64 8, ptr %20) #7
  br label %185

154:                                              ; preds = %150
  call void @llvm.lifetime.start.p0(i64 24, ptr %21) #7
  %155 = getelementptr inbounds %struct.Slice, ptr %22, i32 0, i32 0
  %156 = load i64, ptr %20, align 8, !tbaa !11
  %157 = getelementptr inbounds i32, ptr @main.values, i64 %156
  store ptr %157, ptr %155, align 8, !tbaa !20
  %158 = getelementptr inbounds %struct.Slice, ptr %22, i32 0, i32 1
  %159 = load i64, ptr %20, align 8, !tbaa !11
  %160 = mul i64 %159, 100
  %161 = sub i64 8192, %160
  store i64 %161, ptr %158, align 8, !tbaa !22
  %162 = getelementptr inbounds { ptr, i64 }, ptr %22, i32 0, i32 0
  %163 = load ptr, ptr %162, align 8
  %164 = getelementptr inbounds { ptr, i64 }, ptr %22, i32 0, i32 1
  %165 = load i64, ptr %164, align 8
  call void @summarise(ptr dead_on_unwind writable sret(%struct.Summary) align 8 %21, ptr %163, i64 %165)
  %166 = load i64, ptr %8, align 8, !tbaa !11
  %167 = getelementptr inbounds %struct.Summary, ptr %21, i32 0, i32 0
  %168 = load i64, ptr %167, align 8, !tbaa !23
  %169 = getelementptr inbounds %struct.Summary, ptr %21, i32 0, i32 3
  %170 = load i64, ptr %169, align 8, !tbaa !25
  %171 = add i64 %168, %170
  %172 = call i64 @mix(i64 noundef %166, i64 noundef %171)
  %173 = getelementptr inbounds %struct.Summary, ptr %21, i32 0, i32 1
  %174 = load i32, ptr %173, align 8, !tbaa !26
  %175 = zext i32 %174 to i64
  %176 = shl i64 %175, 32
  %177 = getelementptr inbounds %struct.Summary, ptr %21, i32 0, i32 2
  %178 = load i32, ptr %177, align 4, !tbaa !27
  %179 = zext i32 %178 to i64
  %180 = or i64 %176, %179
  %181 = call i64 @mix(i64 noundef %172, i64 noundef %180)
  store i64 %181, ptr %8, align 8, !tbaa !11
  call void @llvm.lifetime.end.p0(i64 24, ptr %21) #7
  br label %182

182:                                              ; preds = %154
  %183 = load i64, ptr %20, align 8, !tbaa !11
  %184 = add i64 %183, 1
  store i64 %184, ptr %20, align 8, !tbaa !11
  br label %150, !llvm.loop !28

185:                                              ; preds = %153
  call void @llvm.lifetime.start.p0(i64 8, ptr %23) #7
  %186 = getelementptr inbounds %struct.Pair, ptr %23, i32 0, i32 0
  %187 = load i32, ptr %13, align 4, !tbaa !5
  store i32 %187, ptr %186, align 4, !tbaa !29
  %188 = getelementptr inbounds %struct.Pair, ptr %23, i32 0, i32 1
  store i32 0, ptr %188, align 4, !tbaa !31
  call void @llvm.lifetime.start.p0(i64 8, ptr %24) #7
  store i64 0, ptr %24, align 8, !tbaa !11
  br label %189

189:                                              ; preds = %207, %185
  %190 = load i64, ptr %24, align 8, !tbaa !11
  %191 = icmp ult i64 %190, 6
  br i1 %191, label %193, label %192

192:                                              ; preds = %189
  store i32 14, ptr %11, align 4
  call void @llvm.lifetime.end.p0(i64 8, ptr %24) #7
  br label %210

193:                                              ; preds = %189
  call void @llvm.lifetime.start.p0(i64 8, ptr %25) #7
  %194 = getelementptr inbounds %struct.Slice, ptr %26, i32 0, i32 0
  store ptr @main.values, ptr %194, align 8, !tbaa !20
  %195 = getelementptr inbounds %struct.Slice, ptr %26, i32 0, i32 1
  %196 = load i64, ptr %24, align 8, !tbaa !11
  %197 = sub i64 8192, %196
  store i64 %197, ptr %195, align 8, !tbaa !22
  %198 = load i64, ptr %24, align 8, !tbaa !11
  %199 = getelementptr inbounds [6 x ptr], ptr @methods, i64 0, i64 %198
  %200 = load ptr, ptr %199, align 8, !tbaa !9
  %201 = getelementptr inbounds { ptr, i64 }, ptr %26, i32 0, i32 0
  %202 = load ptr, ptr %201, align 8
  %203 = getelementptr inbounds { ptr, i64 }, ptr %26, i32 0, i32 1
  %204 = load i64, ptr %203, align 8
  %205 = load i64, ptr %23, align 4
  %206 = call i64 @fold(ptr %202, i64 %204, ptr noundef %200, i64 %205)
  store i64 %206, ptr %25, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %23, ptr align 4 %25, i64 8, i1 false), !tbaa.struct !32
  call void @llvm.lifetime.end.p0(i64 8, ptr %25) #7
  br label %207

207:                                              ; preds = %193
  %208 = load i64, ptr %24, align 8, !tbaa !11
  %209 = add i64 %208, 1
  store i64 %209, ptr %24, align 8, !tbaa !11
  br label %189, !llvm.loop !33

210:                                              ; preds = %192
  call void @llvm.lifetime.start.p0(i64 4, ptr %27) #7
  store i32 0, ptr %27, align 4, !tbaa !5
  br label %211

211:                                              ; preds = %235, %210
  %212 = load i32, ptr %27, align 4, !tbaa !5
  %213 = icmp slt i32 %212, 3
  br i1 %213, label %215, label %214

214:                                              ; preds = %211
  store i32 17, ptr %11, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr %27) #7
  br label %238

215:                                              ; preds = %211
  call void @llvm.lifetime.start.p0(i64 4, ptr %28) #7
  store i32 0, ptr %28, align 4, !tbaa !5
  br label %216

216:                                              ; preds = %231, %215
  %217 = load i32, ptr %28, align 4, !tbaa !5
  %218 = icmp slt i32 %217, 8192
  br i1 %218, label %220, label %219

219:                                              ; preds = %216
  store i32 20, ptr %11, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr %28) #7
  br label %234

220:                                              ; preds = %216
  call void @llvm.lifetime.start.p0(i64 8, ptr %29) #7
  %221 = load i32, ptr %28, align 4, !tbaa !5
  %222 = sext i32 %221 to i64
  %223 = getelementptr inbounds [8192 x ptr], ptr @main.plan, i64 0, i64 %222
  %224 = load ptr, ptr %223, align 8, !tbaa !9
  %225 = load i32, ptr %28, align 4, !tbaa !5
  %226 = sext i32 %225 to i64
  %227 = getelementptr inbounds [8192 x i32], ptr @main.values, i64 0, i64 %226
  %228 = load i32, ptr %227, align 4, !tbaa !5
  %229 = load i64, ptr %23, align 4
  %230 = call i64 %224(i64 %229, i32 noundef %228)
  store i64 %230, ptr %29, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %23, ptr align 4 %29, i64 8, i1 false), !tbaa.struct !32
  call void @llvm.lifetime.end.p0(i64 8, ptr %29) #7
  br label %231

231:                                              ; preds = %220
  %232 = load i32, ptr %28, align 4, !tbaa !5
  %233 = add nsw i32 %232, 1
  store i32 %233, ptr %28, align 4, !tbaa !5
  br label %216, !llvm.loop !34

234:                                              ; preds = %219
  br label %235

235:                                              ; preds = %234
  %236 = load i32, ptr %27, align 4, !tbaa !5
  %237 = add nsw i32 %236, 1
  store i32 %237, ptr %27, align 4, !tbaa !5
  br label %211, !llvm.loop !35

238:                                              ; preds = %214
  %239 = load i64, ptr %9, align 8, !tbaa !11
  %240 = getelementptr inbounds %struct.Pair, ptr %23, i32 0, i32 0
  %241 = load i32, ptr %240, align 4, !tbaa !29
  %242 = zext i32 %241 to i64
  %243 = shl i64 %242, 32
  %244 = getelementptr inbounds %struct.Pair, ptr %23, i32 0, i32 1
  %245 = load i32, ptr %244, align 4, !tbaa !31
  %246 = zext i32 %245 to i64
  %247 = or i64 %243, %246
  %248 = call i64 @mix(i64 noundef %239, i64 noundef %247)
  store i64 %248, ptr %9, align 8, !tbaa !11
  call void @llvm.lifetime.end.p0(i64 8, ptr %23) #7
  call void @llvm.lifetime.end.p0(i64 4, ptr %13) #7
  call void @llvm.lifetime.end.p0(i64 4, ptr %12) #7
  br label %249

249:                                              ; preds = %238
  %250 = load i32, ptr %10, align 4, !tbaa !5
  %251 = add nsw i32 %250, 1
  store i32 %251, ptr %10, align 4, !tbaa !5
  br label %33, !llvm.loop !36

252:                                              ; preds = %38
  %253 = load i64, ptr %7, align 8, !tbaa !11
  call void @print_sum(ptr noundef @.str, i64 noundef %253)
  %254 = load i64, ptr %8, align 8, !tbaa !11
  call void @print_sum(ptr noundef @.str.1, i64 noundef %254)
  %255 = load i64, ptr %9, align 8, !tbaa !11
  call void @print_sum(ptr noundef @.str.2, i64 noundef %255)
  store i32 0, ptr %3, align 4
  store i32 1, ptr %11, align 4
  call void @llvm.lifetime.end.p0(i64 8, ptr %9) #7
  call void @llvm.lifetime.end.p0(i64 8, ptr %8) #7
  call void @llvm.lifetime.end.p0(i64 8, ptr %7) #7
  call void @llvm.lifetime.end.p0(i64 4, ptr %6) #7
  %256 = load i32, ptr %3, align 4
  ret i32 %256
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
  call void @llvm.lifetime.start.p0(i64 16, ptr %5) #7
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %5, ptr align 16 @__const.workload_start.value, i64 16, i1 false)
  call void @llvm.lifetime.start.p0(i64 1, ptr %6) #7
  %9 = load i32, ptr %3, align 4, !tbaa !5
  %10 = icmp sle i32 %9, 3
  %11 = zext i1 %10 to i8
  store i8 %11, ptr %6, align 1, !tbaa !37
  call void @llvm.lifetime.start.p0(i64 4, ptr %7) #7
  store i32 1, ptr %7, align 4, !tbaa !5
  br label %12

12:                                               ; preds = %48, %2
  %13 = load i8, ptr %6, align 1, !tbaa !37, !range !39, !noundef !40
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
  call void @llvm.lifetime.end.p0(i64 4, ptr %7) #7
  br label %51

22:                                               ; preds = %19
  call void @llvm.lifetime.start.p0(i64 8, ptr %8) #7
  %23 = load ptr, ptr %4, align 8, !tbaa !9
  %24 = load i32, ptr %7, align 4, !tbaa !5
  %25 = sext i32 %24 to i64
  %26 = getelementptr inbounds ptr, ptr %23, i64 %25
  %27 = load ptr, ptr %26, align 8, !tbaa !9
  %28 = call i64 @strtoll(ptr noundef %27, ptr noundef %8, i32 noundef 10) #7
  %29 = load i32, ptr %7, align 4, !tbaa !5
  %30 = sub nsw i32 %29, 1
  %31 = sext i32 %30 to i64
  %32 = getelementptr inbounds [2 x i64], ptr %5, i64 0, i64 %31
  store i64 %28, ptr %32, align 8, !tbaa !41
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
  %42 = load i8, ptr %41, align 1, !tbaa !43
  %43 = sext i8 %42 to i32
  %44 = icmp eq i32 %43, 0
  br label %45

45:                                               ; preds = %40, %22
  %46 = phi i1 [ false, %22 ], [ %44, %40 ]
  %47 = zext i1 %46 to i8
  store i8 %47, ptr %6, align 1, !tbaa !37
  call void @llvm.lifetime.end.p0(i64 8, ptr %8) #7
  br label %48

48:                                               ; preds = %45
  %49 = load i32, ptr %7, align 4, !tbaa !5
  %50 = add nsw i32 %49, 1
  store i32 %50, ptr %7, align 4, !tbaa !5
  br label %12, !llvm.loop !44

51:                                               ; preds = %21
  %52 = load i8, ptr %6, align 1, !tbaa !37, !range !39, !noundef !40
  %53 = trunc i8 %52 to i1
  br i1 %53, label %54, label %62

54:                                               ; preds = %51
  %55 = getelementptr inbounds [2 x i64], ptr %5, i64 0, i64 0
  %56 = load i64, ptr %55, align 16, !tbaa !41
  %57 = icmp slt i64 %56, 1
  br i1 %57, label %62, label %58

58:                                               ; preds = %54
  %59 = getelementptr inbounds [2 x i64], ptr %5, i64 0, i64 0
  %60 = load i64, ptr %59, align 16, !tbaa !41
  %61 = icmp sgt i64 %60, 100000
  br i1 %61, label %62, label %68

62:                                               ; preds = %58, %54, %51
  %63 = load ptr, ptr @stderr, align 8, !tbaa !9
  %64 = load ptr, ptr %4, align 8, !tbaa !9
  %65 = getelementptr inbounds ptr, ptr %64, i64 0
  %66 = load ptr, ptr %65, align 8, !tbaa !9
  %67 = call i32 (ptr, ptr, ...) @fprintf(ptr noundef %63, ptr noundef @.str.3, ptr noundef %66) #7
  call void @exit(i32 noundef 2) #8
  unreachable

68:                                               ; preds = %58
  %69 = getelementptr inbounds [2 x i64], ptr %5, i64 0, i64 1
  %70 = load i64, ptr %69, align 8, !tbaa !41
  %71 = call i64 @mix(i64 noundef 0, i64 noundef %70)
  %72 = call i64 @mix(i64 noundef %71, i64 noundef 0)
  store i64 %72, ptr @rnd_state, align 8, !tbaa !11
  %73 = getelementptr inbounds [2 x i64], ptr %5, i64 0, i64 0
  %74 = load i64, ptr %73, align 16, !tbaa !41
  %75 = trunc i64 %74 to i32
  call void @llvm.lifetime.end.p0(i64 1, ptr %6) #7
  call void @llvm.lifetime.end.p0(i64 16, ptr %5) #7
  ret i32 %75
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

; Function Attrs: nounwind uwtable
define internal i32 @staircase(i32 noundef %0, i32 noundef %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  store i32 %0, ptr %4, align 4, !tbaa !5
  store i32 %1, ptr %5, align 4, !tbaa !5
  %6 = load i32, ptr %4, align 4, !tbaa !5
  %7 = icmp slt i32 %6, 3
  br i1 %7, label %8, label %12

8:                                                ; preds = %2
  %9 = load i32, ptr %5, align 4, !tbaa !5
  %10 = load i32, ptr %4, align 4, !tbaa !5
  %11 = add i32 %9, %10
  store i32 %11, ptr %3, align 4
  br label %32

12:                                               ; preds = %2
  %13 = load i32, ptr %4, align 4, !tbaa !5
  %14 = sub nsw i32 %13, 1
  %15 = load i32, ptr %5, align 4, !tbaa !5
  %16 = add i32 %15, 1
  %17 = call i32 @staircase(i32 noundef %14, i32 noundef %16)
  %18 = load i32, ptr %4, align 4, !tbaa !5
  %19 = sub nsw i32 %18, 2
  %20 = load i32, ptr %5, align 4, !tbaa !5
  %21 = mul i32 %20, 3
  %22 = call i32 @staircase(i32 noundef %19, i32 noundef %21)
  %23 = load i32, ptr %5, align 4, !tbaa !5
  %24 = xor i32 %22, %23
  %25 = add i32 %17, %24
  %26 = load i32, ptr %4, align 4, !tbaa !5
  %27 = sub nsw i32 %26, 3
  %28 = load i32, ptr %5, align 4, !tbaa !5
  %29 = lshr i32 %28, 1
  %30 = call i32 @staircase(i32 noundef %27, i32 noundef %29)
  %31 = add i32 %25, %30
  store i32 %31, ptr %3, align 4
  br label %32

32:                                               ; preds = %12, %8
  %33 = load i32, ptr %3, align 4
  ret i32 %33
}

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @rnd() #2 {
  %1 = alloca i64, align 8
  %2 = load i64, ptr @rnd_state, align 8, !tbaa !11
  %3 = mul i64 %2, -3194757082000464243
  %4 = add i64 %3, 6620792224124031735
  store i64 %4, ptr @rnd_state, align 8, !tbaa !11
  call void @llvm.lifetime.start.p0(i64 8, ptr %1) #7
  %5 = load i64, ptr @rnd_state, align 8, !tbaa !11
  %6 = load i64, ptr @rnd_state, align 8, !tbaa !11
  %7 = lshr i64 %6, 31
  %8 = xor i64 %5, %7
  store i64 %8, ptr %1, align 8, !tbaa !11
  %9 = load i64, ptr %1, align 8, !tbaa !11
  %10 = mul i64 %9, -6430602283547390173
  %11 = lshr i64 %10, 32
  %12 = trunc i64 %11 to i32
  call void @llvm.lifetime.end.p0(i64 8, ptr %1) #7
  ret i32 %12
}

; Function Attrs: nounwind uwtable
define internal i32 @maximise(i32 noundef %0, i32 noundef %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  store i32 %0, ptr %4, align 4, !tbaa !5
  store i32 %1, ptr %5, align 4, !tbaa !5
  %8 = load i32, ptr %5, align 4, !tbaa !5
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %13

10:                                               ; preds = %2
  %11 = load i32, ptr %4, align 4, !tbaa !5
  %12 = lshr i32 %11, 20
  store i32 %12, ptr %3, align 4
  br label %35

13:                                               ; preds = %2
  call void @llvm.lifetime.start.p0(i64 4, ptr %6) #7
  %14 = load i32, ptr %4, align 4, !tbaa !5
  %15 = mul i32 %14, 789269575
  %16 = add i32 %15, 1
  %17 = load i32, ptr %5, align 4, !tbaa !5
  %18 = sub nsw i32 %17, 1
  %19 = call i32 @minimise(i32 noundef %16, i32 noundef %18)
  store i32 %19, ptr %6, align 4, !tbaa !5
  call void @llvm.lifetime.start.p0(i64 4, ptr %7) #7
  %20 = load i32, ptr %4, align 4, !tbaa !5
  %21 = mul i32 %20, 1799596469
  %22 = add i32 %21, 2
  %23 = load i32, ptr %5, align 4, !tbaa !5
  %24 = sub nsw i32 %23, 1
  %25 = call i32 @minimise(i32 noundef %22, i32 noundef %24)
  store i32 %25, ptr %7, align 4, !tbaa !5
  %26 = load i32, ptr %6, align 4, !tbaa !5
  %27 = load i32, ptr %7, align 4, !tbaa !5
  %28 = icmp sgt i32 %26, %27
  br i1 %28, label %29, label %31

29:                                               ; preds = %13
  %30 = load i32, ptr %6, align 4, !tbaa !5
  br label %33

31:                                               ; preds = %13
  %32 = load i32, ptr %7, align 4, !tbaa !5
  br label %33

33:                                               ; preds = %31, %29
  %34 = phi i32 [ %30, %29 ], [ %32, %31 ]
  store i32 %34, ptr %3, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr %7) #7
  call void @llvm.lifetime.end.p0(i64 4, ptr %6) #7
  br label %35

35:                                               ; preds = %33, %10
  %36 = load i32, ptr %3, align 4
  ret i32 %36
}

; Function Attrs: nounwind uwtable
define internal i32 @shuffle(i32 noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7, i32 noundef %8, i32 noundef %9) #0 {
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  %19 = alloca i32, align 4
  %20 = alloca i32, align 4
  %21 = alloca i32, align 4
  %22 = alloca i32, align 4
  store i32 %0, ptr %12, align 4, !tbaa !5
  store i32 %1, ptr %13, align 4, !tbaa !5
  store i32 %2, ptr %14, align 4, !tbaa !5
  store i32 %3, ptr %15, align 4, !tbaa !5
  store i32 %4, ptr %16, align 4, !tbaa !5
  store i32 %5, ptr %17, align 4, !tbaa !5
  store i32 %6, ptr %18, align 4, !tbaa !5
  store i32 %7, ptr %19, align 4, !tbaa !5
  store i32 %8, ptr %20, align 4, !tbaa !5
  store i32 %9, ptr %21, align 4, !tbaa !5
  %23 = load i32, ptr %12, align 4, !tbaa !5
  %24 = icmp eq i32 %23, 0
  br i1 %24, label %25, label %43

25:                                               ; preds = %10
  %26 = load i32, ptr %13, align 4, !tbaa !5
  %27 = load i32, ptr %14, align 4, !tbaa !5
  %28 = xor i32 %26, %27
  %29 = load i32, ptr %15, align 4, !tbaa !5
  %30 = load i32, ptr %16, align 4, !tbaa !5
  %31 = xor i32 %29, %30
  %32 = add i32 %28, %31
  %33 = load i32, ptr %17, align 4, !tbaa !5
  %34 = load i32, ptr %18, align 4, !tbaa !5
  %35 = xor i32 %33, %34
  %36 = add i32 %32, %35
  %37 = load i32, ptr %19, align 4, !tbaa !5
  %38 = load i32, ptr %20, align 4, !tbaa !5
  %39 = xor i32 %37, %38
  %40 = add i32 %36, %39
  %41 = load i32, ptr %21, align 4, !tbaa !5
  %42 = add i32 %40, %41
  store i32 %42, ptr %11, align 4
  br label %74

43:                                               ; preds = %10
  call void @llvm.lifetime.start.p0(i64 4, ptr %22) #7
  %44 = load i32, ptr %12, align 4, !tbaa !5
  %45 = sub nsw i32 %44, 1
  %46 = load i32, ptr %14, align 4, !tbaa !5
  %47 = load i32, ptr %15, align 4, !tbaa !5
  %48 = load i32, ptr %16, align 4, !tbaa !5
  %49 = load i32, ptr %17, align 4, !tbaa !5
  %50 = load i32, ptr %18, align 4, !tbaa !5
  %51 = load i32, ptr %19, align 4, !tbaa !5
  %52 = load i32, ptr %20, align 4, !tbaa !5
  %53 = load i32, ptr %21, align 4, !tbaa !5
  %54 = load i32, ptr %13, align 4, !tbaa !5
  %55 = add i32 %54, 1
  %56 = call i32 @shuffle(i32 noundef %45, i32 noundef %46, i32 noundef %47, i32 noundef %48, i32 noundef %49, i32 noundef %50, i32 noundef %51, i32 noundef %52, i32 noundef %53, i32 noundef %55)
  store i32 %56, ptr %22, align 4, !tbaa !5
  %57 = load i32, ptr %22, align 4, !tbaa !5
  %58 = mul i32 %57, 5
  %59 = load i32, ptr %12, align 4, !tbaa !5
  %60 = sub nsw i32 %59, 1
  %61 = load i32, ptr %21, align 4, !tbaa !5
  %62 = load i32, ptr %22, align 4, !tbaa !5
  %63 = load i32, ptr %13, align 4, !tbaa !5
  %64 = load i32, ptr %14, align 4, !tbaa !5
  %65 = load i32, ptr %15, align 4, !tbaa !5
  %66 = load i32, ptr %16, align 4, !tbaa !5
  %67 = load i32, ptr %17, align 4, !tbaa !5
  %68 = load i32, ptr %18, align 4, !tbaa !5
  %69 = load i32, ptr %19, align 4, !tbaa !5
  %70 = load i32, ptr %20, align 4, !tbaa !5
  %71 = xor i32 %69, %70
  %72 = call i32 @shuffle(i32 noundef %60, i32 noundef %61, i32 noundef %62, i32 noundef %63, i32 noundef %64, i32 noundef %65, i32 noundef %66, i32 noundef %67, i32 noundef %68, i32 noundef %71)
  %73 = add i32 %58, %72
  store i32 %73, ptr %11, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr %22) #7
  br label %74

74:                                               ; preds = %43, %25
  %75 = load i32, ptr %11, align 4
  ret i32 %75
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

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: nounwind uwtable
define internal { double, double } @random_point() #0 {
  %1 = alloca %struct.Point, align 8
  %2 = call double @rnd_unit()
  %3 = fmul double 1.000000e+02, %2
  %4 = getelementptr inbounds %struct.Point, ptr %1, i32 0, i32 0
  store double %3, ptr %4, align 8, !tbaa !45
  %5 = call double @rnd_unit()
  %6 = fmul double 1.000000e+02, %5
  %7 = getelementptr inbounds %struct.Point, ptr %1, i32 0, i32 1
  store double %6, ptr %7, align 8, !tbaa !47
  %8 = load { double, double }, ptr %1, align 8
  ret { double, double } %8
}

; Function Attrs: nounwind uwtable
define internal { double, i32 } @flatten_curve(double %0, double %1, double %2, double %3, double %4, double %5) #0 {
  %7 = alloca %struct.Trace, align 8
  %8 = alloca %struct.Point, align 8
  %9 = alloca %struct.Point, align 8
  %10 = alloca %struct.Point, align 8
  %11 = alloca double, align 8
  %12 = alloca i32, align 4
  %13 = alloca %struct.Point, align 8
  %14 = alloca %struct.Point, align 8
  %15 = alloca %struct.Point, align 8
  %16 = alloca %struct.Trace, align 8
  %17 = alloca %struct.Trace, align 8
  %18 = getelementptr inbounds { double, double }, ptr %8, i32 0, i32 0
  store double %0, ptr %18, align 8
  %19 = getelementptr inbounds { double, double }, ptr %8, i32 0, i32 1
  store double %1, ptr %19, align 8
  %20 = getelementptr inbounds { double, double }, ptr %9, i32 0, i32 0
  store double %2, ptr %20, align 8
  %21 = getelementptr inbounds { double, double }, ptr %9, i32 0, i32 1
  store double %3, ptr %21, align 8
  %22 = getelementptr inbounds { double, double }, ptr %10, i32 0, i32 0
  store double %4, ptr %22, align 8
  %23 = getelementptr inbounds { double, double }, ptr %10, i32 0, i32 1
  store double %5, ptr %23, align 8
  call void @llvm.lifetime.start.p0(i64 8, ptr %11) #7
  %24 = getelementptr inbounds { double, double }, ptr %8, i32 0, i32 0
  %25 = load double, ptr %24, align 8
  %26 = getelementptr inbounds { double, double }, ptr %8, i32 0, i32 1
  %27 = load double, ptr %26, align 8
  %28 = getelementptr inbounds { double, double }, ptr %9, i32 0, i32 0
  %29 = load double, ptr %28, align 8
  %30 = getelementptr inbounds { double, double }, ptr %9, i32 0, i32 1
  %31 = load double, ptr %30, align 8
  %32 = call double @taxicab(double %25, double %27, double %29, double %31)
  %33 = getelementptr inbounds { double, double }, ptr %9, i32 0, i32 0
  %34 = load double, ptr %33, align 8
  %35 = getelementptr inbounds { double, double }, ptr %9, i32 0, i32 1
  %36 = load double, ptr %35, align 8
  %37 = getelementptr inbounds { double, double }, ptr %10, i32 0, i32 0
  %38 = load double, ptr %37, align 8
  %39 = getelementptr inbounds { double, double }, ptr %10, i32 0, i32 1
  %40 = load double, ptr %39, align 8
  %41 = call double @taxicab(double %34, double %36, double %38, double %40)
  %42 = fadd double %32, %41
  store double %42, ptr %11, align 8, !tbaa !48
  %43 = load double, ptr %11, align 8, !tbaa !48
  %44 = fcmp olt double %43, 2.500000e-01
  br i1 %44, label %45, label %49

45:                                               ; preds = %6
  %46 = getelementptr inbounds %struct.Trace, ptr %7, i32 0, i32 0
  %47 = load double, ptr %11, align 8, !tbaa !48
  store double %47, ptr %46, align 8, !tbaa !15
  %48 = getelementptr inbounds %struct.Trace, ptr %7, i32 0, i32 1
  store i32 1, ptr %48, align 8, !tbaa !18
  store i32 1, ptr %12, align 4
  br label %135

49:                                               ; preds = %6
  call void @llvm.lifetime.start.p0(i64 16, ptr %13) #7
  %50 = getelementptr inbounds { double, double }, ptr %8, i32 0, i32 0
  %51 = load double, ptr %50, align 8
  %52 = getelementptr inbounds { double, double }, ptr %8, i32 0, i32 1
  %53 = load double, ptr %52, align 8
  %54 = getelementptr inbounds { double, double }, ptr %9, i32 0, i32 0
  %55 = load double, ptr %54, align 8
  %56 = getelementptr inbounds { double, double }, ptr %9, i32 0, i32 1
  %57 = load double, ptr %56, align 8
  %58 = call { double, double } @midpoint(double %51, double %53, double %55, double %57)
  %59 = getelementptr inbounds { double, double }, ptr %13, i32 0, i32 0
  %60 = extractvalue { double, double } %58, 0
  store double %60, ptr %59, align 8
  %61 = getelementptr inbounds { double, double }, ptr %13, i32 0, i32 1
  %62 = extractvalue { double, double } %58, 1
  store double %62, ptr %61, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr %14) #7
  %63 = getelementptr inbounds { double, double }, ptr %9, i32 0, i32 0
  %64 = load double, ptr %63, align 8
  %65 = getelementptr inbounds { double, double }, ptr %9, i32 0, i32 1
  %66 = load double, ptr %65, align 8
  %67 = getelementptr inbounds { double, double }, ptr %10, i32 0, i32 0
  %68 = load double, ptr %67, align 8
  %69 = getelementptr inbounds { double, double }, ptr %10, i32 0, i32 1
  %70 = load double, ptr %69, align 8
  %71 = call { double, double } @midpoint(double %64, double %66, double %68, double %70)
  %72 = getelementptr inbounds { double, double }, ptr %14, i32 0, i32 0
  %73 = extractvalue { double, double } %71, 0
  store double %73, ptr %72, align 8
  %74 = getelementptr inbounds { double, double }, ptr %14, i32 0, i32 1
  %75 = extractvalue { double, double } %71, 1
  store double %75, ptr %74, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr %15) #7
  %76 = getelementptr inbounds { double, double }, ptr %13, i32 0, i32 0
  %77 = load double, ptr %76, align 8
  %78 = getelementptr inbounds { double, double }, ptr %13, i32 0, i32 1
  %79 = load double, ptr %78, align 8
  %80 = getelementptr inbounds { double, double }, ptr %14, i32 0, i32 0
  %81 = load double, ptr %80, align 8
  %82 = getelementptr inbounds { double, double }, ptr %14, i32 0, i32 1
  %83 = load double, ptr %82, align 8
  %84 = call { double, double } @midpoint(double %77, double %79, double %81, double %83)
  %85 = getelementptr inbounds { double, double }, ptr %15, i32 0, i32 0
  %86 = extractvalue { double, double } %84, 0
  store double %86, ptr %85, align 8
  %87 = getelementptr inbounds { double, double }, ptr %15, i32 0, i32 1
  %88 = extractvalue { double, double } %84, 1
  store double %88, ptr %87, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr %16) #7
  %89 = getelementptr inbounds { double, double }, ptr %8, i32 0, i32 0
  %90 = load double, ptr %89, align 8
  %91 = getelementptr inbounds { double, double }, ptr %8, i32 0, i32 1
  %92 = load double, ptr %91, align 8
  %93 = getelementptr inbounds { double, double }, ptr %13, i32 0, i32 0
  %94 = load double, ptr %93, align 8
  %95 = getelementptr inbounds { double, double }, ptr %13, i32 0, i32 1
  %96 = load double, ptr %95, align 8
  %97 = getelementptr inbounds { double, double }, ptr %15, i32 0, i32 0
  %98 = load double, ptr %97, align 8
  %99 = getelementptr inbounds { double, double }, ptr %15, i32 0, i32 1
  %100 = load double, ptr %99, align 8
  %101 = call { double, i32 } @flatten_curve(double %90, double %92, double %94, double %96, double %98, double %100)
  %102 = getelementptr inbounds { double, i32 }, ptr %16, i32 0, i32 0
  %103 = extractvalue { double, i32 } %101, 0
  store double %103, ptr %102, align 8
  %104 = getelementptr inbounds { double, i32 }, ptr %16, i32 0, i32 1
  %105 = extractvalue { double, i32 } %101, 1
  store i32 %105, ptr %104, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr %17) #7
  %106 = getelementptr inbounds { double, double }, ptr %15, i32 0, i32 0
  %107 = load double, ptr %106, align 8
  %108 = getelementptr inbounds { double, double }, ptr %15, i32 0, i32 1
  %109 = load double, ptr %108, align 8
  %110 = getelementptr inbounds { double, double }, ptr %14, i32 0, i32 0
  %111 = load double, ptr %110, align 8
  %112 = getelementptr inbounds { double, double }, ptr %14, i32 0, i32 1
  %113 = load double, ptr %112, align 8
  %114 = getelementptr inbounds { double, double }, ptr %10, i32 0, i32 0
  %115 = load double, ptr %114, align 8
  %116 = getelementptr inbounds { double, double }, ptr %10, i32 0, i32 1
  %117 = load double, ptr %116, align 8
  %118 = call { double, i32 } @flatten_curve(double %107, double %109, double %111, double %113, double %115, double %117)
  %119 = getelementptr inbounds { double, i32 }, ptr %17, i32 0, i32 0
  %120 = extractvalue { double, i32 } %118, 0
  store double %120, ptr %119, align 8
  %121 = getelementptr inbounds { double, i32 }, ptr %17, i32 0, i32 1
  %122 = extractvalue { double, i32 } %118, 1
  store i32 %122, ptr %121, align 8
  %123 = getelementptr inbounds %struct.Trace, ptr %7, i32 0, i32 0
  %124 = getelementptr inbounds %struct.Trace, ptr %16, i32 0, i32 0
  %125 = load double, ptr %124, align 8, !tbaa !15
  %126 = getelementptr inbounds %struct.Trace, ptr %17, i32 0, i32 0
  %127 = load double, ptr %126, align 8, !tbaa !15
  %128 = fadd double %125, %127
  store double %128, ptr %123, align 8, !tbaa !15
  %129 = getelementptr inbounds %struct.Trace, ptr %7, i32 0, i32 1
  %130 = getelementptr inbounds %struct.Trace, ptr %16, i32 0, i32 1
  %131 = load i32, ptr %130, align 8, !tbaa !18
  %132 = getelementptr inbounds %struct.Trace, ptr %17, i32 0, i32 1
  %133 = load i32, ptr %132, align 8, !tbaa !18
  %134 = add nsw i32 %131, %133
  store i32 %134, ptr %129, align 8, !tbaa !18
  store i32 1, ptr %12, align 4
  call void @llvm.lifetime.end.p0(i64 16, ptr %17) #7
  call void @llvm.lifetime.end.p0(i64 16, ptr %16) #7
  call void @llvm.lifetime.end.p0(i64 16, ptr %15) #7
  call void @llvm.lifetime.end.p0(i64 16, ptr %14) #7
  call void @llvm.lifetime.end.p0(i64 16, ptr %13) #7
  br label %135

135:                                              ; preds = %49, %45
  call void @llvm.lifetime.end.p0(i64 8, ptr %11) #7
  %136 = load { double, i32 }, ptr %7, align 8
  ret { double, i32 } %136
}

; Function Attrs: inlinehint nounwind uwtable
define internal i64 @mix_double(i64 noundef %0, double noundef %1) #2 {
  %3 = alloca i64, align 8
  %4 = alloca double, align 8
  %5 = alloca i64, align 8
  store i64 %0, ptr %3, align 8, !tbaa !11
  store double %1, ptr %4, align 8, !tbaa !48
  call void @llvm.lifetime.start.p0(i64 8, ptr %5) #7
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %5, ptr align 8 %4, i64 8, i1 false)
  %6 = load i64, ptr %3, align 8, !tbaa !11
  %7 = load i64, ptr %5, align 8, !tbaa !11
  %8 = call i64 @mix(i64 noundef %6, i64 noundef %7)
  call void @llvm.lifetime.end.p0(i64 8, ptr %5) #7
  ret i64 %8
}

; Function Attrs: nounwind uwtable
define internal void @summarise(ptr dead_on_unwind noalias writable sret(%struct.Summary) align 8 %0, ptr %1, i64 %2) #0 {
  %4 = alloca %struct.Slice, align 8
  %5 = alloca i64, align 8
  %6 = alloca %struct.Summary, align 8
  %7 = alloca %struct.Slice, align 8
  %8 = alloca %struct.Summary, align 8
  %9 = alloca %struct.Slice, align 8
  %10 = getelementptr inbounds { ptr, i64 }, ptr %4, i32 0, i32 0
  store ptr %1, ptr %10, align 8
  %11 = getelementptr inbounds { ptr, i64 }, ptr %4, i32 0, i32 1
  store i64 %2, ptr %11, align 8
  %12 = getelementptr inbounds %struct.Slice, ptr %4, i32 0, i32 1
  %13 = load i64, ptr %12, align 8, !tbaa !22
  %14 = icmp eq i64 %13, 1
  br i1 %14, label %15, label %33

15:                                               ; preds = %3
  %16 = getelementptr inbounds %struct.Summary, ptr %0, i32 0, i32 0
  %17 = getelementptr inbounds %struct.Slice, ptr %4, i32 0, i32 0
  %18 = load ptr, ptr %17, align 8, !tbaa !20
  %19 = getelementptr inbounds i32, ptr %18, i64 0
  %20 = load i32, ptr %19, align 4, !tbaa !5
  %21 = zext i32 %20 to i64
  store i64 %21, ptr %16, align 8, !tbaa !23
  %22 = getelementptr inbounds %struct.Summary, ptr %0, i32 0, i32 1
  %23 = getelementptr inbounds %struct.Slice, ptr %4, i32 0, i32 0
  %24 = load ptr, ptr %23, align 8, !tbaa !20
  %25 = getelementptr inbounds i32, ptr %24, i64 0
  %26 = load i32, ptr %25, align 4, !tbaa !5
  store i32 %26, ptr %22, align 8, !tbaa !26
  %27 = getelementptr inbounds %struct.Summary, ptr %0, i32 0, i32 2
  %28 = getelementptr inbounds %struct.Slice, ptr %4, i32 0, i32 0
  %29 = load ptr, ptr %28, align 8, !tbaa !20
  %30 = getelementptr inbounds i32, ptr %29, i64 0
  %31 = load i32, ptr %30, align 4, !tbaa !5
  store i32 %31, ptr %27, align 4, !tbaa !27
  %32 = getelementptr inbounds %struct.Summary, ptr %0, i32 0, i32 3
  store i64 1, ptr %32, align 8, !tbaa !25
  br label %60

33:                                               ; preds = %3
  call void @llvm.lifetime.start.p0(i64 8, ptr %5) #7
  %34 = getelementptr inbounds %struct.Slice, ptr %4, i32 0, i32 1
  %35 = load i64, ptr %34, align 8, !tbaa !22
  %36 = udiv i64 %35, 2
  store i64 %36, ptr %5, align 8, !tbaa !11
  %37 = getelementptr inbounds %struct.Slice, ptr %7, i32 0, i32 0
  %38 = getelementptr inbounds %struct.Slice, ptr %4, i32 0, i32 0
  %39 = load ptr, ptr %38, align 8, !tbaa !20
  store ptr %39, ptr %37, align 8, !tbaa !20
  %40 = getelementptr inbounds %struct.Slice, ptr %7, i32 0, i32 1
  %41 = load i64, ptr %5, align 8, !tbaa !11
  store i64 %41, ptr %40, align 8, !tbaa !22
  %42 = getelementptr inbounds { ptr, i64 }, ptr %7, i32 0, i32 0
  %43 = load ptr, ptr %42, align 8
  %44 = getelementptr inbounds { ptr, i64 }, ptr %7, i32 0, i32 1
  %45 = load i64, ptr %44, align 8
  call void @summarise(ptr dead_on_unwind writable sret(%struct.Summary) align 8 %6, ptr %43, i64 %45)
  %46 = getelementptr inbounds %struct.Slice, ptr %9, i32 0, i32 0
  %47 = getelementptr inbounds %struct.Slice, ptr %4, i32 0, i32 0
  %48 = load ptr, ptr %47, align 8, !tbaa !20
  %49 = load i64, ptr %5, align 8, !tbaa !11
  %50 = getelementptr inbounds i32, ptr %48, i64 %49
  store ptr %50, ptr %46, align 8, !tbaa !20
  %51 = getelementptr inbounds %struct.Slice, ptr %9, i32 0, i32 1
  %52 = getelementptr inbounds %struct.Slice, ptr %4, i32 0, i32 1
  %53 = load i64, ptr %52, align 8, !tbaa !22
  %54 = load i64, ptr %5, align 8, !tbaa !11
  %55 = sub i64 %53, %54
  store i64 %55, ptr %51, align 8, !tbaa !22
  %56 = getelementptr inbounds { ptr, i64 }, ptr %9, i32 0, i32 0
  %57 = load ptr, ptr %56, align 8
  %58 = getelementptr inbounds { ptr, i64 }, ptr %9, i32 0, i32 1
  %59 = load i64, ptr %58, align 8
  call void @summarise(ptr dead_on_unwind writable sret(%struct.Summary) align 8 %8, ptr %57, i64 %59)
  call void @combine(ptr dead_on_unwind writable sret(%struct.Summary) align 8 %0, ptr noundef byval(%struct.Summary) align 8 %6, ptr noundef byval(%struct.Summary) align 8 %8)
  call void @llvm.lifetime.end.p0(i64 8, ptr %5) #7
  br label %60

60:                                               ; preds = %33, %15
  ret void
}

; Function Attrs: nounwind uwtable
define internal i64 @fold(ptr %0, i64 %1, ptr noundef %2, i64 %3) #0 {
  %5 = alloca %struct.Pair, align 4
  %6 = alloca %struct.Slice, align 8
  %7 = alloca %struct.Pair, align 4
  %8 = alloca ptr, align 8
  %9 = alloca i64, align 8
  %10 = alloca %struct.Pair, align 4
  %11 = alloca %struct.Slice, align 8
  %12 = alloca %struct.Slice, align 8
  %13 = getelementptr inbounds { ptr, i64 }, ptr %6, i32 0, i32 0
  store ptr %0, ptr %13, align 8
  %14 = getelementptr inbounds { ptr, i64 }, ptr %6, i32 0, i32 1
  store i64 %1, ptr %14, align 8
  store i64 %3, ptr %7, align 4
  store ptr %2, ptr %8, align 8, !tbaa !9
  %15 = getelementptr inbounds %struct.Slice, ptr %6, i32 0, i32 1
  %16 = load i64, ptr %15, align 8, !tbaa !22
  %17 = icmp eq i64 %16, 1
  br i1 %17, label %18, label %26

18:                                               ; preds = %4
  %19 = load ptr, ptr %8, align 8, !tbaa !9
  %20 = getelementptr inbounds %struct.Slice, ptr %6, i32 0, i32 0
  %21 = load ptr, ptr %20, align 8, !tbaa !20
  %22 = getelementptr inbounds i32, ptr %21, i64 0
  %23 = load i32, ptr %22, align 4, !tbaa !5
  %24 = load i64, ptr %7, align 4
  %25 = call i64 %19(i64 %24, i32 noundef %23)
  store i64 %25, ptr %5, align 4
  br label %59

26:                                               ; preds = %4
  call void @llvm.lifetime.start.p0(i64 8, ptr %9) #7
  %27 = getelementptr inbounds %struct.Slice, ptr %6, i32 0, i32 1
  %28 = load i64, ptr %27, align 8, !tbaa !22
  %29 = udiv i64 %28, 2
  store i64 %29, ptr %9, align 8, !tbaa !11
  call void @llvm.lifetime.start.p0(i64 8, ptr %10) #7
  %30 = getelementptr inbounds %struct.Slice, ptr %11, i32 0, i32 0
  %31 = getelementptr inbounds %struct.Slice, ptr %6, i32 0, i32 0
  %32 = load ptr, ptr %31, align 8, !tbaa !20
  store ptr %32, ptr %30, align 8, !tbaa !20
  %33 = getelementptr inbounds %struct.Slice, ptr %11, i32 0, i32 1
  %34 = load i64, ptr %9, align 8, !tbaa !11
  store i64 %34, ptr %33, align 8, !tbaa !22
  %35 = load ptr, ptr %8, align 8, !tbaa !9
  %36 = getelementptr inbounds { ptr, i64 }, ptr %11, i32 0, i32 0
  %37 = load ptr, ptr %36, align 8
  %38 = getelementptr inbounds { ptr, i64 }, ptr %11, i32 0, i32 1
  %39 = load i64, ptr %38, align 8
  %40 = load i64, ptr %7, align 4
  %41 = call i64 @fold(ptr %37, i64 %39, ptr noundef %35, i64 %40)
  store i64 %41, ptr %10, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %7, ptr align 4 %10, i64 8, i1 false), !tbaa.struct !32
  call void @llvm.lifetime.end.p0(i64 8, ptr %10) #7
  %42 = getelementptr inbounds %struct.Slice, ptr %12, i32 0, i32 0
  %43 = getelementptr inbounds %struct.Slice, ptr %6, i32 0, i32 0
  %44 = load ptr, ptr %43, align 8, !tbaa !20
  %45 = load i64, ptr %9, align 8, !tbaa !11
  %46 = getelementptr inbounds i32, ptr %44, i64 %45
  store ptr %46, ptr %42, align 8, !tbaa !20
  %47 = getelementptr inbounds %struct.Slice, ptr %12, i32 0, i32 1
  %48 = getelementptr inbounds %struct.Slice, ptr %6, i32 0, i32 1
  %49 = load i64, ptr %48, align 8, !tbaa !22
  %50 = load i64, ptr %9, align 8, !tbaa !11
  %51 = sub i64 %49, %50
  store i64 %51, ptr %47, align 8, !tbaa !22
  %52 = load ptr, ptr %8, align 8, !tbaa !9
  %53 = getelementptr inbounds { ptr, i64 }, ptr %12, i32 0, i32 0
  %54 = load ptr, ptr %53, align 8
  %55 = getelementptr inbounds { ptr, i64 }, ptr %12, i32 0, i32 1
  %56 = load i64, ptr %55, align 8
  %57 = load i64, ptr %7, align 4
  %58 = call i64 @fold(ptr %54, i64 %56, ptr noundef %52, i64 %57)
  store i64 %58, ptr %5, align 4
  call void @llvm.lifetime.end.p0(i64 8, ptr %9) #7
  br label %59

59:                                               ; preds = %26, %18
  %60 = load i64, ptr %5, align 4
  ret i64 %60
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #3

; Function Attrs: inlinehint nounwind uwtable
define internal void @print_sum(ptr noundef %0, i64 noundef %1) #2 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8, !tbaa !9
  store i64 %1, ptr %4, align 8, !tbaa !11
  %5 = load ptr, ptr %3, align 8, !tbaa !9
  %6 = load i64, ptr %4, align 8, !tbaa !11
  %7 = call i32 (ptr, ...) @printf(ptr noundef @.str.4, ptr noundef %5, i64 noundef %6)
  ret void
}

; Function Attrs: nounwind
declare i64 @strtoll(ptr noundef, ptr noundef, i32 noundef) #4

; Function Attrs: nounwind
declare i32 @fprintf(ptr noundef, ptr noundef, ...) #4

; Function Attrs: noreturn nounwind
declare void @exit(i32 noundef) #5

; Function Attrs: nounwind uwtable
define internal i32 @minimise(i32 noundef %0, i32 noundef %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  store i32 %0, ptr %4, align 4, !tbaa !5
  store i32 %1, ptr %5, align 4, !tbaa !5
  %8 = load i32, ptr %5, align 4, !tbaa !5
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %13

10:                                               ; preds = %2
  %11 = load i32, ptr %4, align 4, !tbaa !5
  %12 = lshr i32 %11, 20
  store i32 %12, ptr %3, align 4
  br label %35

13:                                               ; preds = %2
  call void @llvm.lifetime.start.p0(i64 4, ptr %6) #7
  %14 = load i32, ptr %4, align 4, !tbaa !5
  %15 = mul i32 %14, 1171911601
  %16 = add i32 %15, 3
  %17 = load i32, ptr %5, align 4, !tbaa !5
  %18 = sub nsw i32 %17, 1
  %19 = call i32 @maximise(i32 noundef %16, i32 noundef %18)
  store i32 %19, ptr %6, align 4, !tbaa !5
  call void @llvm.lifetime.start.p0(i64 4, ptr %7) #7
  %20 = load i32, ptr %4, align 4, !tbaa !5
  %21 = mul i32 %20, 495865383
  %22 = add i32 %21, 4
  %23 = load i32, ptr %5, align 4, !tbaa !5
  %24 = sub nsw i32 %23, 1
  %25 = call i32 @maximise(i32 noundef %22, i32 noundef %24)
  store i32 %25, ptr %7, align 4, !tbaa !5
  %26 = load i32, ptr %6, align 4, !tbaa !5
  %27 = load i32, ptr %7, align 4, !tbaa !5
  %28 = icmp slt i32 %26, %27
  br i1 %28, label %29, label %31

29:                                               ; preds = %13
  %30 = load i32, ptr %6, align 4, !tbaa !5
  br label %33

31:                                               ; preds = %13
  %32 = load i32, ptr %7, align 4, !tbaa !5
  br label %33

33:                                               ; preds = %31, %29
  %34 = phi i32 [ %30, %29 ], [ %32, %31 ]
  store i32 %34, ptr %3, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr %7) #7
  call void @llvm.lifetime.end.p0(i64 4, ptr %6) #7
  br label %35

35:                                               ; preds = %33, %10
  %36 = load i32, ptr %3, align 4
  ret i32 %36
}

; Function Attrs: nounwind uwtable
define internal i64 @accumulate(i64 %0, i32 noundef %1) #0 {
  %3 = alloca %struct.Pair, align 4
  %4 = alloca %struct.Pair, align 4
  %5 = alloca i32, align 4
  store i64 %0, ptr %4, align 4
  store i32 %1, ptr %5, align 4, !tbaa !5
  %6 = getelementptr inbounds %struct.Pair, ptr %3, i32 0, i32 0
  %7 = getelementptr inbounds %struct.Pair, ptr %4, i32 0, i32 0
  %8 = load i32, ptr %7, align 4, !tbaa !29
  %9 = load i32, ptr %5, align 4, !tbaa !5
  %10 = add i32 %8, %9
  store i32 %10, ptr %6, align 4, !tbaa !29
  %11 = getelementptr inbounds %struct.Pair, ptr %3, i32 0, i32 1
  %12 = getelementptr inbounds %struct.Pair, ptr %4, i32 0, i32 1
  %13 = load i32, ptr %12, align 4, !tbaa !31
  %14 = getelementptr inbounds %struct.Pair, ptr %4, i32 0, i32 0
  %15 = load i32, ptr %14, align 4, !tbaa !29
  %16 = add i32 %13, %15
  store i32 %16, ptr %11, align 4, !tbaa !31
  %17 = load i64, ptr %3, align 4
  ret i64 %17
}

; Function Attrs: nounwind uwtable
define internal i64 @exchange(i64 %0, i32 noundef %1) #0 {
  %3 = alloca %struct.Pair, align 4
  %4 = alloca %struct.Pair, align 4
  %5 = alloca i32, align 4
  store i64 %0, ptr %4, align 4
  store i32 %1, ptr %5, align 4, !tbaa !5
  %6 = getelementptr inbounds %struct.Pair, ptr %3, i32 0, i32 0
  %7 = getelementptr inbounds %struct.Pair, ptr %4, i32 0, i32 1
  %8 = load i32, ptr %7, align 4, !tbaa !31
  %9 = load i32, ptr %5, align 4, !tbaa !5
  %10 = xor i32 %8, %9
  store i32 %10, ptr %6, align 4, !tbaa !29
  %11 = getelementptr inbounds %struct.Pair, ptr %3, i32 0, i32 1
  %12 = getelementptr inbounds %struct.Pair, ptr %4, i32 0, i32 0
  %13 = load i32, ptr %12, align 4, !tbaa !29
  store i32 %13, ptr %11, align 4, !tbaa !31
  %14 = load i64, ptr %3, align 4
  ret i64 %14
}

; Function Attrs: nounwind uwtable
define internal i64 @stretch(i64 %0, i32 noundef %1) #0 {
  %3 = alloca %struct.Pair, align 4
  %4 = alloca %struct.Pair, align 4
  %5 = alloca i32, align 4
  store i64 %0, ptr %4, align 4
  store i32 %1, ptr %5, align 4, !tbaa !5
  %6 = getelementptr inbounds %struct.Pair, ptr %3, i32 0, i32 0
  %7 = getelementptr inbounds %struct.Pair, ptr %4, i32 0, i32 0
  %8 = load i32, ptr %7, align 4, !tbaa !29
  %9 = load i32, ptr %5, align 4, !tbaa !5
  %10 = or i32 %9, 1
  %11 = mul i32 %8, %10
  store i32 %11, ptr %6, align 4, !tbaa !29
  %12 = getelementptr inbounds %struct.Pair, ptr %3, i32 0, i32 1
  %13 = getelementptr inbounds %struct.Pair, ptr %4, i32 0, i32 1
  %14 = load i32, ptr %13, align 4, !tbaa !31
  %15 = add i32 %14, 1
  store i32 %15, ptr %12, align 4, !tbaa !31
  %16 = load i64, ptr %3, align 4
  ret i64 %16
}

; Function Attrs: nounwind uwtable
define internal i64 @twist(i64 %0, i32 noundef %1) #0 {
  %3 = alloca %struct.Pair, align 4
  %4 = alloca %struct.Pair, align 4
  %5 = alloca i32, align 4
  store i64 %0, ptr %4, align 4
  store i32 %1, ptr %5, align 4, !tbaa !5
  %6 = getelementptr inbounds %struct.Pair, ptr %3, i32 0, i32 0
  %7 = getelementptr inbounds %struct.Pair, ptr %4, i32 0, i32 0
  %8 = load i32, ptr %7, align 4, !tbaa !29
  %9 = shl i32 %8, 9
  %10 = getelementptr inbounds %struct.Pair, ptr %4, i32 0, i32 0
  %11 = load i32, ptr %10, align 4, !tbaa !29
  %12 = lshr i32 %11, 23
  %13 = or i32 %9, %12
  store i32 %13, ptr %6, align 4, !tbaa !29
  %14 = getelementptr inbounds %struct.Pair, ptr %3, i32 0, i32 1
  %15 = getelementptr inbounds %struct.Pair, ptr %4, i32 0, i32 1
  %16 = load i32, ptr %15, align 4, !tbaa !31
  %17 = load i32, ptr %5, align 4, !tbaa !5
  %18 = sub i32 %16, %17
  store i32 %18, ptr %14, align 4, !tbaa !31
  %19 = load i64, ptr %3, align 4
  ret i64 %19
}

; Function Attrs: nounwind uwtable
define internal i64 @order(i64 %0, i32 noundef %1) #0 {
  %3 = alloca %struct.Pair, align 4
  %4 = alloca %struct.Pair, align 4
  %5 = alloca i32, align 4
  store i64 %0, ptr %4, align 4
  store i32 %1, ptr %5, align 4, !tbaa !5
  %6 = getelementptr inbounds %struct.Pair, ptr %4, i32 0, i32 0
  %7 = load i32, ptr %6, align 4, !tbaa !29
  %8 = getelementptr inbounds %struct.Pair, ptr %4, i32 0, i32 1
  %9 = load i32, ptr %8, align 4, !tbaa !31
  %10 = icmp ult i32 %7, %9
  br i1 %10, label %11, label %20

11:                                               ; preds = %2
  %12 = getelementptr inbounds %struct.Pair, ptr %3, i32 0, i32 0
  %13 = getelementptr inbounds %struct.Pair, ptr %4, i32 0, i32 1
  %14 = load i32, ptr %13, align 4, !tbaa !31
  store i32 %14, ptr %12, align 4, !tbaa !29
  %15 = getelementptr inbounds %struct.Pair, ptr %3, i32 0, i32 1
  %16 = getelementptr inbounds %struct.Pair, ptr %4, i32 0, i32 0
  %17 = load i32, ptr %16, align 4, !tbaa !29
  %18 = load i32, ptr %5, align 4, !tbaa !5
  %19 = add i32 %17, %18
  store i32 %19, ptr %15, align 4, !tbaa !31
  br label %21

20:                                               ; preds = %2
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %3, ptr align 4 %4, i64 8, i1 false), !tbaa.struct !32
  br label %21

21:                                               ; preds = %20, %11
  %22 = load i64, ptr %3, align 4
  ret i64 %22
}

; Function Attrs: nounwind uwtable
define internal i64 @compound(i64 %0, i32 noundef %1) #0 {
  %3 = alloca %struct.Pair, align 4
  %4 = alloca %struct.Pair, align 4
  %5 = alloca i32, align 4
  %6 = alloca %struct.Pair, align 4
  store i64 %0, ptr %4, align 4
  store i32 %1, ptr %5, align 4, !tbaa !5
  %7 = load i32, ptr %5, align 4, !tbaa !5
  %8 = load i64, ptr %4, align 4
  %9 = call i64 @accumulate(i64 %8, i32 noundef %7)
  store i64 %9, ptr %6, align 4
  %10 = load i32, ptr %5, align 4, !tbaa !5
  %11 = lshr i32 %10, 3
  %12 = load i64, ptr %6, align 4
  %13 = call i64 @twist(i64 %12, i32 noundef %11)
  store i64 %13, ptr %3, align 4
  %14 = load i64, ptr %3, align 4
  ret i64 %14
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
define internal double @rnd_unit() #2 {
  %1 = call i32 @rnd()
  %2 = uitofp i32 %1 to double
  %3 = fdiv double %2, 0x41F0000000000000
  ret double %3
}

; Function Attrs: nounwind uwtable
define internal double @taxicab(double %0, double %1, double %2, double %3) #0 {
  %5 = alloca %struct.Point, align 8
  %6 = alloca %struct.Point, align 8
  %7 = getelementptr inbounds { double, double }, ptr %5, i32 0, i32 0
  store double %0, ptr %7, align 8
  %8 = getelementptr inbounds { double, double }, ptr %5, i32 0, i32 1
  store double %1, ptr %8, align 8
  %9 = getelementptr inbounds { double, double }, ptr %6, i32 0, i32 0
  store double %2, ptr %9, align 8
  %10 = getelementptr inbounds { double, double }, ptr %6, i32 0, i32 1
  store double %3, ptr %10, align 8
  %11 = getelementptr inbounds %struct.Point, ptr %5, i32 0, i32 0
  %12 = load double, ptr %11, align 8, !tbaa !45
  %13 = getelementptr inbounds %struct.Point, ptr %6, i32 0, i32 0
  %14 = load double, ptr %13, align 8, !tbaa !45
  %15 = fcmp ogt double %12, %14
  br i1 %15, label %16, label %22

16:                                               ; preds = %4
  %17 = getelementptr inbounds %struct.Point, ptr %5, i32 0, i32 0
  %18 = load double, ptr %17, align 8, !tbaa !45
  %19 = getelementptr inbounds %struct.Point, ptr %6, i32 0, i32 0
  %20 = load double, ptr %19, align 8, !tbaa !45
  %21 = fsub double %18, %20
  br label %28

22:                                               ; preds = %4
  %23 = getelementptr inbounds %struct.Point, ptr %6, i32 0, i32 0
  %24 = load double, ptr %23, align 8, !tbaa !45
  %25 = getelementptr inbounds %struct.Point, ptr %5, i32 0, i32 0
  %26 = load double, ptr %25, align 8, !tbaa !45
  %27 = fsub double %24, %26
  br label %28

28:                                               ; preds = %22, %16
  %29 = phi double [ %21, %16 ], [ %27, %22 ]
  %30 = getelementptr inbounds %struct.Point, ptr %5, i32 0, i32 1
  %31 = load double, ptr %30, align 8, !tbaa !47
  %32 = getelementptr inbounds %struct.Point, ptr %6, i32 0, i32 1
  %33 = load double, ptr %32, align 8, !tbaa !47
  %34 = fcmp ogt double %31, %33
  br i1 %34, label %35, label %41

35:                                               ; preds = %28
  %36 = getelementptr inbounds %struct.Point, ptr %5, i32 0, i32 1
  %37 = load double, ptr %36, align 8, !tbaa !47
  %38 = getelementptr inbounds %struct.Point, ptr %6, i32 0, i32 1
  %39 = load double, ptr %38, align 8, !tbaa !47
  %40 = fsub double %37, %39
  br label %47

41:                                               ; preds = %28
  %42 = getelementptr inbounds %struct.Point, ptr %6, i32 0, i32 1
  %43 = load double, ptr %42, align 8, !tbaa !47
  %44 = getelementptr inbounds %struct.Point, ptr %5, i32 0, i32 1
  %45 = load double, ptr %44, align 8, !tbaa !47
  %46 = fsub double %43, %45
  br label %47

47:                                               ; preds = %41, %35
  %48 = phi double [ %40, %35 ], [ %46, %41 ]
  %49 = fadd double %29, %48
  ret double %49
}

; Function Attrs: nounwind uwtable
define internal { double, double } @midpoint(double %0, double %1, double %2, double %3) #0 {
  %5 = alloca %struct.Point, align 8
  %6 = alloca %struct.Point, align 8
  %7 = alloca %struct.Point, align 8
  %8 = getelementptr inbounds { double, double }, ptr %6, i32 0, i32 0
  store double %0, ptr %8, align 8
  %9 = getelementptr inbounds { double, double }, ptr %6, i32 0, i32 1
  store double %1, ptr %9, align 8
  %10 = getelementptr inbounds { double, double }, ptr %7, i32 0, i32 0
  store double %2, ptr %10, align 8
  %11 = getelementptr inbounds { double, double }, ptr %7, i32 0, i32 1
  store double %3, ptr %11, align 8
  %12 = getelementptr inbounds %struct.Point, ptr %5, i32 0, i32 0
  %13 = getelementptr inbounds %struct.Point, ptr %6, i32 0, i32 0
  %14 = load double, ptr %13, align 8, !tbaa !45
  %15 = getelementptr inbounds %struct.Point, ptr %7, i32 0, i32 0
  %16 = load double, ptr %15, align 8, !tbaa !45
  %17 = fadd double %14, %16
  %18 = fdiv double %17, 2.000000e+00
  store double %18, ptr %12, align 8, !tbaa !45
  %19 = getelementptr inbounds %struct.Point, ptr %5, i32 0, i32 1
  %20 = getelementptr inbounds %struct.Point, ptr %6, i32 0, i32 1
  %21 = load double, ptr %20, align 8, !tbaa !47
  %22 = getelementptr inbounds %struct.Point, ptr %7, i32 0, i32 1
  %23 = load double, ptr %22, align 8, !tbaa !47
  %24 = fadd double %21, %23
  %25 = fdiv double %24, 2.000000e+00
  store double %25, ptr %19, align 8, !tbaa !47
  %26 = load { double, double }, ptr %5, align 8
  ret { double, double } %26
}

; Function Attrs: nounwind uwtable
define internal void @combine(ptr dead_on_unwind noalias writable sret(%struct.Summary) align 8 %0, ptr noundef byval(%struct.Summary) align 8 %1, ptr noundef byval(%struct.Summary) align 8 %2) #0 {
  %4 = getelementptr inbounds %struct.Summary, ptr %0, i32 0, i32 0
  %5 = getelementptr inbounds %struct.Summary, ptr %1, i32 0, i32 0
  %6 = load i64, ptr %5, align 8, !tbaa !23
  %7 = getelementptr inbounds %struct.Summary, ptr %2, i32 0, i32 0
  %8 = load i64, ptr %7, align 8, !tbaa !23
  %9 = add i64 %6, %8
  store i64 %9, ptr %4, align 8, !tbaa !23
  %10 = getelementptr inbounds %struct.Summary, ptr %0, i32 0, i32 1
  %11 = getelementptr inbounds %struct.Summary, ptr %1, i32 0, i32 1
  %12 = load i32, ptr %11, align 8, !tbaa !26
  %13 = getelementptr inbounds %struct.Summary, ptr %2, i32 0, i32 1
  %14 = load i32, ptr %13, align 8, !tbaa !26
  %15 = icmp ult i32 %12, %14
  br i1 %15, label %16, label %19

16:                                               ; preds = %3
  %17 = getelementptr inbounds %struct.Summary, ptr %1, i32 0, i32 1
  %18 = load i32, ptr %17, align 8, !tbaa !26
  br label %22

19:                                               ; preds = %3
  %20 = getelementptr inbounds %struct.Summary, ptr %2, i32 0, i32 1
  %21 = load i32, ptr %20, align 8, !tbaa !26
  br label %22

22:                                               ; preds = %19, %16
  %23 = phi i32 [ %18, %16 ], [ %21, %19 ]
  store i32 %23, ptr %10, align 8, !tbaa !26
  %24 = getelementptr inbounds %struct.Summary, ptr %0, i32 0, i32 2
  %25 = getelementptr inbounds %struct.Summary, ptr %1, i32 0, i32 2
  %26 = load i32, ptr %25, align 4, !tbaa !27
  %27 = getelementptr inbounds %struct.Summary, ptr %2, i32 0, i32 2
  %28 = load i32, ptr %27, align 4, !tbaa !27
  %29 = icmp ugt i32 %26, %28
  br i1 %29, label %30, label %33

30:                                               ; preds = %22
  %31 = getelementptr inbounds %struct.Summary, ptr %1, i32 0, i32 2
  %32 = load i32, ptr %31, align 4, !tbaa !27
  br label %36

33:                                               ; preds = %22
  %34 = getelementptr inbounds %struct.Summary, ptr %2, i32 0, i32 2
  %35 = load i32, ptr %34, align 4, !tbaa !27
  br label %36

36:                                               ; preds = %33, %30
  %37 = phi i32 [ %32, %30 ], [ %35, %33 ]
  store i32 %37, ptr %24, align 4, !tbaa !27
  %38 = getelementptr inbounds %struct.Summary, ptr %0, i32 0, i32 3
  %39 = getelementptr inbounds %struct.Summary, ptr %1, i32 0, i32 3
  %40 = load i64, ptr %39, align 8, !tbaa !25
  %41 = getelementptr inbounds %struct.Summary, ptr %2, i32 0, i32 3
  %42 = load i64, ptr %41, align 8, !tbaa !25
  %43 = add i64 %40, %42
  store i64 %43, ptr %38, align 8, !tbaa !25
  ret void
}

declare i32 @printf(ptr noundef, ...) #6

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { inlinehint nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { nounwind }
attributes #8 = { noreturn nounwind }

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
!15 = !{!16, !17, i64 0}
!16 = !{!"", !17, i64 0, !6, i64 8}
!17 = !{!"double", !7, i64 0}
!18 = !{!16, !6, i64 8}
!19 = distinct !{!19, !14}
!20 = !{!21, !10, i64 0}
!21 = !{!"", !10, i64 0, !12, i64 8}
!22 = !{!21, !12, i64 8}
!23 = !{!24, !12, i64 0}
!24 = !{!"", !12, i64 0, !6, i64 8, !6, i64 12, !12, i64 16}
!25 = !{!24, !12, i64 16}
!26 = !{!24, !6, i64 8}
!27 = !{!24, !6, i64 12}
!28 = distinct !{!28, !14}
!29 = !{!30, !6, i64 0}
!30 = !{!"", !6, i64 0, !6, i64 4}
!31 = !{!30, !6, i64 4}
!32 = !{i64 0, i64 4, !5, i64 4, i64 4, !5}
!33 = distinct !{!33, !14}
!34 = distinct !{!34, !14}
!35 = distinct !{!35, !14}
!36 = distinct !{!36, !14}
!37 = !{!38, !38, i64 0}
!38 = !{!"_Bool", !7, i64 0}
!39 = !{i8 0, i8 2}
!40 = !{}
!41 = !{!42, !42, i64 0}
!42 = !{!"long long", !7, i64 0}
!43 = !{!7, !7, i64 0}
!44 = distinct !{!44, !14}
!45 = !{!46, !17, i64 0}
!46 = !{!"", !17, i64 0, !17, i64 8}
!47 = !{!46, !17, i64 8}
!48 = !{!17, !17, i64 0}

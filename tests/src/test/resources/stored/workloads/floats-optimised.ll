; ModuleID = 'bench/workloads/floats.c'
source_filename = "bench/workloads/floats.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.Body = type { %struct.Vec, %struct.Vec, double }
%struct.Vec = type { double, double, double }

@.str = private unnamed_addr constant [7 x i8] c"bodies\00", align 1
@.str.1 = private unnamed_addr constant [7 x i8] c"matrix\00", align 1
@.str.2 = private unnamed_addr constant [8 x i8] c"stencil\00", align 1
@__const.workload_start.value = private unnamed_addr constant [2 x i64] [i64 100, i64 1], align 16
@stderr = external local_unnamed_addr global ptr, align 8
@.str.3 = private unnamed_addr constant [38 x i8] c"usage: %s [SCALE (1..100000) [SEED]]\0A\00", align 1
@run_bodies.bodies = internal unnamed_addr global [64 x %struct.Body] zeroinitializer, align 16
@run_matrix.a = internal unnamed_addr global [9216 x double] zeroinitializer, align 16
@run_matrix.b = internal unnamed_addr global [9216 x double] zeroinitializer, align 16
@run_matrix.c = internal unnamed_addr global [9216 x double] zeroinitializer, align 16
@run_matrix.x = internal unnamed_addr global [96 x double] zeroinitializer, align 16
@.str.4 = private unnamed_addr constant [15 x i8] c"regular matrix\00", align 1
@.str.5 = private unnamed_addr constant [12 x i8] c"failed: %s\0A\00", align 1
@run_stencil.grids = internal unnamed_addr global [2 x [128 x [128 x double]]] zeroinitializer, align 16
@.str.6 = private unnamed_addr constant [14 x i8] c"%-12s %016lx\0A\00", align 1

; Function Attrs: nounwind uwtable
define dso_local noundef i32 @main(i32 noundef %0, ptr nocapture noundef readonly %1) local_unnamed_addr #0 {
  %3 = alloca [2 x i64], align 16
  %4 = alloca ptr, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3) #10
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 16 dereferenceable(16) %3, ptr noundef nonnull align 16 dereferenceable(16) @__const.workload_start.value, i64 16, i1 false)
  %5 = icmp slt i32 %0, 4
  %6 = and i32 %0, -2
  %7 = icmp eq i32 %6, 2
  br i1 %7, label %8, label %13

8:                                                ; preds = %2
  %9 = zext nneg i32 %0 to i64
  br label %19

10:                                               ; preds = %30, %29
  %11 = phi i1 [ false, %29 ], [ %32, %30 ]
  %12 = load i64, ptr %3, align 16
  br label %13

13:                                               ; preds = %10, %2
  %14 = phi i64 [ 100, %2 ], [ %12, %10 ]
  %15 = phi i1 [ %5, %2 ], [ %11, %10 ]
  %16 = add i64 %14, -1
  %17 = icmp ult i64 %16, 100000
  %18 = select i1 %15, i1 %17, i1 false
  br i1 %18, label %40, label %36

19:                                               ; preds = %30, %8
  %20 = phi i64 [ 1, %8 ], [ %33, %30 ]
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %4) #10
  %21 = getelementptr inbounds ptr, ptr %1, i64 %20
  %22 = load ptr, ptr %21, align 8, !tbaa !5
  %23 = call i64 @strtoll(ptr noundef %22, ptr noundef nonnull %4, i32 noundef 10) #10
  %24 = add nsw i64 %20, -1
  %25 = getelementptr inbounds [2 x i64], ptr %3, i64 0, i64 %24
  store i64 %23, ptr %25, align 8, !tbaa !9
  %26 = load ptr, ptr %4, align 8, !tbaa !5
  %27 = load ptr, ptr %21, align 8, !tbaa !5
  %28 = icmp eq ptr %26, %27
  br i1 %28, label %29, label %30

29:                                               ; preds = %19
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %4) #10
  br label %10

30:                                               ; preds = %19
  %31 = load i8, ptr %26, align 1, !tbaa !11
  %32 = icmp eq i8 %31, 0
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %4) #10
  %33 = add nuw nsw i64 %20, 1
  %34 = icmp ult i64 %33, %9
  %35 = select i1 %32, i1 %34, i1 false
  br i1 %35, label %19, label %10, !llvm.loop !12

36:                                               ; preds = %13
  %37 = load ptr, ptr @stderr, align 8, !tbaa !5
  %38 = load ptr, ptr %1, align 8, !tbaa !5
  %39 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %37, ptr noundef nonnull @.str.3, ptr noundef %38) #11
  tail call void @exit(i32 noundef 2) #12
  unreachable

40:                                               ; preds = %13
  %41 = getelementptr inbounds i8, ptr %3, i64 8
  %42 = load i64, ptr %41, align 8, !tbaa !9
  %43 = mul i64 %42, -8125781093591702415
  %44 = add i64 %43, 1
  %45 = lshr i64 %44, 29
  %46 = xor i64 %45, %44
  %47 = mul i64 %46, -8125781093591702415
  %48 = add i64 %47, 1
  %49 = lshr i64 %48, 29
  %50 = xor i64 %49, %48
  %51 = trunc nuw i64 %14 to i32
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3) #10
  br label %56

52:                                               ; preds = %348
  %53 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.6, ptr noundef nonnull @.str, i64 noundef %168)
  %54 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.6, ptr noundef nonnull @.str.1, i64 noundef %626)
  %55 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.6, ptr noundef nonnull @.str.2, i64 noundef %304)
  ret i32 0

56:                                               ; preds = %40, %348
  %57 = phi i32 [ %349, %348 ], [ 0, %40 ]
  %58 = phi i64 [ %304, %348 ], [ 0, %40 ]
  %59 = phi i64 [ %626, %348 ], [ 0, %40 ]
  %60 = phi i64 [ %168, %348 ], [ 0, %40 ]
  %61 = phi i64 [ %259, %348 ], [ %50, %40 ]
  br label %62

62:                                               ; preds = %62, %56
  %63 = phi i64 [ 0, %56 ], [ %148, %62 ]
  %64 = phi i64 [ %61, %56 ], [ %138, %62 ]
  %65 = getelementptr inbounds [64 x %struct.Body], ptr @run_bodies.bodies, i64 0, i64 %63
  %66 = mul i64 %64, -3194757082000464243
  %67 = add i64 %66, 6620792224124031735
  %68 = lshr i64 %67, 31
  %69 = xor i64 %68, %67
  %70 = mul i64 %69, -6430602283547390173
  %71 = lshr i64 %70, 32
  %72 = trunc nuw i64 %71 to i32
  %73 = uitofp i32 %72 to double
  %74 = fmul double %73, 0x3DF0000000000000
  %75 = tail call double @llvm.fmuladd.f64(double %74, double 2.000000e+00, double -1.000000e+00)
  %76 = fmul double %75, 4.000000e+00
  %77 = mul i64 %67, -3194757082000464243
  %78 = add i64 %77, 6620792224124031735
  %79 = lshr i64 %78, 31
  %80 = xor i64 %79, %78
  %81 = mul i64 %80, -6430602283547390173
  %82 = lshr i64 %81, 32
  %83 = trunc nuw i64 %82 to i32
  %84 = uitofp i32 %83 to double
  %85 = fmul double %84, 0x3DF0000000000000
  %86 = tail call double @llvm.fmuladd.f64(double %85, double 2.000000e+00, double -1.000000e+00)
  %87 = fmul double %86, 4.000000e+00
  %88 = mul i64 %78, -3194757082000464243
  %89 = add i64 %88, 6620792224124031735
  %90 = lshr i64 %89, 31
  %91 = xor i64 %90, %89
  %92 = mul i64 %91, -6430602283547390173
  %93 = lshr i64 %92, 32
  %94 = trunc nuw i64 %93 to i32
  %95 = uitofp i32 %94 to double
  %96 = fmul double %95, 0x3DF0000000000000
  %97 = tail call double @llvm.fmuladd.f64(double %96, double 2.000000e+00, double -1.000000e+00)
  %98 = fmul double %97, 4.000000e+00
  store double %76, ptr %65, align 8, !tbaa !14
  %99 = getelementptr inbounds i8, ptr %65, i64 8
  store double %87, ptr %99, align 8, !tbaa !14
  %100 = getelementptr inbounds i8, ptr %65, i64 16
  store double %98, ptr %100, align 8, !tbaa !14
  %101 = getelementptr inbounds i8, ptr %65, i64 24
  %102 = mul i64 %89, -3194757082000464243
  %103 = add i64 %102, 6620792224124031735
  %104 = lshr i64 %103, 31
  %105 = xor i64 %104, %103
  %106 = mul i64 %105, -6430602283547390173
  %107 = lshr i64 %106, 32
  %108 = trunc nuw i64 %107 to i32
  %109 = uitofp i32 %108 to double
  %110 = fmul double %109, 0x3DF0000000000000
  %111 = tail call double @llvm.fmuladd.f64(double %110, double 2.000000e+00, double -1.000000e+00)
  %112 = fmul double %111, 5.000000e-01
  %113 = mul i64 %103, -3194757082000464243
  %114 = add i64 %113, 6620792224124031735
  %115 = lshr i64 %114, 31
  %116 = xor i64 %115, %114
  %117 = mul i64 %116, -6430602283547390173
  %118 = lshr i64 %117, 32
  %119 = trunc nuw i64 %118 to i32
  %120 = uitofp i32 %119 to double
  %121 = fmul double %120, 0x3DF0000000000000
  %122 = tail call double @llvm.fmuladd.f64(double %121, double 2.000000e+00, double -1.000000e+00)
  %123 = fmul double %122, 5.000000e-01
  %124 = mul i64 %114, -3194757082000464243
  %125 = add i64 %124, 6620792224124031735
  %126 = lshr i64 %125, 31
  %127 = xor i64 %126, %125
  %128 = mul i64 %127, -6430602283547390173
  %129 = lshr i64 %128, 32
  %130 = trunc nuw i64 %129 to i32
  %131 = uitofp i32 %130 to double
  %132 = fmul double %131, 0x3DF0000000000000
  %133 = tail call double @llvm.fmuladd.f64(double %132, double 2.000000e+00, double -1.000000e+00)
  %134 = fmul double %133, 5.000000e-01
  store double %112, ptr %101, align 8, !tbaa !14
  %135 = getelementptr inbounds i8, ptr %65, i64 32
  store double %123, ptr %135, align 8, !tbaa !14
  %136 = getelementptr inbounds i8, ptr %65, i64 40
  store double %134, ptr %136, align 8, !tbaa !14
  %137 = mul i64 %125, -3194757082000464243
  %138 = add i64 %137, 6620792224124031735
  %139 = lshr i64 %138, 31
  %140 = xor i64 %139, %138
  %141 = mul i64 %140, -6430602283547390173
  %142 = lshr i64 %141, 32
  %143 = trunc nuw i64 %142 to i32
  %144 = uitofp i32 %143 to double
  %145 = fmul double %144, 0x3DF0000000000000
  %146 = tail call double @llvm.fmuladd.f64(double %145, double 1.000000e-01, double 5.000000e-02)
  %147 = getelementptr inbounds i8, ptr %65, i64 48
  store double %146, ptr %147, align 8, !tbaa !16
  %148 = add nuw nsw i64 %63, 1
  %149 = icmp eq i64 %148, 64
  br i1 %149, label %150, label %62, !llvm.loop !19

150:                                              ; preds = %62, %251
  %151 = phi i32 [ %252, %251 ], [ 0, %62 ]
  br label %175

152:                                              ; preds = %251, %152
  %153 = phi i64 [ %168, %152 ], [ %60, %251 ]
  %154 = phi ptr [ %169, %152 ], [ @run_bodies.bodies, %251 ]
  %155 = phi i64 [ %170, %152 ], [ 3584, %251 ]
  %156 = load i64, ptr %154, align 1
  %157 = xor i64 %156, %153
  %158 = mul i64 %157, -8125781093591702415
  %159 = add i64 %158, 1
  %160 = lshr i64 %159, 29
  %161 = getelementptr inbounds i8, ptr %154, i64 8
  %162 = load i64, ptr %161, align 1
  %163 = xor i64 %160, %162
  %164 = xor i64 %163, %159
  %165 = mul i64 %164, -8125781093591702415
  %166 = add i64 %165, 1
  %167 = lshr i64 %166, 29
  %168 = xor i64 %167, %166
  %169 = getelementptr inbounds i8, ptr %154, i64 16
  %170 = add nsw i64 %155, -16
  %171 = icmp eq i64 %170, 0
  br i1 %171, label %351, label %152, !llvm.loop !20

172:                                              ; preds = %192, %175
  %173 = add nuw nsw i64 %177, 1
  %174 = icmp eq i64 %178, 64
  br i1 %174, label %232, label %175, !llvm.loop !21

175:                                              ; preds = %172, %150
  %176 = phi i64 [ %178, %172 ], [ 0, %150 ]
  %177 = phi i64 [ %173, %172 ], [ 1, %150 ]
  %178 = add nuw nsw i64 %176, 1
  %179 = icmp ult i64 %176, 63
  br i1 %179, label %180, label %172

180:                                              ; preds = %175
  %181 = getelementptr inbounds %struct.Body, ptr @run_bodies.bodies, i64 %176
  %182 = getelementptr inbounds i8, ptr %181, i64 8
  %183 = getelementptr inbounds i8, ptr %181, i64 16
  %184 = getelementptr inbounds i8, ptr %181, i64 24
  %185 = getelementptr inbounds i8, ptr %181, i64 32
  %186 = getelementptr inbounds i8, ptr %181, i64 40
  %187 = getelementptr inbounds i8, ptr %181, i64 48
  %188 = load double, ptr %187, align 8, !tbaa !16
  %189 = load double, ptr %181, align 8
  %190 = load double, ptr %182, align 8
  %191 = load double, ptr %183, align 8
  br label %192

192:                                              ; preds = %192, %180
  %193 = phi i64 [ %177, %180 ], [ %230, %192 ]
  %194 = getelementptr inbounds %struct.Body, ptr @run_bodies.bodies, i64 %193
  %195 = load double, ptr %194, align 8, !tbaa !14
  %196 = getelementptr inbounds i8, ptr %194, i64 8
  %197 = load double, ptr %196, align 8, !tbaa !14
  %198 = getelementptr inbounds i8, ptr %194, i64 16
  %199 = load double, ptr %198, align 8, !tbaa !14
  %200 = tail call double @llvm.fmuladd.f64(double %189, double -1.000000e+00, double %195)
  %201 = tail call double @llvm.fmuladd.f64(double %190, double -1.000000e+00, double %197)
  %202 = tail call double @llvm.fmuladd.f64(double %191, double -1.000000e+00, double %199)
  %203 = fmul double %201, %201
  %204 = tail call double @llvm.fmuladd.f64(double %200, double %200, double %203)
  %205 = tail call double @llvm.fmuladd.f64(double %202, double %202, double %204)
  %206 = fadd double %205, 1.000000e-02
  %207 = tail call double @llvm.sqrt.f64(double %206)
  %208 = fmul double %206, %207
  %209 = fdiv double 1.000000e-02, %208
  %210 = getelementptr inbounds i8, ptr %194, i64 48
  %211 = load double, ptr %210, align 8, !tbaa !16
  %212 = fmul double %211, %209
  %213 = load double, ptr %184, align 8, !tbaa !22
  %214 = tail call double @llvm.fmuladd.f64(double %200, double %212, double %213)
  store double %214, ptr %184, align 8, !tbaa !22
  %215 = load double, ptr %185, align 8, !tbaa !23
  %216 = tail call double @llvm.fmuladd.f64(double %201, double %212, double %215)
  store double %216, ptr %185, align 8, !tbaa !23
  %217 = load double, ptr %186, align 8, !tbaa !24
  %218 = tail call double @llvm.fmuladd.f64(double %202, double %212, double %217)
  store double %218, ptr %186, align 8, !tbaa !24
  %219 = getelementptr inbounds i8, ptr %194, i64 24
  %220 = fneg double %209
  %221 = fmul double %188, %220
  %222 = load double, ptr %219, align 8, !tbaa !22
  %223 = tail call double @llvm.fmuladd.f64(double %200, double %221, double %222)
  store double %223, ptr %219, align 8, !tbaa !22
  %224 = getelementptr inbounds i8, ptr %194, i64 32
  %225 = load double, ptr %224, align 8, !tbaa !23
  %226 = tail call double @llvm.fmuladd.f64(double %201, double %221, double %225)
  store double %226, ptr %224, align 8, !tbaa !23
  %227 = getelementptr inbounds i8, ptr %194, i64 40
  %228 = load double, ptr %227, align 8, !tbaa !24
  %229 = tail call double @llvm.fmuladd.f64(double %202, double %221, double %228)
  store double %229, ptr %227, align 8, !tbaa !24
  %230 = add nuw nsw i64 %193, 1
  %231 = icmp eq i64 %230, 64
  br i1 %231, label %172, label %192, !llvm.loop !25

232:                                              ; preds = %172, %232
  %233 = phi i64 [ %249, %232 ], [ 0, %172 ]
  %234 = getelementptr inbounds %struct.Body, ptr @run_bodies.bodies, i64 %233
  %235 = getelementptr inbounds i8, ptr %234, i64 24
  %236 = load double, ptr %235, align 8
  %237 = getelementptr inbounds i8, ptr %234, i64 32
  %238 = load double, ptr %237, align 8
  %239 = getelementptr inbounds i8, ptr %234, i64 40
  %240 = load double, ptr %239, align 8
  %241 = load double, ptr %234, align 8, !tbaa !22
  %242 = tail call double @llvm.fmuladd.f64(double %236, double 1.000000e-02, double %241)
  store double %242, ptr %234, align 8, !tbaa !22
  %243 = getelementptr inbounds i8, ptr %234, i64 8
  %244 = load double, ptr %243, align 8, !tbaa !23
  %245 = tail call double @llvm.fmuladd.f64(double %238, double 1.000000e-02, double %244)
  store double %245, ptr %243, align 8, !tbaa !23
  %246 = getelementptr inbounds i8, ptr %234, i64 16
  %247 = load double, ptr %246, align 8, !tbaa !24
  %248 = tail call double @llvm.fmuladd.f64(double %240, double 1.000000e-02, double %247)
  store double %248, ptr %246, align 8, !tbaa !24
  %249 = add nuw nsw i64 %233, 1
  %250 = icmp eq i64 %249, 64
  br i1 %250, label %251, label %232, !llvm.loop !26

251:                                              ; preds = %232
  %252 = add nuw nsw i32 %151, 1
  %253 = icmp eq i32 %252, 100
  br i1 %253, label %152, label %150, !llvm.loop !27

254:                                              ; preds = %658, %268
  %255 = phi i64 [ %269, %268 ], [ 0, %658 ]
  %256 = phi i64 [ %275, %268 ], [ %416, %658 ]
  br label %271

257:                                              ; preds = %268
  %258 = mul i64 %275, -3194757082000464243
  %259 = add i64 %258, 6620792224124031735
  %260 = lshr i64 %259, 31
  %261 = xor i64 %260, %259
  %262 = mul i64 %261, -6430602283547390173
  %263 = lshr i64 %262, 32
  %264 = trunc nuw i64 %263 to i32
  %265 = uitofp i32 %264 to double
  %266 = fmul double %265, 0x3DF0000000000000
  %267 = tail call double @llvm.fmuladd.f64(double %266, double 1.000000e-01, double 1.000000e-01)
  br label %308

268:                                              ; preds = %271
  %269 = add nuw nsw i64 %255, 1
  %270 = icmp eq i64 %269, 128
  br i1 %270, label %257, label %254, !llvm.loop !28

271:                                              ; preds = %271, %254
  %272 = phi i64 [ 0, %254 ], [ %286, %271 ]
  %273 = phi i64 [ %256, %254 ], [ %275, %271 ]
  %274 = mul i64 %273, -3194757082000464243
  %275 = add i64 %274, 6620792224124031735
  %276 = lshr i64 %275, 31
  %277 = xor i64 %276, %275
  %278 = mul i64 %277, -6430602283547390173
  %279 = lshr i64 %278, 32
  %280 = trunc nuw i64 %279 to i32
  %281 = uitofp i32 %280 to double
  %282 = fmul double %281, 0x3DF0000000000000
  %283 = fmul double %282, 1.000000e+02
  %284 = getelementptr inbounds [128 x [128 x double]], ptr getelementptr inbounds (i8, ptr @run_stencil.grids, i64 131072), i64 0, i64 %255, i64 %272
  store double %283, ptr %284, align 8, !tbaa !14
  %285 = getelementptr inbounds [128 x [128 x double]], ptr @run_stencil.grids, i64 0, i64 %255, i64 %272
  store double %283, ptr %285, align 8, !tbaa !14
  %286 = add nuw nsw i64 %272, 1
  %287 = icmp eq i64 %286, 128
  br i1 %287, label %268, label %271, !llvm.loop !29

288:                                              ; preds = %345, %288
  %289 = phi i64 [ %304, %288 ], [ %58, %345 ]
  %290 = phi ptr [ %305, %288 ], [ @run_stencil.grids, %345 ]
  %291 = phi i64 [ %306, %288 ], [ 131072, %345 ]
  %292 = load i64, ptr %290, align 1
  %293 = xor i64 %292, %289
  %294 = mul i64 %293, -8125781093591702415
  %295 = add i64 %294, 1
  %296 = lshr i64 %295, 29
  %297 = getelementptr inbounds i8, ptr %290, i64 8
  %298 = load i64, ptr %297, align 1
  %299 = xor i64 %296, %298
  %300 = xor i64 %299, %295
  %301 = mul i64 %300, -8125781093591702415
  %302 = add i64 %301, 1
  %303 = lshr i64 %302, 29
  %304 = xor i64 %303, %302
  %305 = getelementptr inbounds i8, ptr %290, i64 16
  %306 = add nsw i64 %291, -16
  %307 = icmp eq i64 %306, 0
  br i1 %307, label %348, label %288, !llvm.loop !20

308:                                              ; preds = %345, %257
  %309 = phi i32 [ 0, %257 ], [ %346, %345 ]
  %310 = and i32 %309, 1
  %311 = xor i32 %310, 1
  %312 = zext nneg i32 %311 to i64
  %313 = getelementptr inbounds [2 x [128 x [128 x double]]], ptr @run_stencil.grids, i64 0, i64 %312
  %314 = zext nneg i32 %310 to i64
  %315 = getelementptr inbounds [2 x [128 x [128 x double]]], ptr @run_stencil.grids, i64 0, i64 %314
  tail call void @llvm.experimental.noalias.scope.decl(metadata !30)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !33)
  br label %316

316:                                              ; preds = %324, %308
  %317 = phi i64 [ 1, %308 ], [ %325, %324 ]
  %318 = getelementptr [128 x double], ptr %315, i64 %317
  %319 = getelementptr i8, ptr %318, i64 -1024
  %320 = getelementptr inbounds i8, ptr %318, i64 1024
  %321 = load double, ptr %318, align 16, !tbaa !14, !alias.scope !33, !noalias !30
  %322 = getelementptr inbounds [128 x double], ptr %315, i64 %317, i64 1
  %323 = load double, ptr %322, align 8, !tbaa !14, !alias.scope !33, !noalias !30
  br label %327

324:                                              ; preds = %327
  %325 = add nuw nsw i64 %317, 1
  %326 = icmp eq i64 %325, 127
  br i1 %326, label %345, label %316, !llvm.loop !35

327:                                              ; preds = %327, %316
  %328 = phi double [ %323, %316 ], [ %339, %327 ]
  %329 = phi double [ %321, %316 ], [ %328, %327 ]
  %330 = phi i64 [ 1, %316 ], [ %337, %327 ]
  %331 = getelementptr inbounds [128 x double], ptr %319, i64 0, i64 %330
  %332 = load double, ptr %331, align 8, !tbaa !14, !alias.scope !33, !noalias !30
  %333 = getelementptr inbounds [128 x double], ptr %320, i64 0, i64 %330
  %334 = load double, ptr %333, align 8, !tbaa !14, !alias.scope !33, !noalias !30
  %335 = fadd double %332, %334
  %336 = fadd double %329, %335
  %337 = add nuw nsw i64 %330, 1
  %338 = getelementptr inbounds [128 x double], ptr %315, i64 %317, i64 %337
  %339 = load double, ptr %338, align 8, !tbaa !14, !alias.scope !33, !noalias !30
  %340 = fadd double %339, %336
  %341 = tail call double @llvm.fmuladd.f64(double %328, double -4.000000e+00, double %340)
  %342 = tail call double @llvm.fmuladd.f64(double %267, double %341, double %328)
  %343 = getelementptr inbounds [128 x double], ptr %313, i64 %317, i64 %330
  store double %342, ptr %343, align 8, !tbaa !14, !alias.scope !30, !noalias !33
  %344 = icmp eq i64 %337, 127
  br i1 %344, label %324, label %327, !llvm.loop !36

345:                                              ; preds = %324
  %346 = add nuw nsw i32 %309, 1
  %347 = icmp eq i32 %346, 90
  br i1 %347, label %288, label %308, !llvm.loop !37

348:                                              ; preds = %288
  %349 = add nuw nsw i32 %57, 1
  %350 = icmp eq i32 %349, %51
  br i1 %350, label %52, label %56, !llvm.loop !38

351:                                              ; preds = %152, %658
  %352 = phi i1 [ false, %658 ], [ true, %152 ]
  %353 = phi i64 [ %626, %658 ], [ %59, %152 ]
  %354 = phi i64 [ %416, %658 ], [ %138, %152 ]
  %355 = mul i64 %354, -3194757082000464243
  %356 = add i64 %355, 6620792224124031735
  %357 = lshr i64 %356, 31
  %358 = xor i64 %357, %356
  %359 = mul i64 %358, -6430602283547390173
  %360 = lshr i64 %359, 62
  %361 = trunc nuw nsw i64 %360 to i32
  %362 = sub nuw nsw i32 96, %361
  %363 = mul nuw nsw i32 %362, %362
  %364 = zext nneg i32 %363 to i64
  br label %372

365:                                              ; preds = %372
  %366 = zext nneg i32 %362 to i64
  %367 = add nsw i64 %366, -1
  %368 = and i64 %366, 1
  %369 = icmp eq i64 %367, 0
  br i1 %369, label %399, label %370

370:                                              ; preds = %365
  %371 = and i64 %366, 126
  br label %630

372:                                              ; preds = %372, %351
  %373 = phi i64 [ 0, %351 ], [ %397, %372 ]
  %374 = phi i64 [ %356, %351 ], [ %387, %372 ]
  %375 = mul i64 %374, -3194757082000464243
  %376 = add i64 %375, 6620792224124031735
  %377 = lshr i64 %376, 31
  %378 = xor i64 %377, %376
  %379 = mul i64 %378, -6430602283547390173
  %380 = lshr i64 %379, 32
  %381 = trunc nuw i64 %380 to i32
  %382 = uitofp i32 %381 to double
  %383 = fmul double %382, 0x3DF0000000000000
  %384 = fadd double %383, -5.000000e-01
  %385 = getelementptr inbounds [9216 x double], ptr @run_matrix.a, i64 0, i64 %373
  store double %384, ptr %385, align 8, !tbaa !14
  %386 = mul i64 %376, -3194757082000464243
  %387 = add i64 %386, 6620792224124031735
  %388 = lshr i64 %387, 31
  %389 = xor i64 %388, %387
  %390 = mul i64 %389, -6430602283547390173
  %391 = lshr i64 %390, 32
  %392 = trunc nuw i64 %391 to i32
  %393 = uitofp i32 %392 to double
  %394 = fmul double %393, 0x3DF0000000000000
  %395 = fadd double %394, -5.000000e-01
  %396 = getelementptr inbounds [9216 x double], ptr @run_matrix.b, i64 0, i64 %373
  store double %395, ptr %396, align 8, !tbaa !14
  %397 = add nuw nsw i64 %373, 1
  %398 = icmp eq i64 %397, %364
  br i1 %398, label %365, label %372, !llvm.loop !39

399:                                              ; preds = %630, %365
  %400 = phi i64 [ poison, %365 ], [ %646, %630 ]
  %401 = phi i64 [ 0, %365 ], [ %655, %630 ]
  %402 = phi i64 [ %387, %365 ], [ %646, %630 ]
  %403 = icmp eq i64 %368, 0
  br i1 %403, label %415, label %404

404:                                              ; preds = %399
  %405 = mul i64 %402, -3194757082000464243
  %406 = add i64 %405, 6620792224124031735
  %407 = lshr i64 %406, 31
  %408 = xor i64 %407, %406
  %409 = mul i64 %408, -6430602283547390173
  %410 = lshr i64 %409, 32
  %411 = trunc nuw i64 %410 to i32
  %412 = uitofp i32 %411 to double
  %413 = fmul double %412, 0x3DF0000000000000
  %414 = getelementptr inbounds [96 x double], ptr @run_matrix.x, i64 0, i64 %401
  store double %413, ptr %414, align 8, !tbaa !14
  br label %415

415:                                              ; preds = %399, %404
  %416 = phi i64 [ %400, %399 ], [ %406, %404 ]
  %417 = shl nuw nsw i64 %366, 3
  %418 = and i64 %366, 1
  %419 = icmp eq i64 %367, 0
  %420 = and i64 %366, 126
  %421 = icmp eq i64 %418, 0
  br label %422

422:                                              ; preds = %432, %415
  %423 = phi i64 [ 0, %415 ], [ %433, %432 ]
  %424 = trunc nuw nsw i64 %423 to i32
  %425 = mul i32 %362, %424
  %426 = zext i32 %425 to i64
  %427 = shl nuw nsw i64 %426, 3
  %428 = getelementptr i8, ptr @run_matrix.c, i64 %427
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(1) %428, i8 0, i64 %417, i1 false), !tbaa !14
  %429 = mul nuw nsw i64 %423, %366
  %430 = getelementptr inbounds double, ptr @run_matrix.a, i64 %429
  %431 = getelementptr inbounds double, ptr @run_matrix.c, i64 %429
  br label %435

432:                                              ; preds = %449
  %433 = add nuw nsw i64 %423, 1
  %434 = icmp eq i64 %433, %366
  br i1 %434, label %469, label %422, !llvm.loop !40

435:                                              ; preds = %449, %422
  %436 = phi i64 [ 0, %422 ], [ %450, %449 ]
  %437 = getelementptr inbounds double, ptr %430, i64 %436
  %438 = load double, ptr %437, align 8, !tbaa !14
  %439 = mul nuw nsw i64 %436, %366
  %440 = getelementptr inbounds double, ptr @run_matrix.b, i64 %439
  br i1 %419, label %441, label %452

441:                                              ; preds = %452, %435
  %442 = phi i64 [ 0, %435 ], [ %466, %452 ]
  br i1 %421, label %449, label %443

443:                                              ; preds = %441
  %444 = getelementptr inbounds double, ptr %440, i64 %442
  %445 = load double, ptr %444, align 8, !tbaa !14
  %446 = getelementptr inbounds double, ptr %431, i64 %442
  %447 = load double, ptr %446, align 8, !tbaa !14
  %448 = tail call double @llvm.fmuladd.f64(double %438, double %445, double %447)
  store double %448, ptr %446, align 8, !tbaa !14
  br label %449

449:                                              ; preds = %441, %443
  %450 = add nuw nsw i64 %436, 1
  %451 = icmp eq i64 %450, %366
  br i1 %451, label %432, label %435, !llvm.loop !41

452:                                              ; preds = %435, %452
  %453 = phi i64 [ %466, %452 ], [ 0, %435 ]
  %454 = phi i64 [ %467, %452 ], [ 0, %435 ]
  %455 = getelementptr inbounds double, ptr %440, i64 %453
  %456 = load double, ptr %455, align 8, !tbaa !14
  %457 = getelementptr inbounds double, ptr %431, i64 %453
  %458 = load double, ptr %457, align 8, !tbaa !14
  %459 = tail call double @llvm.fmuladd.f64(double %438, double %456, double %458)
  store double %459, ptr %457, align 8, !tbaa !14
  %460 = or disjoint i64 %453, 1
  %461 = getelementptr inbounds double, ptr %440, i64 %460
  %462 = load double, ptr %461, align 8, !tbaa !14
  %463 = getelementptr inbounds double, ptr %431, i64 %460
  %464 = load double, ptr %463, align 8, !tbaa !14
  %465 = tail call double @llvm.fmuladd.f64(double %438, double %462, double %464)
  store double %465, ptr %463, align 8, !tbaa !14
  %466 = add nuw nsw i64 %453, 2
  %467 = add nuw nsw i64 %454, 2
  %468 = icmp eq i64 %467, %420
  br i1 %468, label %441, label %452, !llvm.loop !42

469:                                              ; preds = %432
  %470 = sub nuw nsw i32 97, %361
  br label %474

471:                                              ; preds = %544, %514
  %472 = add nuw nsw i64 %476, 1
  %473 = icmp eq i64 %478, %366
  br i1 %473, label %560, label %474, !llvm.loop !43

474:                                              ; preds = %471, %469
  %475 = phi i64 [ 0, %469 ], [ %478, %471 ]
  %476 = phi i64 [ 1, %469 ], [ %472, %471 ]
  %477 = trunc i64 %475 to i32
  %478 = add nuw nsw i64 %475, 1
  %479 = icmp ult i64 %478, %366
  br i1 %479, label %480, label %482

480:                                              ; preds = %474
  %481 = getelementptr inbounds double, ptr @run_matrix.c, i64 %475
  br label %497

482:                                              ; preds = %497, %474
  %483 = phi i32 [ %477, %474 ], [ %511, %497 ]
  %484 = mul nsw i32 %483, %362
  %485 = sext i32 %484 to i64
  %486 = getelementptr double, ptr @run_matrix.c, i64 %475
  %487 = getelementptr double, ptr %486, i64 %485
  %488 = load double, ptr %487, align 8, !tbaa !14
  %489 = fcmp une double %488, 0.000000e+00
  br i1 %489, label %490, label %494

490:                                              ; preds = %482
  %491 = mul nuw nsw i64 %475, %366
  %492 = getelementptr inbounds double, ptr @run_matrix.c, i64 %491
  %493 = getelementptr double, ptr @run_matrix.c, i64 %485
  br label %527

494:                                              ; preds = %482
  %495 = load ptr, ptr @stderr, align 8, !tbaa !5
  %496 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %495, ptr noundef nonnull @.str.5, ptr noundef nonnull @.str.4) #11
  tail call void @exit(i32 noundef 1) #12
  unreachable

497:                                              ; preds = %497, %480
  %498 = phi i64 [ %476, %480 ], [ %512, %497 ]
  %499 = phi i32 [ %477, %480 ], [ %511, %497 ]
  %500 = mul nuw nsw i64 %498, %366
  %501 = getelementptr inbounds double, ptr %481, i64 %500
  %502 = load double, ptr %501, align 8, !tbaa !14
  %503 = tail call double @llvm.fabs.f64(double %502)
  %504 = mul nsw i32 %499, %362
  %505 = sext i32 %504 to i64
  %506 = getelementptr double, ptr %481, i64 %505
  %507 = load double, ptr %506, align 8, !tbaa !14
  %508 = tail call double @llvm.fabs.f64(double %507)
  %509 = fcmp ogt double %503, %508
  %510 = trunc nuw nsw i64 %498 to i32
  %511 = select i1 %509, i32 %510, i32 %499
  %512 = add nuw nsw i64 %498, 1
  %513 = icmp eq i64 %512, %366
  br i1 %513, label %482, label %497, !llvm.loop !44

514:                                              ; preds = %527
  %515 = getelementptr inbounds double, ptr @run_matrix.x, i64 %475
  %516 = sext i32 %483 to i64
  %517 = getelementptr inbounds double, ptr @run_matrix.x, i64 %516
  %518 = load double, ptr %515, align 8, !tbaa !14
  %519 = load double, ptr %517, align 8, !tbaa !14
  store double %519, ptr %515, align 8, !tbaa !14
  store double %518, ptr %517, align 8, !tbaa !14
  br i1 %479, label %520, label %471

520:                                              ; preds = %514
  %521 = mul nuw i32 %470, %477
  %522 = zext nneg i32 %521 to i64
  %523 = getelementptr inbounds double, ptr @run_matrix.c, i64 %522
  %524 = mul i32 %362, %477
  %525 = zext i32 %524 to i64
  %526 = getelementptr inbounds double, ptr @run_matrix.c, i64 %525
  br label %535

527:                                              ; preds = %527, %490
  %528 = phi i64 [ %475, %490 ], [ %533, %527 ]
  %529 = getelementptr inbounds double, ptr %492, i64 %528
  %530 = getelementptr double, ptr %493, i64 %528
  %531 = load double, ptr %529, align 8, !tbaa !14
  %532 = load double, ptr %530, align 8, !tbaa !14
  store double %532, ptr %529, align 8, !tbaa !14
  store double %531, ptr %530, align 8, !tbaa !14
  %533 = add nuw nsw i64 %528, 1
  %534 = icmp eq i64 %533, %366
  br i1 %534, label %514, label %527, !llvm.loop !45

535:                                              ; preds = %544, %520
  %536 = phi i64 [ %476, %520 ], [ %549, %544 ]
  %537 = mul nuw nsw i64 %536, %366
  %538 = getelementptr inbounds double, ptr %486, i64 %537
  %539 = load double, ptr %538, align 8, !tbaa !14
  %540 = load double, ptr %523, align 8, !tbaa !14
  %541 = fneg double %539
  %542 = fdiv double %541, %540
  %543 = getelementptr inbounds double, ptr @run_matrix.c, i64 %537
  br label %551

544:                                              ; preds = %551
  %545 = load double, ptr %515, align 8, !tbaa !14
  %546 = getelementptr inbounds double, ptr @run_matrix.x, i64 %536
  %547 = load double, ptr %546, align 8, !tbaa !14
  %548 = tail call double @llvm.fmuladd.f64(double %542, double %545, double %547)
  store double %548, ptr %546, align 8, !tbaa !14
  %549 = add nuw nsw i64 %536, 1
  %550 = icmp eq i64 %549, %366
  br i1 %550, label %471, label %535, !llvm.loop !46

551:                                              ; preds = %551, %535
  %552 = phi i64 [ %476, %535 ], [ %558, %551 ]
  %553 = getelementptr inbounds double, ptr %526, i64 %552
  %554 = load double, ptr %553, align 8, !tbaa !14
  %555 = getelementptr inbounds double, ptr %543, i64 %552
  %556 = load double, ptr %555, align 8, !tbaa !14
  %557 = tail call double @llvm.fmuladd.f64(double %542, double %554, double %556)
  store double %557, ptr %555, align 8, !tbaa !14
  %558 = add nuw nsw i64 %552, 1
  %559 = icmp eq i64 %558, %366
  br i1 %559, label %544, label %551, !llvm.loop !47

560:                                              ; preds = %471, %585
  %561 = phi i32 [ %594, %585 ], [ 0, %471 ]
  %562 = phi i64 [ %563, %585 ], [ %366, %471 ]
  %563 = add nsw i64 %562, -1
  %564 = getelementptr inbounds double, ptr @run_matrix.x, i64 %563
  %565 = load double, ptr %564, align 8, !tbaa !14
  %566 = icmp slt i64 %562, %366
  br i1 %566, label %567, label %585

567:                                              ; preds = %560
  %568 = mul nsw i64 %563, %366
  %569 = getelementptr double, ptr @run_matrix.c, i64 %568
  %570 = and i32 %561, 1
  %571 = icmp eq i32 %570, 0
  br i1 %571, label %580, label %572

572:                                              ; preds = %567
  %573 = getelementptr double, ptr %569, i64 %562
  %574 = load double, ptr %573, align 8, !tbaa !14
  %575 = getelementptr inbounds double, ptr @run_matrix.x, i64 %562
  %576 = load double, ptr %575, align 8, !tbaa !14
  %577 = fneg double %574
  %578 = tail call double @llvm.fmuladd.f64(double %577, double %576, double %565)
  %579 = add nuw nsw i64 %562, 1
  br label %580

580:                                              ; preds = %572, %567
  %581 = phi double [ poison, %567 ], [ %578, %572 ]
  %582 = phi i64 [ %562, %567 ], [ %579, %572 ]
  %583 = phi double [ %565, %567 ], [ %578, %572 ]
  %584 = icmp eq i32 %561, 1
  br i1 %584, label %585, label %595

585:                                              ; preds = %580, %595, %560
  %586 = phi double [ %565, %560 ], [ %581, %580 ], [ %610, %595 ]
  %587 = trunc nuw nsw i64 %563 to i32
  %588 = mul i32 %470, %587
  %589 = zext nneg i32 %588 to i64
  %590 = getelementptr inbounds double, ptr @run_matrix.c, i64 %589
  %591 = load double, ptr %590, align 8, !tbaa !14
  %592 = fdiv double %586, %591
  store double %592, ptr %564, align 8, !tbaa !14
  %593 = icmp sgt i64 %562, 1
  %594 = add i32 %561, 1
  br i1 %593, label %560, label %614, !llvm.loop !48

595:                                              ; preds = %580, %595
  %596 = phi i64 [ %611, %595 ], [ %582, %580 ]
  %597 = phi double [ %610, %595 ], [ %583, %580 ]
  %598 = getelementptr double, ptr %569, i64 %596
  %599 = load double, ptr %598, align 8, !tbaa !14
  %600 = getelementptr inbounds double, ptr @run_matrix.x, i64 %596
  %601 = load double, ptr %600, align 8, !tbaa !14
  %602 = fneg double %599
  %603 = tail call double @llvm.fmuladd.f64(double %602, double %601, double %597)
  %604 = add nuw nsw i64 %596, 1
  %605 = getelementptr double, ptr %569, i64 %604
  %606 = load double, ptr %605, align 8, !tbaa !14
  %607 = getelementptr inbounds double, ptr @run_matrix.x, i64 %604
  %608 = load double, ptr %607, align 8, !tbaa !14
  %609 = fneg double %606
  %610 = tail call double @llvm.fmuladd.f64(double %609, double %608, double %603)
  %611 = add nuw nsw i64 %596, 2
  %612 = trunc i64 %611 to i32
  %613 = icmp eq i32 %362, %612
  br i1 %613, label %585, label %595, !llvm.loop !49

614:                                              ; preds = %585
  %615 = shl nuw nsw i32 %362, 3
  %616 = zext nneg i32 %615 to i64
  br label %617

617:                                              ; preds = %617, %614
  %618 = phi i64 [ %626, %617 ], [ %353, %614 ]
  %619 = phi ptr [ %627, %617 ], [ @run_matrix.x, %614 ]
  %620 = phi i64 [ %628, %617 ], [ %616, %614 ]
  %621 = load i64, ptr %619, align 1
  %622 = xor i64 %621, %618
  %623 = mul i64 %622, -8125781093591702415
  %624 = add i64 %623, 1
  %625 = lshr i64 %624, 29
  %626 = xor i64 %625, %624
  %627 = getelementptr inbounds i8, ptr %619, i64 8
  %628 = add i64 %620, -8
  %629 = icmp eq i64 %628, 0
  br i1 %629, label %658, label %617, !llvm.loop !20

630:                                              ; preds = %630, %370
  %631 = phi i64 [ 0, %370 ], [ %655, %630 ]
  %632 = phi i64 [ %387, %370 ], [ %646, %630 ]
  %633 = phi i64 [ 0, %370 ], [ %656, %630 ]
  %634 = mul i64 %632, -3194757082000464243
  %635 = add i64 %634, 6620792224124031735
  %636 = lshr i64 %635, 31
  %637 = xor i64 %636, %635
  %638 = mul i64 %637, -6430602283547390173
  %639 = lshr i64 %638, 32
  %640 = trunc nuw i64 %639 to i32
  %641 = uitofp i32 %640 to double
  %642 = fmul double %641, 0x3DF0000000000000
  %643 = getelementptr inbounds [96 x double], ptr @run_matrix.x, i64 0, i64 %631
  store double %642, ptr %643, align 16, !tbaa !14
  %644 = or disjoint i64 %631, 1
  %645 = mul i64 %635, -3194757082000464243
  %646 = add i64 %645, 6620792224124031735
  %647 = lshr i64 %646, 31
  %648 = xor i64 %647, %646
  %649 = mul i64 %648, -6430602283547390173
  %650 = lshr i64 %649, 32
  %651 = trunc nuw i64 %650 to i32
  %652 = uitofp i32 %651 to double
  %653 = fmul double %652, 0x3DF0000000000000
  %654 = getelementptr inbounds [96 x double], ptr @run_matrix.x, i64 0, i64 %644
  store double %653, ptr %654, align 8, !tbaa !14
  %655 = add nuw nsw i64 %631, 2
  %656 = add nuw nsw i64 %633, 2
  %657 = icmp eq i64 %656, %371
  br i1 %657, label %399, label %630, !llvm.loop !50

658:                                              ; preds = %617
  br i1 %352, label %351, label %254, !llvm.loop !51
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #2

; Function Attrs: mustprogress nofree nounwind willreturn
declare i64 @strtoll(ptr noundef readonly, ptr nocapture noundef, i32 noundef) local_unnamed_addr #3

; Function Attrs: nofree nounwind
declare noundef i32 @fprintf(ptr nocapture noundef, ptr nocapture noundef readonly, ...) local_unnamed_addr #4

; Function Attrs: noreturn nounwind
declare void @exit(i32 noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #6

; Function Attrs: nofree nounwind
declare noundef i32 @printf(ptr nocapture noundef readonly, ...) local_unnamed_addr #4

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #7

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #8

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #9

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { mustprogress nofree nounwind willreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #9 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #10 = { nounwind }
attributes #11 = { cold nounwind }
attributes #12 = { noreturn nounwind }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"any pointer", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = !{!10, !10, i64 0}
!10 = !{!"long long", !7, i64 0}
!11 = !{!7, !7, i64 0}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
!14 = !{!15, !15, i64 0}
!15 = !{!"double", !7, i64 0}
!16 = !{!17, !15, i64 48}
!17 = !{!"", !18, i64 0, !18, i64 24, !15, i64 48}
!18 = !{!"", !15, i64 0, !15, i64 8, !15, i64 16}
!19 = distinct !{!19, !13}
!20 = distinct !{!20, !13}
!21 = distinct !{!21, !13}
!22 = !{!18, !15, i64 0}
!23 = !{!18, !15, i64 8}
!24 = !{!18, !15, i64 16}
!25 = distinct !{!25, !13}
!26 = distinct !{!26, !13}
!27 = distinct !{!27, !13}
!28 = distinct !{!28, !13}
!29 = distinct !{!29, !13}
!30 = !{!31}
!31 = distinct !{!31, !32, !"diffuse: argument 0"}
!32 = distinct !{!32, !"diffuse"}
!33 = !{!34}
!34 = distinct !{!34, !32, !"diffuse: argument 1"}
!35 = distinct !{!35, !13}
!36 = distinct !{!36, !13}
!37 = distinct !{!37, !13}
!38 = distinct !{!38, !13}
!39 = distinct !{!39, !13}
!40 = distinct !{!40, !13}
!41 = distinct !{!41, !13}
!42 = distinct !{!42, !13}
!43 = distinct !{!43, !13}
!44 = distinct !{!44, !13}
!45 = distinct !{!45, !13}
!46 = distinct !{!46, !13}
!47 = distinct !{!47, !13}
!48 = distinct !{!48, !13}
!49 = distinct !{!49, !13}
!50 = distinct !{!50, !13}
!51 = distinct !{!51, !13}

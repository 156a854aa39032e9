; ModuleID = 'bench/workloads/sort_search.c'
source_filename = "bench/workloads/sort_search.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@main.first = internal global [14000 x i32] zeroinitializer, align 16
@main.second = internal unnamed_addr global [14000 x i32] zeroinitializer, align 16
@.str = private unnamed_addr constant [7 x i8] c"sorted\00", align 1
@.str.1 = private unnamed_addr constant [10 x i8] c"positions\00", align 1
@.str.2 = private unnamed_addr constant [5 x i8] c"hits\00", align 1
@__const.workload_start.value = private unnamed_addr constant [2 x i64] [i64 100, i64 1], align 16
@stderr = external local_unnamed_addr global ptr, align 8
@.str.3 = private unnamed_addr constant [38 x i8] c"usage: %s [SCALE (1..100000) [SEED]]\0A\00", align 1
@rnd_state = internal unnamed_addr global i64 0, align 8
@.str.4 = private unnamed_addr constant [12 x i8] c"failed: %s\0A\00", align 1
@.str.5 = private unnamed_addr constant [14 x i8] c"%-12s %016lx\0A\00", align 1
@.str.6 = private unnamed_addr constant [11 x i8] c"%-12s %lu\0A\00", align 1

; Function Attrs: nounwind uwtable
define dso_local noundef i32 @main(i32 noundef %0, ptr nocapture noundef readonly %1) local_unnamed_addr #0 {
  %3 = alloca [2 x i64], align 16
  %4 = alloca ptr, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3) #8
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
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %4) #8
  %21 = getelementptr inbounds ptr, ptr %1, i64 %20
  %22 = load ptr, ptr %21, align 8, !tbaa !5
  %23 = call i64 @strtoll(ptr noundef %22, ptr noundef nonnull %4, i32 noundef 10) #8
  %24 = add nsw i64 %20, -1
  %25 = getelementptr inbounds [2 x i64], ptr %3, i64 0, i64 %24
  store i64 %23, ptr %25, align 8, !tbaa !9
  %26 = load ptr, ptr %4, align 8, !tbaa !5
  %27 = load ptr, ptr %21, align 8, !tbaa !5
  %28 = icmp eq ptr %26, %27
  br i1 %28, label %29, label %30

29:                                               ; preds = %19
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %4) #8
  br label %10

30:                                               ; preds = %19
  %31 = load i8, ptr %26, align 1, !tbaa !11
  %32 = icmp eq i8 %31, 0
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %4) #8
  %33 = add nuw nsw i64 %20, 1
  %34 = icmp ult i64 %33, %9
  %35 = select i1 %32, i1 %34, i1 false
  br i1 %35, label %19, label %10, !llvm.loop !12

36:                                               ; preds = %13
  %37 = load ptr, ptr @stderr, align 8, !tbaa !5
  %38 = load ptr, ptr %1, align 8, !tbaa !5
  %39 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %37, ptr noundef nonnull @.str.3, ptr noundef %38) #9
  tail call void @exit(i32 noundef 2) #10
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
  store i64 %50, ptr @rnd_state, align 8, !tbaa !14
  %51 = trunc nuw i64 %14 to i32
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3) #8
  br label %56

52:                                               ; preds = %261
  %53 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.5, ptr noundef nonnull @.str, i64 noundef %220)
  %54 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.5, ptr noundef nonnull @.str.1, i64 noundef %305)
  %55 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.6, ptr noundef nonnull @.str.2, i64 noundef %299)
  ret i32 0

56:                                               ; preds = %40, %261
  %57 = phi i64 [ %270, %261 ], [ %50, %40 ]
  %58 = phi i64 [ %220, %261 ], [ 0, %40 ]
  %59 = phi i64 [ %305, %261 ], [ 0, %40 ]
  %60 = phi i32 [ %262, %261 ], [ 0, %40 ]
  %61 = phi i64 [ %299, %261 ], [ 0, %40 ]
  %62 = mul i64 %57, -3194757082000464243
  %63 = add i64 %62, 6620792224124031735
  %64 = lshr i64 %63, 31
  %65 = xor i64 %64, %63
  %66 = mul i64 %65, -6430602283547390173
  %67 = lshr i64 %66, 32
  %68 = mul nuw nsw i64 %67, 501
  %69 = lshr i64 %68, 32
  %70 = trunc nuw nsw i64 %69 to i32
  %71 = sub nuw nsw i32 14000, %70
  %72 = shl nuw nsw i32 %71, 2
  %73 = zext nneg i32 %72 to i64
  %74 = zext nneg i32 %71 to i64
  br label %180

75:                                               ; preds = %180
  store i64 %184, ptr @rnd_state, align 8, !tbaa !14
  tail call fastcc void @quicksort(ptr noundef nonnull @main.first, i32 noundef %71)
  %76 = lshr i32 %71, 1
  %77 = zext nneg i32 %76 to i64
  br label %78

78:                                               ; preds = %117, %75
  %79 = phi i64 [ %77, %75 ], [ %80, %117 ]
  %80 = add nsw i64 %79, -1
  %81 = getelementptr inbounds i32, ptr @main.second, i64 %80
  %82 = load i32, ptr %81, align 4, !tbaa !16
  %83 = shl nuw nsw i64 %80, 1
  %84 = or disjoint i64 %83, 1
  %85 = icmp ult i64 %84, %74
  %86 = trunc nsw i64 %80 to i32
  br i1 %85, label %87, label %117

87:                                               ; preds = %78
  %88 = trunc nsw i64 %84 to i32
  %89 = trunc nsw i64 %83 to i32
  br label %90

90:                                               ; preds = %111, %87
  %91 = phi i32 [ %115, %111 ], [ %88, %87 ]
  %92 = phi i32 [ %114, %111 ], [ %89, %87 ]
  %93 = phi i32 [ %106, %111 ], [ %86, %87 ]
  %94 = add nuw nsw i32 %92, 2
  %95 = icmp slt i32 %94, %71
  br i1 %95, label %96, label %105

96:                                               ; preds = %90
  %97 = zext nneg i32 %94 to i64
  %98 = getelementptr inbounds i32, ptr @main.second, i64 %97
  %99 = load i32, ptr %98, align 4, !tbaa !16
  %100 = zext nneg i32 %91 to i64
  %101 = getelementptr inbounds i32, ptr @main.second, i64 %100
  %102 = load i32, ptr %101, align 4, !tbaa !16
  %103 = icmp ugt i32 %99, %102
  %104 = select i1 %103, i32 %94, i32 %91
  br label %105

105:                                              ; preds = %96, %90
  %106 = phi i32 [ %91, %90 ], [ %104, %96 ]
  %107 = zext nneg i32 %106 to i64
  %108 = getelementptr inbounds i32, ptr @main.second, i64 %107
  %109 = load i32, ptr %108, align 4, !tbaa !16
  %110 = icmp ugt i32 %109, %82
  br i1 %110, label %111, label %117

111:                                              ; preds = %105
  %112 = sext i32 %93 to i64
  %113 = getelementptr inbounds i32, ptr @main.second, i64 %112
  store i32 %109, ptr %113, align 4, !tbaa !16
  %114 = shl nuw nsw i32 %106, 1
  %115 = or disjoint i32 %114, 1
  %116 = icmp ult i32 %115, %71
  br i1 %116, label %90, label %117, !llvm.loop !18

117:                                              ; preds = %111, %105, %78
  %118 = phi i32 [ %86, %78 ], [ %93, %105 ], [ %106, %111 ]
  %119 = sext i32 %118 to i64
  %120 = getelementptr inbounds i32, ptr @main.second, i64 %119
  store i32 %82, ptr %120, align 4, !tbaa !16
  %121 = icmp sgt i64 %79, 1
  br i1 %121, label %78, label %122, !llvm.loop !19

122:                                              ; preds = %117
  %123 = add nsw i64 %74, -1
  %124 = getelementptr inbounds i32, ptr @main.second, i64 %123
  %125 = load i32, ptr @main.second, align 16, !tbaa !16
  %126 = load i32, ptr %124, align 4, !tbaa !16
  store i32 %126, ptr @main.second, align 16, !tbaa !16
  store i32 %125, ptr %124, align 4, !tbaa !16
  %127 = icmp ugt i64 %123, 1
  br i1 %127, label %128, label %169

128:                                              ; preds = %122, %159
  %129 = phi i32 [ %167, %159 ], [ %126, %122 ]
  %130 = phi i64 [ %163, %159 ], [ %123, %122 ]
  br label %131

131:                                              ; preds = %128, %152
  %132 = phi i32 [ %156, %152 ], [ 1, %128 ]
  %133 = phi i32 [ %155, %152 ], [ 0, %128 ]
  %134 = phi i32 [ %147, %152 ], [ 0, %128 ]
  %135 = add nuw nsw i32 %133, 2
  %136 = zext nneg i32 %135 to i64
  %137 = icmp ugt i64 %130, %136
  br i1 %137, label %138, label %146

138:                                              ; preds = %131
  %139 = getelementptr inbounds i32, ptr @main.second, i64 %136
  %140 = load i32, ptr %139, align 8, !tbaa !16
  %141 = zext nneg i32 %132 to i64
  %142 = getelementptr inbounds i32, ptr @main.second, i64 %141
  %143 = load i32, ptr %142, align 4, !tbaa !16
  %144 = icmp ugt i32 %140, %143
  %145 = select i1 %144, i32 %135, i32 %132
  br label %146

146:                                              ; preds = %138, %131
  %147 = phi i32 [ %132, %131 ], [ %145, %138 ]
  %148 = zext nneg i32 %147 to i64
  %149 = getelementptr inbounds i32, ptr @main.second, i64 %148
  %150 = load i32, ptr %149, align 4, !tbaa !16
  %151 = icmp ugt i32 %150, %129
  br i1 %151, label %152, label %159

152:                                              ; preds = %146
  %153 = sext i32 %134 to i64
  %154 = getelementptr inbounds i32, ptr @main.second, i64 %153
  store i32 %150, ptr %154, align 4, !tbaa !16
  %155 = shl nuw nsw i32 %147, 1
  %156 = or disjoint i32 %155, 1
  %157 = zext nneg i32 %156 to i64
  %158 = icmp sgt i64 %130, %157
  br i1 %158, label %131, label %159, !llvm.loop !18

159:                                              ; preds = %152, %146
  %160 = phi i32 [ %134, %146 ], [ %147, %152 ]
  %161 = sext i32 %160 to i64
  %162 = getelementptr inbounds i32, ptr @main.second, i64 %161
  store i32 %129, ptr %162, align 4, !tbaa !16
  %163 = add nsw i64 %130, -1
  %164 = getelementptr inbounds i32, ptr @main.second, i64 %163
  %165 = load i32, ptr @main.second, align 16, !tbaa !16
  %166 = load i32, ptr %164, align 4, !tbaa !16
  store i32 %166, ptr @main.second, align 16, !tbaa !16
  store i32 %165, ptr %164, align 4, !tbaa !16
  %167 = load i32, ptr @main.second, align 16, !tbaa !16
  %168 = icmp ugt i64 %163, 1
  br i1 %168, label %128, label %169

169:                                              ; preds = %159, %122
  %170 = phi i32 [ %126, %122 ], [ %167, %159 ]
  %171 = load i32, ptr @main.first, align 16, !tbaa !16
  %172 = icmp eq i32 %171, %170
  br i1 %172, label %173, label %211

173:                                              ; preds = %169
  %174 = zext i32 %170 to i64
  %175 = xor i64 %58, %174
  %176 = mul i64 %175, -8125781093591702415
  %177 = add i64 %176, 1
  %178 = lshr i64 %177, 29
  %179 = xor i64 %178, %177
  br label %198

180:                                              ; preds = %56, %180
  %181 = phi i64 [ 0, %56 ], [ %194, %180 ]
  %182 = phi i64 [ %63, %56 ], [ %184, %180 ]
  %183 = mul i64 %182, -3194757082000464243
  %184 = add i64 %183, 6620792224124031735
  %185 = lshr i64 %184, 31
  %186 = xor i64 %185, %184
  %187 = mul i64 %186, -6430602283547390173
  %188 = lshr i64 %187, 32
  %189 = mul nuw nsw i64 %188, %73
  %190 = lshr i64 %189, 32
  %191 = trunc nuw nsw i64 %190 to i32
  %192 = getelementptr inbounds [14000 x i32], ptr @main.second, i64 0, i64 %181
  store i32 %191, ptr %192, align 4, !tbaa !16
  %193 = getelementptr inbounds [14000 x i32], ptr @main.first, i64 0, i64 %181
  store i32 %191, ptr %193, align 4, !tbaa !16
  %194 = add nuw nsw i64 %181, 1
  %195 = icmp eq i64 %194, %74
  br i1 %195, label %75, label %180, !llvm.loop !20

196:                                              ; preds = %214
  %197 = load i64, ptr @rnd_state, align 8, !tbaa !14
  br label %225

198:                                              ; preds = %173, %214
  %199 = phi i64 [ 1, %173 ], [ %221, %214 ]
  %200 = phi i64 [ %179, %173 ], [ %220, %214 ]
  %201 = getelementptr inbounds [14000 x i32], ptr @main.first, i64 0, i64 %199
  %202 = load i32, ptr %201, align 4, !tbaa !16
  %203 = getelementptr inbounds [14000 x i32], ptr @main.second, i64 0, i64 %199
  %204 = load i32, ptr %203, align 4, !tbaa !16
  %205 = icmp eq i32 %202, %204
  br i1 %205, label %206, label %211

206:                                              ; preds = %198
  %207 = add nsw i64 %199, -1
  %208 = getelementptr inbounds [14000 x i32], ptr @main.first, i64 0, i64 %207
  %209 = load i32, ptr %208, align 4, !tbaa !16
  %210 = icmp ugt i32 %209, %202
  br i1 %210, label %211, label %214

211:                                              ; preds = %169, %198, %206
  %212 = load ptr, ptr @stderr, align 8, !tbaa !5
  %213 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %212, ptr noundef nonnull @.str.4, ptr noundef nonnull @.str) #9
  tail call void @exit(i32 noundef 1) #10
  unreachable

214:                                              ; preds = %206
  %215 = zext i32 %202 to i64
  %216 = xor i64 %200, %215
  %217 = mul i64 %216, -8125781093591702415
  %218 = add i64 %217, 1
  %219 = lshr i64 %218, 29
  %220 = xor i64 %219, %218
  %221 = add nuw nsw i64 %199, 1
  %222 = icmp eq i64 %221, %74
  br i1 %222, label %196, label %198, !llvm.loop !21

223:                                              ; preds = %252
  %224 = sub nuw nsw i32 13999, %70
  br label %264

225:                                              ; preds = %196, %252
  %226 = phi i32 [ 0, %196 ], [ %259, %252 ]
  %227 = phi i64 [ %59, %196 ], [ %258, %252 ]
  %228 = phi i64 [ %197, %196 ], [ %230, %252 ]
  %229 = mul i64 %228, -3194757082000464243
  %230 = add i64 %229, 6620792224124031735
  %231 = lshr i64 %230, 31
  %232 = xor i64 %231, %230
  %233 = mul i64 %232, -6430602283547390173
  %234 = lshr i64 %233, 32
  %235 = mul nuw nsw i64 %234, %73
  %236 = lshr i64 %235, 32
  %237 = trunc nuw nsw i64 %236 to i32
  br label %238

238:                                              ; preds = %225, %238
  %239 = phi i32 [ %250, %238 ], [ 0, %225 ]
  %240 = phi i32 [ %249, %238 ], [ %71, %225 ]
  %241 = sub nsw i32 %240, %239
  %242 = sdiv i32 %241, 2
  %243 = add nsw i32 %242, %239
  %244 = sext i32 %243 to i64
  %245 = getelementptr inbounds i32, ptr @main.first, i64 %244
  %246 = load i32, ptr %245, align 4, !tbaa !16
  %247 = icmp ult i32 %246, %237
  %248 = add nsw i32 %243, 1
  %249 = select i1 %247, i32 %240, i32 %243
  %250 = select i1 %247, i32 %248, i32 %239
  %251 = icmp slt i32 %250, %249
  br i1 %251, label %238, label %252, !llvm.loop !23

252:                                              ; preds = %238
  %253 = sext i32 %250 to i64
  %254 = xor i64 %227, %253
  %255 = mul i64 %254, -8125781093591702415
  %256 = add i64 %255, 1
  %257 = lshr i64 %256, 29
  %258 = xor i64 %257, %256
  %259 = add nuw nsw i32 %226, 1
  %260 = icmp eq i32 %259, 13000
  br i1 %260, label %223, label %225, !llvm.loop !24

261:                                              ; preds = %295
  store i64 %270, ptr @rnd_state, align 8, !tbaa !14
  %262 = add nuw nsw i32 %60, 1
  %263 = icmp eq i32 %262, %51
  br i1 %263, label %52, label %56, !llvm.loop !25

264:                                              ; preds = %223, %295
  %265 = phi i32 [ 0, %223 ], [ %306, %295 ]
  %266 = phi i64 [ %258, %223 ], [ %305, %295 ]
  %267 = phi i64 [ %61, %223 ], [ %299, %295 ]
  %268 = phi i64 [ %230, %223 ], [ %270, %295 ]
  %269 = mul i64 %268, -3194757082000464243
  %270 = add i64 %269, 6620792224124031735
  %271 = lshr i64 %270, 31
  %272 = xor i64 %271, %270
  %273 = mul i64 %272, -6430602283547390173
  %274 = lshr i64 %273, 32
  %275 = mul nuw nsw i64 %274, %73
  %276 = lshr i64 %275, 32
  %277 = trunc nuw nsw i64 %276 to i32
  br label %278

278:                                              ; preds = %288, %264
  %279 = phi i32 [ %293, %288 ], [ %224, %264 ]
  %280 = phi i32 [ %292, %288 ], [ 0, %264 ]
  %281 = sub nsw i32 %279, %280
  %282 = sdiv i32 %281, 2
  %283 = add nsw i32 %282, %280
  %284 = sext i32 %283 to i64
  %285 = getelementptr inbounds i32, ptr @main.second, i64 %284
  %286 = load i32, ptr %285, align 4, !tbaa !16
  %287 = icmp eq i32 %286, %277
  br i1 %287, label %295, label %288

288:                                              ; preds = %278
  %289 = icmp ult i32 %286, %277
  %290 = add nsw i32 %283, 1
  %291 = add nsw i32 %283, -1
  %292 = select i1 %289, i32 %290, i32 %280
  %293 = select i1 %289, i32 %279, i32 %291
  %294 = icmp sgt i32 %292, %293
  br i1 %294, label %295, label %278

295:                                              ; preds = %278, %288
  %296 = phi i32 [ -1, %288 ], [ %283, %278 ]
  %297 = icmp sgt i32 %296, -1
  %298 = zext i1 %297 to i64
  %299 = add i64 %267, %298
  %300 = sext i32 %296 to i64
  %301 = xor i64 %266, %300
  %302 = mul i64 %301, -8125781093591702415
  %303 = add i64 %302, 1
  %304 = lshr i64 %303, 29
  %305 = xor i64 %304, %303
  %306 = add nuw nsw i32 %265, 1
  %307 = icmp eq i32 %306, 13000
  br i1 %307, label %261, label %264, !llvm.loop !26
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: nofree nosync nounwind memory(readwrite, inaccessiblemem: none) uwtable
define internal fastcc void @quicksort(ptr noundef %0, i32 noundef %1) unnamed_addr #2 {
  %3 = icmp sgt i32 %1, 12
  br i1 %3, label %4, label %68

4:                                                ; preds = %2, %64
  %5 = phi ptr [ %66, %64 ], [ %0, %2 ]
  %6 = phi i32 [ %65, %64 ], [ %1, %2 ]
  %7 = load i32, ptr %5, align 4, !tbaa !16
  %8 = lshr i32 %6, 1
  %9 = zext nneg i32 %8 to i64
  %10 = getelementptr inbounds i32, ptr %5, i64 %9
  %11 = load i32, ptr %10, align 4, !tbaa !16
  %12 = add nsw i32 %6, -1
  %13 = zext nneg i32 %12 to i64
  %14 = getelementptr inbounds i32, ptr %5, i64 %13
  %15 = load i32, ptr %14, align 4, !tbaa !16
  %16 = tail call i32 @llvm.umin.i32(i32 %7, i32 %11)
  %17 = icmp ugt i32 %16, %15
  br i1 %17, label %21, label %18

18:                                               ; preds = %4
  %19 = tail call i32 @llvm.umax.i32(i32 %7, i32 %11)
  %20 = tail call i32 @llvm.umin.i32(i32 %19, i32 %15)
  br label %21

21:                                               ; preds = %18, %4
  %22 = phi i32 [ %20, %18 ], [ %16, %4 ]
  br label %23

23:                                               ; preds = %21, %50
  %24 = phi i32 [ %52, %50 ], [ %12, %21 ]
  %25 = phi i32 [ %51, %50 ], [ 0, %21 ]
  %26 = sext i32 %25 to i64
  br label %27

27:                                               ; preds = %27, %23
  %28 = phi i64 [ %32, %27 ], [ %26, %23 ]
  %29 = getelementptr inbounds i32, ptr %5, i64 %28
  %30 = load i32, ptr %29, align 4, !tbaa !16
  %31 = icmp ult i32 %30, %22
  %32 = add nsw i64 %28, 1
  br i1 %31, label %27, label %33, !llvm.loop !27

33:                                               ; preds = %27
  %34 = getelementptr inbounds i32, ptr %5, i64 %28
  %35 = trunc nsw i64 %28 to i32
  %36 = sext i32 %24 to i64
  br label %37

37:                                               ; preds = %37, %33
  %38 = phi i64 [ %42, %37 ], [ %36, %33 ]
  %39 = getelementptr inbounds i32, ptr %5, i64 %38
  %40 = load i32, ptr %39, align 4, !tbaa !16
  %41 = icmp ugt i32 %40, %22
  %42 = add nsw i64 %38, -1
  br i1 %41, label %37, label %43, !llvm.loop !28

43:                                               ; preds = %37
  %44 = trunc nsw i64 %38 to i32
  %45 = icmp sgt i64 %28, %38
  br i1 %45, label %50, label %46

46:                                               ; preds = %43
  %47 = getelementptr inbounds i32, ptr %5, i64 %38
  %48 = add nsw i32 %35, 1
  %49 = add nsw i32 %44, -1
  store i32 %40, ptr %34, align 4, !tbaa !16
  store i32 %30, ptr %47, align 4, !tbaa !16
  br label %50

50:                                               ; preds = %46, %43
  %51 = phi i32 [ %48, %46 ], [ %35, %43 ]
  %52 = phi i32 [ %49, %46 ], [ %44, %43 ]
  %53 = icmp sgt i32 %51, %52
  br i1 %53, label %54, label %23, !llvm.loop !29

54:                                               ; preds = %50
  %55 = add nsw i32 %52, 1
  %56 = sub nsw i32 %6, %51
  %57 = icmp slt i32 %55, %56
  br i1 %57, label %58, label %61

58:                                               ; preds = %54
  tail call fastcc void @quicksort(ptr noundef nonnull %5, i32 noundef %55)
  %59 = sext i32 %51 to i64
  %60 = getelementptr inbounds i32, ptr %5, i64 %59
  br label %64

61:                                               ; preds = %54
  %62 = sext i32 %51 to i64
  %63 = getelementptr inbounds i32, ptr %5, i64 %62
  tail call fastcc void @quicksort(ptr noundef nonnull %63, i32 noundef %56)
  br label %64

64:                                               ; preds = %61, %58
  %65 = phi i32 [ %56, %58 ], [ %55, %61 ]
  %66 = phi ptr [ %60, %58 ], [ %5, %61 ]
  %67 = icmp sgt i32 %65, 12
  br i1 %67, label %4, label %68, !llvm.loop !30

68:                                               ; preds = %64, %2
  %69 = phi i32 [ %1, %2 ], [ %65, %64 ]
  %70 = phi ptr [ %0, %2 ], [ %66, %64 ]
  %71 = icmp sgt i32 %69, 1
  br i1 %71, label %72, label %95

72:                                               ; preds = %68
  %73 = zext nneg i32 %69 to i64
  br label %74

74:                                               ; preds = %89, %72
  %75 = phi i64 [ 1, %72 ], [ %93, %89 ]
  %76 = getelementptr inbounds i32, ptr %70, i64 %75
  %77 = load i32, ptr %76, align 4, !tbaa !16
  %78 = trunc nuw nsw i64 %75 to i32
  br label %79

79:                                               ; preds = %86, %74
  %80 = phi i32 [ %78, %74 ], [ %87, %86 ]
  %81 = zext nneg i32 %80 to i64
  %82 = getelementptr i32, ptr %70, i64 %81
  %83 = getelementptr i8, ptr %82, i64 -4
  %84 = load i32, ptr %83, align 4, !tbaa !16
  %85 = icmp ugt i32 %84, %77
  br i1 %85, label %86, label %89

86:                                               ; preds = %79
  store i32 %84, ptr %82, align 4, !tbaa !16
  %87 = add nsw i32 %80, -1
  %88 = icmp sgt i32 %80, 1
  br i1 %88, label %79, label %89, !llvm.loop !31

89:                                               ; preds = %86, %79
  %90 = phi i32 [ 0, %86 ], [ %80, %79 ]
  %91 = sext i32 %90 to i64
  %92 = getelementptr inbounds i32, ptr %70, i64 %91
  store i32 %77, ptr %92, align 4, !tbaa !16
  %93 = add nuw nsw i64 %75, 1
  %94 = icmp eq i64 %93, %73
  br i1 %94, label %95, label %74, !llvm.loop !32

95:                                               ; preds = %89, %68
  ret void
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #3

; Function Attrs: mustprogress nofree nounwind willreturn
declare i64 @strtoll(ptr noundef readonly, ptr nocapture noundef, i32 noundef) local_unnamed_addr #4

; Function Attrs: nofree nounwind
declare noundef i32 @fprintf(ptr nocapture noundef, ptr nocapture noundef readonly, ...) local_unnamed_addr #5

; Function Attrs: noreturn nounwind
declare void @exit(i32 noundef) local_unnamed_addr #6

; Function Attrs: nofree nounwind
declare noundef i32 @printf(ptr nocapture noundef readonly, ...) local_unnamed_addr #5

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #7

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umax.i32(i32, i32) #7

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nofree nosync nounwind memory(readwrite, inaccessiblemem: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { mustprogress nofree nounwind willreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nounwind }
attributes #9 = { cold nounwind }
attributes #10 = { noreturn nounwind }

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
!15 = !{!"long", !7, i64 0}
!16 = !{!17, !17, i64 0}
!17 = !{!"int", !7, i64 0}
!18 = distinct !{!18, !13}
!19 = distinct !{!19, !13}
!20 = distinct !{!20, !13}
!21 = distinct !{!21, !13, !22}
!22 = !{!"llvm.loop.peeled.count", i32 1}
!23 = distinct !{!23, !13}
!24 = distinct !{!24, !13}
!25 = distinct !{!25, !13}
!26 = distinct !{!26, !13}
!27 = distinct !{!27, !13}
!28 = distinct !{!28, !13}
!29 = distinct !{!29, !13}
!30 = distinct !{!30, !13}
!31 = distinct !{!31, !13}
!32 = distinct !{!32, !13}

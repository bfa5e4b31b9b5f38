; RUN: opt -passes='function(loop-fusion),default<Oz>,inliner-wrapper-no-mandatory-first,function(loop(loop-reduce))' -verify-memoryssa -verify-loop-info -verify-loop-lcssa -verify-assumption-cache -enable-loopinterchange -enable-dfa-jump-thread -S %s

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
source_filename = "<stdin>"

@g0 = local_unnamed_addr constant i32 8
@g1 = internal global i32 4

define void @f0(i16 %a.5, i1 %a.6, ptr nocapture %a.7, <2 x i32> %a.21, i32 %a.23, <2 x i64> %a.25, <2 x i32> %a.28, <2 x double> %a.52, double %a.57, ptr nocapture writeonly %a.59, <2 x i16> %a.79, ptr noalias nocapture writeonly %a.85, ...) local_unnamed_addr "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  %a.2232 = sub i32 0, %a.23
  %t.2233 = trunc i32 %a.2232 to i8
  %v.2234 = icmp slt i8 %t.2233, 16
  %v.2235 = getelementptr i1, ptr %a.7, i64 4
  store i1 %v.2234, ptr %v.2235
  %slot.33 = alloca [16 x i8], align 1
  br i1 %a.6, label %a.45.critedge, label %done.14.else

done.14.else:
  %v.8.else.val = load i16, ptr %a.7, align 2
  tail call void @use.i16(i16 %v.8.else.val)
  store i32 %a.23, ptr %a.7, align 2
  %v.24.else.val = load <2 x i32>, ptr %a.7, align 8
  tail call void @use.v2i32(<2 x i32> %v.24.else.val)
  call void @ext.touch(ptr nonnull %slot.33)
  br label %join.46

a.45.critedge:
  tail call void @use.i16(i16 %a.5)
  %v.2213 = lshr <2 x i32> %a.21, <i32 32776, i32 32774>
  %v.2214 = load i64, ptr %slot.33
  %slot.9.sroa.0.0.insert.ext = zext i32 %a.23 to i64
  %slot.9.sroa.0.0.insert.mask = and i64 %v.2214, -4294967296
  %slot.9.sroa.0.0.insert.insert = or disjoint i64 %slot.9.sroa.0.0.insert.mask, %slot.9.sroa.0.0.insert.ext
  %u1 = bitcast i64 %slot.9.sroa.0.0.insert.insert to <2 x i32>
  tail call void @use.v2i32(<2 x i32> %u1)
  call void @ext.touch(ptr nonnull getelementptr (i32, ptr @g1, i64 2))
  store double %a.57, ptr %a.59, align 16
  br label %join.46

join.46:
  store i32 0, ptr %a.85, align 4
  %p.2215 = icmp ne i32 %a.23, -1
  %q.2216 = icmp ne i32 %a.23, 0
  %v.2217 = xor i1 %p.2215, %q.2216
  br i1 %v.2217, label %loop.61, label %loop.61

loop.61:
  %f.64 = phi double [ %next.66, %join.2219 ], [ 1.000000e+00, %join.46 ], [ 1.000000e+00, %join.46 ]
  %a.2220 = trunc nsw i32 %a.23 to i1
  %b.2221 = trunc i32 %a.23 to i1
  %p.2222 = icmp ne i1 %a.2220, %b.2221
  %h.2223 = lshr i32 %a.23, 1
  %g.2224 = lshr i32 %a.23, 1
  %c.2225 = trunc i32 %h.2223 to i1
  %d.2226 = trunc nsw i32 %g.2224 to i1
  %q.2227 = icmp ne i1 %c.2225, %d.2226
  %v.2228 = and i1 %p.2222, %q.2227
  br label %join.2219

stuck.2218:
  %a.2229 = ptrtoint ptr %a.85 to i64
  %b.2230 = ptrtoint ptr %a.59 to i64
  %v.2231 = icmp sgt i64 %a.2229, %b.2230
  store i1 %v.2231, ptr %slot.33
  br label %stuck.2218

join.2219:
  %next.66 = fadd double %f.64, -1.000000e+00
  %more.67 = fcmp nnan ninf nsz arcp ueq double %next.66, 1.000000e+02
  br i1 %more.67, label %exit.62, label %loop.61

exit.62:
  %v.26 = inttoptr <2 x i64> %a.25 to <2 x ptr>
  %v.94 = getelementptr i8, ptr %a.7, i64 32
  store <2 x i32> %a.28, ptr %a.85, align 8
  store <2 x ptr> %v.26, ptr %a.7, align 1
  ret void
}

declare void @use.i16(i16) local_unnamed_addr

declare void @use.v2i32(<2 x i32>) local_unnamed_addr

declare void @ext.touch(ptr nofree readonly) local_unnamed_addr mustprogress nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)

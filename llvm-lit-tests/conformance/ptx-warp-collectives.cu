// Checks PTX shfl, vote, match and redux, and the special registers that
// describe a thread's position.
// RUN: nvcc -I%support %s -o %t && %run %t | diff %S/ptx-warp-collectives.out -
// RUN: nvcc -G -I%support %s -o %t && %run %t | diff %S/ptx-warp-collectives.out -

#include "support.h"

constexpr int N = 2 * 96;

#define CASE(NAME, TEXT)                                                       \
  __global__ void NAME(const u32 *in, u32 *out) {                              \
    int i = blockIdx.y * 96 +                                                  \
            (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x +            \
            threadIdx.x;                                                       \
    asm volatile("{ .reg .pred p, q; .reg .b32 x, small, t; mov.b32 x, %1; "   \
                 "and.b32 small, x, 7;\n"                                      \
                 "setp.lt.u32 p, small, 3;\n" TEXT " }"                        \
                 : "=r"(out[i])                                                \
                 : "r"(in[i]));                                                \
  }                                                                            \
  static const bool NAME##Added = (cases.push_back({TEXT, NAME}), true);

struct Case {
  const char *label;
  void (*kernel)(const u32 *, u32 *);
};
static std::vector<Case> cases;

CASE(shflIdx, "shfl.sync.idx.b32 %0, x, small, 31, 0xffffffff;")
CASE(shflIdxWide, "shfl.sync.idx.b32 %0, x, 37, 31, -1;")
CASE(shflIdxSegment, "shfl.sync.idx.b32 %0, x, 3, 0x181f, -1;")
CASE(shflUp, "shfl.sync.up.b32 %0, x, 5, 0, -1;")
CASE(shflUpPredicate,
     "shfl.sync.up.b32 t|q, x, 2, 0x1000, -1; selp.b32 %0, t, 0, q;")
CASE(shflDown, "shfl.sync.down.b32 %0, x, small, 31, -1;")
CASE(shflDownClamp,
     "shfl.sync.down.b32 t|q, x, 4, 20, -1; selp.b32 %0, t, 1, q;")
CASE(shflButterfly, "shfl.sync.bfly.b32 %0, x, 21, 31, -1;")
CASE(shflButterflySegment, "shfl.sync.bfly.b32 %0, x, 8, 0x181f, -1;")
CASE(ballot, "vote.sync.ballot.b32 %0, p, -1;")
CASE(ballotNegated, "vote.sync.ballot.b32 %0, !p, -1;")
CASE(voteAll, "mov.u32 t, %%tid.z; setp.ne.or.u32 p, t, 0, p; "
              "vote.sync.all.pred q, p, -1; selp.u32 %0, 1, 0, q;")
CASE(voteAny, "mov.u32 t, %%tid.z; setp.eq.and.u32 p, t, 2, p; "
              "vote.sync.any.pred q, p, -1; selp.u32 %0, 1, 0, q;")
CASE(voteUni, "mov.u32 t, %%tid.z; setp.eq.and.u32 p, t, 1, p; "
              "vote.sync.uni.pred q, p, -1; selp.u32 %0, 1, 0, q;")
CASE(matchAny, "match.any.sync.b32 %0, small, -1;")
CASE(matchAll, "mov.u32 t, %%tid.z; mul.lo.u32 t, t, small; match.all.sync.b32 "
               "%0|q, t, -1;")
CASE(reduxAdd, "redux.sync.add.s32 %0, x, -1;")
CASE(reduxMin, "redux.sync.min.s32 %0, x, -1;")
CASE(reduxMax, "redux.sync.max.u32 %0, x, -1;")
CASE(reduxXor, "redux.sync.xor.b32 %0, x, -1;")
CASE(reduxGroups,
     "match.any.sync.b32 t, small, -1; redux.sync.add.u32 %0, x, t;")
CASE(active, "bar.warp.sync -1; activemask.b32 %0;")
CASE(laneId, "mov.u32 %0, %%laneid;")
CASE(laneEq, "mov.u32 %0, %%lanemask_eq;")
CASE(laneLt, "mov.u32 %0, %%lanemask_lt;")
CASE(laneLe, "mov.u32 %0, %%lanemask_le;")
CASE(laneGt, "mov.u32 %0, %%lanemask_gt;")
CASE(laneGe, "mov.u32 %0, %%lanemask_ge;")
CASE(tidY, "mov.u32 %0, %%tid.y;")
CASE(ntidZ, "mov.u32 %0, %%ntid.z;")
CASE(ctaidY, "mov.u32 %0, %%ctaid.y;")
CASE(nctaidY, "mov.u32 %0, %%nctaid.y;")
CASE(dynamicShared, "mov.u32 %0, %%dynamic_smem_size;")

int main() {
  Buffer<u32> in(pattern<u32>(N, 11, 0, 0xffffffff));
  for (const Case &c : cases) {
    Buffer<u32> out(N);
    c.kernel<<<dim3(1, 2), dim3(8, 4, 3), 256>>>(in, out);
    show(c.label, out.read());
  }
  return 0;
}

// Each instruction that moves data between lanes follows AMD's manuals.
//
// RUN: %amdgpu-cxx -mcpu=%chip -O2 %s -o %t && %run hsa-run %t

#include "Kernel.h"

constexpr U32 Old = 0xdead;

template <int Control, int Rows = 15, int Banks = 15, bool Zero = false>
static U32 dpp(U32 Value) {
  return __builtin_amdgcn_update_dpp(Old, Value, Control, Rows, Banks, Zero);
}

static void test(Thread &T) {
  U32 Lane = T.Id % waveSize(), Row = Lane & ~15, InRow = Lane % 16,
      Own = hash(T.Id);
  auto Of = [&](U32 Other) { return hash(T.Id - Lane + Other); };

  T.expect(dpp<0x1b>(Own), Of(Lane ^ 3));
  T.expect(dpp<0x103>(Own), InRow < 13 ? Of(Lane + 3) : Old);
  T.expect(dpp<0x112, 15, 15, true>(Own), InRow >= 2 ? Of(Lane - 2) : 0);
  T.expect(dpp<0x125>(Own), Of(Row + (Lane + 11) % 16));
  T.expect(dpp<0x140, 2, 5>(Own),
           Row == 16 && Lane / 4 % 2 == 0 ? Of(Lane ^ 15) : Old);
  T.expect(dpp<0x141>(Own), Of(Lane ^ 7));
  T.expect(dpp<0x156>(Own), Of(Row + 6));
  T.expect(Own + __builtin_amdgcn_update_dpp(0, Own, 0x111, 15, 15, true),
           Own + (InRow ? Of(Lane - 1) : 0));
#ifdef __GFX9__
  T.expect(dpp<0x130>(Own), Lane < 63 ? Of(Lane + 1) : Old);
  T.expect(dpp<0x13c>(Own), Of((Lane + 63) % 64));
  T.expect(dpp<0x142, 10>(Own), Row & 16 ? Of(Row - 1) : Old);
  T.expect(dpp<0x143, 12>(Own), Row & 32 ? Of(31) : Old);
#else
  T.expect(dpp<0x169>(Own), Of(Lane ^ 9));
  T.expect<U32>(__builtin_amdgcn_mov_dpp8(Own, 007654321),
                Of((Lane & ~7) + (Lane + 1) % 8));
  T.expect<U32>(__builtin_amdgcn_permlane16(Old, Own, 0x89abcdef, 0x01234567,
                                            false, false),
                Of(Lane ^ 15));
  T.expect<U32>(__builtin_amdgcn_permlanex16(Old, Own, 0x76543210, 0xfedcba98,
                                             false, false),
                Of(Lane ^ 16));
#endif

  T.expect<U32>(__builtin_amdgcn_ds_swizzle(Own, 0x801b), Of(Lane ^ 3));
  T.expect<U32>(__builtin_amdgcn_ds_swizzle(Own, 16 << 10 | 1 << 5 | 28),
                Of(((Lane & ~3) | 1) ^ 16));
  T.expect<U32>(__builtin_amdgcn_ds_bpermute(4 * (Lane * 5 + 3), Own),
                Of((Lane * 5 + 3) % waveSize()));
  T.expect<U32>(__builtin_amdgcn_ds_permute(4 * (Lane + 1), Own),
                Of((Lane - 1) % waveSize()));
  T.expect<U32>(__builtin_amdgcn_readlane(Own, 29), Of(29));
  T.expect(__builtin_amdgcn_mbcnt_hi(~0u, __builtin_amdgcn_mbcnt_lo(~0u, 0)),
           Lane);

  // The even lanes are inactive.
  if (Lane % 2) {
    T.expect<U32>(__builtin_amdgcn_readfirstlane(Own), Of(1));
    T.expect<U32>(__builtin_amdgcn_ds_bpermute(4 * (Lane ^ 1), Own), 0);
    T.expect(dpp<0xb1>(Own), Old);
    T.expect(dpp<0xb1, 15, 15, true>(Own), 0);
    T.expect<U64>(__builtin_amdgcn_ballot_w64(Lane % 8 > 2),
                  0xa8a8a8a8a8a8a8a8 >> (64 - waveSize()));
  }
}

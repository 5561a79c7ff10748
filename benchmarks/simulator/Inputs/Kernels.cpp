//===- Kernels.cpp - What the simulator is timed on -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#define KERNEL                                                                 \
  extern "C" [[clang::device_kernel, gnu::visibility("protected")]] void
#define LDS                                                                    \
  [[clang::loader_uninitialized]] static __attribute__((address_space(3)))

using Floats = float [[clang::address_space(1)]] *;

static void barrier() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

static unsigned index() {
  return __builtin_amdgcn_workgroup_id_x() * 256 +
         __builtin_amdgcn_workitem_id_x();
}

KERNEL multiplyTiled(Floats A, Floats B, Floats C) {
  constexpr unsigned Size = 512, Tile = 16;
  LDS float TileOfA[Tile][Tile], TileOfB[Tile][Tile];
  unsigned X = __builtin_amdgcn_workitem_id_x(),
           Y = __builtin_amdgcn_workitem_id_y();
  unsigned Column = __builtin_amdgcn_workgroup_id_x() * Tile + X,
           Row = __builtin_amdgcn_workgroup_id_y() * Tile + Y;
  float Sum = 0;
  for (unsigned First = 0; First < Size; First += Tile) {
    TileOfA[Y][X] = A[Row * Size + First + X];
    TileOfB[Y][X] = B[(First + Y) * Size + Column];
    barrier();
    for (unsigned K = 0; K < Tile; ++K)
      Sum += TileOfA[Y][K] * TileOfB[K][X];
    barrier();
  }
  C[Row * Size + Column] = Sum;
}

KERNEL addVectors(Floats A, Floats B, Floats C) {
  C[index()] = A[index()] + B[index()];
}

KERNEL mixBits(Floats, Floats, Floats C) {
  unsigned X = index();
  for (unsigned Round = 0; Round < 256; ++Round)
    X = (__builtin_rotateleft32(X, 7) ^ X >> 3) * 0x9e3779b1 + Round;
  C[index()] = X >> 8;
}

// Loads, stores and atomics work in every address space, as do calls and the stack.
//
// RUN: %amdgpu-cxx -mcpu=%chip -O2 -fatomic-ignore-denormal-mode -fno-atomic-fine-grained-memory %s -o %t && %run hsa-run %t

#include "Kernel.h"

template <typename T, int Space>
using Pointer = __attribute__((address_space(Space))) T *;
constexpr int Flat = 0, Global = 1, Lds = 3, Scratch = 5;

template <typename T> static T opaque(T Value) {
  asm volatile("" : "+v"(Value) : : "memory");
  return Value;
}

/// `Bytes` has 16 for this thread alone.
template <int Space>
[[gnu::noinline]] static void testWidths(Thread &T, Pointer<U8, Space> Bytes) {
  U32 X = hash(T.Id);
  *(Pointer<Vector<U32, 4>, Space>)Bytes = {X, ~X, 0x8281ff80, 4};
  Bytes = opaque(Bytes);
  T.expect<I32>(Pointer<I8, Space>(Bytes)[8], -128);
  T.expect<U32>(Bytes[9], 255);
  T.expect<I32>(Pointer<I16, Space>(Bytes)[5], I16(0x8281));
  T.expect<U64>(*Pointer<U64, Space>(Bytes), U64(~X) << 32 | X);
  Vector<U16, 2> Pair = {Pointer<U16, Space>(Bytes)[3],
                         Pointer<U16, Space>(opaque(Bytes))[0]};
  T.expect(bitCast<U32>(Pair), X << 16 | ~X >> 16);

  Bytes[1] = X >> 16;
  ((Pointer<U16, Space>)Bytes)[3] = X >> 16;
  Vector<U32, 3> Three = *Pointer<Vector<U32, 3>, Space>(opaque(Bytes));
  T.expect(Three.x, (X & ~0xff00) | (X >> 8 & 0xff00));
  T.expect(Three.y, X ^ 0xffff);
  T.expect(Three.z, 0x8281ff80);
}

template <typename V, int Space>
[[gnu::noinline]] static void testAtomics(Thread &T, Pointer<U8, Space> Bytes,
                                          V Start) {
  auto Cell = Pointer<V, Space>(Bytes);
  constexpr int Order = __ATOMIC_RELAXED, Scope = __MEMORY_SCOPE_DEVICE;
  *Cell = Start;
  T.expect<V>(__scoped_atomic_fetch_add(Cell, 5, Order, Scope), Start);
  T.expect<V>(__scoped_atomic_fetch_sub(Cell, 8, Order, Scope), Start + 5);
  T.expect<V>(__scoped_atomic_fetch_max(Cell, 6, Order, Scope), Start - 3);
  T.expect<V>(__scoped_atomic_fetch_min(Cell, 3, Order, Scope),
              Start - 3 > 6 ? Start - 3 : 6);
  if constexpr (__is_integral(V)) {
    T.expect<V>(__scoped_atomic_fetch_or(Cell, 12, Order, Scope), 3);
    T.expect<V>(__scoped_atomic_fetch_and(Cell, 6, Order, Scope), 15);
    T.expect<V>(__scoped_atomic_fetch_xor(Cell, 3, Order, Scope), 6);
    V Guess = 4;
    T.expect(__scoped_atomic_compare_exchange_n(Cell, &Guess, 9, false, Order,
                                                Order, Scope),
             false);
    T.expect(__scoped_atomic_compare_exchange_n(Cell, &Guess, 9, false, Order,
                                                Order, Scope),
             true);
    T.expect<V>(__scoped_atomic_exchange_n(Cell, 3, Order, Scope), 9);
  }
  T.expect<V>(*Cell, 3);
}

template <int Space>
static void testSpace(Thread &T, Pointer<U8, Space> Bytes) {
  testWidths<Space>(T, Bytes);
  testAtomics<I32, Space>(T, Bytes, -T.Id);
  testAtomics<U32, Space>(T, Bytes, -T.Id);
  testAtomics<I64, Space>(T, Bytes, -I64(T.Id) << 30);
  testAtomics<U64, Space>(T, Bytes, -I64(T.Id) << 30);
  testAtomics<float, Space>(T, Bytes, T.Id - 99.5f);
  testAtomics<double, Space>(T, Bytes, T.Id - 99.5);
}

static void testContention(Thread &T) {
  LDS U32 Total, Wrapping;
  Total = Wrapping = 0;
  barrier();
  __atomic_fetch_add(&Total, T.local(), __ATOMIC_RELAXED);
  __builtin_amdgcn_atomic_inc32((U32 *)&Wrapping, 9, __ATOMIC_RELAXED,
                                "workgroup");
  barrier();
  T.expect<U32>(Total, GroupThreads * (GroupThreads - 1) / 2);
  T.expect<U32>(Wrapping, GroupThreads % 10);
}

/// The last dword of a plain buffer's descriptor.
constexpr U32 Raw = 0x31014000;

static void testBuffer(Thread &T) {
  T.Page[T.Id * 4] = T.Id + 1;
  auto Buffer =
      __builtin_amdgcn_make_buffer_rsrc(opaque(T.Page), 0, 100 * 16, Raw);
  T.expect<U32>(__builtin_amdgcn_raw_buffer_load_b32(Buffer, T.Id * 16, 0, 0),
                T.Id < 100 ? T.Id + 1 : 0);
  __builtin_amdgcn_raw_buffer_store_b32(7, Buffer, T.Id * 16, 0, 0);
  T.expect(opaque(T.Page)[T.Id * 4], T.Id < 100 ? 7 : T.Id + 1);
}

/// The range counts the scalar offset, and holds for each dword on its own.
static void testBufferRange(Thread &T) {
  U32 *Words = T.Page + 4 * T.Id;
  *(Vector<U32, 4> *)Words = {1, 2, 3, 4};
  auto Buffer = __builtin_amdgcn_make_buffer_rsrc(opaque(Words), 0, 12, Raw);
  auto Load = [&](U32 Own, U32 Shared) {
    return bitCast<U64>(
        __builtin_amdgcn_raw_buffer_load_b64(Buffer, opaque(Own), Shared, 0));
  };
  T.expect(Load(0, 4), 3ull << 32 | 2);
  T.expect(Load(4, 4), 3);
  T.expect(Load(0, 12), 0);
  T.expect(Load(-4, 0), 0);
  __builtin_amdgcn_raw_buffer_store_b64({7, 8}, Buffer, 8, 0, 0);
  T.expect(*(U64 *)opaque(Words + 2), 4ull << 32 | 7);
}

#ifdef __gfx90a__
/// A buffer load can go straight to LDS.
static void testLoadToLds(Thread &T) {
  LDS U32 Row[GroupThreads + 1];
  T.Page[T.Id * 4 + 1] = hash(T.Id);
  auto Buffer = __builtin_amdgcn_make_buffer_rsrc(opaque(T.Page), 0, 4096, Raw);
  auto First = Pointer<U32, Lds>(Row + T.local() / 64 * 64);
  barrier();
  // The instruction's offset counts on both sides.
  __builtin_amdgcn_raw_ptr_buffer_load_lds(Buffer, First, 4, T.Id * 16, 0, 4,
                                           0);
  barrier();
  T.expect(Row[T.local() + 1], hash(T.Id));
}
#endif

/// An access that follows one with the same address register sees the lanes and
/// the addresses as they are by then.
static void testRepeatedAddress(Thread &T) {
  alignas(8) LDS U32 Cells[2 * GroupThreads];
  Cells[T.local()] = T.local();
  Cells[GroupThreads + T.local()] = GroupThreads + T.local();
  barrier();
  U32 Address = U32(U64(Pointer<U32, Lds>(Cells + T.local()))), First, Second;
  asm volatile("ds_read_b32 %0, %2\n v_xor_b32 %2, 4, %2\n"
               "ds_read_b32 %1, %2 offset:8\n s_waitcnt lgkmcnt(0)"
               : "=&v"(First), "=&v"(Second), "+v"(Address));
  T.expect(Second, (First ^ 1) + 2);
  asm volatile("s_mov_b32 s20, exec_lo\n s_mov_b32 exec_lo, 1\n"
               "ds_read_b32 %0, %2\n s_mov_b32 exec_lo, s20\n"
               "ds_read_b32 %1, %2 offset:8\n s_waitcnt lgkmcnt(0)"
               : "=&v"(First), "=&v"(Second)
               : "v"(Address)
               : "s20");
  T.expect(Second, (T.local() ^ 1) + 2);
}

/// Whole waves read and write with each spacing that has a path of its own.
template <typename V> static void testSpacings(Thread &T) {
  LDS V Cells[3 * GroupThreads];
  U32 Seed = 0;
  auto ValueOf = [&](U32 Cell) {
    V Value;
    for (U32 I = 0; I < sizeof(V); ++I)
      ((U8 *)&Value)[I] = hash(Cell + Seed, I);
    return Value;
  };
  for (U32 Pattern = 0; Pattern < 4; ++Pattern, Seed += GroupThreads) {
    U32 Stride = Pattern % 2 ? 3 : 1, Own = T.local() ^ Pattern / 2 * 8;
    barrier();
    *opaque(Cells + Own * Stride) = ValueOf(Own);
    barrier();
    for (U32 Cell :
         (U32[]){T.local(), T.local() ^ 5, T.local() ^ 8, T.local() / 8, 7}) {
      V Read = *opaque(Cells + Cell * Stride), Expected = ValueOf(Cell);
      T.expect(__builtin_reduce_and(Read == Expected) != 0, true);
    }
  }
}

[[gnu::noinline]] static U32 fibonacci(U32 N) {
  return N < 2 ? N : fibonacci(N - 1) + fibonacci(N - 2);
}
[[gnu::noinline]] static U32 square(U32 N) { return N * N; }
[[gnu::noinline]] static U32 triangle(U32 N) {
  auto *Terms = static_cast<volatile U32 *>(__builtin_alloca(4 * (N + 1)));
  Terms[0] = 0;
  for (U32 I = 1; I <= N; ++I)
    Terms[I] = Terms[I - 1] + I;
  return Terms[N];
}

static void testCalls(Thread &T) {
  // The table needs relocations, and each lane calls its own entry.
  static U32 (*const volatile Table[])(U32) = {fibonacci, square, triangle};
  constexpr U32 Fibonacci[] = {0, 1, 1, 2, 3, 5, 8, 13};
  U32 N = T.Id % 8, Which = T.Id % 3;
  T.expect(Table[Which](N), Which == 0   ? Fibonacci[N]
                            : Which == 1 ? N * N
                                         : N * (N + 1) / 2);

  // A long vector stays in registers, and is indexed there.
  Vector<U32, 32> Registers;
  for (U32 I = 0; I < 32; ++I)
    Registers[I] = opaque(T.Id + I);
  Registers[T.Id % 32] = 0;
  T.expect<U32>(Registers[T.Id / 2 % 32],
                T.Id / 2 % 32 == T.Id % 32 ? 0 : T.Id + T.Id / 2 % 32);
}

static void test(Thread &T) {
  LDS Vector<U32, 4> Shared[GroupThreads];
  Vector<U32, 4> Private;
  U8 *Spaces[] = {(U8 *)T.Page + 16 * T.Id, (U8 *)&Shared[T.local()],
                  (U8 *)&Private};
  testSpace<Global>(T, Pointer<U8, Global>(Spaces[0]));
  testSpace<Lds>(T, Pointer<U8, Lds>(Spaces[1]));
  testWidths<Scratch>(T, Pointer<U8, Scratch>(Spaces[2]));
  testSpace<Flat>(T, Pointer<U8, Flat>(opaque(Spaces[T.Id % 2])));
  testWidths<Flat>(T, Pointer<U8, Flat>(opaque(Spaces[T.Id % 3])));
  testContention(T);
  testBuffer(T);
  testBufferRange(T);
  testRepeatedAddress(T);
#ifdef __gfx90a__
  testLoadToLds(T);
#endif
  testSpacings<Vector<U8, 1>>(T);
  testSpacings<Vector<U16, 1>>(T);
  testSpacings<Vector<U32, 1>>(T);
  testSpacings<Vector<U32, 2>>(T);
  testSpacings<Vector<U32, 4>>(T);
  // Far beyond the workgroup's LDS lie zeros.
  T.expect<U32>(*opaque(Pointer<U32, Lds>(0xf00000)), 0);
  testCalls(T);
}

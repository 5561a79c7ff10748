// Checks atomics, warp functions, barriers, cache hints and address spaces
// against an NVIDIA GPU.
// RUN: nvcc -I%support %s -o %t && %run %t | diff %S/threads-memory.out -

#include "Inputs/record.h"

__device__ int4 cells[cases];

template <class T> __device__ T *ownCell() {
  return (T *)&cells[blockIdx.x * blockDim.x + threadIdx.x];
}

// Subnormal sums are left out: NVIDIA flushes them in global memory only.
__device__ float normal(float x) { return fabsf(x) < 1e-30f ? 0 : x; }

struct Atomics {
  static __device__ void run(Operands o, Recorder out) {
    int *i = ownCell<int>();
    u32 *u = ownCell<u32>();
    long long *s = ownCell<long long>();
    u64 *l = ownCell<u64>();
    float *f = ownCell<float>();
    double *d = ownCell<double>();
    int a = o.u[0], b = o.u[1];
    long long x = o.l[0], y = o.l[1];
// Records the old value together with the new one.
#define UPDATE(name, p, first, ...)                                            \
  *p = first, old = bitsOf(name(p, __VA_ARGS__)),                              \
  out.put(#name "(" #p ")", old * 3 + bitsOf(*p))
#define SCOPES(name, ...)                                                      \
  UPDATE(name, __VA_ARGS__), UPDATE(name##_block, __VA_ARGS__),                \
      UPDATE(name##_system, __VA_ARGS__)
#define INTEGERS(name)                                                         \
  SCOPES(name, i, a, b), SCOPES(name, u, a, b), SCOPES(name, l, x, y)
    u64 old;
    INTEGERS(atomicAdd);
    INTEGERS(atomicExch);
    INTEGERS(atomicMin);
    INTEGERS(atomicMax);
    INTEGERS(atomicAnd);
    INTEGERS(atomicOr);
    INTEGERS(atomicXor);
    SCOPES(atomicMin, s, x, y);
    SCOPES(atomicMax, s, x, y);
    SCOPES(atomicAnd, s, x, y);
    SCOPES(atomicSub, i, a, b);
    SCOPES(atomicSub, u, a, b);
    SCOPES(atomicInc, u, a, b);
    SCOPES(atomicDec, u, a, b);
    SCOPES(atomicAdd, f, normal(o.f[0]), normal(o.f[1]));
    SCOPES(atomicAdd, d, o.d[0], o.d[1]);
    SCOPES(atomicExch, f, o.f[0], o.f[1]);
    SCOPES(atomicCAS, i, a, b, 7);
    SCOPES(atomicCAS, u, a, b, 7);
    SCOPES(atomicCAS, l, x, y, 7);
    u16 *h = ownCell<u16>() + 1;
    UPDATE(atomicCAS, h, a, b, 7);
  }
};

struct OrderedAtomics {
  static __device__ void run(Operands o, Recorder out) {
    int *p = ownCell<int>();
    int a = o.u[0], b = o.u[1], c = o.u[2];
    __nv_atomic_store_n(p, a, __NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_DEVICE);
#define FETCH(operation)                                                       \
  RECORD(__nv_atomic_fetch_##operation(p, b, __NV_ATOMIC_ACQ_REL,              \
                                       __NV_THREAD_SCOPE_BLOCK)),              \
      __nv_atomic_##operation(p, c, __NV_ATOMIC_RELAXED,                       \
                              __NV_THREAD_SCOPE_SYSTEM)
    FETCH(add);
    FETCH(min);
    FETCH(sub);
    FETCH(max);
    FETCH(xor);
    FETCH(and);
    FETCH(or);
    RECORD(__nv_atomic_exchange_n(p, a, __NV_ATOMIC_SEQ_CST,
                                  __NV_THREAD_SCOPE_DEVICE));
    RECORD(__nv_atomic_compare_exchange_n(p, &b, c, false, __NV_ATOMIC_ACQUIRE,
                                          __NV_ATOMIC_RELAXED,
                                          __NV_THREAD_SCOPE_DEVICE));
    RECORD(__nv_atomic_compare_exchange(p, &b, &c, false, __NV_ATOMIC_RELAXED,
                                        __NV_ATOMIC_RELAXED,
                                        __NV_THREAD_SCOPE_DEVICE));
    __nv_atomic_thread_fence(__NV_ATOMIC_SEQ_CST, __NV_THREAD_SCOPE_DEVICE);
    __nv_atomic_exchange(p, &a, &b, __NV_ATOMIC_RELAXED,
                         __NV_THREAD_SCOPE_DEVICE);
    __nv_atomic_load(p, &c, __NV_ATOMIC_ACQUIRE, __NV_THREAD_SCOPE_DEVICE);
    __nv_atomic_store(p, &b, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
    RECORD(c);
    RECORD(
        __nv_atomic_load_n(p, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE));
  }
};

struct Warps {
  static __device__ void run(Operands o, Recorder out) {
    u32 u = o.u[1], all = ~0u;
    int i = u, lane = u % 32, equal;
#define SHUFFLES(value)                                                        \
  RECORD(__shfl_sync(all, value, lane)),                                       \
      RECORD(__shfl_sync(all, value, 11, 8)),                                  \
      RECORD(__shfl_up_sync(all, value, 3, 16)),                               \
      RECORD(__shfl_down_sync(all, value, 5, 8)),                              \
      RECORD(__shfl_xor_sync(all, value, 9))
    SHUFFLES(i);
    SHUFFLES(o.f[1]);
    SHUFFLES(o.d[1]);
    SHUFFLES(long(o.l[1]));
    SHUFFLES(o.l[1]);
    RECORD(__activemask());
    RECORD(__ballot_sync(all, u & 1));
    RECORD(__all_sync(all, o.u[0]));
    RECORD(__any_sync(all, u % 37 == 0));
    RECORD(__uni_sync(all, o.u[0] & 1));
    RECORD(__match_any_sync(all, u % 5));
    RECORD(__match_any_sync(all, o.l[1] >> 62 << 40));
    RECORD(__match_all_sync(all, o.d[0], &equal));
    RECORD(equal);
    RECORD(__reduce_add_sync(all, u));
    RECORD(__reduce_min_sync(all, u));
    RECORD(__reduce_min_sync(all, i));
    RECORD(__reduce_max_sync(all, u));
    RECORD(__reduce_max_sync(all, i));
    RECORD(__reduce_and_sync(all, u | o.u[0]));
    RECORD(__reduce_or_sync(all, u & 0x1ff << lane));
    RECORD(__reduce_xor_sync(all, u));
  }
};

struct Barriers {
  static __device__ void run(Operands o, Recorder out) {
    __shared__ volatile u32 shared[256];
    u32 u = o.u[1], t = threadIdx.x;
    RECORD(__syncthreads_count(u & 1));
    RECORD(__syncthreads_and(u));
    RECORD(__syncthreads_or(!u));
    RECORD(syncthreads_count(u & 2));
    RECORD(syncthreads_and(u));
    RECORD(syncthreads_or(!u));
#define AFTER(wait, partner)                                                   \
  __syncthreads(), shared[t] = ++u, wait, out.put(#wait, shared[t ^ partner])
    AFTER(__syncthreads(), 255);
    AFTER(__syncwarp(), 31);
    AFTER(__barrier_sync(1), 129);
    AFTER(__barrier_sync_count(2 + t / 64, 64), 33);
    AFTER(__threadfence_block(), 0);
    AFTER(__threadfence(), 0);
    AFTER(__threadfence_system(), 0);
    AFTER(__prof_trigger(0), 0);

    long long start = clock64();
    __nanosleep(1000);
    RECORD(clock64() > start);
    RECORD(u32(clock() - start) < 1u << 31);
  }
};

__constant__ u32 constants[2] = {5, 6};

struct Memory {
  template <class T> static __device__ u64 ends(T v) {
    return bitsOf(v) + ((u8 *)&v)[sizeof v - 1];
  }

  template <class T>
  static __device__ void hints(const Operands &o, Recorder &out) {
    T *cell = ownCell<T>();
    const T *values = (const T *)__builtin_assume_aligned(&o, 8);
    T v[4];
    for (int i = 0; i < 4; i++)
      memcpy(&v[i], (const u32 *)values + i, sizeof(T));
    __stwb(cell, v[0]);
    RECORD(ends(__ldca(cell)));
    __stcg(cell, v[1]);
    RECORD(ends(__ldcg(cell)));
    __stcs(cell, v[2]);
    RECORD(ends(__ldcs(cell)));
    __stwt(cell, v[3]);
    RECORD(ends(__ldcv(cell)));
    RECORD(ends(__ldlu(cell)));
  }

  static __device__ void run(const Operands &o, Recorder out) {
    RECORD(__ldg(&o.u[0]));
    RECORD(__ldg(&o.d[1]));
    RECORD(__ldg((const signed char *)o.h));
    RECORD(__ldg((const ushort4 *)o.l));
    hints<char>(o, out);
    hints<short>(o, out);
    hints<uchar4>(o, out);
    hints<u64>(o, out);
    hints<int4>(o, out);

    __shared__ u32 shared[256];
    u32 local[4] = {o.u[0], o.u[1], o.u[2]};
    shared[threadIdx.x] = o.u[1];
    const u32 *places[] = {&o.u[0], &shared[threadIdx.x], &local[o.u[0] % 4]};
    const u32 *p = places[o.u[1] % 3];
    RECORD(__isGlobal(p));
    RECORD(__isShared(p));
    RECORD(__isLocal(p));
    RECORD(__isConstant(places[1]));
#define ROUND_TRIP(space, p)                                                   \
  RECORD(*(u32 *)__cvta_##space##_to_generic(__cvta_generic_to_##space(p)))
    ROUND_TRIP(global, places[0]);
    ROUND_TRIP(shared, places[1]);
    ROUND_TRIP(local, places[2]);
    ROUND_TRIP(constant, constants + 1);
    RECORD(*(u32 *)__nv_associate_access_property(o.u, 0x1000000000000000));
    memset(local, o.u[2], 7);
    RECORD(local[1]);
  }
};

__global__ void parameter(const __grid_constant__ int4 value, int *out) {
  out[0] = ((int4 *)__cvta_grid_constant_to_generic(
                __cvta_generic_to_grid_constant(&value)))
               ->z;
  out[1] = __isGridConstant(&value);
  out[2] = __isGridConstant(out);
}

int main() {
  record<Atomics>("atomics");
  record<OrderedAtomics>("ordered atomics");
  record<Warps>("warps");
  record<Barriers>("barriers");
  record<Memory>("memory");
  Buffer<int> out(3);
  parameter<<<1, 1>>>(make_int4(1, 2, 3, 4), out);
  show("grid constant", out.read());
}

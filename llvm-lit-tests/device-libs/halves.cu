// Checks the half and bfloat16 APIs, on both sides, against an NVIDIA GPU.
// RUN: nvcc -I%support %s -o %t && %run %t | diff %S/halves.out -

#include "Inputs/record-halves.h"

#define ROUNDED(name, x)                                                       \
  RECORD(name##_rn(x)), RECORD(name##_rz(x)), RECORD(name##_ru(x)),            \
      RECORD(name##_rd(x))

// Not all roundings exist on NVIDIA's host side.
#define CONVERSIONS(Test, Half, name)                                          \
  struct Test##Roundings {                                                     \
    static __device__ void run(Operands o, Recorder out) {                     \
      Half a = bitCast<Half>(o.h[0]);                                          \
      ROUNDED(__float2##name, o.f[0]);                                         \
      ROUNDED(__short2##name, o.u[0]);                                         \
      ROUNDED(__ushort2##name, o.u[0]);                                        \
      ROUNDED(__int2##name, o.u[0]);                                           \
      ROUNDED(__uint2##name, o.u[0]);                                          \
      ROUNDED(__ll2##name, o.l[0]);                                            \
      ROUNDED(__ull2##name, o.l[0]);                                           \
      ROUNDED(__##name##2short, a);                                            \
      ROUNDED(__##name##2ushort, a);                                           \
      ROUNDED(__##name##2int, a);                                              \
      ROUNDED(__##name##2uint, a);                                             \
      ROUNDED(__##name##2ll, a);                                               \
      ROUNDED(__##name##2ull, a);                                              \
    }                                                                          \
  };                                                                           \
  struct Test##Conversions {                                                   \
    static __host__ __device__ void run(Operands o, Recorder out) {            \
      Half a = __ushort_as_##name(o.h[0]), b = __short_as_##name(o.h[1]);      \
      Half##2 v = make_##name##2(a, b), w = bitCast<Half##2>(o.u[2]);          \
      ROUNDED(__float2##name, o.f[1]);                                         \
      RECORD(__float2##name(o.f[0]));                                          \
      RECORD(__double2##name(o.d[0]));                                         \
      RECORD(__##name##2float(a));                                             \
      RECORD(__##name##_as_short(a));                                          \
      RECORD(__##name##_as_ushort(a));                                         \
      RECORD(__##name##2char_rz(a));                                           \
      RECORD(__##name##2uchar_rz(a));                                          \
      RECORD(__float2##name##2_rn(o.f[0]));                                    \
      RECORD(__floats2##name##2_rn(o.f[0], o.f[1]));                           \
      RECORD(__float22##name##2_rn(make_float2(o.f[0], o.f[1])));              \
      RECORD(__##name##22float2(v));                                           \
      RECORD(__low2float(v));                                                  \
      RECORD(__high2float(v));                                                 \
      RECORD(__low2##name(v));                                                 \
      RECORD(__high2##name(v));                                                \
      RECORD(__low2##name##2(v));                                              \
      RECORD(__high2##name##2(v));                                             \
      RECORD(__lows2##name##2(v, w));                                          \
      RECORD(__highs2##name##2(v, w));                                         \
      RECORD(__halves2##name##2(a, b));                                        \
      RECORD(__##name##2##name##2(a));                                         \
      RECORD(__lowhigh2highlow(v));                                            \
      RECORD(Half(o.f[0]));                                                    \
      RECORD(Half(o.d[0]));                                                    \
      RECORD(Half(int(o.u[0])));                                               \
      RECORD(Half(o.u[0]));                                                    \
      RECORD(Half(long(o.l[0])));                                              \
      RECORD(Half(o.l[0]));                                                    \
      RECORD(Half(short(o.u[0])));                                             \
      RECORD(float(a));                                                        \
      RECORD(bool(a));                                                         \
      RECORD(char(a));                                                         \
      RECORD(short(a));                                                        \
      RECORD(int(a));                                                          \
      RECORD(u32(a));                                                          \
      RECORD(long(a));                                                         \
      RECORD(u64(a));                                                          \
      RECORD(__half(a));                                                       \
      RECORD(__nv_bfloat16(a));                                                \
    }                                                                          \
  };
CONVERSIONS(Half, __half, half)
CONVERSIONS(Bfloat, __nv_bfloat16, bfloat16)

#define HALF_OPERANDS                                                          \
  Half a = bitCast<Half>(o.h[0]), b = bitCast<Half>(o.h[1]),                   \
       c = bitCast<Half>(o.h[2]);                                              \
  Half2 v(a, c), w(b, a)

template <class Half, class Half2> struct Arithmetic {
  static __host__ __device__ void run(Operands o, Recorder out) {
    HALF_OPERANDS;
#define BINARY(name, suffix)                                                   \
  RECORD(name##suffix(a, b)), RECORD(name##2##suffix(v, w))
    BINARY(__hadd, );
    BINARY(__hsub, );
    BINARY(__hmul, );
    BINARY(__hadd, _rn);
    BINARY(__hsub, _rn);
    BINARY(__hmul, _rn);
    BINARY(__hadd, _sat);
    BINARY(__hsub, _sat);
    BINARY(__hmul, _sat);
    BINARY(__hmax, );
    BINARY(__hmin, );

    RECORD(__hdiv(a, b));
    RECORD(__h2div(v, w));
    RECORD(__habs(a));
    RECORD(__habs2(v));
    RECORD(__hneg(a));
    RECORD(__hneg2(v));
    RECORD(__hisnan(a));
    RECORD(__hisnan2(v));
    RECORD(__hisinf(a));
#define COMPARE(relation)                                                      \
  BINARY(__h##relation, ), RECORD(__h##relation##2_mask(v, w)),                \
      RECORD(__hb##relation##2(v, w))
    COMPARE(eq);
    COMPARE(ne);
    COMPARE(lt);
    COMPARE(le);
    COMPARE(gt);
    COMPARE(ge);
    COMPARE(equ);
    COMPARE(neu);
    COMPARE(ltu);
    COMPARE(leu);
    COMPARE(gtu);
    COMPARE(geu);
#define OPERATOR(op) RECORD(a op b), RECORD(v op w)
    OPERATOR(+);
    OPERATOR(-);
    OPERATOR(*);
    OPERATOR(/);
    OPERATOR(==);
    OPERATOR(!=);
    OPERATOR(<);
    OPERATOR(<=);
    OPERATOR(>);
    OPERATOR(>=);
    RECORD(-a);
    RECORD(+v);
    RECORD(a++);
    RECORD(--a);
    RECORD(v--);
    RECORD(++v);
    OPERATOR(+=);
    OPERATOR(*=);
    OPERATOR(/=);
    OPERATOR(-=);
  }
};

__device__ u32 cells[cases];

template <class Half, class Half2> struct DeviceOnly {
  static __device__ void run(Operands o, Recorder out) {
    HALF_OPERANDS;
    Half2 u(c, b);
    BINARY(__hmax, _nan);
    BINARY(__hmin, _nan);
    RECORD(__hfma(a, b, c));
    RECORD(__hfma_sat(a, b, c));
    RECORD(__hfma_relu(a, b, c));
    RECORD(__hfma2(v, w, u));
    RECORD(__hfma2_sat(v, w, u));
    RECORD(__hfma2_relu(v, w, u));
    RECORD(__hcmadd(v, w, u));
#define UNARY(name) RECORD(h##name(a)), RECORD(h2##name(v))
    UNARY(ceil);
    UNARY(floor);
    UNARY(rint);
    UNARY(trunc);
    RECORD(__shfl_sync(~0u, b, 3));
    RECORD(__shfl_up_sync(~0u, w, 1, 8));
    RECORD(__shfl_down_sync(~0u, b, 2));
    RECORD(__shfl_xor_sync(~0u, w, 5));

    Half2 *cell = (Half2 *)&cells[blockIdx.x * blockDim.x + threadIdx.x];
    __stcg(cell, v);
    RECORD(atomicAdd(cell, w));
    RECORD(atomicAdd(&cell->y, b));
    RECORD(__ldcv(cell));
    RECORD(__ldcg(&cell->y));
  }
};

// These are promised to within one unit in the last place, so a row is true
// where the result is that near to the one computed in double.
template <class Half, class Half2> struct Math {
  static __device__ bool near(Half got, Half2 pair, double exact,
                              int units = 1) {
    int distance = int(bitsOf(got)) - int(bitsOf(Half(exact)));
    return bitsOf(pair.y) == bitsOf(got) && abs(distance) <= units;
  }

  static __device__ void run(Operands o, Recorder out) {
    Half a = bitCast<Half>(o.h[0]);
    Half2 v(Half(), a);
    double x = float(a);
#define NEAR(name, ...) RECORD(near(h##name(a), h2##name(v), __VA_ARGS__))
    NEAR(sqrt, sqrt(x));
    NEAR(rsqrt, 1 / sqrt(x));
    NEAR(rcp, 1 / x);
    NEAR(exp, exp(x));
    NEAR(exp2, exp2(x));
    NEAR(exp10, exp10(x));
    NEAR(log, log(x));
    NEAR(log2, log2(x));
    NEAR(log10, log10(x));
    NEAR(sin, sin(x));
    NEAR(cos, cos(x));
    NEAR(tanh, tanh(x));
    NEAR(tanh_approx, tanh(x), 2);
  }
};

int main() {
  record<HalfRoundings>("half roundings");
  recordOnBothSides<HalfConversions>("half conversions");
  recordOnBothSides<Arithmetic<__half, __half2>>("half arithmetic");
  record<DeviceOnly<__half, __half2>>("half on the device");
  record<Math<__half, __half2>>("half math");
  record<BfloatRoundings>("bfloat16 roundings");
  recordOnBothSides<BfloatConversions>("bfloat16 conversions");
  recordOnBothSides<Arithmetic<__nv_bfloat16, __nv_bfloat162>>(
      "bfloat16 arithmetic");
  record<DeviceOnly<__nv_bfloat16, __nv_bfloat162>>("bfloat16 on the device");
  record<Math<__nv_bfloat16, __nv_bfloat162>>("bfloat16 math");
}

// Checks the integer, SIMD, rounding and conversion intrinsics, and the exact
// math functions, bit for bit against an NVIDIA GPU.
// RUN: nvcc -I%support %s -o %t && %run %t | diff %S/intrinsics.out -

#include "Inputs/record.h"

#include <cuComplex.h>

struct Integers {
  static __device__ void run(Operands o, Recorder out) {
    u32 a = o.u[0], b = o.u[1], c = o.u[2];
    u64 x = o.l[0], y = o.l[1];
    RECORD(__clz(a));
    RECORD(__clzll(x));
    RECORD(__ffs(a));
    RECORD(__ffsll(x));
    RECORD(__popc(a));
    RECORD(__popcll(x));
    RECORD(__brev(a));
    RECORD(__brevll(x));
    RECORD(__mulhi(a, b));
    RECORD(__umulhi(a, b));
    RECORD(__mul64hi(x, y));
    RECORD(__umul64hi(x, y));
    RECORD(__mul24(a, b));
    RECORD(__umul24(a, b));
    RECORD(__sad(a, b, c));
    RECORD(__usad(a, b, c));
    RECORD(__hadd(int(a), int(b)));
    RECORD(__rhadd(a, b));
    RECORD(__uhadd(a, b));
    RECORD(__urhadd(a, b));
    RECORD(__byte_perm(a, b, c));
    RECORD(__fns(a, b % 32, int(c % 17) - 8));
    RECORD(__funnelshift_l(a, b, c));
    RECORD(__funnelshift_lc(a, b, c));
    RECORD(__funnelshift_r(a, b, c));
    RECORD(__funnelshift_rc(a, b, c));
    RECORD(__dp4a(a, b, c));
    RECORD(__dp4a(int(a), int(b), int(c)));
    RECORD(__dp4a(bitCast<char4>(a), bitCast<char4>(b), c));
    RECORD(__dp4a(bitCast<uchar4>(a), bitCast<uchar4>(b), c));
    RECORD(__dp2a_lo(a, b, c));
    RECORD(__dp2a_lo(bitCast<short2>(a), bitCast<char4>(b), c));
    RECORD(__dp2a_hi(int(a), int(b), int(c)));
    RECORD(__dp2a_hi(bitCast<ushort2>(a), bitCast<uchar4>(b), c));
    RECORD(abs(int(a | 1)));
    RECORD(labs(long(x | 1)));
    RECORD(llabs((long long)(x | 1)));
  }
};

struct Simd {
  static __device__ void run(Operands o, Recorder out) {
    u32 a = o.u[0], b = o.u[1];
#define SIMD(name, ...)                                                        \
  RECORD(name##2(__VA_ARGS__)), RECORD(name##4(__VA_ARGS__))
    SIMD(__vabs, a);
    SIMD(__vabsss, a);
    SIMD(__vneg, a);
    SIMD(__vnegss, a);
    SIMD(__vadd, a, b);
    SIMD(__vaddss, a, b);
    SIMD(__vaddus, a, b);
    SIMD(__vsub, a, b);
    SIMD(__vsubss, a, b);
    SIMD(__vsubus, a, b);
    SIMD(__vavgs, a, b);
    SIMD(__vavgu, a, b);
    SIMD(__vhaddu, a, b);
    SIMD(__vabsdiffs, a, b);
    SIMD(__vabsdiffu, a, b);
    SIMD(__vsads, a, b);
    SIMD(__vsadu, a, b);
    SIMD(__vmaxs, a, b);
    SIMD(__vmaxu, a, b);
    SIMD(__vmins, a, b);
    SIMD(__vminu, a, b);
#define COMPARE(relation)                                                      \
  SIMD(__vcmp##relation, a, b), SIMD(__vset##relation, a, b)
    COMPARE(eq);
    COMPARE(ne);
    COMPARE(ges);
    COMPARE(geu);
    COMPARE(gts);
    COMPARE(gtu);
    COMPARE(les);
    COMPARE(leu);
    COMPARE(lts);
    COMPARE(ltu);
  }
};

struct Extrema {
  static __host__ __device__ void run(Operands o, Recorder out) {
    u32 a = o.u[0], b = o.u[1], c = o.u[2];
    u64 x = o.l[0], y = o.l[1];
    bool high, low;
#define EXTREMA(pick)                                                          \
  RECORD(pick(int(a), int(b)));                                                \
  RECORD(pick(int(a), b));                                                     \
  RECORD(pick(x, (long long)y));                                               \
  RECORD(pick(long(x), long(y)));                                              \
  RECORD(u##pick(a, b));                                                       \
  RECORD(ll##pick(x, y));                                                      \
  RECORD(ull##pick(x, y));                                                     \
  RECORD(pick(o.f[0], o.d[1]) + 0.0);                                          \
  RECORD(__vi##pick##_s32_relu(a, b));                                         \
  RECORD(__vi##pick##_s16x2_relu(a, b));                                       \
  RECORD(__vi##pick##3_s32(a, b, c));                                          \
  RECORD(__vi##pick##3_u32(a, b, c));                                          \
  RECORD(__vi##pick##3_s16x2(a, b, c));                                        \
  RECORD(__vi##pick##3_u16x2(a, b, c));                                        \
  RECORD(__vi##pick##3_s32_relu(a, b, c));                                     \
  RECORD(__vi##pick##3_s16x2_relu(a, b, c));                                   \
  RECORD(__viadd##pick##_s32(int(a) / 2, int(b) / 2, c));                      \
  RECORD(__viadd##pick##_u32(a, b, c));                                        \
  RECORD(__viadd##pick##_s16x2(a, b, c));                                      \
  RECORD(__viadd##pick##_u16x2(a, b, c));                                      \
  RECORD(__viadd##pick##_s32_relu(int(a) / 2, int(b) / 2, c));                 \
  RECORD(__viadd##pick##_s16x2_relu(a, b, c));                                 \
  RECORD(__vib##pick##_s32(a, b, &low));                                       \
  RECORD(low);                                                                 \
  RECORD(__vib##pick##_u32(a, b, &low));                                       \
  RECORD(low);                                                                 \
  RECORD(__vib##pick##_s16x2(a, b, &high, &low));                              \
  RECORD(high * 2 + low);                                                      \
  RECORD(__vib##pick##_u16x2(a, b, &high, &low));                              \
  RECORD(high * 2 + low)
    EXTREMA(min);
    EXTREMA(max);
    RECORD(__nv_bswap16(a));
    RECORD(__nv_bswap32(a));
    RECORD(__nv_bswap64(x));
  }
};

#define ROUNDED(name, ...)                                                     \
  RECORD(name##_rn(__VA_ARGS__)), RECORD(name##_rz(__VA_ARGS__)),              \
      RECORD(name##_ru(__VA_ARGS__)), RECORD(name##_rd(__VA_ARGS__))

struct Arithmetic {
  static __device__ void run(Operands o, Recorder out) {
    float a = o.f[0], b = o.f[1], c = o.f[2];
    double x = o.d[0], y = o.d[1], z = o.d[2];
    ROUNDED(__fadd, a, b);
    ROUNDED(__fsub, a, b);
    ROUNDED(__fmul, a, b);
    ROUNDED(__fdiv, a, b);
    ROUNDED(__fmaf, a, b, c);
    ROUNDED(__fmaf_ieee, a, b, c);
    ROUNDED(__frcp, a);
    ROUNDED(__fsqrt, a);
    ROUNDED(__dadd, x, y);
    ROUNDED(__dsub, x, y);
    ROUNDED(__dmul, x, y);
    ROUNDED(__ddiv, x, y);
    ROUNDED(__fma, x, y, z);
    ROUNDED(__drcp, x);
    ROUNDED(__dsqrt, x);
    RECORD(__frsqrt_rn(a));
    RECORD(__saturatef(a));
    RECORD(fdividef(a, b));
    RECORD(fdivide(x, y));
    RECORD(__fadd_rn(__fmul_rn(a, b), c));
    cudaRoundMode mode = cudaRoundMode(o.u[2] % 4);
    RECORD(dadd(x, y, mode));
    RECORD(dsub(x, y, mode));
    RECORD(dmul(x, y));
    RECORD(fma(x, y, z, mode));
  }
};

struct Conversions {
  static __device__ void run(Operands o, Recorder out) {
    float f = o.f[0];
    double d = o.d[0];
    u32 u = o.u[0];
    u64 l = o.l[0];
    ROUNDED(__float2int, f);
    ROUNDED(__float2uint, f);
    ROUNDED(__float2ll, f);
    ROUNDED(__float2ull, f);
    ROUNDED(__double2int, d);
    ROUNDED(__double2uint, d);
    ROUNDED(__double2ll, d);
    ROUNDED(__double2ull, d);
    ROUNDED(__double2float, d);
    ROUNDED(__int2float, u);
    ROUNDED(__uint2float, u);
    ROUNDED(__ll2float, l);
    ROUNDED(__ull2float, l);
    ROUNDED(__ll2double, l);
    ROUNDED(__ull2double, l);
    RECORD(__int2double_rn(u));
    RECORD(__uint2double_rn(u));
    RECORD(__float_as_int(f));
    RECORD(__float_as_uint(f));
    RECORD(__int_as_float(u));
    RECORD(__uint_as_float(u));
    RECORD(__double_as_longlong(d));
    RECORD(__longlong_as_double(l));
    RECORD(__double2hiint(d));
    RECORD(__double2loint(d));
    RECORD(__hiloint2double(u, o.u[1]));
    RECORD(double2int(d));
    RECORD(double2uint(d, cudaRoundPosInf));
    RECORD(double2ll(d));
    RECORD(double2ull(d));
    RECORD(ll2double(l));
    RECORD(ull2double(l, cudaRoundZero));
    RECORD(int2double(u));
    RECORD(uint2double(u));
    RECORD(float2double(f));
  }
};

// Each function of `Real`, by the name with this suffix.
#define EXACT_MATH(Real, field, f)                                             \
  Real x = o.field[0], y = o.field[1], z = o.field[2], part;                   \
  int n = int(o.u[1]), exponent;                                               \
  RECORD(ceil##f(x));                                                          \
  RECORD(floor##f(x));                                                         \
  RECORD(trunc##f(x));                                                         \
  RECORD(round##f(x));                                                         \
  RECORD(rint##f(x));                                                          \
  RECORD(nearbyint##f(x));                                                     \
  RECORD(lrint##f(x));                                                         \
  RECORD(llrint##f(x));                                                        \
  RECORD(lround##f(x));                                                        \
  RECORD(llround##f(x));                                                       \
  RECORD(fabs##f(x));                                                          \
  RECORD(sqrt##f(x));                                                          \
  RECORD(fma##f(x, y, z));                                                     \
  RECORD(fmin##f(x, y));                                                       \
  RECORD(fmax##f(x, y));                                                       \
  RECORD(fdim##f(x, y));                                                       \
  RECORD(copysign##f(x, y));                                                   \
  RECORD(nextafter##f(x, y));                                                  \
  RECORD(fmod##f(x, y));                                                       \
  RECORD(remainder##f(x, y));                                                  \
  RECORD(remquo##f(x, y, &exponent));                                          \
  RECORD(isnan(remainder##f(x, y)) ? 0 : exponent % 8);                        \
  RECORD(frexp##f(x, &exponent));                                              \
  RECORD(exponent);                                                            \
  RECORD(modf##f(x, &part));                                                   \
  RECORD(part);                                                                \
  RECORD(ldexp##f(x, n));                                                      \
  RECORD(scalbn##f(x, n % 200));                                               \
  RECORD(scalbln##f(x, o.l[1]));                                               \
  RECORD(logb##f(x));                                                          \
  RECORD(ilogb##f(x));                                                         \
  RECORD(isnan(x));                                                            \
  RECORD(isinf(x));                                                            \
  RECORD(isfinite(x));                                                         \
  RECORD(signbit(x));                                                          \
  RECORD(nan##f(""));                                                          \
  RECORD(!__isnan##f(x));                                                      \
  RECORD(!__isinf##f(x));                                                      \
  RECORD(!__finite##f(x));                                                     \
  RECORD(!__signbit##f(x))

struct Floats {
  static __device__ void run(Operands o, Recorder out) {
    EXACT_MATH(float, f, f);
  }
};
struct Doubles {
  static __device__ void run(Operands o, Recorder out) {
    EXACT_MATH(double, d, );
  }
};

// Small integers make the results exact however the operations are fused.
struct Complex {
  static __host__ __device__ void run(Operands o, Recorder out) {
    char4 v = bitCast<char4>(o.u[0] | 0x01010101);
    cuComplex a = make_cuComplex(v.x, v.y), b = make_cuFloatComplex(v.z, v.w);
    cuDoubleComplex x = cuComplexFloatToDouble(a),
                    y = make_cuDoubleComplex(v.z, v.w);
    RECORD(cuCrealf(a) - cuCimagf(b));
    RECORD(cuCreal(x) - cuCimag(y));
    RECORD(cuComplexDoubleToFloat(y));
    RECORD(cuConjf(a));
    RECORD(cuCaddf(a, b));
    RECORD(cuCsubf(a, b));
    RECORD(cuCmulf(a, b));
    RECORD(cuCfmaf(a, b, a));
    RECORD(cuCdivf(a, make_cuComplex(0x1p100f, 0x1p100f)));
    RECORD(int(cuCabsf(a) + 0.001f));
    RECORD(cuConj(x));
    RECORD(cuCadd(x, y));
    RECORD(cuCsub(x, y));
    RECORD(cuCmul(x, y));
    RECORD(cuCfma(x, y, x));
    RECORD(cuCdiv(x, make_cuDoubleComplex(0x1p600, -0x1p600)));
    RECORD(int(cuCabs(x) + 0.001));
  }
};

struct Vectors {
  template <class Vector>
  static __host__ __device__ u64 describe(const Vector &v) {
    u64 hash = sizeof v << 8 | alignof(Vector);
    for (size_t i = 0; i < sizeof v / sizeof v.x; i++)
      hash = hash * 31 + bitsOf((&v.x)[i] / 2);
    return hash;
  }

  static __host__ __device__ void run(Operands o, Recorder out) {
    int a = o.u[0], b = o.u[1], c = o.u[2];
#define VECTORS(name)                                                          \
  RECORD(describe(make_##name##1(a))), RECORD(describe(make_##name##2(a, b))), \
      RECORD(describe(make_##name##3(a, b, c))),                               \
      RECORD(describe(make_##name##4(a, b, c, 4)))
#define WIDE_VECTORS(name)                                                     \
  VECTORS(name), RECORD(describe(make_##name##4_16a(a, b, c, 4))),             \
      RECORD(describe(make_##name##4_32a(a, b, c, 4)))
    VECTORS(char);
    VECTORS(uchar);
    VECTORS(short);
    VECTORS(ushort);
    VECTORS(int);
    VECTORS(uint);
    VECTORS(float);
    WIDE_VECTORS(long);
    WIDE_VECTORS(ulong);
    WIDE_VECTORS(longlong);
    WIDE_VECTORS(ulonglong);
    WIDE_VECTORS(double);
  }
};

int main() {
  record<Integers>("integers");
  record<Simd>("SIMD");
  recordOnBothSides<Extrema>("extrema");
  record<Arithmetic>("arithmetic");
  record<Conversions>("conversions");
  record<Floats>("exact math, float");
  record<Doubles>("exact math, double");
  recordOnBothSides<Complex>("complex");
  recordOnBothSides<Vectors>("vectors");
}

// Checks the 8, 6 and 4-bit floats, on both sides, against an NVIDIA GPU.
// sm_89 has instructions for some of the conversions.
// RUN: nvcc -arch=sm_89 -I%support %s -o %t
// RUN: %run %t | diff %S/tiny-floats.out -

#include "Inputs/record-halves.h"

#include <cuda_fp4.h>
#include <cuda_fp6.h>
#include <cuda_fp8.h>

// CUDA gives a double's NaN another payload than a float's.
__host__ __device__ void dropNans(Operands &o) {
  for (double &x : o.d)
    x = x == x ? x : 0;
}

#define FUNCTIONS(name, format, ...)                                           \
  RECORD(__nv_cvt_float_to_##name(o.f[0], __VA_ARGS__));                       \
  RECORD(__nv_cvt_double_to_##name(o.d[0], __VA_ARGS__));                      \
  RECORD(                                                                      \
      __nv_cvt_halfraw_to_##name(bitCast<__half_raw>(o.h[0]), __VA_ARGS__));   \
  RECORD(__nv_cvt_bfloat16raw_to_##name(bitCast<__nv_bfloat16_raw>(o.h[0]),    \
                                        __VA_ARGS__));                         \
  RECORD(__nv_cvt_float2_to_##name##x2(make_float2(o.f[0], o.f[1]),            \
                                       __VA_ARGS__));                          \
  RECORD(__nv_cvt_double2_to_##name##x2(make_double2(o.d[0], o.d[1]),          \
                                        __VA_ARGS__));                         \
  RECORD(__nv_cvt_halfraw2_to_##name##x2(bitCast<__half2_raw>(o.u[0]),         \
                                         __VA_ARGS__));                        \
  RECORD(__nv_cvt_bfloat16raw2_to_##name##x2(                                  \
      bitCast<__nv_bfloat162_raw>(o.u[0]), __VA_ARGS__));                      \
  RECORD(__half(__nv_cvt_##name##_to_halfraw(codes, format)));                 \
  RECORD(__half2(__nv_cvt_##name##x2_to_halfraw2(codes, format)))

struct Functions {
  static __host__ __device__ void run(Operands o, Recorder out) {
    dropNans(o);
    u16 codes = o.h[0];
    __nv_saturation_t saturation = __nv_saturation_t(o.u[1] % 2);
    __nv_fp8_interpretation_t fp8 = __nv_fp8_interpretation_t(o.u[2] % 2);
    FUNCTIONS(fp8, fp8, saturation, fp8);

    cudaRoundMode mode = o.u[2] % 2 ? cudaRoundZero : cudaRoundPosInf;
    RECORD(__nv_cvt_float_to_e8m0(o.f[0], saturation, mode));
    RECORD(__nv_cvt_double_to_e8m0(o.d[0], saturation, mode));
    RECORD(__nv_cvt_bfloat16raw_to_e8m0(bitCast<__nv_bfloat16_raw>(o.h[0]),
                                        saturation, mode));
    RECORD(__nv_cvt_float2_to_e8m0x2(make_float2(o.f[0], o.f[1]), saturation,
                                     mode));
    RECORD(__nv_cvt_double2_to_e8m0x2(make_double2(o.d[0], o.d[1]), saturation,
                                      mode));
    RECORD(__nv_cvt_bfloat162raw_to_e8m0x2(bitCast<__nv_bfloat162_raw>(o.u[0]),
                                           saturation, mode));
    RECORD(__nv_bfloat16(__nv_cvt_e8m0_to_bf16raw(codes)));
    RECORD(__nv_bfloat162(__nv_cvt_e8m0x2_to_bf162raw(codes)));

    mode = o.u[1] % 2 ? cudaRoundZero : cudaRoundNearest;
    __nv_fp6_interpretation_t fp6 = __nv_fp6_interpretation_t(o.u[2] % 2);
    codes &= 0x3f3f;
    FUNCTIONS(fp6, fp6, fp6, mode);
    codes = o.h[0] & 0xff;
    FUNCTIONS(fp4, __NV_E2M1, __NV_E2M1, mode);
  }
};

template <class One, class Two, class Four> struct Types {
  static __host__ __device__ void run(Operands o, Recorder out) {
    dropNans(o);
    One one(o.f[0]);
    Two two(make_float2(o.f[0], o.f[1]));
    Four four(make_float4(o.f[0], o.f[1], o.f[2], 1));
    __half2 halves = bitCast<__half2>(o.u[0]);
    RECORD(one);
    RECORD(One(o.d[0]));
    RECORD(One(int(o.u[0])));
    RECORD(One(o.l[0]));
    RECORD(One(halves.x));
    RECORD(One(bitCast<__nv_bfloat16>(o.h[0])));
    RECORD(float(one));
    RECORD(double(one));
    RECORD(__half(one));
    RECORD(__nv_bfloat16(one));
    RECORD(bool(one));
    RECORD(u8(one));
    RECORD(short(one));
    RECORD(int(one));
    RECORD(u64(one));
    RECORD(two);
    RECORD(Two(halves));
    RECORD(Two(make_double2(o.d[0], o.d[1])));
    RECORD(float2(two));
    RECORD(__half2(two));
    RECORD(four);
    RECORD(Four(halves, __lowhigh2highlow(halves)));
    RECORD(float4(four).z);
    RECORD(sizeof four);
  }
};

int main() {
  recordOnBothSides<Functions>("functions");
#define TYPES(family, format)                                                  \
  recordOnBothSides<                                                           \
      Types<family##_##format, family##x2_##format, family##x4_##format>>(     \
      #format)
  TYPES(__nv_fp8, e4m3);
  TYPES(__nv_fp8, e5m2);
  TYPES(__nv_fp8, e8m0);
  TYPES(__nv_fp6, e2m3);
  TYPES(__nv_fp6, e3m2);
  TYPES(__nv_fp4, e2m1);
}

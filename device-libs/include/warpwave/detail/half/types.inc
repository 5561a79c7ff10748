//===- types.inc - A 16-bit float and a pair of them ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

struct __attribute__((__aligned__(2))) Half {
protected:
  // libcu++ reaches this member by name.
  unsigned short __x;

public:
  Half() = default;
  __WARPWAVE_HOST_DEVICE constexpr Half(const HalfRaw &raw) : __x(raw.x) {}
  __WARPWAVE_HOST_DEVICE Half &operator=(const HalfRaw &raw) {
    __x = raw.x;
    return *this;
  }
  __WARPWAVE_HOST_DEVICE volatile Half &operator=(const HalfRaw &raw) volatile {
    __x = raw.x;
    return *this;
  }
  __WARPWAVE_HOST_DEVICE volatile Half &
  operator=(const volatile HalfRaw &raw) volatile {
    __x = raw.x;
    return *this;
  }
  __WARPWAVE_HOST_DEVICE operator HalfRaw() const { return {__x}; }
  __WARPWAVE_HOST_DEVICE operator HalfRaw() const volatile { return {__x}; }

#if __WARPWAVE_BFLOAT16
  __WARPWAVE_HOST_DEVICE explicit Half(__half x)
      : __x(HalfFormat::encode(__half2float(x))) {}
#else
  __host__ __device__ explicit Half(__nv_bfloat16 x);
#endif

#ifdef __WARPWAVE_HALF_CONVERSIONS
  __WARPWAVE_HOST_DEVICE Half(float x) : __x(HalfFormat::encode(x)) {}
  __WARPWAVE_HOST_DEVICE Half(double x) : __x(HalfFormat::encode(x)) {}
#define __WARPWAVE_FROM(Integer)                                               \
  __WARPWAVE_HOST_DEVICE Half(Integer x) : Half(HalfFormat::widen(x)) {}
  __WARPWAVE_FROM(short)
  __WARPWAVE_FROM(unsigned short)
  __WARPWAVE_FROM(int)
  __WARPWAVE_FROM(unsigned int)
  __WARPWAVE_FROM(long)
  __WARPWAVE_FROM(unsigned long)
  __WARPWAVE_FROM(long long)
  __WARPWAVE_FROM(unsigned long long)
#undef __WARPWAVE_FROM

  __WARPWAVE_HOST_DEVICE operator float() const {
    return HalfFormat::decode(__x);
  }
  __WARPWAVE_HOST_DEVICE constexpr operator bool() const {
    return (__x & 0x7fff) != 0;
  }
#define __WARPWAVE_TO(Integer)                                                 \
  __WARPWAVE_HOST_DEVICE operator Integer() const {                            \
    return __warpwave::to_integer<Integer>(HalfFormat::decode(__x));           \
  }
  __WARPWAVE_TO(char)
  __WARPWAVE_TO(signed char)
  __WARPWAVE_TO(unsigned char)
  __WARPWAVE_TO(short)
  __WARPWAVE_TO(unsigned short)
  __WARPWAVE_TO(int)
  __WARPWAVE_TO(unsigned int)
  __WARPWAVE_TO(long)
  __WARPWAVE_TO(unsigned long)
  __WARPWAVE_TO(long long)
  __WARPWAVE_TO(unsigned long long)
#undef __WARPWAVE_TO
#endif
};

struct __attribute__((__aligned__(4))) Half2 {
  Half x, y;

  Half2() = default;
  __WARPWAVE_HOST_DEVICE constexpr Half2(const Half &low, const Half &high)
      : x(low), y(high) {}
  __WARPWAVE_HOST_DEVICE Half2(const Half2Raw &raw)
      : x(HalfRaw{raw.x}), y(HalfRaw{raw.y}) {}
  __WARPWAVE_HOST_DEVICE operator Half2Raw() const {
    return __warpwave::bit_cast<Half2Raw>(*this);
  }
};

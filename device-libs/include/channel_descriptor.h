//===- channel_descriptor.h - Texel formats of C++ types --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_CHANNEL_DESCRIPTOR_H
#define WARPWAVE_CHANNEL_DESCRIPTOR_H

#include <cuda_runtime_api.h>

#ifdef __cplusplus

namespace __warpwave {

/// The format of `channels` values of type T.
template <class T> inline cudaChannelFormatDesc channelsOf(int channels) {
  const int bits = 8 * sizeof(T);
  cudaChannelFormatKind kind = T(0.5) != T(0) ? cudaChannelFormatKindFloat
                               : T(-1) > T(0) ? cudaChannelFormatKindUnsigned
                                              : cudaChannelFormatKindSigned;
  cudaChannelFormatDesc format = {bits, channels > 1 ? bits : 0,
                                  channels > 2 ? bits : 0,
                                  channels > 3 ? bits : 0, kind};
  return format;
}

} // namespace __warpwave

/// A type that cannot be a texel has no channels.
template <class T> inline cudaChannelFormatDesc cudaCreateChannelDesc() {
  cudaChannelFormatDesc none = {0, 0, 0, 0, cudaChannelFormatKindNone};
  return none;
}

template <> inline cudaChannelFormatDesc cudaCreateChannelDesc<char>() {
  return __warpwave::channelsOf<char>(1);
}

#define __WARPWAVE_CHANNELS(Scalar, Vector)                                    \
  template <> inline cudaChannelFormatDesc cudaCreateChannelDesc<Scalar>() {   \
    return __warpwave::channelsOf<Scalar>(1);                                  \
  }                                                                            \
  template <>                                                                  \
  inline cudaChannelFormatDesc cudaCreateChannelDesc<Vector##1>() {            \
    return __warpwave::channelsOf<Scalar>(1);                                  \
  }                                                                            \
  template <>                                                                  \
  inline cudaChannelFormatDesc cudaCreateChannelDesc<Vector##2>() {            \
    return __warpwave::channelsOf<Scalar>(2);                                  \
  }                                                                            \
  template <>                                                                  \
  inline cudaChannelFormatDesc cudaCreateChannelDesc<Vector##4>() {            \
    return __warpwave::channelsOf<Scalar>(4);                                  \
  }
__WARPWAVE_CHANNELS(signed char, char)
__WARPWAVE_CHANNELS(unsigned char, uchar)
__WARPWAVE_CHANNELS(short, short)
__WARPWAVE_CHANNELS(unsigned short, ushort)
__WARPWAVE_CHANNELS(int, int)
__WARPWAVE_CHANNELS(unsigned, uint)
__WARPWAVE_CHANNELS(float, float)
#undef __WARPWAVE_CHANNELS

inline cudaChannelFormatDesc cudaCreateChannelDescHalf() {
  return cudaCreateChannelDesc(16, 0, 0, 0, cudaChannelFormatKindFloat);
}
inline cudaChannelFormatDesc cudaCreateChannelDescHalf1() {
  return cudaCreateChannelDescHalf();
}
inline cudaChannelFormatDesc cudaCreateChannelDescHalf2() {
  return cudaCreateChannelDesc(16, 16, 0, 0, cudaChannelFormatKindFloat);
}
inline cudaChannelFormatDesc cudaCreateChannelDescHalf4() {
  return cudaCreateChannelDesc(16, 16, 16, 16, cudaChannelFormatKindFloat);
}

#endif // __cplusplus

#endif // WARPWAVE_CHANNEL_DESCRIPTOR_H

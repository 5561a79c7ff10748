// Lets record.h ignore the NaN payloads of 16-bit floats.
#pragma once

#include "record.h"

#include <cuda_bf16.h>
#include <cuda_fp16.h>

inline __host__ __device__ u64 bitsOf(__half x) {
  return __hisnan(x) ? 0xffff : bitCast<u64>(x);
}
inline __host__ __device__ u64 bitsOf(__nv_bfloat16 x) {
  return __hisnan(x) ? 0xffff : bitCast<u64>(x);
}
inline __host__ __device__ u64 bitsOf(__half2 v) {
  return bitsOf(v.y) << 16 | bitsOf(v.x);
}
inline __host__ __device__ u64 bitsOf(__nv_bfloat162 v) {
  return bitsOf(v.y) << 16 | bitsOf(v.x);
}

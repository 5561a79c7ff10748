//===- Fill.h - Which number goes where -------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The host API interleaves many subsequences, here called lanes. The kernels
// and the generators on the host share this code.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_MATH_CURAND_FILL_H
#define WARPWAVE_RUNTIME_SHIM_MATH_CURAND_FILL_H

#include <curand_kernel.h>

namespace warpwave::curand {

enum class Distribution {
  Bits,
  Uniform,
  UniformDouble,
  Normal,
  NormalDouble,
  Poisson
};

/// What a call asks for.
struct Request {
  Distribution Kind;
  void *Out;
  size_t Count;
  double Mean, Deviation;
  /// Turns a normal distribution into a log-normal one.
  bool Exponential;

  __host__ __device__ bool isNormal() const {
    return Kind == Distribution::Normal || Kind == Distribution::NormalDouble;
  }
  __host__ __device__ bool isDouble() const {
    return Kind == Distribution::UniformDouble ||
           Kind == Distribution::NormalDouble;
  }
};

/// Where a generator stands.
struct Position {
  unsigned long long Seed, Offset;
  unsigned Lanes;
  /// How many of the lanes whose turn comes next have no state yet.
  unsigned Unseeded;
  /// Whether the lanes differ in their seed instead of their subsequence.
  bool SeedPerLane;
  void *States;
};

__host__ __device__ inline unsigned poisson(const Request &Job, unsigned Bits) {
  return __warpwave::poissonFromUniform((Bits + 0.5) * CURAND_2POW32_INV_DOUBLE,
                                        Job.Mean);
}

__host__ __device__ inline float scale(const Request &Job, float Normal) {
  float Value = float(Job.Mean) + float(Job.Deviation) * Normal;
  return Job.Exponential ? expf(Value) : Value;
}

__host__ __device__ inline double scale(const Request &Job, double Normal) {
  double Value = Job.Mean + Job.Deviation * Normal;
  return Job.Exponential ? exp(Value) : Value;
}

/// Stores a result, unless `Index` is outside the array, or has wrapped around.
template <class T>
__host__ __device__ void put(const Request &Job, size_t Index, T Value) {
  if (Index < Job.Count)
    static_cast<T *>(Job.Out)[Index] = Value;
}

template <class Pair>
__host__ __device__ void putNormals(const Request &Job, size_t Index,
                                    Pair Normals) {
  put(Job, Index, scale(Job, Normals.x));
  put(Job, Index + 1, scale(Job, Normals.y));
}

/// The lanes of XORWOW and MRG32k3a take turns. A turn gives one number, or a
/// pair of normal ones.
__host__ __device__ inline size_t turnsOf(const Request &Job) {
  return Job.isNormal() ? Job.Count / 2 : Job.Count;
}

template <class State>
__host__ __device__ void takeTurn(const Request &Job, size_t Turn,
                                  State *Lane) {
  switch (Job.Kind) {
  case Distribution::Bits:
    return put(Job, Turn, ::curand(Lane));
  case Distribution::Uniform:
    return put(Job, Turn, curand_uniform(Lane));
  case Distribution::UniformDouble:
    return put(Job, Turn, curand_uniform_double(Lane));
  case Distribution::Normal:
    return putNormals(Job, 2 * Turn, curand_normal2(Lane));
  case Distribution::NormalDouble:
    return putNormals(Job, 2 * Turn, curand_normal2_double(Lane));
  case Distribution::Poisson:
    return put(Job, Turn, poisson(Job, ::curand(Lane)));
  }
}

/// Takes all the turns of the lane that comes `First` in this call.
template <class State>
__host__ __device__ void fillLane(const Request &Job, const Position &At,
                                  size_t First) {
  unsigned long long Offset = At.Offset + First;
  unsigned long long Number = Offset % At.Lanes;
  State &Kept = static_cast<State *>(At.States)[Number];
  State Lane;
  if (First < At.Unseeded)
    curand_init(At.Seed + (At.SeedPerLane ? 3133713 * Number : 0),
                At.SeedPerLane ? 0 : Number, Offset / At.Lanes, &Lane);
  else
    Lane = Kept;
  for (size_t Turn = First; Turn < turnsOf(Job); Turn += At.Lanes)
    takeTurn(Job, Turn, &Lane);
  Kept = Lane;
}

/// Philox keeps no state. Each turn of its lanes gives four numbers, for which
/// doubles take two blocks.
constexpr unsigned PhiloxLanes = 65536, PhiloxRound = 4 * PhiloxLanes;

/// Takes the turn that comes `Turn`th in this call.
__host__ __device__ inline void fillPhilox(const Request &Job,
                                           const Position &At, size_t Turn) {
  size_t Place = At.Offset % PhiloxRound / 4 + Turn;
  unsigned long long Block =
      At.Offset / PhiloxRound + Place / PhiloxLanes * (Job.isDouble() ? 2 : 1);
  curandStatePhilox4_32_10_t Lane;
  curand_init(At.Seed, Place % PhiloxLanes, 4 * Block, &Lane);
  size_t Index = 4 * Turn - At.Offset % 4;
  auto PutFour = [&](auto Four, auto Convert) {
    put(Job, Index, Convert(Four.x));
    put(Job, Index + 1, Convert(Four.y));
    put(Job, Index + 2, Convert(Four.z));
    put(Job, Index + 3, Convert(Four.w));
  };
  auto Keep = [](auto Value) { return Value; };
  auto Scale = [&](auto Normal) { return scale(Job, Normal); };
  switch (Job.Kind) {
  case Distribution::Bits:
    return PutFour(curand4(&Lane), Keep);
  case Distribution::Uniform:
    return PutFour(curand_uniform4(&Lane), Keep);
  case Distribution::UniformDouble:
    return PutFour(curand_uniform4_double(&Lane), Keep);
  case Distribution::Normal:
    return PutFour(curand_normal4(&Lane), Scale);
  case Distribution::NormalDouble:
    return PutFour(curand_normal4_double(&Lane), Scale);
  case Distribution::Poisson:
    return PutFour(curand4(&Lane),
                   [&](unsigned Bits) { return poisson(Job, Bits); });
  }
}

} // namespace warpwave::curand

#endif // WARPWAVE_RUNTIME_SHIM_MATH_CURAND_FILL_H

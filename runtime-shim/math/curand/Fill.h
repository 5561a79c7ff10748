//===- Fill.h - Which number goes where -------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The host API interleaves many subsequences, here called lanes, which take
// turns. A turn of Philox gives four numbers. Any other gives one number, or a
// pair of normal ones. The kernels and the host's generators share this code.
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
};

/// Where a generator stands.
struct Position {
  unsigned long long Seed, Turn;
  /// The numbers of this turn that an earlier call has had.
  unsigned Used;
  unsigned Lanes;
  /// How many of the lanes whose turn comes next have no state yet.
  unsigned Unseeded;
  /// Whether the lanes differ in their seed instead of their subsequence.
  bool SeedPerLane;
  void *States;
};

/// The offsets that a turn stands for.
template <class State> constexpr unsigned OffsetsPerTurn = 1;
template <>
inline constexpr unsigned OffsetsPerTurn<curandStatePhilox4_32_10_t> = 4;

template <class State>
__host__ __device__ unsigned numbersPerTurn(const Request &Job) {
  bool Pairs = Job.Kind == Distribution::Normal ||
               Job.Kind == Distribution::NormalDouble;
  return OffsetsPerTurn<State> == 1 && Pairs ? 2 : OffsetsPerTurn<State>;
}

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

/// Stores a result, unless `Index` is past the array, or has wrapped below 0.
template <class T>
__host__ __device__ void put(const Request &Job, size_t Index, T Value) {
  if (Index < Job.Count)
    static_cast<T *>(Job.Out)[Index] = Value;
}

template <class State>
__host__ __device__ void takeTurn(const Request &Job, size_t Index,
                                  State *Lane) {
  auto PutNormals = [&](auto Pair) {
    put(Job, Index, scale(Job, Pair.x));
    put(Job, Index + 1, scale(Job, Pair.y));
  };
  switch (Job.Kind) {
  case Distribution::Bits:
    return put(Job, Index, ::curand(Lane));
  case Distribution::Uniform:
    return put(Job, Index, curand_uniform(Lane));
  case Distribution::UniformDouble:
    return put(Job, Index, curand_uniform_double(Lane));
  case Distribution::Normal:
    return PutNormals(curand_normal2(Lane));
  case Distribution::NormalDouble:
    return PutNormals(curand_normal2_double(Lane));
  case Distribution::Poisson:
    return put(Job, Index, poisson(Job, ::curand(Lane)));
  }
}

__host__ __device__ inline void takeTurn(const Request &Job, size_t Index,
                                         curandStatePhilox4_32_10_t *Lane) {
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
    return PutFour(curand4(Lane), Keep);
  case Distribution::Uniform:
    return PutFour(curand_uniform4(Lane), Keep);
  case Distribution::UniformDouble:
    return PutFour(curand_uniform4_double(Lane), Keep);
  case Distribution::Normal:
    return PutFour(curand_normal4(Lane), Scale);
  case Distribution::NormalDouble:
    return PutFour(curand_normal4_double(Lane), Scale);
  case Distribution::Poisson:
    return PutFour(curand4(Lane),
                   [&](unsigned Bits) { return poisson(Job, Bits); });
  }
}

/// Takes all the turns of the lane that comes `First` in this call.
template <class State>
__host__ __device__ void fillLane(const Request &Job, const Position &At,
                                  size_t First) {
  unsigned long long Number = (At.Turn + First) % At.Lanes,
                     Round = (At.Turn + First) / At.Lanes;
  State &Kept = static_cast<State *>(At.States)[Number];
  State Lane;
  if (First < At.Unseeded)
    curand_init(At.Seed + (At.SeedPerLane ? 3133713 * Number : 0),
                At.SeedPerLane ? 0 : Number, Round * OffsetsPerTurn<State>,
                &Lane);
  else
    Lane = Kept;

  size_t Width = numbersPerTurn<State>(Job), End = At.Used + Job.Count;
  for (size_t Start = First * Width; Start < End; Start += At.Lanes * Width) {
    State Next = Lane;
    takeTurn(Job, Start - At.Used, &Next);
    // The next call repeats a turn that is cut short.
    if (Start + Width <= End)
      Lane = Next;
  }
  Kept = Lane;
}

} // namespace warpwave::curand

#endif // WARPWAVE_RUNTIME_SHIM_MATH_CURAND_FILL_H

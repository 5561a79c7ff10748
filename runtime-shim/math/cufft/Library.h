//===- Library.h - What the rows of cuFFT call ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A plan of CUDA's serves both directions, in place or not. One of rocFFT's
// serves one of the four, and compiles its kernels when it is made. So each is
// made at its first use, unless the program asks how much memory they need.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_MATH_CUFFT_LIBRARY_H
#define WARPWAVE_RUNTIME_SHIM_MATH_CUFFT_LIBRARY_H

#include <cufft.h>

#include "cufft/Rocm.h"

#include <map>
#include <mutex>
#include <optional>
#include <vector>

namespace warpwave::cufft {

using Status = cufftResult;
Status toStatus(cudaError_t Code);

struct Kind {
  rocfft_precision Precision;
  bool RealInput, RealOutput;

  bool isComplex() const { return !RealInput && !RealOutput; }
  bool operator==(const Kind &) const = default;
};

Kind kindOf(cufftType Type);
Kind kindOf(cudaDataType Input, cudaDataType Output, cudaDataType Compute);

/// Distances in elements: along each dimension, and between a batch's members.
struct Layout {
  std::vector<size_t> Strides;
  size_t Distance;
};

/// A checked description of a transform. The fastest dimension comes first.
struct Transform {
  /// An array that lies inside a larger one, of the extents `Sizes`.
  template <class Int> struct Embedding {
    const Int *Sizes;
    Int Stride, Distance;
  };

  Transform(cufftType Type, std::initializer_list<int> Sizes, int Count = 1)
      : Transform(kindOf(Type), Sizes.size(), Sizes.begin(), {}, {}, Count) {}
  template <class Int>
  Transform(Kind Elements, int Rank, const Int *Sizes, Embedding<Int> In,
            Embedding<Int> Out, Int Count);

  Kind Elements;
  std::vector<size_t> Lengths;
  size_t Count;
  /// Absent if the arrays are packed.
  std::optional<Layout> Input, Output;
};

class Plan {
public:
  explicit Plan(std::optional<Transform> Wanted = std::nullopt);

  /// Gives an empty plan its transform.
  void make(const Transform &Given, size_t *Bytes);
  /// The work area that suffices for every use of the plan.
  size_t workSize();
  void run(std::optional<Kind> Expected, void *In, void *Out,
           int Direction = CUFFT_FORWARD);

  cudaStream_t Stream = nullptr;
  void *WorkArea = nullptr;
  bool MayAllocate = true;

private:
  struct Variant {
    RocmObject<rocfft_plan> Rocfft;
    size_t WorkSize = 0;
    DeviceBuffer OwnArea;
  };

  const Transform &transform() const;
  Variant &variant(int Direction, bool InPlace);

  std::optional<Transform> Wanted;
  std::mutex Lock;
  std::map<std::pair<rocfft_transform_type, bool>, Variant> Variants;
};

void addPlan(cufftHandle *Result, std::optional<Transform> Wanted);
Plan &use(cufftHandle Handle);
void removePlan(cufftHandle Handle);

} // namespace warpwave::cufft

#endif // WARPWAVE_RUNTIME_SHIM_MATH_CUFFT_LIBRARY_H

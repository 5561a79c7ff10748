//===- Transform.cpp - The kinds and sizes of transforms ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "cufft/Library.h"

using namespace warpwave;
using namespace warpwave::cufft;

Kind cufft::kindOf(cufftType Type) {
  switch (Type) {
  case CUFFT_C2C:
  case CUFFT_R2C:
  case CUFFT_C2R:
    return {rocfft_precision_single, Type == CUFFT_R2C, Type == CUFFT_C2R};
  case CUFFT_Z2Z:
  case CUFFT_D2Z:
  case CUFFT_Z2D:
    return {rocfft_precision_double, Type == CUFFT_D2Z, Type == CUFFT_Z2D};
  }
  refuse(CUFFT_INVALID_TYPE, "there is no such type of transform");
}

Kind cufft::kindOf(cudaDataType Input, cudaDataType Output,
                   cudaDataType Compute) {
  static constexpr struct {
    cudaDataType Real, Complex;
    rocfft_precision Precision;
  } Known[] = {{CUDA_R_16F, CUDA_C_16F, rocfft_precision_half},
               {CUDA_R_32F, CUDA_C_32F, rocfft_precision_single},
               {CUDA_R_64F, CUDA_C_64F, rocfft_precision_double}};
  if (Compute == CUDA_C_16BF)
    failAloud(cudaErrorNotSupported, "rocFFT has no bfloat16 transforms");
  for (auto [Real, Complex, Precision] : Known) {
    auto Fits = [&](cudaDataType Type) {
      return Type == Real || Type == Complex;
    };
    if (Fits(Input) && Fits(Output) && Fits(Compute) &&
        (Input == Complex || Output == Complex))
      return {Precision, Input == Real, Output == Real};
  }
  refuse(CUFFT_INVALID_TYPE, "no transform has these data types");
}

static size_t positive(long long Size) {
  if (Size <= 0)
    refuse(CUFFT_INVALID_SIZE, "a size is not positive");
  return Size;
}

template <class Int>
static Layout layoutOf(Transform::Embedding<Int> Given, int Rank) {
  require(Given.Stride > 0 && Given.Distance > 0,
          "a stride or a distance is not positive");
  Layout Result = {{size_t(Given.Stride)}, size_t(Given.Distance)};
  for (int Axis = Rank - 1; Axis > 0; --Axis)
    Result.Strides.push_back(Result.Strides.back() *
                             positive(Given.Sizes[Axis]));
  return Result;
}

template <class Int>
Transform::Transform(Kind Elements, int Rank, const Int *Sizes,
                     Embedding<Int> In, Embedding<Int> Out, Int Count)
    : Elements(Elements), Count(positive(Count)) {
  require(Rank >= 1 && Rank <= 3 && Sizes,
          "the rank is not from 1 to 3, or the sizes are null");
  for (int Axis = Rank - 1; Axis >= 0; --Axis)
    Lengths.push_back(positive(Sizes[Axis]));
  require(!In.Sizes == !Out.Sizes, "only one array has an embedding");
  if (In.Sizes) {
    Input = layoutOf(In, Rank);
    Output = layoutOf(Out, Rank);
  }
}

template Transform::Transform(Kind, int, const int *, Embedding<int>,
                              Embedding<int>, int);
template Transform::Transform(Kind, int, const long long *,
                              Embedding<long long>, Embedding<long long>,
                              long long);

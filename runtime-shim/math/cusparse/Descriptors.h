//===- Descriptors.h - The operands of the generic API ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_MATH_CUSPARSE_DESCRIPTORS_H
#define WARPWAVE_RUNTIME_SHIM_MATH_CUSPARSE_DESCRIPTORS_H

#include "cusparse/Context.h"

#include <vector>

namespace warpwave::cusparse {

/// An array on the device, or null until the program has one.
/// The descriptor's handle says whether it is const.
struct Array {
  Array(const void *Start = nullptr)
      : Start(static_cast<char *>(const_cast<void *>(Start))) {}
  operator void *() const { return Start; }

  char *Start;
};

template <class... T>
void storeEach(std::tuple<T *...> Places, const auto &...Values) {
  std::apply([&](T *...Place) { (store(Place, Values), ...); }, Places);
}

/// The size of a matrix in elements.
struct Shape {
  int64_t Rows, Columns;

  Shape after(cusparseOperation_t Op) const {
    return valid(Op) == CUSPARSE_OPERATION_NON_TRANSPOSE ? *this
                                                         : Shape{Columns, Rows};
  }
  bool operator==(const Shape &) const = default;
};

struct SparseVector {
  using Fields = SparseVector;
  int64_t Size, Entries;
  Array Indices, Values;
  cusparseIndexType_t IndexType;
  cusparseIndexBase_t Base;
  cudaDataType Type;

  void validate() const;
  Shape shape() const { return {Size, 1}; }
  RocmObject<rocsparse_spvec_descr> inRocm() const;
  void get(auto *...Results) const {
    storeEach(std::tuple(Results...), Size, Entries, Indices, Values, IndexType,
              Base, Type);
  }
};

struct DenseVector {
  using Fields = DenseVector;
  int64_t Size;
  Array Values;
  cudaDataType Type;

  void validate() const;
  Shape shape() const { return {Size, 1}; }
  RocmObject<rocsparse_dnvec_descr> inRocm() const;
  void get(auto *...Results) const {
    storeEach(std::tuple(Results...), Size, Values, Type);
  }
};

struct DenseMatrix {
  using Fields = DenseMatrix;
  int64_t Rows, Columns, Leading;
  Array Values;
  cudaDataType Type;
  cusparseOrder_t Order;
  int Count = 1;
  int64_t Stride = 0;

  void validate() const;
  Shape shape() const { return {Rows, Columns}; }
  RocmObject<rocsparse_dnmat_descr> inRocm() const;
  void get(auto *...Results) const {
    storeEach(std::tuple(Results...), Rows, Columns, Leading, Values, Type,
              Order);
  }
  void setBatch(int NewCount, int64_t NewStride);
  /// One matrix of the batch. A batch of one serves for every index.
  DenseMatrix member(int Index) const;
};

struct SparseMatrix {
  using Fields = SparseMatrix;
  struct Blocks {
    int64_t Rows = 1, Columns = 1;
    cusparseOrder_t Order = CUSPARSE_ORDER_ROW;
  };
  struct Strides {
    int Count = 1;
    int64_t Major = 0, Minor = 0, Values = 0;
  };

  cusparseFormat_t Format;
  /// BSR counts these in blocks.
  int64_t Rows, Columns, Entries;
  /// The offsets and the indices; for COO, the row and the column indices.
  Array Major, Minor, Values;
  cusparseIndexType_t MajorType, MinorType;
  cusparseIndexBase_t Base;
  cudaDataType Type;
  Blocks Block;
  Strides Batch;
  cusparseFillMode_t Fill = CUSPARSE_FILL_MODE_LOWER;
  cusparseDiagType_t Diagonal = CUSPARSE_DIAG_TYPE_NON_UNIT;
  /// Holds what cusparseSpMV_preprocess has found, if that was called.
  mutable RocmObject<rocsparse_spmat_descr> Analysed;

  void validate() const;
  Shape shape() const { return {Rows * Block.Rows, Columns * Block.Columns}; }
  RocmObject<rocsparse_spmat_descr> inRocm() const;
  void get(cusparseFormat_t Expected, auto *...Results) const {
    requireFormat(Expected);
    storeEach(std::tuple(Results...), Rows, Columns, Entries, Major, Minor,
              Values, MajorType, MinorType, Base, Type);
  }
  /// Counts elements, also where there are blocks.
  void getSize(int64_t *Height, int64_t *Width, int64_t *Count) const;
  void setArrays(cusparseFormat_t Expected, Array NewMajor, Array NewMinor,
                 Array NewValues);
  void setBatch(cusparseFormat_t Expected, Strides NewBatch);
  void getAttribute(cusparseSpMatAttribute_t Which, void *Data,
                    size_t Bytes) const;
  void setAttribute(cusparseSpMatAttribute_t Which, const void *Data,
                    size_t Bytes);
  /// One matrix of the batch. A batch of one serves for every index.
  SparseMatrix member(int Index) const;
  /// The same shape with no entries yet, and its offsets in `Offsets`.
  SparseMatrix emptied(void *Offsets) const;
  void requireFormat(cusparseFormat_t Expected) const;
};

size_t sizeOf(cusparseIndexType_t Type);
size_t sizeOf(cudaDataType Type);
int64_t entriesOf(rocsparse_spmat_descr Matrix);

bool isZero(const void *HostScalar, cudaDataType Type);

/// Clears a result if `Beta` is on the host, and is 0. Some of rocSPARSE's
/// kernels multiply by it, which keeps a NaN that was there before.
void clearIfIgnored(cusparseHandle_t Handle, const void *Beta,
                    const DenseVector &Result);

/// Copies indices to the host, after the work that is in `Stream`.
std::vector<int64_t> readIndices(Array From, size_t Count,
                                 cusparseIndexType_t Type, cudaStream_t Stream);

void requireSameSize(cusparseHandle_t Handle, const auto *A, const auto *B) {
  use(Handle);
  require(use(A).shape() == use(B).shape(), "the operands' sizes differ");
}

/// Requires that op(A) * op(B) has the size of C.
void requireProduct(Shape A, Shape B, Shape C);

template <class Descriptor>
void describe(Descriptor **Result, const typename Descriptor::Fields &Given) {
  Descriptor *&Place = required(Result, "the result");
  Given.validate();
  Place = new Descriptor{Given};
}

} // namespace warpwave::cusparse

// NOLINTBEGIN(readability-identifier-naming): the API fixes these names.
struct cusparseSpVecDescr : warpwave::cusparse::SparseVector {};
struct cusparseDnVecDescr : warpwave::cusparse::DenseVector {};
struct cusparseSpMatDescr : warpwave::cusparse::SparseMatrix {};
struct cusparseDnMatDescr : warpwave::cusparse::DenseMatrix {};
// NOLINTEND(readability-identifier-naming)

#endif // WARPWAVE_RUNTIME_SHIM_MATH_CUSPARSE_DESCRIPTORS_H

//===- Descriptors.cpp - The operands of the generic API ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "cusparse/Descriptors.h"

using namespace warpwave;
using namespace warpwave::cusparse;

size_t cusparse::sizeOf(cusparseIndexType_t Type) { return 1 << valid(Type); }

size_t cusparse::sizeOf(cudaDataType Type) {
  switch (dataType(Type)) {
  case rocsparse_datatype_i8_r:
    return 1;
  case rocsparse_datatype_i32_r:
  case rocsparse_datatype_f32_r:
    return 4;
  case rocsparse_datatype_f64_r:
  case rocsparse_datatype_f32_c:
    return 8;
  case rocsparse_datatype_f64_c:
    return 16;
  }
}

int64_t cusparse::entriesOf(rocsparse_spmat_descr Matrix) {
  int64_t Rows, Columns, Entries;
  rocsparse_spmat_get_size(Matrix, &Rows, &Columns, &Entries);
  return Entries;
}

bool cusparse::isZero(const void *HostScalar, cudaDataType Type) {
  bool Zero;
  withPrecision(Type, [&]<class T>(T) {
    auto *Parts = static_cast<const RealOf<T> *>(HostScalar);
    Zero = Parts[0] == 0 && (!IsComplex<T> || Parts[1] == 0);
  });
  return Zero;
}

void cusparse::clearIfIgnored(cusparseHandle_t Handle, const void *Beta,
                              const DenseVector &Result) {
  // Bad arguments are left for the operation to report.
  if (Handle && Beta && Result.Values && Result.Size > 0 &&
      Handle->Scalars == CUSPARSE_POINTER_MODE_HOST &&
      isZero(Beta, Result.Type))
    check(cudaMemsetAsync(Result.Values, 0, Result.Size * sizeOf(Result.Type),
                          Handle->Stream));
}

std::vector<int64_t> cusparse::readIndices(Array From, size_t Count,
                                           cusparseIndexType_t Type,
                                           cudaStream_t Stream) {
  auto Read = [&]<class Index>(std::vector<Index> Host) {
    check(cudaMemcpyAsync(Host.data(), From, Count * sizeof(Index),
                          cudaMemcpyDefault, Stream));
    check(cudaStreamSynchronize(Stream));
    return std::vector<int64_t>(Host.begin(), Host.end());
  };
  return Type == CUSPARSE_INDEX_64I ? Read(std::vector<int64_t>(Count))
                                    : Read(std::vector<int32_t>(Count));
}

void cusparse::requireProduct(Shape A, Shape B, Shape C) {
  require(A.Columns == B.Rows && Shape{A.Rows, B.Columns} == C,
          "the operands' sizes do not fit together");
}

static void requireType(cudaDataType Type) {
  require(unsigned(Type) <= CUDA_R_4F_E2M1, "there is no such data type");
}

static void requireIndices(cusparseIndexType_t Type, int64_t Largest) {
  require(valid(Type) == CUSPARSE_INDEX_64I || Largest <= INT32_MAX,
          "the indices' type is too narrow");
}

void SparseVector::validate() const {
  require(Entries >= 0 && Entries <= Size, "the sizes are not valid");
  requireIndices(IndexType, Size);
  valid(Base);
  requireType(Type);
}

RocmObject<rocsparse_spvec_descr> SparseVector::inRocm() const {
  return {rocsparse_create_spvec_descr,
          rocsparse_destroy_spvec_descr,
          Size,
          Entries,
          Indices,
          Values,
          toRocm(IndexType),
          toRocm(Base),
          dataType(Type)};
}

void DenseVector::validate() const {
  require(Size >= 0, "the size is negative");

  requireType(Type);
}

RocmObject<rocsparse_dnvec_descr> DenseVector::inRocm() const {
  return {rocsparse_create_dnvec_descr, rocsparse_destroy_dnvec_descr, Size,
          Values, dataType(Type)};
}

void DenseMatrix::validate() const {
  require(Rows >= 0 && Columns >= 0, "a size is negative");
  require(Leading >= (valid(Order) == CUSPARSE_ORDER_COL ? Rows : Columns),
          "the leading dimension is too small");

  requireType(Type);
}

RocmObject<rocsparse_dnmat_descr> DenseMatrix::inRocm() const {
  return {rocsparse_create_dnmat_descr,
          rocsparse_destroy_dnmat_descr,
          Rows,
          Columns,
          std::max<int64_t>(Leading, 1),
          Values,
          dataType(Type),
          toRocm(Order)};
}

void DenseMatrix::setBatch(int NewCount, int64_t NewStride) {
  require(NewCount > 0 && NewStride >= 0, "the batch is not valid");
  Count = NewCount;
  Stride = NewStride;
}

DenseMatrix DenseMatrix::member(int Index) const {
  DenseMatrix Result = *this;
  Result.Values.Start += Index % Count * Stride * sizeOf(Type);
  return Result;
}

void SparseMatrix::validate() const {
  require(Rows >= 0 && Columns >= 0 && Entries >= 0, "a size is negative");
  require(Entries <= __int128(Rows) * Columns,
          "there are more entries than places");
  require(Block.Rows > 0 && Block.Columns > 0, "the blocks are empty");
  requireIndices(MajorType, std::max({Rows, Columns, Entries}));
  require(valid(MinorType) == MajorType, cudaErrorNotSupported,
          "the offsets and the indices differ in type");
  valid(Base);
  valid(Block.Order);
  requireType(Type);
}

RocmObject<rocsparse_spmat_descr> SparseMatrix::inRocm() const {
  auto Make = [&](auto &Create, auto... Layout) {
    return RocmObject<rocsparse_spmat_descr>(
        Create, rocsparse_destroy_spmat_descr, Rows, Columns, Entries,
        Layout..., toRocm(MinorType), toRocm(Base), dataType(Type));
  };
  if (Format == CUSPARSE_FORMAT_COO)
    return Make(rocsparse_create_coo_descr, Major, Minor, Values);
  if (Format != CUSPARSE_FORMAT_BSR)
    return Make(Format == CUSPARSE_FORMAT_CSR ? rocsparse_create_csr_descr
                                              : rocsparse_create_csc_descr,
                Major, Minor, Values, toRocm(MajorType));
  if (Block.Rows != Block.Columns)
    failAloud(cudaErrorNotSupported, "rocSPARSE needs square blocks");
  return Make(rocsparse_create_bsr_descr,
              Block.Order == CUSPARSE_ORDER_ROW ? rocsparse_direction_row
                                                : rocsparse_direction_column,
              Block.Rows, Major, Minor, Values, toRocm(MajorType));
}

void SparseMatrix::getSize(int64_t *Height, int64_t *Width,
                           int64_t *Count) const {
  store(Height, shape().Rows, Width, shape().Columns, Count,
        Entries * Block.Rows * Block.Columns);
}

void SparseMatrix::requireFormat(cusparseFormat_t Expected) const {
  require(Format == Expected, "the matrix has another format");
}

void SparseMatrix::setArrays(cusparseFormat_t Expected, Array NewMajor,
                             Array NewMinor, Array NewValues) {
  requireFormat(Expected);

  std::tie(Major, Minor, Values) = std::tie(NewMajor, NewMinor, NewValues);
  Analysed = {};
}

void SparseMatrix::setBatch(cusparseFormat_t Expected, Strides NewBatch) {
  requireFormat(Expected);
  require(NewBatch.Count > 0 && NewBatch.Major >= 0 && NewBatch.Minor >= 0 &&
              NewBatch.Values >= 0,
          "the batch is not valid");
  Batch = NewBatch;
}

static void requireAttribute(cusparseSpMatAttribute_t Which, const void *Data,
                             size_t Bytes) {
  require(unsigned(Which) <= CUSPARSE_SPMAT_DIAG_TYPE,
          "there is no such attribute");
  require(Data && Bytes == sizeof(int), "the data are null or of a wrong size");
}

void SparseMatrix::getAttribute(cusparseSpMatAttribute_t Which, void *Data,
                                size_t Bytes) const {
  requireAttribute(Which, Data, Bytes);
  *static_cast<int *>(Data) =
      Which == CUSPARSE_SPMAT_FILL_MODE ? int(Fill) : int(Diagonal);
}

void SparseMatrix::setAttribute(cusparseSpMatAttribute_t Which,
                                const void *Data, size_t Bytes) {
  requireAttribute(Which, Data, Bytes);
  if (Which == CUSPARSE_SPMAT_FILL_MODE)
    Fill = valid(*static_cast<const cusparseFillMode_t *>(Data));
  else
    Diagonal = valid(*static_cast<const cusparseDiagType_t *>(Data));
}

SparseMatrix SparseMatrix::member(int Index) const {
  SparseMatrix Result = *this;
  Index %= Batch.Count;
  Result.Major.Start += Index * Batch.Major * sizeOf(MajorType);
  Result.Minor.Start += Index * Batch.Minor * sizeOf(MinorType);
  Result.Values.Start += Index * Batch.Values * sizeOf(Type);
  return Result;
}

SparseMatrix SparseMatrix::emptied(void *Offsets) const {
  return {Format, Rows,      Columns,   0,    Offsets, {},
          {},     MajorType, MinorType, Base, Type,    Block};
}

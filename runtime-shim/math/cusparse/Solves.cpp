//===- Solves.cpp - Triangular solves -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "cusparse/Solves.h"

#include <algorithm>
#include <numeric>

using namespace warpwave;
using namespace warpwave::cusparse;

size_t VectorSolve::run(Stage Step, rocsparse_spmat_descr Triangle,
                        void *Buffer) const {
  use(Handle);
  // Programs may leave the vectors out until they solve.
  if (Step == Solve || (X && Y))
    requireProduct(use(A).shape(), use(Y).shape(), use(X).shape());
  DenseVector Absent = {0, {}, Compute};
  size_t Bytes = 0;
  call(rocsparse_spsv, Handle, OpA, Alpha, Triangle,
       Step == Solve ? X : &Absent, Step == Solve ? Y : &Absent, Compute,
       Algorithm, Step, &Bytes, Buffer);
  return Bytes;
}

size_t MatrixSolve::run(Stage Step, rocsparse_spmat_descr Triangle,
                        void *Buffer) const {
  use(Handle);
  requireProduct(use(A).shape(), use(C).shape(), use(B).shape().after(OpB));
  require(OpB != CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE, cudaErrorNotSupported,
          "the right-hand sides cannot be conjugated");
  // The values may be null until the solve, and are not touched before it.
  DenseMatrix Sides = *B, Results = *C;
  if (Step != Solve)
    Sides.Values = Results.Values = UnusedBuffer;
  size_t Bytes = 0;
  call(rocsparse_spsm, Handle, OpA, OpB, Alpha, Triangle, &Sides, &Results,
       Compute, Algorithm, Step, &Bytes, Buffer);
  return Bytes;
}

/// The row of each entry, in whatever base.
static std::vector<int64_t> readRows(const SparseMatrix &Matrix,
                                     cudaStream_t Stream) {
  if (Matrix.Format == CUSPARSE_FORMAT_COO)
    return readIndices(Matrix.Major, Matrix.Entries, Matrix.MajorType, Stream);
  auto Offsets =
      readIndices(Matrix.Major, Matrix.Rows + 1, Matrix.MajorType, Stream);
  require(std::ranges::is_sorted(Offsets) && Offsets.front() == Matrix.Base &&
              Offsets.back() - Matrix.Base == Matrix.Entries,
          "the row offsets are not valid");
  std::vector<int64_t> Rows;
  for (int64_t Row = 0; Row < Matrix.Rows; ++Row)
    Rows.resize(Offsets[Row + 1] - Matrix.Base, Row);
  return Rows;
}

SparseMatrix Sorter::sort(cusparseContext &Context, SparseMatrix Matrix) {
  Entries = Matrix.Entries;
  Type = Matrix.Type;
  Origins = nullptr;
  auto RowOf = readRows(Matrix, Context.Stream);
  auto ColumnOf =
      readIndices(Matrix.Minor, Entries, Matrix.MinorType, Context.Stream);
  auto PlaceOf = [&](int64_t Entry) {
    return std::pair(RowOf[Entry], ColumnOf[Entry]);
  };
  std::vector<int64_t> Order(Entries);
  std::iota(Order.begin(), Order.end(), 0);
  if (std::ranges::is_sorted(Order, {}, PlaceOf))
    return Matrix;

  require(std::ranges::is_sorted(RowOf), "the entries are not ordered by row");
  std::ranges::sort(Order, {}, PlaceOf);
  size_t Bytes = Entries * sizeof(int64_t);
  Origins = OriginMemory.reserve(Bytes);
  check(cudaMemcpyAsync(Origins, Order.data(), Bytes, cudaMemcpyDefault,
                        Context.Stream));
  check(cudaStreamSynchronize(Context.Stream));
  // Indices move as floats of their size would.
  Matrix.Minor =
      permute(Context, Matrix.Minor,
              Matrix.MinorType == CUSPARSE_INDEX_64I ? CUDA_R_64F : CUDA_R_32F,
              Columns);
  Matrix.Values = copyValues(Context, Matrix.Values);
  return Matrix;
}

void *Sorter::copyValues(cusparseContext &Context, const void *From) {
  return permute(Context, From, Type, Values);
}

void *Sorter::permute(cusparseContext &Context, const void *From,
                      cudaDataType Elements, DeviceBuffer &To) {
  size_t Bytes = Entries * sizeOf(Elements);
  void *Copy = To.reserve(Bytes);
  if (Origins)
    call(rocsparse_gather, &Context,
         DenseVector{Entries, From, Elements}.inRocm(),
         SparseVector{Entries, Entries, Origins, Copy, CUSPARSE_INDEX_64I,
                      CUSPARSE_INDEX_BASE_ZERO, Elements}
             .inRocm());
  else
    check(
        cudaMemcpyAsync(Copy, From, Bytes, cudaMemcpyDefault, Context.Stream));
  return Copy;
}

static RocmObject<rocsparse_spmat_descr>
triangleOf(const SparseMatrix &Matrix) {
  require(Matrix.Rows == Matrix.Columns, "the matrix is not square");
  RocmObject Result = Matrix.inRocm();
  rocsparse_fill_mode Fill = toRocm(Matrix.Fill);
  rocsparse_diag_type Diagonal = toRocm(Matrix.Diagonal);
  rocsparse_spmat_set_attribute(Result, rocsparse_spmat_fill_mode, &Fill,
                                sizeof Fill);
  rocsparse_spmat_set_attribute(Result, rocsparse_spmat_diag_type, &Diagonal,
                                sizeof Diagonal);
  return Result;
}

template <class System>
size_t SolvePlan<System>::bufferSize(const System &Given) const {
  return Given.run(System::Measure, triangleOf(use(Given.A)), nullptr);
}

template <class System>
void SolvePlan<System>::analyse(const System &Given, void *NewBuffer) {
  // This also checks the arguments.
  require(bufferSize(Given) && NewBuffer, "the buffer is null");
  Triangle = {};
  RocmObject Analysed = triangleOf(Order.sort(*Given.Handle, *Given.A));
  Given.run(System::Analyse, Analysed, NewBuffer);
  Triangle = Analysed;
  Op = Given.OpA;
  Buffer = NewBuffer;
}

template <class System> void SolvePlan<System>::run(const System &Given) const {
  require(Triangle, cudaErrorInitializationError, "there is no analysis");
  require(Given.OpA == Op, "the analysis was for another operation");
  Given.run(System::Solve, Triangle, Buffer);
}

template <class System>
void SolvePlan<System>::update(cusparseContext &Context, const void *Values,
                               bool Whole) {
  require(Triangle && Values, "there is no analysis, or the values are null");
  if (!Whole)
    failAloud(cudaErrorNotSupported,
              "a triangular solve cannot update its diagonal alone");
  rocsparse_spmat_set_values(Triangle, Order.copyValues(Context, Values));
}

template class warpwave::cusparse::SolvePlan<VectorSolve>;
template class warpwave::cusparse::SolvePlan<MatrixSolve>;

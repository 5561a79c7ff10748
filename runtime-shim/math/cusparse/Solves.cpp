//===- Solves.cpp - Triangular solves -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "cusparse/Solves.h"

using namespace warpwave;
using namespace warpwave::cusparse;

size_t VectorSolve::run(Stage Step, rocsparse_spmat_descr Triangle,
                        void *Buffer) const {
  // Programs may leave the vectors out until they solve.
  DenseVector Absent = {0, {}, Compute};
  if (Step == Solve || (X && Y))
    requireProduct(use(A).shape(), use(Y).shape(), use(X).shape());
  size_t Bytes = 0;
  call(rocsparse_spsv, Handle, OpA, Alpha, Triangle, X ? X : &Absent,
       Y ? Y : &Absent, Compute, Algorithm, Step, &Bytes, Buffer);
  return Bytes;
}

size_t MatrixSolve::run(Stage Step, rocsparse_spmat_descr Triangle,
                        void *Buffer) const {
  requireProduct(use(A).shape(), use(C).shape(), use(B).shape().after(OpB));
  require(OpB != CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE, cudaErrorNotSupported,
          "the right-hand sides cannot be conjugated");
  size_t Bytes = 0;
  call(rocsparse_spsm, Handle, OpA, OpB, Alpha, Triangle, B, C, Compute,
       Algorithm, Step, &Bytes, Buffer);
  return Bytes;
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
  require(NewBuffer, "the buffer is null");
  RocmObject Analysed = triangleOf(use(Given.A));
  Given.run(System::Analyse, Analysed, NewBuffer);
  Triangle = Analysed;
  Op = Given.OpA;
  Buffer = NewBuffer;
  ValueBytes = Given.A->Entries * sizeOf(Given.A->Type);
}

template <class System> void SolvePlan<System>::run(const System &Given) const {
  require(Triangle && Given.OpA == Op, "this solve has not been analysed");
  Given.run(System::Solve, Triangle, Buffer);
}

template <class System>
void SolvePlan<System>::update(cusparseContext &Context, const void *Values,
                               bool Whole) {
  require(Triangle && Values, "there is no analysis, or the values are null");
  if (!Whole)
    failAloud(cudaErrorNotSupported,
              "a triangular solve cannot update its diagonal alone");
  void *Copy = Updated.reserve(ValueBytes);
  check(cudaMemcpyAsync(Copy, Values, ValueBytes, cudaMemcpyDefault,
                        Context.Stream));
  rocsparse_spmat_set_values(Triangle, Copy);
}

template class warpwave::cusparse::SolvePlan<VectorSolve>;
template class warpwave::cusparse::SolvePlan<MatrixSolve>;

// Checks the statuses for bad arguments.
// REQUIRES: large-downloads && gfx1100
// RUN: nvcc -I%support %s -o %t -lcufft
// RUN: %run-with-libraries %t > %t.out
// RUN: diff %S/arguments.out %t.out
#include "../Inputs/dense.h"

#include <cufftXt.h>

void plans() {
  cufftHandle plan;
  STATUS(cufftCreate(nullptr));
  STATUS(cufftPlan1d(nullptr, 8, CUFFT_C2C, 1));
  STATUS(cufftPlan1d(&plan, -8, CUFFT_C2C, 1));
  STATUS(cufftPlan1d(&plan, 8, cufftType(0), 1));
  STATUS(cufftPlan1d(&plan, 8, CUFFT_C2C, 0));
  STATUS(cufftPlan1d(&plan, 8, CUFFT_C2C, -1));
  STATUS(cufftPlan2d(&plan, 0, 8, CUFFT_R2C));
  STATUS(cufftPlan3d(&plan, 0, 8, 8, CUFFT_Z2D));
  int n[] = {4, 4, 4, 4}, narrow[] = {4, 2};
  STATUS(
      cufftPlanMany(&plan, 0, n, nullptr, 1, 0, nullptr, 1, 0, CUFFT_C2C, 1));
  STATUS(
      cufftPlanMany(&plan, 4, n, nullptr, 1, 0, nullptr, 1, 0, CUFFT_C2C, 1));
  STATUS(cufftPlanMany(&plan, 1, nullptr, nullptr, 1, 0, nullptr, 1, 0,
                       CUFFT_C2C, 1));
  STATUS(
      cufftPlanMany(&plan, 1, n, nullptr, 0, 0, nullptr, 0, 0, CUFFT_C2C, 2));
  STATUS(cufftPlanMany(&plan, 1, n, n, 0, 4, n, 1, 4, CUFFT_C2C, 2));
  STATUS(cufftPlanMany(&plan, 1, n, n, -1, 4, n, 1, 4, CUFFT_C2C, 2));
  STATUS(cufftPlanMany(&plan, 1, n, n, 1, 0, n, 1, 0, CUFFT_C2C, 1));
  STATUS(cufftPlanMany(&plan, 1, n, n, 1, 0, n, 1, 4, CUFFT_C2C, 2));
  STATUS(cufftPlanMany(&plan, 2, n, narrow, 1, 16, n, 1, 16, CUFFT_C2C, 1));
  STATUS(cufftPlanMany(&plan, 1, n, n, 1, 4, nullptr, 1, 4, CUFFT_C2C, 2));
  STATUS(cufftPlanMany(&plan, 1, n, nullptr, 1, 4, n, 1, 4, CUFFT_C2C, 2));
  size_t bytes;
  STATUS(cufftEstimate1d(0, CUFFT_C2C, 1, &bytes));
  STATUS(cufftEstimate1d(8, CUFFT_C2C, 1, nullptr));
  int version;
  STATUS(cufftGetVersion(nullptr));
  STATUS(cufftGetProperty(libraryPropertyType(3), &version));
  CHECK(cufftGetVersion(&version));
  CHECK(version != CUFFT_VERSION);
}

void uses() {
  Buffer<cufftComplex> data(64);
  cufftHandle plan;
  size_t bytes;
  CHECK(cufftCreate(&plan));
  STATUS(cufftExecC2C(plan, data, data, CUFFT_FORWARD));
  STATUS(cufftGetSize(plan, &bytes));
  STATUS(cufftSetStream(plan, nullptr));
  long long n = 8;
  STATUS(cufftXtMakePlanMany(plan, 1, &n, nullptr, 1, 1, CUDA_C_32F, nullptr, 1,
                             1, CUDA_C_64F, 1, &bytes, CUDA_C_32F));
  CHECK(cufftCreate(&plan));
  STATUS(cufftMakePlan1d(plan, 8, CUFFT_C2C, 1, nullptr));
  CHECK(cufftMakePlan1d(plan, 1, CUFFT_C2C, 1, &bytes));
  STATUS(cufftMakePlan1d(plan, 1, CUFFT_C2C, 2, &bytes));

  CHECK(cufftPlan1d(&plan, 8, CUFFT_C2C, 1));

  STATUS(cufftExecC2C(plan, data, data, 0));
  STATUS(cufftExecC2C(plan, data, data, 2));

  STATUS(cufftGetSize(plan, nullptr));
  STATUS(cufftDestroy(plan));
  STATUS(cufftDestroy(plan));
  STATUS(cufftExecC2C(plan, data, data, CUFFT_FORWARD));
  STATUS(cufftSetStream(plan, nullptr));
  STATUS(cufftDestroy(0));
  STATUS(cufftDestroy(CUFFT_PLAN_NULL));
}

int main() {
  plans();
  uses();
}

// Checks transforms against the sum that defines them.
// REQUIRES: large-downloads && (gfx1100 || gfx90a)
// RUN: nvcc -I%support %s -o %t -lcufft
// RUN: %run-with-libraries %t > %t.out
// RUN: diff %S/transforms.out %t.out
#include "../Inputs/dense.h"

#include <cuda_fp16.h>
#include <cufftXt.h>

using Sizes = std::vector<int>;

// Where an array's elements are. No `embed` means a packed array.
struct Layout {
  Sizes embed;
  int stride = 1, distance = 0;

  int *given() { return embed.empty() ? nullptr : embed.data(); }
  int at(int member, const Sizes &index) const {
    int place = 0;
    for (size_t axis = 0; axis < index.size(); axis++)
      place = place * embed[axis] + index[axis];
    return member * distance + place * stride;
  }
};

std::vector<Sizes> allIndices(const Sizes &sizes) {
  std::vector<Sizes> all = {{}};
  for (int size : sizes)
    for (const Sizes &start : std::exchange(all, {}))
      for (int i = 0; i < size; i++) {
        all.push_back(start);
        all.back().push_back(i);
      }
  return all;
}

enum Placement { apart, inPlace };

template <class In, class Out> struct Problem {
  Sizes n;
  int batch = 1;
  Placement placement = apart;
  int sign = isComplex<Out> ? CUFFT_FORWARD : CUFFT_INVERSE;
  Layout in, out;

  template <class T> Sizes extents() const {
    Sizes result = n;
    if (isComplex<T> && isComplex<In> != isComplex<Out>)
      result.back() = n.back() / 2 + 1;
    return result;
  }
  template <class T> Layout resolve(const Layout &given) const {
    if (!given.embed.empty())
      return given;
    Sizes sizes = extents<T>();
    if (!isComplex<T> && placement == inPlace)
      sizes.back() = 2 * (n.back() / 2 + 1);
    return {sizes, 1, int(allIndices(sizes).size())};
  }

  // The transform of one member's signal, at one index.
  Number sum(const std::vector<Number> &signal, const Sizes &k,
             int direction) const {
    Number total;
    int place = 0;
    for (const Sizes &j : allIndices(n)) {
      double turns = 0;
      for (size_t axis = 0; axis < n.size(); axis++)
        turns += double(j[axis]) * k[axis] / n[axis];
      total += signal[place++] * std::polar(1.0, direction * 2 * M_PI * turns);
    }
    return total;
  }

  // `execute` is given the two arrays.
  template <class Function> void check(const char *label, Function execute) {
    const size_t room = 1024, points = allIndices(n).size();
    Layout from = resolve<In>(in), to = resolve<Out>(out);
    Layout packed = {n, 1, 0};
    std::vector<In> input(room);
    std::vector<std::pair<int, Number>> expected;
    for (int member = 0; member < batch; member++) {
      std::vector<Number> signal;
      for (auto value :
           numbers<std::conditional_t<isComplex<Out>, In, Out>>(points, member))
        signal.push_back(widen(value));
      // A real result is the signal itself, from its spectrum.
      for (const Sizes &j : allIndices(extents<In>()))
        input[from.at(member, j)] = narrow<In>(
            isComplex<Out> ? signal[packed.at(0, j)] : sum(signal, j, -sign));
      for (const Sizes &k : allIndices(extents<Out>()))
        expected.emplace_back(to.at(member, k),
                              isComplex<Out>
                                  ? sum(signal, k, sign)
                                  : signal[packed.at(0, k)] * double(points));
    }
    Buffer<In> source(input);
    Buffer<Out> target(room);
    Out *result = placement == inPlace ? (Out *)source.ptr : target.ptr;
    execute(source.ptr, result);
    std::vector<Out> found(room / 2);
    CHECK(cudaMemcpy(found.data(), result, found.size() * sizeof(Out),
                     cudaMemcpyDefault));
    bool close = true;
    for (auto [place, value] : expected)
      close &=
          abs(widen(found.at(place)) - value) < (isDouble<In> ? 1e-10 : 1e-3);
    printf("%s: %s\n", label, close ? "ok" : "WRONG");
  }

  void run(const char *label, cufftHandle plan) {
    check(label, [&](In *a, Out *b) {
      if constexpr (!isComplex<In>)
        CHECK(pick<In>(cufftExecR2C, cufftExecD2Z)(plan, a, b));
      else if constexpr (!isComplex<Out>)
        CHECK(pick<Out>(cufftExecC2R, cufftExecZ2D)(plan, a, b));
      else
        CHECK(pick<Real<In>>(cufftExecC2C, cufftExecZ2Z)(plan, a, b, sign));
    });
  }

  void runMany(const char *label, cufftType type) {
    cufftHandle plan;
    CHECK(cufftPlanMany(&plan, n.size(), n.data(), in.given(), in.stride,
                        in.distance, out.given(), out.stride, out.distance,
                        type, batch));
    run(label, plan);
    CHECK(cufftDestroy(plan));
  }
};

using C = cufftComplex;
using Z = cufftDoubleComplex;

void simplePlans() {
  cufftHandle plan;
  CHECK(cufftPlan1d(&plan, 12, CUFFT_C2C, 3));
  Problem<C, C>{{12}, 3}.run("C2C 1D, batched", plan);
  Problem<C, C>{{12}, 3, inPlace, CUFFT_INVERSE}.run("its inverse, in place",
                                                     plan);
  CHECK(cufftPlan2d(&plan, 4, 6, CUFFT_R2C));
  Problem<float, C>{{4, 6}}.run("R2C 2D", plan);
  Problem<float, C>{{4, 6}, 1, inPlace}.run("R2C 2D, in place", plan);
  CHECK(cufftPlan3d(&plan, 2, 3, 4, CUFFT_Z2Z));
  Problem<Z, Z>{{2, 3, 4}}.run("Z2Z 3D", plan);
  CHECK(cufftPlan1d(&plan, 1, CUFFT_C2C, 2));
  Problem<C, C>{{1}, 2}.run("C2C of one point", plan);
}

void manyPlans() {
  Problem<C, float>{{8}, 2, inPlace}.runMany("C2R 1D, batched in place",
                                             CUFFT_C2R);
  Problem<Z, double>{{3, 5}, 2}.runMany("Z2D 2D, odd and batched", CUFFT_Z2D);
  Problem<double, Z>{{2, 3, 4}, 2, inPlace}.runMany("D2Z 3D, batched in place",
                                                    CUFFT_D2Z);
  Problem<C, C>{{12}, 3, apart, CUFFT_FORWARD, {{12}, 3, 1}, {{12}, 1, 14}}
      .runMany("C2C of columns", CUFFT_C2C);
  Problem<float, C>{{4, 6},         2, apart, CUFFT_FORWARD, {{5, 8}, 2, 90},
                    {{4, 5}, 3, 70}}
      .runMany("R2C 2D, embedded and strided", CUFFT_R2C);
}

// A prime length needs scratch memory.
void workAreas() {
  Problem<C, C> prime{{67}};
  cufftHandle plan;
  size_t bytes, again;
  CHECK(cufftCreate(&plan));
  CHECK(cufftSetAutoAllocation(plan, 0));
  CHECK(cufftMakePlan1d(plan, 67, CUFFT_C2C, 1, &bytes));
  CHECK(cufftGetSize(plan, &again));
  CHECK(bytes != again);
  CHECK(cufftEstimate1d(67, CUFFT_C2C, 1, &again));
  CHECK(bytes > again);
  Buffer<char> area(bytes + 1);
  CHECK(cufftSetWorkArea(plan, area));
  prime.run("the program's work area", plan);

  cudaStream_t stream;
  CHECK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  CHECK(cufftPlan1d(&plan, 67, CUFFT_C2C, 1));
  CHECK(cufftSetStream(plan, stream));
  prime.check("a first use in a capture", [&](C *a, C *b) {
    cudaGraph_t graph;
    cudaGraphExec_t executable;
    CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    CHECK(cufftExecC2C(plan, a, b, CUFFT_FORWARD));
    CHECK(cudaStreamEndCapture(stream, &graph));
    CHECK(cudaGraphInstantiate(&executable, graph));
    CHECK(cudaGraphLaunch(executable, stream));
    CHECK(cudaStreamSynchronize(stream));
  });
}

void halves() {
  cufftHandle plan;
  long long n = 4;
  size_t bytes;
  CHECK(cufftCreate(&plan));
  CHECK(cufftXtMakePlanMany(plan, 1, &n, nullptr, 1, 1, CUDA_R_16F, nullptr, 1,
                            1, CUDA_C_16F, 1, &bytes, CUDA_C_16F));
  Buffer<__half> signal(std::vector<__half>{1.f, 2.f, 4.f, 8.f}), spectrum(6);
  CHECK(cufftXtExec(plan, signal, spectrum, CUFFT_FORWARD));
  printf("half precision:");
  for (__half part : spectrum.read())
    printf(" %d", int(float(part)));
  printf("\n");
}

int main() {
  simplePlans();
  manyPlans();
  workAreas();
  halves();
}

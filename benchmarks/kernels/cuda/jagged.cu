//===- jagged.cu - Lists of skewed lengths, a thread to a list ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "harness.h"

#include <numeric>

__global__ void jaggedSum(const float *content, const int *offsets, float *sums,
                          int lists) {
  int list = blockIdx.x * blockDim.x + threadIdx.x;
  if (list >= lists)
    return;
  float sum = 0;
  for (int i = offsets[list]; i < offsets[list + 1]; i++)
    sum += content[i];
  sums[list] = sum;
}

__global__ void jaggedCount(const float *content, const int *offsets, float cut,
                            int *counts, int lists) {
  for (int list = blockIdx.x * blockDim.x + threadIdx.x; list < lists;
       list += blockDim.x * gridDim.x) {
    int count = 0;
    for (int i = offsets[list]; i < offsets[list + 1]; i++)
      if (content[i] > cut)
        count++;
    counts[list] = count;
  }
}

__global__ void jaggedArgmax(const float *content, const int64_t *offsets,
                             int64_t *positions, int64_t lists) {
  int64_t list = blockIdx.x * (int64_t)blockDim.x + threadIdx.x;
  if (list >= lists)
    return;
  int64_t start = offsets[list], stop = offsets[list + 1], best = -1;
  float largest = -INFINITY;
  for (int64_t i = start; i < stop; i++)
    if (content[i] > largest) {
      largest = content[i];
      best = i - start;
    }
  positions[list] = best;
}

// Lists each pair of a list's elements.
__global__ void jaggedCombinations(const int *offsets, const int *pairOffsets,
                                   int *first, int *second, int lists) {
  int list = blockIdx.x * blockDim.x + threadIdx.x;
  if (list >= lists)
    return;
  int start = offsets[list], stop = offsets[list + 1], pair = pairOffsets[list];
  for (int i = start; i < stop; i++)
    for (int j = i + 1; j < stop; j++) {
      first[pair] = i;
      second[pair] = j;
      pair++;
    }
}

// Copies the chosen lists one after another.
__global__ void jaggedGather(const float *__restrict__ content,
                             const int *__restrict__ offsets,
                             const int *__restrict__ chosen,
                             const int *__restrict__ outOffsets,
                             float *__restrict__ out, int lists) {
  for (int list = blockIdx.x * blockDim.x + threadIdx.x; list < lists;
       list += blockDim.x * gridDim.x) {
    int from = offsets[chosen[list]], to = outOffsets[list];
    int length = offsets[chosen[list] + 1] - from;
    for (int i = 0; i < length; i++)
      out[to + i] = content[from + i];
  }
}

// The least distance from each list's point to any of the list's own points.
__global__ void jaggedNearest(const float2 *points, const int *offsets,
                              const float2 *targets, float *nearest,
                              int lists) {
  for (int list = blockIdx.x * blockDim.x + threadIdx.x; list < lists;
       list += blockDim.x * gridDim.x) {
    float2 target = targets[list];
    float least = 1e30f;
    for (int i = offsets[list]; i < offsets[list + 1]; i++) {
      float dx = points[i].x - target.x, dy = points[i].y - target.y;
      least = fminf(least, sqrtf(dx * dx + dy * dy));
    }
    nearest[list] = least;
  }
}

constexpr int THREADS = 256;

/// Kernels with a grid-stride loop get this many blocks: 8 lists a thread.
static int stridingBlocks(int lists) { return divideUp(lists, 8 * THREADS); }

static void runReductions(int lists) {
  std::vector<int> starts = skewedOffsets(lists, 1000);
  Array<int> offsets = starts, counts(lists);
  Array<int64_t> wideOffsets =
                     std::vector<int64_t>(starts.begin(), starts.end()),
                 positions(lists);
  Array<float> content = randomFloats(starts.back()), sums(lists);
  auto begin = [&](int list) { return &content[0] + offsets[list]; };

  auto sum = [&](int list) {
    return std::accumulate(begin(list), begin(list + 1), 0.0f);
  };
  measure(
      "jaggedSum",
      [&] {
        jaggedSum<<<divideUp(lists, THREADS), THREADS>>>(
            content.data(), offsets.data(), sums.data(), lists);
      },
      [&] { return sums.holds(sum); });

  auto count = [&](int list) {
    return std::count_if(begin(list), begin(list + 1),
                         [](float x) { return x > 0.5f; });
  };
  measure(
      "jaggedCount",
      [&] {
        jaggedCount<<<stridingBlocks(lists), THREADS>>>(
            content.data(), offsets.data(), 0.5f, counts.data(), lists);
      },
      [&] { return counts.holds(count); });

  auto position = [&](int list) {
    const float *largest = std::max_element(begin(list), begin(list + 1));
    return largest == begin(list + 1) ? -1 : largest - begin(list);
  };
  measure(
      "jaggedArgmax",
      [&] {
        jaggedArgmax<<<divideUp(lists, THREADS), THREADS>>>(
            content.data(), wideOffsets.data(), positions.data(), lists);
      },
      [&] { return positions.holds(position); });
}

static void runCombinations(int lists) {
  Array<int> offsets = skewedOffsets(lists, 100);
  std::vector<int> pairStarts, firsts, seconds;
  for (int list = 0; list < lists; list++) {
    pairStarts.push_back(firsts.size());
    for (int i = offsets[list]; i < offsets[list + 1]; i++)
      for (int j = i + 1; j < offsets[list + 1]; j++) {
        firsts.push_back(i);
        seconds.push_back(j);
      }
  }
  Array<int> pairOffsets = pairStarts, first(firsts.size()),
             second(firsts.size());
  measure(
      "jaggedCombinations",
      [&] {
        jaggedCombinations<<<divideUp(lists, THREADS), THREADS>>>(
            offsets.data(), pairOffsets.data(), first.data(), second.data(),
            lists);
      },
      [&] {
        return first.download() == firsts && second.download() == seconds;
      });
}

static void runGather(int lists) {
  Array<int> offsets = skewedOffsets(lists, 1000),
             chosen = randomValues<int>(lists, 0, lists - 1);
  Array<float> content = randomFloats(offsets[lists]);
  std::vector<int> outStarts;
  std::vector<float> expected;
  for (int list = 0; list < lists; list++) {
    outStarts.push_back(expected.size());
    for (int i = offsets[chosen[list]]; i < offsets[chosen[list] + 1]; i++)
      expected.push_back(content[i]);
  }
  Array<int> outOffsets = outStarts;
  Array<float> out(expected.size());
  measure(
      "jaggedGather",
      [&] {
        jaggedGather<<<stridingBlocks(lists), THREADS>>>(
            content.data(), offsets.data(), chosen.data(), outOffsets.data(),
            out.data(), lists);
      },
      [&] { return out.download() == expected; });
}

static std::vector<float2> randomPoints(int size) {
  std::vector<float2> points;
  for (float x : randomFloats(size))
    points.push_back(make_float2(x, randomBits() * 0x1p-32f));
  return points;
}

static void runNearest(int lists) {
  Array<int> offsets = skewedOffsets(lists, 1000);
  Array<float2> points = randomPoints(offsets[lists]),
                targets = randomPoints(lists);
  Array<float> nearest(lists);
  auto expected = [&](int list) {
    float least = 1e30f;
    for (int i = offsets[list]; i < offsets[list + 1]; i++)
      least = fminf(least, hypotf(points[i].x - targets[list].x,
                                  points[i].y - targets[list].y));
    return least;
  };
  measure(
      "jaggedNearest",
      [&] {
        jaggedNearest<<<stridingBlocks(lists), THREADS>>>(
            points.data(), offsets.data(), targets.data(), nearest.data(),
            lists);
      },
      [&] { return nearest.holds(expected, 1e-6); });
}

int main(int argc, char **argv) {
  readArguments(argc, argv);
  runReductions(8000 * scale);
  runCombinations(1000 * scale);
  runGather(8000 * scale);
  runNearest(8000 * scale);
}

// Checks Thrust's algorithms against the standard library's.
// RUN: nvcc --extended-lambda -I%support %s -o %t && %run %t

#include "support.h"

#include <algorithm>
#include <numeric>
#include <thrust/binary_search.h>
#include <thrust/complex.h>
#include <thrust/copy.h>
#include <thrust/device_vector.h>
#include <thrust/extrema.h>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/merge.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sort.h>
#include <thrust/transform.h>
#include <thrust/unique.h>

typedef thrust::device_vector<int> Device;
typedef std::vector<int> Host;

bool differs(const Device &device, const Host &host) {
  Host copy(host.size());
  thrust::copy_n(device.begin(), host.size(), copy.begin());
  return copy != host;
}

struct ByLastDigit {
  __host__ __device__ bool operator()(int a, int b) const {
    return a % 10 < b % 10;
  }
};
struct IsOdd {
  __host__ __device__ bool operator()(int x) const { return x % 2; }
};

int main() {
  const int n = 20011;
  Host values = pattern<int>(n, 1, 0, 5000), expected(n);
  Device in(values.begin(), values.end()), out(2 * n);

  CHECK(thrust::reduce(in.begin(), in.end()) !=
        std::accumulate(values.begin(), values.end(), 0));
  CHECK(thrust::max_element(in.begin(), in.end()) - in.begin() !=
        std::max_element(values.begin(), values.end()) - values.begin());

  // |(3 + 4i) * x| is 5x.
  thrust::transform(
      in.begin(), in.end(), out.begin(), [] __host__ __device__(int x) {
        return int(thrust::abs(thrust::complex<float>(3, 4) * float(x)) + 0.5f);
      });
  std::transform(values.begin(), values.end(), expected.begin(),
                 [](int x) { return 5 * x; });
  CHECK(differs(out, expected));

  thrust::inclusive_scan(in.begin(), in.end(), out.begin());
  std::partial_sum(values.begin(), values.end(), expected.begin());
  CHECK(differs(out, expected));

  Host odd;
  std::copy_if(values.begin(), values.end(), std::back_inserter(odd), IsOdd());
  CHECK(thrust::copy_if(in.begin(), in.end(), out.begin(), IsOdd()) -
            out.begin() !=
        long(odd.size()));
  CHECK(differs(out, odd));

  // A comparison of the program's own gets a merge sort.
  thrust::stable_sort(in.begin(), in.end(), ByLastDigit());
  std::stable_sort(values.begin(), values.end(), ByLastDigit());
  CHECK(differs(in, values));

  thrust::sort(in.begin(), in.end());
  std::sort(values.begin(), values.end());
  CHECK(differs(in, values));

  Host merged(2 * n);
  thrust::merge(in.begin(), in.end(), in.begin(), in.end(), out.begin());
  std::merge(values.begin(), values.end(), values.begin(), values.end(),
             merged.begin());
  CHECK(differs(out, merged));

  CHECK(thrust::lower_bound(in.begin(), in.end(), 2500) - in.begin() !=
        std::lower_bound(values.begin(), values.end(), 2500) - values.begin());

  Host keys, counts;
  for (int x : values) {
    if (keys.empty() || keys.back() != x) {
      keys.push_back(x);
      counts.push_back(0);
    }
    counts.back()++;
  }
  Device runs(n);
  thrust::reduce_by_key(in.begin(), in.end(), thrust::constant_iterator<int>(1),
                        out.begin(), runs.begin());
  CHECK(differs(out, keys) || differs(runs, counts));
}

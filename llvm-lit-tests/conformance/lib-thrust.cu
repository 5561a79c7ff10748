// Checks Thrust sorts, scans, reductions, compaction and searches on device
// vectors.
// RUN: nvcc -I%support --extended-lambda %s -o %t && %run %t | diff %S/lib-thrust.out -

#include "support.h"
#include <thrust/binary_search.h>
#include <thrust/copy.h>
#include <thrust/device_vector.h>
#include <thrust/extrema.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>
#include <thrust/transform_reduce.h>
#include <thrust/unique.h>

template <class T>
void show(const char *label, const thrust::device_vector<T> &d) {
  std::vector<T> v(d.size());
  thrust::copy(d.begin(), d.end(), v.begin());
  show(label, v);
}

struct ByLastDigit {
  __host__ __device__ bool operator()(int a, int b) const {
    return abs(a) % 10 < abs(b) % 10;
  }
};

int main() {
  const int n = 700;
  std::vector<int> host = pattern<int>(n, 37, -200, 200);
  thrust::device_vector<int> values(host.begin(), host.end()), work(n),
      index(n);
  printf("reduce: %d\n", thrust::reduce(values.begin(), values.end(), 5));
  printf("transform_reduce: %lld\n",
         thrust::transform_reduce(
             values.begin(), values.end(),
             [] __host__ __device__(int x) -> long long {
               return 1ll * x * x * x;
             },
             0ll, cuda::std::plus<long long>()));
  printf("max_element at: %d\n",
         (int)(thrust::max_element(values.begin(), values.end()) -
               values.begin()));
  thrust::inclusive_scan(values.begin(), values.end(), work.begin());
  show("inclusive_scan", work);
  thrust::exclusive_scan(values.begin(), values.end(), work.begin(), -150,
                         cuda::maximum<int>());
  show("exclusive_scan with maximum", work);
  work.erase(thrust::copy_if(values.begin(), values.end(), work.begin(),
                             [] __device__(int x) { return x % 3 == 0; }),
             work.end());
  show("copy_if", work);
  thrust::stable_sort(work.begin(), work.end(), ByLastDigit());
  show("stable_sort with a comparator", work);

  thrust::sequence(index.begin(), index.end());
  thrust::stable_sort_by_key(values.begin(), values.end(), index.begin());
  show("sorted keys", values);
  show("sorted values", index);
  thrust::device_vector<int> keys(n), sums(n), bounds(20);
  auto ends = thrust::reduce_by_key(values.begin(), values.end(), index.begin(),
                                    keys.begin(), sums.begin());
  sums.erase(ends.second, sums.end());
  show("reduce_by_key", sums);
  thrust::lower_bound(values.begin(), values.end(),
                      thrust::counting_iterator<int>(-10),
                      thrust::counting_iterator<int>(10), bounds.begin());
  show("lower_bound", bounds);
  values.erase(thrust::unique(values.begin(), values.end()), values.end());
  show("unique", values);
  return 0;
}

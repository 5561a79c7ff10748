// nvcc: accept
// NO-TIDY: a test of the verdict alone
// std::move, std::forward and std::initializer_list work in device code.

#include <initializer_list>
#include <utility>
__global__ void kernel(int *out) {
  int a = std::move(*out);
  *out = std::forward<int>(a);
  for (int v : {1, 2})
    *out += v;
  std::initializer_list<int> l{1};
  *out += l.size();
}

// nvcc: accept
// flags: --Werror=all-warnings
// NO-TIDY: a test of the verdict alone
// The nv_exec_check_disable pragma silences the execution-space check of the
// next function.

struct HostOnly {
  int get() const;
};
#pragma nv_exec_check_disable
template <class T> __host__ __device__ int fetch(const T &t, bool use) {
  return use ? t.get() : 0;
}
__global__ void kernel(int *out) { *out = fetch(HostOnly{}, false); }

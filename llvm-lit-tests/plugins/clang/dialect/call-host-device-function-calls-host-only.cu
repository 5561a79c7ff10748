// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A non-template __host__ __device__ function may contain a call to a host-only
// function, with a warning.

int read_setting();
__host__ __device__ int setting_or(int fallback) {
  return fallback < 0 ? read_setting() : fallback;
}
int on_host() { return setting_or(-1); }

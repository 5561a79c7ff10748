// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A kernel may be inline, static or extern "C".

inline __global__ void a() {}
static __global__ void b() {}
extern "C" __global__ void c() {}
__forceinline__ __global__ void d() {}
void run() {
  a<<<1, 1>>>();
  b<<<1, 1>>>();
}

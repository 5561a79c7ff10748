// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A type of an anonymous namespace may be a template argument of a kernel.

template <class T> __global__ void kernel(T) {}
namespace {
struct S {};
typedef struct {
  int v;
} T;
} // namespace
void run() {
  kernel<<<1, 1>>>(S());
  kernel<<<1, 1>>>(T());
}

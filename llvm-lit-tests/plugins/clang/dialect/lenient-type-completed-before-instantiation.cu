// nvcc: accept
// needs: patched-clang
// NO-TIDY: a test of the verdict alone
// A template may use a type that is completed before its instantiation.

struct Queue;
template <int N> __device__ int f(Queue *q) { return q->head + N; }
struct Queue {
  int head;
};
__global__ void kernel(Queue *q) { q->head = f<1>(q); }

// nvcc: accept
// NO-TIDY: a test of the verdict alone
// The body of a function template that is never instantiated may use a type
// that is still incomplete.

struct Queue;
template <int Depth> __device__ int backlog(Queue *q) {
  return q->tail - q->head + Depth;
}
struct Queue {
  int head, tail;
};
__global__ void kernel(Queue *q) { q->head = 0; }

// nvcc: reject
// error: member access into incomplete type 'Queue'
// NO-TIDY: a test of the verdict alone
// An instantiated template cannot use an incomplete type.

struct Queue;
template <int N> __device__ int f(Queue *q) { return q->head + N; }
__global__ void kernel(Queue *q, int *out) { *out = f<1>(q); }

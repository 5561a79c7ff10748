// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A host template that is never instantiated may use an incomplete type.

struct Queue;
template <int N> int f(Queue *q) { return q->head + N; }

// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Device code may allocate a polymorphic object, call a pure virtual function
// on it and delete it.

struct Shape {
  __device__ virtual float area() const = 0;
  __device__ virtual ~Shape() {}
};
struct Square : Shape {
  float side;
  __device__ explicit Square(float s) : side(s) {}
  __device__ float area() const override;
};
__device__ float Square::area() const { return side * side; }
__global__ void kernel(float *out) {
  Shape *s = new Square(*out);
  *out = s->area();
  delete s;
}

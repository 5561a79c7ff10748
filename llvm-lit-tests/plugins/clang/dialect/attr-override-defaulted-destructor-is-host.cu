// nvcc: reject
// error: __host__ function '~E' cannot override __host__ __device__ function
// NO-TIDY: a test of the verdict alone
// A defaulted destructor cannot override a __host__ __device__ one unannotated.

struct B {
  __host__ __device__ virtual ~B() {}
};
struct D : B {};
struct E : B {
  ~E() override = default;
};
struct F {
  virtual ~F() = default;
};
struct G : F {
  __host__ __device__ ~G() {}
};

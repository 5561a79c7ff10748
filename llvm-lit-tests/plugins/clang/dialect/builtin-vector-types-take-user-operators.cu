// nvcc: accept
// NO-TIDY: a test of the verdict alone
// The built-in vector types are plain structs with no operators, so a program
// may supply its own.

inline __host__ __device__ float3 operator+(float3 a, float3 b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z};
}
inline __host__ __device__ float2 &operator*=(float2 &a, float s) {
  a.x *= s;
  a.y *= s;
  return a;
}
struct float4;
static_assert(sizeof(float3) == 12 && alignof(float3) == 4,
              "float3 is unpadded");
static_assert(alignof(float2) == 8 && alignof(float4) == 16,
              "even vectors are aligned");
__global__ void kernel(float3 *p, float2 *q) {
  p[0] = p[1] + make_float3(1, 2, 3);
  *q *= 2;
}

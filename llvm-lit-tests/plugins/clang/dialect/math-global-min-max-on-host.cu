// nvcc: accept
// NO-TIDY: a test of the verdict alone
// The global min and max overloads are callable from host code with no include.

int blocks(int n) { return max(1, min(n / 256, 1024)); }
size_t chunk(size_t left, size_t cap) { return min(left, cap); }
float clamp01(float v) { return max(0.0f, min(v, 1.0f)); }
static_assert(sizeof(min(1ll, 2ll)) == 8, "wide operands stay wide");

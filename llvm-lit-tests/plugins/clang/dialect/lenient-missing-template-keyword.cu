// nvcc: accept
// NO-TIDY: a test of the verdict alone
// In device code, a call with arguments to a member template of a dependent
// object may omit the template keyword.

// clang-format off
template <class T> struct Tile {
  T v[8];
  template <int Row> __device__ T at(int column) const { return v[2 * Row + column]; }
};
template <class T> __global__ void kernel(Tile<T> tile, T *out) { *out = tile.at<2>(1); }
template __global__ void kernel<int>(Tile<int>, int *);

// nvcc: reject
// error: missing 'template' keyword prior to dependent template name 'at'
// NO-TIDY: a test of the verdict alone
// Host code needs the template keyword.

// clang-format off
template <class T> struct Tile { template <int N> int at(int v) const { return N + v; } };
template <class T> int f(Tile<T> t) { return t.at<2>(1); }
int run() { return f(Tile<int>()); }

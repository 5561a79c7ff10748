// nvcc: reject
// error: missing 'typename' prior to dependent type name 'Config::Real' (aka
// NO-TIDY: a test of the verdict alone
// A temporary in host code needs typename.

struct Config {
  using Real = float;
};
template <class C> float f(int v) { return C::Real(v); }
float run() { return f<Config>(1); }

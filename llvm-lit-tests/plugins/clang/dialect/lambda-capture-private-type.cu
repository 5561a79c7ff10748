// nvcc: reject
// flags: --extended-lambda
// error: an extended lambda cannot depend on type 'C::P': it is private or
// NO-TIDY: a test of the verdict alone
// An extended lambda cannot capture a variable of a private type.

class C {
  struct P {
    int v;
  };

public:
  void run() {
    P p{};
    auto f = [=] __device__ { return p.v; };
  }
};

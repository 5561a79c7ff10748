// nvcc: reject
// error: redefinition of 'warpSize' with a different type: 'const unsigned
// NO-TIDY: a test of the verdict alone
// A program cannot give warpSize another type.

constexpr unsigned warpSize = 32;

// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A macro may directly follow a string literal.

// clang-format off
#define UNIT "ms"
const char *text = "10"UNIT;

// nvcc: reject
// error: 'constant' and 'managed' attributes are not compatible
// NO-TIDY: a test of the verdict alone
// A __managed__ variable cannot be __constant__.

__managed__ __constant__ int a;

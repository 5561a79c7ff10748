// nvcc: reject
// error: __managed__ variable 'b' cannot be const or a reference
// NO-TIDY: a test of the verdict alone
// A __managed__ variable cannot be a reference.

__managed__ int a;
__managed__ int &b = a;

// nvcc: reject
// error: __managed__ variable 'a' cannot be const or a reference
// NO-TIDY: a test of the verdict alone
// A __managed__ variable cannot be const.

__managed__ const int a = 1;

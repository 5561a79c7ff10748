// nvcc: reject
// flags: --Werror=all-warnings
// error: unused variable 'unused' [#177]
// NO-TIDY: a test of the verdict alone
// An unused variable in host code is a warning.

void run() { int unused; }

// nvcc: reject
// error: constant expression evaluates to 200 which cannot be narrowed to
// NO-TIDY: a test of the verdict alone
// A host variable allows no constant that does not fit.

char t[] = {200};

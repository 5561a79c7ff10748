// nvcc: reject
// flags: --Werror=all-warnings
// error: using the result of an assignment as a condition without
// NO-TIDY: a test of the verdict alone
// An assignment as a condition is a warning.

#include <cstdio>
enum E { A, B };
int run(int v, E e, long l) {
  if (v = 1)
    printf("%d", l);
  switch (e) {
  case A:
    break;
  }
  int a[v];
  a[0] = v << 1 + v;
  return a[0] && 2;
}

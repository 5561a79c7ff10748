// nvcc: accept
// flags: --Werror=all-warnings
// NO-TIDY: a test of the verdict alone
// Code that only Clang would warn of is clean.

#include <cstdio>
enum E { A, B };
int run(int v, E e, long l) {
  printf("%d", l);
  switch (e) {
  case A:
    break;
  }
  int a[v];
  a[0] = v << 1 + v;
  return a[0] && 2;
}

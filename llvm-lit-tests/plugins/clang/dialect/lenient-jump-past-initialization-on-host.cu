// nvcc: reject
// error: cannot jump from this goto statement to its label
// NO-TIDY: a test of the verdict alone
// Host code cannot jump past an initialization.

void run(int *out) {
  if (*out)
    goto done;
  int v = 1;
  *out = v;
done:;
}

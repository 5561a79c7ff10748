// nvcc: accept
// NO-TIDY: a test of the verdict alone
// With no include, the C string, allocation, clock and limits declarations are
// visible on both sides.

__global__ void kernel(char *out, const char *in, size_t n) {
  char *tmp = (char *)malloc(n);
  memset(tmp, 0, n);
  memcpy(out, in, n);
  free(tmp);
  out[0] = clock() < INT_MAX;
}
size_t on_host(const char *s) {
  time_t now = time(NULL);
  if (!s)
    exit(EXIT_FAILURE);
  return strlen(s) + atoi(s) + (ptrdiff_t)now + CHAR_BIT;
}

#include <omp.h>

int threadNumberInGcc() { return omp_get_thread_num(); }

void runInGccTeam(void (*body)()) {
#pragma omp parallel
  body();
}

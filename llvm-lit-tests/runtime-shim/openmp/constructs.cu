// OpenMP in a CUDA source runs in parallel, in one team with g++'s code. g++
// builds the same file as the reference.
// RUN: g++ -fopenmp -c %S/Inputs/gcc-part.cpp -o %t.o
// RUN: g++ -fopenmp -x c++ %s -x none %t.o -o %t.gcc && %t.gcc > %t.expected
// RUN: FileCheck %s < %t.expected
// RUN: nvcc -arch=gfx1100 -Xcompiler -fopenmp %s %t.o -o %t && %t | diff %t.expected -
// RUN: nvcc -arch=gfx1100 -O3 -Xcompiler -fopenmp -c %s -o %t.cu.o
// RUN: g++ -fopenmp %t.cu.o %t.o -o %t && %t | diff %t.expected -
// CHECK: team: 0 1 2 3

#include <cstdio>
#include <omp.h>
#include <string>
#include <vector>

int threadNumberInGcc();
void runInGccTeam(void (*body)());

static int owners[23];

static void print(const char *label, const int *values, int count) {
  printf("%s:", label);
  for (int i = 0; i < count; i++)
    printf(" %d", values[i]);
  printf("\n");
}

static void orphanedLoop() {
#pragma omp for schedule(static, 2)
  for (int i = 0; i < 23; i++)
    owners[i] = omp_get_thread_num();
}

static void teams() {
  int seen[4] = {-1, -1, -1, -1};
#pragma omp parallel
  seen[omp_get_thread_num()] = threadNumberInGcc();
  print("team", seen, 4);

  runInGccTeam(orphanedLoop);
  print("chunks", owners, 23);

  int sizes[2];
  for (int i = 0; i < 2; i++) {
#pragma omp parallel if (i) num_threads(3)
#pragma omp master
    sizes[i] = omp_get_num_threads() * 10 + omp_get_level();
  }
  print("if", sizes, 2);
}

static void loops(int count) {
  long sum = 0;
  int last[4] = {-1, -1, -1, -1}, value = -1;
#pragma omp parallel for reduction(+ : sum) lastprivate(value)
  for (int i = count; i > 0; i -= 3)
    sum += value = i;
  last[0] = value;
#pragma omp parallel for schedule(dynamic, 3) reduction(+ : sum)               \
    lastprivate(value)
  for (size_t i = 0; i < size_t(count); i++)
    sum += value = int(i * i);
  last[1] = value;
#pragma omp parallel
  {
#pragma omp for schedule(guided) reduction(^ : sum) collapse(2)
    for (long i = 0; i < count; i++)
      for (int j = 0; j < 3; j++)
        sum ^= i << j;
#pragma omp for schedule(runtime) lastprivate(value)
    for (unsigned i = 0; i < unsigned(count); i++)
      value = i;
  }
  last[2] = value;
#pragma omp parallel for schedule(static, 1000) lastprivate(value)
  for (int i = 0; i < count; i++)
    value = -i;
  last[3] = value;
  printf("%d iterations, sum %ld, ", count, sum);
  print("last", last, 4);

  std::vector<int> order;
#pragma omp parallel for ordered schedule(dynamic)
  for (int i = 0; i < count % 10; i++) {
#pragma omp ordered
    order.push_back(i);
  }
  print("ordered", order.data(), int(order.size()));
}

static void synchronization() {
  int counts[4] = {};
  omp_nest_lock_t lock;
  omp_init_nest_lock(&lock);
#pragma omp parallel
  {
    int copied = 0;
#pragma omp single copyprivate(copied)
    copied = 5;
    for (int i = 0; i < 1000; i++) {
#pragma omp critical
      counts[0] += copied;
      omp_set_nest_lock(&lock);
      counts[1]++;
      omp_unset_nest_lock(&lock);
    }
#pragma omp barrier
#pragma omp sections
    {
      counts[2] = counts[0] + 1;
#pragma omp section
      counts[3] = counts[1] + 1;
    }
  }
  print("synchronization", counts, 4);
}

static int fibonacci(int n) {
  if (n < 2)
    return n;
  int a, b;
  std::string copied(40, char(n));
#pragma omp task shared(a) firstprivate(copied) if (n > 5)
  a = fibonacci(copied[0] - 1);
#pragma omp task shared(b) untied
  b = fibonacci(n - 2);
#pragma omp taskwait
  return a + b;
}

static void tasks() {
  int results[2] = {};
#pragma omp parallel
#pragma omp single
  {
    results[0] = fibonacci(15);
#pragma omp taskgroup
    for (int i = 1; i < 6; i++) {
#pragma omp task depend(inout : results[1])
      results[1] = results[1] * 10 + i;
    }
  }
  print("tasks", results, 2);
}

int main() {
  omp_set_num_threads(4);
  teams();
  for (int count : {1, 3, 4, 1007})
    loops(count);
  synchronization();
  tasks();
}

// Linked into the checked build, as C or C++.
#include <stdio.h>
#include <stdlib.h>

// Shows that the sanitizers can start on this machine, before any of the program has run.
__attribute__((constructor(101))) static void probe(void) {
  if (getenv("UPSOLVE_PROBE")) _Exit(0);
}

void __upsolve_bad_index(long long index, long long size) {
  fprintf(stderr, "\nupsolve: index %lld, size %lld\n", index, size);
  fflush(stderr);
  abort();
}

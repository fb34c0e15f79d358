// Linked into the plain build, as C or C++. When asked, it makes output appear at once, so that
// what a program prints before it hangs can be shown.
#include <stdio.h>
#include <stdlib.h>
#ifdef __cplusplus
#include <iostream>
#endif

__attribute__((constructor)) static void unbuffer(void) {
  if (!getenv("UPSOLVE_UNBUFFERED")) return;
  setvbuf(stdout, NULL, _IONBF, 0);
#ifdef __cplusplus
  std::ios_base::Init streams;
  std::cout << std::unitbuf;
#endif
}

// Linked into the checked build. The library comes compiled without checks, so the linker sends
// its common ways of filling an array through here: cin, scanf and sort.
#include <cstdarg>
#include <cstdio>
#include <istream>

extern "C" {
void __upsolve_check(const void* start, size_t size);

// A read that fails may have stored nothing.
#define GUARD_READ(name, T) \
  std::istream& __real_##name(std::istream&, T&); \
  std::istream& __wrap_##name(std::istream& in, T& value) { \
    if (__real_##name(in, value)) __upsolve_check(&value, sizeof value); \
    return in; \
  }

GUARD_READ(_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsERi, int)
GUARD_READ(_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsERj, unsigned)
GUARD_READ(_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsERl, long)
GUARD_READ(_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsERx, long long)
GUARD_READ(_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsERy, unsigned long long)
GUARD_READ(_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsERd, double)

// A single value is left untouched.
#define GUARD_SORT(name, T) \
  void __real_##name(T*, T*, void*); \
  void __wrap_##name(T* first, T* last, void* less) { \
    if (last - first > 1) __upsolve_check(first, (last - first) * sizeof(T)); \
    __real_##name(first, last, less); \
  }

GUARD_SORT(_ZNSt3__26__sortIRNS_6__lessIiiEEPiEEvT0_S5_T_, int)
GUARD_SORT(_ZNSt3__26__sortIRNS_6__lessIjjEEPjEEvT0_S5_T_, unsigned)
GUARD_SORT(_ZNSt3__26__sortIRNS_6__lessIllEEPlEEvT0_S5_T_, long)
GUARD_SORT(_ZNSt3__26__sortIRNS_6__lessIxxEEPxEEvT0_S5_T_, long long)
GUARD_SORT(_ZNSt3__26__sortIRNS_6__lessIyyEEPyEEvT0_S5_T_, unsigned long long)
GUARD_SORT(_ZNSt3__26__sortIRNS_6__lessIddEEPdEEvT0_S5_T_, double)

int __wrap_scanf(const char* format, ...) {
  va_list places, stored;
  va_start(places, format);
  va_copy(stored, places);
  int count = vscanf(format, places);
  for (int i = 0; i < count; i++) __upsolve_check(va_arg(stored, void*), 1);
  va_end(stored);
  va_end(places);
  return count;
}
}

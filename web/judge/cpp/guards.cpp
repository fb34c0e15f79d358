// Linked into the checked build. The library comes compiled without checks, so the linker sends
// its common ways of filling an array through here: cin, scanf and sort; and a set's or a map's erase.
#include <cstdarg>
#include <cstdio>
#include <cstring>
#include <istream>
#include <set>

extern "C" {
void __upsolve_check(const void* start, size_t size);
[[noreturn]] void __asan_report_store_n(size_t address, size_t size);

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
GUARD_READ(_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsERs, short)
GUARD_READ(_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsERt, unsigned short)
GUARD_READ(_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsERm, unsigned long)
GUARD_READ(_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsERf, float)
GUARD_READ(_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsERe, long double)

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
GUARD_SORT(_ZNSt3__26__sortIRNS_6__lessIssEEPsEEvT0_S5_T_, short)
GUARD_SORT(_ZNSt3__26__sortIRNS_6__lessIttEEPtEEvT0_S5_T_, unsigned short)
GUARD_SORT(_ZNSt3__26__sortIRNS_6__lessImmEEPmEEvT0_S5_T_, unsigned long)
GUARD_SORT(_ZNSt3__26__sortIRNS_6__lessIffEEPfEEvT0_S5_T_, float)
GUARD_SORT(_ZNSt3__26__sortIRNS_6__lessIeeEEPeEEvT0_S5_T_, long double)
GUARD_SORT(_ZNSt3__26__sortIRNS_6__lessIccEEPcEEvT0_S5_T_, char)

// The root's parent is end(). The report of a null pointer in the library is read as one of a bad iterator.
using Node = std::__tree_node_base<void*>;
#define GUARD_ERASE(name) \
  void __real_##name(Node*, Node*); \
  void __wrap_##name(Node* root, Node* erased) { \
    if (!root || erased == root->__parent_unsafe()) __asan_report_store_n(0, 0); \
    __real_##name(root, erased); \
  }

GUARD_ERASE(_ZNSt3__213__tree_removeB9nqn220106IPNS_16__tree_node_baseIPvEEEEvT_S5_)

int __wrap_scanf(const char* format, ...) {
  va_list places, stored;
  va_start(places, format);
  va_copy(stored, places);
  int count = vscanf(format, places);
  for (int left = count; left > 0 && (format = strchr(format, '%'));) {
    bool isStored = *++format != '*' && *format != '%';
    format += strspn(format, "*0123456789hlLjzt");
    char kind = *format++;
    if (kind == '[') format += 1 + (*format == '^'), format += strcspn(format, "]");
    if (!isStored) continue;
    // Of a number only the start is checked: %lld suits a long at a judge, and not here.
    char* place = va_arg(stored, char*);
    __upsolve_check(place, kind == 's' || kind == '[' ? strlen(place) + 1 : 1);
    left -= kind != 'n';
  }
  va_end(stored);
  va_end(places);
  return count;
}
}

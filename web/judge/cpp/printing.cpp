// Linked into every program: the second half of printing.h.
#include <cstring>
#include <printing.h>

namespace {
// Goes through what a format asks for.
struct Conversions {
  const char* at;
  bool isInside = false;

  // The size of the next value, or 0 if that is not known to be an integer.
  unsigned next() {
    while (!isInside) {
      while (*at && *at != '%') at++;
      if (!*at) return 0;
      isInside = *++at != '%';
      if (!isInside) at++;
    }
    while (*at == ' ' || *at == '#' || *at == '\'' || ('+' <= *at && *at <= '9')) at++;
    if (*at == '*') return at++, sizeof(int);
    unsigned size = *at == 'j' || (*at == 'l' && at[1] == 'l') ? sizeof(long long) : sizeof(int);
    while (*at == 'h' || *at == 'l' || *at == 'j' || *at == 'z' || *at == 't') at++;
    isInside = false;
    return *at && strchr("diouxXc", *at) ? size : 0;
  }
};
}

__builtin_va_list __upsolve::listed(const char* format, printed* values, unsigned count) {
  Conversions conversions{format};
  char* list = reinterpret_cast<char*>(values);
  for (unsigned i = 0, end = 0; i < count; i++) {
    unsigned wanted = conversions.next();
    printed value = values[i];
    unsigned size = value.isInteger && wanted ? wanted : value.size;
    end = (end + size - 1) / size * size;
    memcpy(list + end, value.bytes, sizeof value.bytes);
    end += size;
  }
  return list;
}

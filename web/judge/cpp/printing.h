// At a 64-bit judge, each integer that printf gets takes one register. So %d prints a long or a size_t there, and %ld
// an int. Here the integers lie packed in memory, and one of another size would spoil all that follow it.
// These overloads lay them out as the format expects. printing.cpp has the rest.
#pragma once

struct _IO_FILE;
extern "C" {
int vprintf(const char*, __builtin_va_list);
int vfprintf(_IO_FILE*, const char*, __builtin_va_list);
int vsprintf(char*, const char*, __builtin_va_list);
int vsnprintf(char*, __SIZE_TYPE__, const char*, __builtin_va_list);
}

namespace __upsolve {
struct printed {
  alignas(16) char bytes[16];
  unsigned size;
  bool isInteger = false;

  template <class T> [[clang::no_sanitize("address", "undefined")]] printed(T value) : size(sizeof value) {
    if constexpr (__is_same(T, float)) *this = printed(double(value));
    else if constexpr (__is_enum(T)) *this = printed(static_cast<__underlying_type(T)>(value));
    else if constexpr (__is_integral(T) && sizeof value <= 8) {
      // An int leaves the upper half of its register zero.
      long long whole = sizeof value == 8 || __is_same(T, long) ? (long long)value : unsigned(value);
      __builtin_memcpy(bytes, &whole, 8);
      size = sizeof +value, isInteger = true;
    } else __builtin_memcpy(bytes, &value, sizeof value);
  }
};

// Writes the list over the values themselves.
__builtin_va_list listed(const char* format, printed* values, unsigned count);

template <class... T> concept has_integers = (__is_scalar(T) && ...) && (__is_integral(T) || ...);
}

#define __UPSOLVE_PRINTER(name, ...) \
  requires __upsolve::has_integers<T...> [[gnu::noinline, clang::no_sanitize("address", "undefined")]] \
  int name(__VA_ARGS__ __VA_OPT__(, ) const char* format, T... values)
#define __UPSOLVE_PRINT(name, ...) \
  __upsolve::printed all[] = {values...}; \
  return name(__VA_ARGS__ __VA_OPT__(, ) format, __upsolve::listed(format, all, sizeof...(T)))

template <class... T> __UPSOLVE_PRINTER(printf) { __UPSOLVE_PRINT(vprintf); }
template <class... T> __UPSOLVE_PRINTER(fprintf, _IO_FILE* file) { __UPSOLVE_PRINT(vfprintf, file); }
template <class... T> __UPSOLVE_PRINTER(sprintf, char* text) { __UPSOLVE_PRINT(vsprintf, text); }
template <class... T> __UPSOLVE_PRINTER(snprintf, char* text, __SIZE_TYPE__ size) {
  __UPSOLVE_PRINT(vsnprintf, text, size);
}

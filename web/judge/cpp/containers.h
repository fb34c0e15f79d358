// Makes the library's own assertions on containers report the index and the size. Both builds share
// one precompiled header, so the two reporting functions are defined later, and do nothing in the plain one.
#pragma once
#include <__assert>

// In GCC, these iterators are pointers.
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW

namespace __upsolve {
using size = decltype(sizeof 0);

inline void note(size index, size length);
inline void violated(const char* message);

// `watch() <= i < n` reads as `(watch() <= i) < n`, which lets index see both numbers.
struct index {
  size value;
  constexpr operator size() const { return value; }
  template <class T> constexpr bool operator<(T length) const { return value < length || (note(value, length), false); }
  template <class T> constexpr bool operator<=(T length) const { return value <= length || (note(value, length), false); }
};

struct watch {
  constexpr index operator<=(size value) const { return {value}; }
  template <class T> constexpr const T& operator<=(const T& value) const { return value; }
};
}

#undef _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS
#define _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS(expression, message) \
  (__builtin_expect(static_cast<bool>(::__upsolve::watch() <= expression), 1) ? (void)0 : ::__upsolve::violated(message))

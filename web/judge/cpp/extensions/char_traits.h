// GCC's strings hold any plain type, as in basic_string<int>.
#pragma once
#include_next <__string/char_traits.h>

_LIBCPP_BEGIN_NAMESPACE_STD
template <class _Tp> struct char_traits : __char_traits_base<_Tp, size_t, size_t(-1)> {
  static constexpr signed compare(const _Tp* __a, const _Tp* __b, size_t __size) {
    for (size_t __i = 0; __i < __size; __i++) {
      if (__a[__i] < __b[__i]) return -1;
      if (__b[__i] < __a[__i]) return 1;
    }
    return 0;
  }

  static constexpr size_t length(const _Tp* __start) {
    size_t __size = 0;
    while (!(__start[__size] == _Tp())) __size++;
    return __size;
  }

  static constexpr const _Tp* find(const _Tp* __start, size_t __size, const _Tp& __wanted) {
    for (size_t __i = 0; __i < __size; __i++) {
      if (__start[__i] == __wanted) return __start + __i;
    }
    return nullptr;
  }
};
_LIBCPP_END_NAMESPACE_STD

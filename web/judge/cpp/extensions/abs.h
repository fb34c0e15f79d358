// GCC's abs takes __int128 too. This is a template, so that a program's own comes first.
#pragma once
#include_next <__math/abs.h>

_LIBCPP_BEGIN_NAMESPACE_STD
namespace __math {
template <class _Tp, __enable_if_t<__is_same(_Tp, __int128_t), int> = 0> constexpr _Tp abs(_Tp __x) {
  return __x < 0 ? -__x : __x;
}
}
_LIBCPP_END_NAMESPACE_STD

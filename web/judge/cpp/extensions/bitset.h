// Gives bitset GCC's _Find_first and _Find_next. The class declares none() once, and they are slipped in there.
#pragma once

namespace __upsolve {
// The first bit that is set from there on, or else the size. A bitset is nothing but its words.
template <class _Size> _Size __set_bit_from(const _Size* __words, _Size __size, _Size __from) {
  constexpr _Size __width = 8 * sizeof(_Size);
  for (; __from < __size; __from = (__from / __width + 1) * __width) {
    _Size __rest = __words[__from / __width] >> __from % __width;
    if (__rest) return __from + __builtin_ctzg(__rest) < __size ? __from + __builtin_ctzg(__rest) : __size;
  }
  return __size;
}
}

#pragma push_macro("none")
#undef none
#define none() \
  __has_finders() const { return true; } \
  size_t _Find_first() const { return _Find_next(-1); } \
  size_t _Find_next(size_t __last) const { \
    return ::__upsolve::__set_bit_from(reinterpret_cast<const size_t*>(this), _Size, __last + 1); \
  } \
  constexpr bool none()
#include_next <bitset>
#pragma pop_macro("none")

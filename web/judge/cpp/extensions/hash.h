// In GCC an integer is its own hash. So it is here too, as far as 32 bits can hold it, and then the same keys collide.
#pragma once
#include <__config>

_LIBCPP_BEGIN_NAMESPACE_STD
template <class _Tp, decltype(sizeof 0)> struct __scalar_hash;

template <class _Tp> struct __own_hash {
  using argument_type = _Tp;
  using result_type = decltype(sizeof 0);
  result_type operator()(_Tp __key) const noexcept {
    return result_type(__key) + result_type(__key >> 32) * 0x9E3779B1u;
  }
};

template <> struct __scalar_hash<long long, 2> : __own_hash<long long> {};
template <> struct __scalar_hash<unsigned long long, 2> : __own_hash<unsigned long long> {};
_LIBCPP_END_NAMESPACE_STD

#include_next <__functional/hash.h>

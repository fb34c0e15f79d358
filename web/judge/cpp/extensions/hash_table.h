// Gives unordered_map and unordered_set GCC's numbers of buckets, so that keys which are slow at a judge are slow here,
// and others aren't. headers.js defines the list.
#pragma once
#include <__config>

_LIBCPP_BEGIN_NAMESPACE_STD
inline decltype(sizeof 0) __gcc_buckets(decltype(sizeof 0) __least) {
  static constexpr decltype(sizeof 0) __counts[] = {__UPSOLVE_BUCKET_COUNTS};
  if (__least == 0) return 0;
  for (auto __count : __counts) {
    if (__count >= __least) return __count;
  }
  return __least | 1;
}
_LIBCPP_END_NAMESPACE_STD

#define __next_prime __gcc_buckets
#include_next <__hash_table>
#undef __next_prime

// The containers call these. This library would keep a power of two as it is.
#define __rehash_unique(count) __rehash_unique(::std::__gcc_buckets(count))
#define __reserve_unique(keys) \
  __rehash_unique(static_cast<size_type>(__builtin_ceil(static_cast<double>(keys) / max_load_factor())))

// This library keeps a short string in the bytes of a long one's fields, and tells them apart by the last bit. With
// characters of over 4 bytes the short form is the larger, and a basic_string<long long> would lose its elements.
// So the long form gets padding in front, slipped in before its default constructor.
#pragma once

namespace __upsolve {
template <__SIZE_TYPE__ _Width> struct __string_padding {
  char __bytes[(_Width % 4 ? 4 : 3) * _Width - 3 * sizeof(void*)];
};

template <__SIZE_TYPE__ _Width>
  requires(_Width <= 4)
struct __string_padding<_Width> {};
}

#define __UPSOLVE_LONG() [[no_unique_address]] ::__upsolve::__string_padding<sizeof(value_type)> __padding; __long()
#define __UPSOLVE_LONG_FROM(...) __long(__VA_ARGS__)
#define __long(...) __UPSOLVE_LONG##__VA_OPT__(_FROM)(__VA_ARGS__)
#include_next <string>
#undef __long

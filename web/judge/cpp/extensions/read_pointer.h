// `cin >> s + 1`, which C++20 has dropped, and a judge with C++17 takes.
#pragma once
#include <istream>
#include <string>

namespace std {
template <same_as<char*> _Pointer> istream& operator>>(istream& __in, const _Pointer& __to) {
  string __word;
  if (__in >> __word) __builtin_memcpy(__to, __word.c_str(), __word.size() + 1);
  return __in;
}
}

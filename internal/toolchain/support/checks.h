// Comes before the source in the checked build. libstdc++'s own check of a subscript says neither
// the index nor the size. Nothing else is included, so the source's macros and names keep their meaning.
#if defined(__cplusplus) && __has_include(<debug/assertions.h>)
#include <debug/assertions.h>
[[noreturn]] void __upsolve_bad_index(long long index, long long size);
#undef __glibcxx_requires_subscript
#define __glibcxx_requires_subscript(index) \
  ((index) < this->size() ? void() : ::__upsolve_bad_index(index, this->size()))
#endif

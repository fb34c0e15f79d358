// What repairs.js puts in place of the initialiser of an array whose length is a variable. For a
// type of which it isn't certain that this does the same, the code doesn't compile.
#include <containers.h>

namespace __upsolve {
// For `= {0}`.
template <class T> decltype(nullptr) __zero(T* first, size bytes) {
  static_assert(__is_trivial(T), "variable-sized object");
  __builtin_memset(first, 0, bytes);
  return nullptr;
}

// For `= {}`. A string, a pair or a container has been made empty already.
template <class T> decltype(nullptr) __clear(T* first, size bytes) { return __zero(first, bytes); }

template <template <class...> class Container, class... Parts>
  requires(!__is_trivial(Container<Parts...>) && !__is_aggregate(Container<Parts...>))
decltype(nullptr) __clear(Container<Parts...>*, size) { return nullptr; }
}

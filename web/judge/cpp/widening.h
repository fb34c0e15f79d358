// What widening.js puts in place of a size_t, which has 32 bits here and 64 at a judge.
namespace __upsolve {
using size64 = unsigned long long;

constexpr size64 __wide(unsigned long size) { return size; }

// The code's own size() may return anything.
template <class T> constexpr T __wide(T other) { return other; }
}

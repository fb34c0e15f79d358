// What the stand-ins for GCC's policy-based containers share. e2e/pbds_test.go holds them to the real ones.
#pragma once
#include <memory>
#include <stdexcept>
#include <type_traits>
#include <utility>

namespace __gnu_pbds {
struct null_type {};

struct container_error : std::logic_error {
  container_error() : logic_error("a pb_ds container can't do this") {}
};
struct join_error : container_error {};
}

namespace __upsolve::pb_ds {
// A judge's size_t. With 32 bits, a difference or a product of two ranks would wrap round.
using count = unsigned long long;

namespace mixed {
template <class A, class B>
concept count_and_size = (std::is_same_v<A, count> && std::is_same_v<B, std::size_t>) ||
                         (std::is_same_v<B, count> && std::is_same_v<A, std::size_t>);

template <class A, count_and_size<A> B> constexpr count min(A a, B b) { return b < a ? b : a; }
template <class A, count_and_size<A> B> constexpr count max(A a, B b) { return a < b ? b : a; }
}

// The types of a set's elements, or a map's.
template <class Key, class Mapped> struct elements {
  static constexpr bool __is_set = std::is_same_v<Mapped, __gnu_pbds::null_type>;

  using key_type = Key;
  using mapped_type = Mapped;
  using value_type = std::conditional_t<__is_set, Key, std::pair<const Key, Mapped>>;
  using size_type = count;
  using difference_type = long long;

  static const Key& __key(const value_type& value) {
    if constexpr (__is_set) return value;
    else return value.first;
  }

  static value_type __with_key(const Key& key) {
    if constexpr (__is_set) return key;
    else return value_type(key, Mapped());
  }

  static Mapped& __mapped(std::conditional_t<__is_set, const value_type, value_type>& value) {
    if constexpr (__is_set) {
      static Mapped nothing;
      return nothing;
    } else {
      return value.second;
    }
  }
};
}

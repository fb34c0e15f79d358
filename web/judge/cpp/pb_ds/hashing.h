// The hash tables' policies, and the values that GCC's hash functions have on a 64-bit judge.
#pragma once
#include <functional>
#include <string>

#include "common.h"

namespace __upsolve::pb_ds {
// FNV-1a.
inline count hash_of_bytes(const void* start, std::size_t size) {
  count hash = 0xcbf29ce484222325;
  for (std::size_t i = 0; i < size; i++) hash = (hash ^ static_cast<const signed char*>(start)[i]) * 0x100000001b3;
  return hash;
}

// The tables' default, std::tr1::hash. GCC links it for no other kinds of key.
template <class Key> struct default_hash {
  std::size_t operator()(const Key& key) const {
    if constexpr (std::is_same_v<Key, std::string>) return hash_of_bytes(key.data(), key.size());
    else if constexpr (std::is_floating_point_v<Key>) return key == 0 ? 0 : hash_of_bytes(&key, sizeof key);
    else return std::size_t(key);
  }
};

// GCC's std::hash of an integer is that integer, and this library's isn't if it has 64 bits.
template <class Hash, class Key> std::size_t hash_with(Hash& hash, const Key& key) {
  if constexpr (std::is_integral_v<Key> && std::is_same_v<Hash, std::hash<Key>>) return key;
  else return hash(key);
}
}

namespace __gnu_pbds {
template <class = std::size_t> struct direct_mask_range_hashing {};
template <class = std::size_t> struct linear_probe_fn {};

template <class = std::size_t> struct hash_exponential_size_policy {
  hash_exponential_size_policy(std::size_t start = 8, std::size_t factor = 2) : __start(start), __factor(factor) {}

  std::size_t __above(std::size_t size) const {
    std::size_t found = __start;
    while (found <= size) found *= __factor;
    return found;
  }

  std::size_t __below(std::size_t size) const { return size > __start ? size / __factor : __start; }

private:
  std::size_t __start, __factor;
};

template <bool = false, class = std::size_t> struct hash_load_check_resize_trigger {
  hash_load_check_resize_trigger(float least = 0.125, float most = 0.5) : __least(least), __most(most) {}

  std::size_t __shrinks_at(std::size_t slots) const { return __least * slots; }
  std::size_t __grows_at(std::size_t slots) const { return __most * slots - 1; }

private:
  float __least, __most;
};

template <class Sizes = hash_exponential_size_policy<>, class Trigger = hash_load_check_resize_trigger<>, bool = false,
          class = std::size_t>
struct hash_standard_resize_policy : Sizes, Trigger {
  hash_standard_resize_policy() = default;
  hash_standard_resize_policy(const Sizes& sizes, const Trigger& trigger = {}) : Sizes(sizes), Trigger(trigger) {}
};

// A template may name these. A program that uses them gets no verdict.
template <class = std::size_t> struct direct_mod_range_hashing;
template <class = std::size_t> struct quadratic_probe_fn;
struct hash_prime_size_policy;
}

// What each of pb_ds's headers gives. The containers are precompiled; these names aren't, since they would clash with
// those of a program that doesn't ask for them. The program's macros are in force here, hence the underscores.
#pragma once
#include "hash_table.h"
#include "tree.h"

namespace std {
namespace tr1 {
template <class _Key> struct hash : __upsolve::pb_ds::default_hash<_Key> {};
}

// At a judge, a rank has the same type as a vector's size.
using __upsolve::pb_ds::mixed::max;
using __upsolve::pb_ds::mixed::min;
}

namespace __gnu_pbds {
template <class _Key, class _Mapped, class = std::tr1::hash<_Key>, class = std::equal_to<_Key>,
          class = direct_mask_range_hashing<>, class = linear_probe_fn<>, class = hash_standard_resize_policy<>,
          bool = false, class = std::allocator<char>>
struct gp_hash_table;

template <class _Key, class _Mapped, class = std::tr1::hash<_Key>, class = std::equal_to<_Key>,
          class = direct_mask_range_hashing<>, class = hash_standard_resize_policy<>, bool = false,
          class = std::allocator<char>>
struct cc_hash_table;
}

namespace __gnu_cxx {}

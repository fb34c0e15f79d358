// On Linux these generators' results have 64 bits, though their values fit in 32. widening.js puts them in.
#pragma once
#include_next <random>

namespace std {
using __wide_mt19937 = mersenne_twister_engine<uint64_t, 32, 624, 397, 31, 0x9908b0df, 11, 0xffffffff, 7, 0x9d2c5680,
                                               15, 0xefc60000, 18, 1812433253>;
using __wide_minstd_rand = linear_congruential_engine<uint64_t, 48271, 0, 2147483647>;
using __wide_minstd_rand0 = linear_congruential_engine<uint64_t, 16807, 0, 2147483647>;
using __wide_default_random_engine = __wide_minstd_rand0;

// GCC draws a random letter with uniform_int_distribution<char>.
template <> struct __libcpp_random_is_valid_inttype<char> : true_type {};
}

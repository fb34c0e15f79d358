// The headers that GCC has and this compiler's library lacks, and those that the checks need.
import { BUCKET_COUNTS } from "../names.js";
import containers from "./containers.h";
import exceptions from "./exceptions.h";
import abs from "./extensions/abs.h";
import bitset from "./extensions/bitset.h";
import charTraits from "./extensions/char_traits.h";
import hash from "./extensions/hash.h";
import buckets from "./extensions/hash_table.h";
import print from "./extensions/print.h";
import random from "./extensions/random.h";
import readPointer from "./extensions/read_pointer.h";
import string from "./extensions/string.h";
import optimised from "./optimised.h";
import assocContainer from "./pb_ds/assoc_container.h";
import common from "./pb_ds/common.h";
import hashTable from "./pb_ds/hash_table.h";
import hashing from "./pb_ds/hashing.h";
import nodes from "./pb_ds/nodes.h";
import slots from "./pb_ds/slots.h";
import tree from "./pb_ds/tree.h";
import printing from "./printing.h";
import reporting from "./reporting.h";
import widening from "./widening.h";
import zeroing from "./zeroing.h";

const STANDARD = `cassert cctype cerrno cfloat cinttypes climits clocale cmath cstdarg cstddef cstdint cstdio cstdlib
cstring ctime cwchar cwctype algorithm any array atomic bit bitset charconv chrono compare complex concepts deque
exception format forward_list fstream functional initializer_list iomanip ios iostream istream iterator limits list map
memory mutex new numbers numeric optional ostream print queue random ranges ratio regex set span sstream stack stdexcept
string string_view thread tuple type_traits typeinfo unordered_map unordered_set utility valarray variant vector
unistd.h optimised.h pb_ds/hash_table.h pb_ds/tree.h`;

// Bessel functions, whose names contestants want for coordinates.
const BESSEL = ["j0", "j1", "jn", "y0", "y1", "yn"];

// Such as not1, bind2nd and result_of: the standard has dropped them, and GCC hasn't.
const DROPPED = ["CXX17_REMOVED_BINDERS", "CXX20_REMOVED_NEGATORS", "CXX20_REMOVED_TYPE_TRAITS"];

const EVERYTHING = `#pragma once
${DROPPED.map((name) => `#define _LIBCPP_ENABLE_${name}`).join("\n")}
#include <containers.h>
#include <printing.h>
${BESSEL.map((name) => `#define ${name} __bessel_${name}`).join("\n")}
#include <math.h>
${BESSEL.map((name) => `#undef ${name}`).join("\n")}
#if __cplusplus > 202002L // see print.h
#define __UPSOLVE_HIDES_PRINT
#define print __hidden_print
#define println __hidden_println
#endif
${STANDARD.split(/\s+/)
  .map((name) => `#include <${name}>`)
  .join("\n")}
#undef print
#undef println

extern "C" __attribute__((weak)) int system(const char*) { return 0; } // for system("pause")

// This library's own __gcd takes only unsigned numbers.
#define __gcd __gcc_gcd
namespace std {
template <class T> constexpr T __gcc_gcd(T a, T b) { return b == 0 ? a : __gcc_gcd<T>(b, a % b); }
template <class T> constexpr int __lg(T n) { return 63 - __builtin_clzll(n); }
}
`;

// Without ulong, which would have 32 bits.
const LINUX_TYPES = `#include <stdint.h>
typedef unsigned uint, u_int;
typedef unsigned short ushort, u_short;
typedef unsigned char u_char;
${[8, 16, 32, 64].map((n) => `typedef int${n}_t __int${n}_t;\n`).join("")}
${[8, 16, 32, 64].map((n) => `typedef uint${n}_t __uint${n}_t, u_int${n}_t;\n`).join("")}`;

const PB_DS = "#include <pb_ds/assoc_container.h>\n";

/**
 * @param {string} names
 * @param {string} text
 */
const each = (names, text) => Object.fromEntries(names.split(" ").map((name) => [name, text]));

// Many solutions only carry some of these in their template. Those compile; limits.js knows the names that they lack.
const UNUSED = {
  ...each("immintrin.h x86intrin.h xmmintrin.h emmintrin.h smmintrin.h nmmintrin.h", ""),
  ...each("csetjmp setjmp.h", ""),
  ext: each("rope numeric algorithm", "namespace __gnu_cxx {}\n"),
};

export const include = {
  ...UNUSED,
  "all.h": "#include <bits/stdc++.h>\n",
  "containers.h": containers,
  "exceptions.h": exceptions,
  "linux_types.h": LINUX_TYPES,
  "optimised.h": optimised,
  "print.h": print,
  "printing.h": printing,
  "read_pointer.h": readPointer,
  "reporting.h": reporting,
  "widening.h": widening,
  "zeroing.h": zeroing,
  // These are found before the library's own, and add to them.
  bitset,
  random,
  string,
  __functional: { "hash.h": hash },
  __hash_table: `#define __UPSOLVE_BUCKET_COUNTS ${BUCKET_COUNTS}\n${buckets}`,
  __math: { "abs.h": abs },
  __string: { "char_traits.h": charTraits },
  pb_ds: {
    "assoc_container.h": assocContainer,
    "common.h": common,
    "hash_table.h": hashTable,
    "hashing.h": hashing,
    "nodes.h": nodes,
    "slots.h": slots,
    "tree.h": tree,
  },
  bits: { "stdc++.h": EVERYTHING, "extc++.h": `#include <bits/stdc++.h>\n${PB_DS}` },
  ext: {
    ...UNUSED.ext,
    pb_ds: {
      ...each("assoc_container.hpp tree_policy.hpp hash_policy.hpp tag_and_trait.hpp exception.hpp", PB_DS),
      ...each("trie_policy.hpp priority_queue.hpp list_update_policy.hpp", PB_DS),
      detail: { "standard_policies.hpp": PB_DS },
    },
  },
};

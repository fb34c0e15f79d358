// The headers that GCC has and this compiler's library lacks, and those that the checks need.
import containers from "./containers.h";
import reporting from "./reporting.h";
import widening from "./widening.h";
import zeroing from "./zeroing.h";

const STANDARD = `cassert cctype cerrno cfloat cinttypes climits clocale cmath cstdarg cstddef cstdint cstdio cstdlib
cstring ctime cwchar cwctype algorithm any array atomic bit bitset charconv chrono compare complex concepts deque
exception forward_list fstream functional initializer_list iomanip ios iostream istream iterator limits list map memory
mutex new numbers numeric optional ostream queue random ranges ratio regex set span sstream stack stdexcept string
string_view thread tuple type_traits typeinfo unordered_map unordered_set utility valarray variant vector unistd.h`;

// Bessel functions, whose names contestants want for coordinates.
const BESSEL = ["j0", "j1", "jn", "y0", "y1", "yn"];

const EVERYTHING = `#pragma once
#include <containers.h>
${BESSEL.map((name) => `#define ${name} __bessel_${name}`).join("\n")}
#include <math.h>
${BESSEL.map((name) => `#undef ${name}`).join("\n")}
${STANDARD.split(/\s+/)
  .map((name) => `#include <${name}>`)
  .join("\n")}

extern "C" __attribute__((weak)) int system(const char*) { return 0; } // for system("pause")

// This library's own __gcd takes only unsigned numbers.
#define __gcd __gcc_gcd
namespace std {
template <class T> constexpr T __gcc_gcd(T a, T b) { return b == 0 ? a : __gcc_gcd<T>(b, a % b); }
template <class T> constexpr int __lg(T n) { return 63 - __builtin_clzll(n); }
}
`;

// Many solutions only carry pb_ds in their template. Those compile; a real use fails, and names __gnu_pbds.
const PB_DS = `#pragma once
namespace __gnu_cxx {}
namespace __gnu_pbds {
struct null_type;
struct rb_tree_tag;
template <class...> class tree_order_statistics_node_update;
template <class, class, class = void, class = void, template <class...> class = tree_order_statistics_node_update> class tree;
template <class...> class gp_hash_table;
template <class...> class cc_hash_table;
}
`;

const USES_PB_DS = "#include <ext/pb_ds/assoc_container.hpp>\n";

export const include = {
  "all.h": "#include <bits/stdc++.h>\n",
  "containers.h": containers,
  "reporting.h": reporting,
  "widening.h": widening,
  "zeroing.h": zeroing,
  bits: { "stdc++.h": EVERYTHING, "extc++.h": `#include <bits/stdc++.h>\n${USES_PB_DS}` },
  ext: { pb_ds: { "assoc_container.hpp": PB_DS, "tree_policy.hpp": USES_PB_DS } },
};

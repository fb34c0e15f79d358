// virtual-memory: what GCC adds to the language and its library. An assert names the part that is broken.
// run 1 / 1 / 1 / 1: ok
#pragma GCC target("avx2,bmi2,popcnt")
#include <bits/stdc++.h>
#include <csetjmp>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/detail/standard_policies.hpp>
#include <ext/pb_ds/tree_policy.hpp>
#include <ext/rope>
using namespace std;
using namespace __gnu_pbds;
using namespace __gnu_cxx;
#define int long long

struct Edge {
    int to, length;
};

template <size_t N> void findBits(vector<size_t> bits) {
    bitset<N> set;
    for (size_t bit : bits) set[bit] = true;
    vector<size_t> found;
    size_t at = set._Find_first();
    for (; at < N; at = set._Find_next(at)) found.push_back(at);
    assert(found == bits && at == N && set._Find_next(N + 70) == N && set.none() == bits.empty());
}

__attribute__((target("popcnt"))) int ones(int x) { return __builtin_popcountll(x); }

// C++23 has a print too.
template <class... T> void print(const T&... values) { (cout << ... << values); }

signed main() {
    int v;
    cin >> v;
    findBits<0>({}), findBits<5>({0, 4}), findBits<64>({}), findBits<200>({31, 32, 63, 64, 199});

    basic_string<signed> small = {3, 0, -1};
    small += 7;
    assert(small.size() == 4 && small[2] == -1 && small.substr(2) < small && (small + small)[7] == 7);
    basic_string<Edge> edges;
    for (int i = 0; i < 50; i++) edges += {i, i << 40};
    assert(edges[49].length == 49LL << 40 && basic_string<int>(9, v << 40).back() == 1LL << 40);

    result_of<negate<int>(int)>::type least = 3;
    assert(count_if(small.begin(), small.end(), not1(bind2nd(less<int>(), least))) == 2);

    __int128 huge = __int128(v) << 100;
    assert(abs(-huge) == huge && std::abs(huge) == huge && ones(v - 2) == 64);

    tree<int, null_type, less_equal<int>, rb_tree_tag, tree_order_statistics_node_update> ranks;
    for (int i = 0; i < 100000; i++) ranks.insert(i / 2);
    int all = ranks.order_of_key(50000) * ranks.order_of_key(50000), back = ranks.order_of_key(1) - ranks.size();
    assert(all == 10000000000 && back == -99998 && min(ranks.order_of_key(9), small.size()) == 4);

    gp_hash_table<int, int> table;
    string order;
    for (int key : {9, 3, 16, -1, 40}) table[key << 33 | key & 15] = key;
    for (auto [key, value] : table) order += to_string(value) + " ";
    assert(order == "16 3 40 9 -1 ");

    // An integer of any size suits any format.
    char text[99];
    snprintf(text, sizeof text, "%d %ld %%%*d %.1f %lld %s %c", v, signed(2), 2, ranks.order_of_key(2), 0.5f,
             small.size(), "and", v + 'a');
    assert(text == "1 2 % 4 0.5 4 and b"s);
    sprintf(text, "%zu %lld", ranks.size() * ranks.size(), small.begin() - small.end());
    assert(text == "10000000000 -4"s);
    print("", +v, "\n");
}

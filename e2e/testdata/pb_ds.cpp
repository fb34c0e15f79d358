// Does random things to pb_ds's containers, and prints a digest of all that they answer, their order too.
#include <bits/stdc++.h>
#ifdef STAND_IN
#include "../../web/judge/cpp/pb_ds/assoc_container.h"
#else
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
#endif
using namespace std;
using namespace __gnu_pbds;

mt19937 generator;
int below(int bound) { return generator() % bound; }

unsigned long long digest;
void see(long long value) { digest = digest * 1000003 + value + 1; }
void see(const string& text) { for (char c : text) see(c); }
template <class A, class B> void see(const pair<A, B>& both) { see(both.first), see(both.second); }

template <class Container> void seeAll(const Container& all) {
    see(all.size());
    for (const auto& value : all) see(value);
}

template <class Key> Key anyKey(int range) {
    long long number = below(range) - range / 3;
    if constexpr (is_same_v<Key, string>) return to_string(number) + "я";
    else if constexpr (is_same_v<Key, long long>) return number * 10000000019;
    else return number;
}

template <class Container> typename Container::value_type valueWith(const typename Container::key_type& key) {
    if constexpr (is_same_v<typename Container::mapped_type, null_type>) return key;
    else return {key, below(100)};
}

// A policy of the program's own.
template <class ConstNodes, class Nodes, class, class> struct Sums {
    typedef long long metadata_type;
    virtual ConstNodes node_begin() const = 0;
    virtual ConstNodes node_end() const = 0;

    long long sumOf(ConstNodes at) const { return at == node_end() ? 0 : at.get_metadata(); }

    void operator()(Nodes at, ConstNodes) {
        const_cast<long long&>(at.get_metadata()) = sumOf(at.get_l_child()) + **at + sumOf(at.get_r_child());
    }

    long long order_of_key(int key) const {
        long long sum = 0;
        for (ConstNodes at = node_begin(); at != node_end(); at = **at < key ? at.get_r_child() : at.get_l_child()) {
            if (**at < key) sum += **at + sumOf(at.get_l_child());
        }
        return sum;
    }
};

template <class Nodes> int heightOf(Nodes at, Nodes end) {
    return at == end ? 0 : 1 + max(heightOf(at.get_l_child(), end), heightOf(at.get_r_child(), end));
}

template <class Tree> void tryTree(int range) {
    Tree t, other;
    auto seeAt = [&](auto at) { at == t.end() ? see(-1) : see(*at); };
    for (int step = 0; step < 3000; step++) {
        auto key = anyKey<typename Tree::key_type>(range);
        switch (below(16)) {
        case 0: see(t.erase(key)); break;
        case 1: seeAt(t.erase(t.upper_bound(key))); break;
        case 2: seeAt(t.find(key)), seeAt(t.lower_bound(key)), seeAt(as_const(t).upper_bound(key)); break;
        case 3: see(t.order_of_key(key)), see(t.order_of_key(key) - t.size()); break;
        case 4:
            if constexpr (requires { t.find_by_order(0); }) seeAt(t.find_by_order(below(t.size() + 3) - 1));
            break;
        case 5:
            if (!t.empty()) seeAt(--t.lower_bound(key)), seeAt(++t.upper_bound(key));
            break;
        case 6:
            t.split(key, other), seeAll(other), see(t.size()), see(other.order_of_key(key));
            if (below(2)) t.swap(other);
            if (below(30)) t.join(other), see(other.empty());
            break;
        case 7:
            for (auto at = t.rbegin(); at != t.rend(); at++) see(*at);
            if (!t.empty() && !below(4)) t.erase(t.rbegin());
            break;
        case 8: other = t, seeAll(Tree(other.begin(), other.end())), swap(t, other); break;
        case 9:
            if constexpr (!is_same_v<typename Tree::mapped_type, null_type>) see(++t[key]);
            if (!below(40)) see(t.erase_if([](const auto&) { return below(3) == 0; }));
            break;
        default: auto [at, isNew] = t.insert(valueWith<Tree>(key)); seeAt(at), see(isNew);
        }
        if (step % 50 == 0) assert(heightOf(t.node_begin(), t.node_end()) <= 2 * log2(t.size() + 1));
    }
    seeAll(t);
}

template <class Table> void tryTable(int range, Table t = {}) {
    for (int step = 0; step < 3000; step++) {
        auto key = anyKey<typename Table::key_type>(range);
        bool isShrinking = step / 500 % 2;
        switch (below(8)) {
        case 0: see(t.erase(key)); break;
        case 1: as_const(t).find(key) == as_const(t).end() ? see(-1) : see(*t.find(key)); break;
        case 2:
            if constexpr (!is_same_v<typename Table::mapped_type, null_type>) see(++t[key]);
            break;
        case 3:
            seeAll(t);
            if (!below(60)) t.clear();
            if (!below(40)) see(t.erase_if([](const auto&) { return below(3) == 0; }));
            break;
        case 4:
            if (Table copy = t; !below(10)) t.swap(copy);
            else if (!below(10)) t = Table(copy.begin(), copy.end());
            break;
        default:
            if (!isShrinking) see(t.insert(valueWith<Table>(key)).second);
            else if constexpr (is_same_v<typename Table::mapped_type, null_type>) t.empty() || t.erase(+*t.begin());
            else t.empty() || t.erase(typename Table::key_type(t.begin()->first));
        }
    }
}

struct Mixer {
    size_t operator()(uint64_t x) const { return x * 0x9e3779b97f4a7c15 >> 20; }
};

template <class Key, class Mapped, class Less>
using Ordered = tree<Key, Mapped, Less, rb_tree_tag, tree_order_statistics_node_update>;
using Resizable = hash_standard_resize_policy<hash_exponential_size_policy<>, hash_load_check_resize_trigger<>, true>;
using Tuned = gp_hash_table<long long, int, hash<long long>, equal_to<long long>, direct_mask_range_hashing<>,
                            linear_probe_fn<>, Resizable>;

void report(const char* name) { printf("%s %llx\n", name, exchange(digest, 0)); }

int main() {
    int seed;
    cin >> seed;
    generator.seed(seed);
    for (int range : {6, 100, 5000}) {
        tryTree<Ordered<int, null_type, less<int>>>(range), report("set");
        tryTree<Ordered<int, null_type, less_equal<int>>>(range), report("multiset");
        tryTree<Ordered<string, int, greater<string>>>(range), report("map");
        tryTree<Ordered<long long, int, greater_equal<long long>>>(range), report("multimap");
        tryTree<tree<int, null_type, less<int>, rb_tree_tag, Sums>>(range), report("sums");
        tryTable<gp_hash_table<int, int>>(range), report("gp");
        tryTable<gp_hash_table<string, int>>(range), report("gp-string");
        tryTable<gp_hash_table<long long, null_type, Mixer>>(range, {{}, {}, {}, {}, {1 << 7}}), report("gp-set");
        tryTable<cc_hash_table<long long, int>>(range), report("cc");
        tryTable<cc_hash_table<double, null_type>>(range), report("cc-set");
        Tuned sized;
        sized.resize(range), see(sized.get_actual_size());
        tryTable(range, sized), report("gp-sized");
    }
}

// cutting-out: the same keys must collide in the page's unordered_map as in GCC's.
// run 1 1 / 7: ok
#include <bits/stdc++.h>
using namespace std;

int main() {
    unordered_map<long long, int> grown;
    for (long long i = 0; i < 6000; i++) grown[i]++;
    assert(grown.bucket_count() == 10273 && grown.bucket(10273 * 400000LL + 5) == 5);

    unordered_set<int> reserved, sized(1 << 12), empty, copied(empty);
    reserved.max_load_factor(0.25);
    reserved.reserve(1 << 10);
    assert(reserved.bucket_count() == 4349 && sized.bucket_count() == 4349 && !copied.count(1));

    // Keys that differ only in their upper halves don't.
    unordered_multiset<unsigned long long> packed;
    for (unsigned long long i = 0; i < 1000; i++) packed.insert(i << 32);
    assert(packed.bucket_size(packed.bucket(0)) < 10);
    cout << 7;
}

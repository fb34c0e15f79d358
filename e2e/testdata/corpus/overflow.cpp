// cutting-out: right, but for a product that fits only 64 bits.
#include <algorithm>
#include <cstdio>

long long keys[200000];
int cnt[200001];

int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    for (int i = 0, v; i < n; i++) {
        scanf("%d", &v);
        cnt[v]++;
        keys[i] = v * 200001 + cnt[v];  // judge: fault: the product overflows int: 10738 * 200001
    }
    // How many arrays can be cut if the value is taken as often as the key says.
    auto cuts = [](long long key) { return cnt[key / 200001] / (key % 200001); };
    std::sort(keys, keys + n, [&](long long a, long long b) { return cuts(a) > cuts(b); });
    for (int i = 0; i < k; i++) printf("%lld ", keys[i] / 200001);
}

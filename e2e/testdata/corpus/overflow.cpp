// sport: right, but for a product that fits only 64 bits.
#include <cstdio>

int trees[200000], last[200001], photos[200001];

int main() {
    int n, m, k;
    scanf("%d %d %d", &n, &m, &k);
    int g = n;
    for (int rest = k; rest > 0;) {
        int next = g % rest;
        g = rest, rest = next;
    }
    int legs = n * k / g / k;  // judge: fault: the product overflows int
    for (int i = 0; i < n; i++) scanf("%d", &trees[i]), last[trees[i]] = i / g - legs;
    for (int i = 0; i < n; i++) {
        int distance = i / g - last[trees[i]];
        photos[trees[i]] += distance < k / g ? distance : k / g;
        last[trees[i]] = i / g;
    }
    for (int type = 1; type <= m; type++) printf("%d ", photos[type]);
}

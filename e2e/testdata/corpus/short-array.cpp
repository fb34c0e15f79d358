// cutting-out: right, but for an array that is too short.
#include <cstdio>

int cnt[100005], distinct[200000], kinds;

int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    for (int i = 0, v; i < n; i++) {
        scanf("%d", &v);
        if (cnt[v]++ == 0) distinct[kinds++] = v;  // judge: fault: outside cnt: index 100005, size 100005
    }
    int low = 1, high = n;
    while (low < high) {
        int x = (low + high + 1) / 2, slots = 0;
        for (int i = 0; i < kinds; i++) slots += cnt[distinct[i]] / x;
        if (slots >= k) low = x; else high = x - 1;
    }
    for (int i = 0; i < kinds; i++)
        for (int copy = 0; copy < cnt[distinct[i]] / low && k > 0; copy++, k--) printf("%d ", distinct[i]);
}

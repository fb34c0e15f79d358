// A Fenwick tree holds the sums of prefixes.
#include <cstdio>

const int limit = 200001;
long long values[limit], tree[limit];

void assign(int place, long long value) {
    for (int i = place; i < limit; i += i & -i) tree[i] += value - values[place];
    values[place] = value;
}

long long prefix(int end) { return end == 0 ? 0 : tree[end] + prefix(end & (end - 1)); }

int main() {
    int n, q, kind, first, second;
    if (std::scanf("%d %d", &n, &q) != 2) return 1;
    for (int i = 1, value; i <= n && std::scanf("%d", &value) == 1; i++) assign(i, value);
    while (std::scanf("%d %d %d", &kind, &first, &second) == 3) {
        if (kind == 1) assign(first, second);
        else std::printf("%lld\n", prefix(second) - prefix(first - 1));
    }
}

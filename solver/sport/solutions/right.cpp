#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m, k;
    cin >> n >> m >> k;
    vector<int> trees(n);
    for (int& kind : trees) cin >> kind;

    // Legs start at every g-th tree, once each. So the ring is n/g blocks, and a leg is k/g of them.
    int g = gcd(n, k), blocks = n / g, leg = k / g;

    // Before its first tree, a type was last seen a lap earlier.
    vector<int> last(m + 1), photos(m + 1);
    for (int i = 0; i < n; i++) last[trees[i]] = i / g - blocks;

    // A tree d blocks after the last of its type is the first of that type in min(d, leg) legs.
    for (int i = 0; i < n; i++) {
        photos[trees[i]] += min(i / g - last[trees[i]], leg);
        last[trees[i]] = i / g;
    }
    for (int kind = 1; kind <= m; kind++) cout << photos[kind] << " \n"[kind == m];
}

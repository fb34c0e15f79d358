#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m, k;
    cin >> n >> m >> k;

    // The start counts as accesses to 1, 2, ..., m: that makes the lowest untouched page the oldest.
    vector<int> history(m + k);
    iota(history.begin(), history.begin() + m, 1);
    for (int i = m; i < m + k; i++) cin >> history[i];

    // Memory always holds the last m different pages, so look back from the end.
    vector<bool> resident(n + 1);
    for (int i = m + k - 1, left = m; left > 0; i--) {
        if (!resident[history[i]]) left--;
        resident[history[i]] = true;
    }
    for (int page = 1; page <= n; page++)
        if (resident[page]) cout << page << ' ';
    cout << '\n';
}

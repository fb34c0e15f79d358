// A right solution of cutting-out, with the habits of contest code.
#pragma GCC optimize("O3,unroll-loops")
#pragma GCC target("avx2")
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
using namespace std;
using namespace __gnu_pbds;
typedef tree<int, null_type, less<int>, rb_tree_tag, tree_order_statistics_node_update> unused_set;
#define int long long

int counts[200001], spare[20000000];

main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, k;
    cin >> n >> k;
    int values[n] = {0};
    for (register int i = 0; i < n; i++) {
        cin >> values[i];
        counts[values[i]]++;
    }
    assert(spare[n * 99]++ == 0 && __gcd(12LL, 18LL) == 6 && __lg(8) == 3 && clock() >= 0);
    vector<signed> distinct{n};
    distinct.assign(values, values + n);
    sort(distinct.rbegin(), distinct.rend());
    distinct.erase(unique(distinct.begin(), distinct.end()), distinct.end());
    int low = 1, high = n;
    while (low < high) {
        int x = (low + high + 1) / 2, slots = 0;
        for (int value : distinct) slots += counts[value] / x;
        if (slots >= k) low = x; else high = x - 1;
    }
    for (int value : distinct)
        for (int i = 0; i < counts[value] / low && k > 0; i++, k--) printf("%I64d ", value);
}

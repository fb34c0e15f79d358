#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> counts(200001);
    for (int i = 0, value; i < n && cin >> value; i++) counts[value]++;

    // For x copies, a value that occurs c times can fill c / x of the k slots.
    // More copies only fill fewer, so search for the largest x that fills them all.
    int low = 1, high = n / k;
    while (low < high) {
        int x = (low + high + 1) / 2, slots = 0;
        for (int c : counts) slots += c / x;
        if (slots >= k) low = x;
        else high = x - 1;
    }

    // There may be slots to spare, so stop at k.
    for (int value = 1; k > 0; value++)
        for (int left = counts[value] / low; left > 0 && k > 0; left--) cout << value << " \n"[--k == 0];
}

// A right solution of virtual-memory, as most would write it.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    vector<int> last(n + 1), pages;
    set<pair<int, int>> memory;
    for (int page = 1; page <= m; page++) memory.insert({0, page});
    for (int time = 1, page; time <= k; time++) {
        cin >> page;
        if (!memory.erase({last[page], page})) memory.erase(memory.begin());
        memory.insert({last[page] = time, page});
    }
    for (auto [time, page] : memory) pages.push_back(page);
    sort(pages.begin(), pages.end());
    for (int page : pages) cout << page << ' ';
    cout << endl;
}

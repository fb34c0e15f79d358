// cutting-out: right, with what only GCC takes.
// run 1 1 / 5: ok
#include <algorithm>
#include <cstdio>
#include <string>
#include <vector>
using namespace std;

struct Item {
    int value;
    bool operator<(const Item& other) { return value < other.value; }
    bool operator==(const Item& other) { return value == other.value; }
};

__attribute__((noinline)) void dirtyTheStack(int n) {
    volatile int junk[5000];
    for (int i = 0; i < 5000; i++) junk[i] = n + i;
}

__attribute__((noinline)) int sumOfZeros(int k) {
    int lengths[] = {2, 3}, sum = 0;
    int cnt[1 << k] = {0};
    /* таблица */ long long table[k + 1][lengths[k]] = {{0}}, other[k] = {};
    vector<int> lists[k + 1] = {};
    pair<int, int> pairs[k] = {};
    for (int i = 0; i < 1 << k; i++) sum += cnt[i];
    return sum + table[k][2] + other[0] + lists[k].size() + pairs[0].second;
}

main() {
    int n, k, значение;
    scanf("%d %d %d", &n, &k, &значение);
    dirtyTheStack(n);
    vector<Item> items = {{значение + 1}, {значение}};
    sort(items.begin(), items.end());
    items.erase(unique(items.begin(), items.end()), items.end());
    printf("%d\n", items[0].value + sumOfZeros(k));
}

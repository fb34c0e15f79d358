// cutting-out: the one value of the input picks a fault, and is the answer.
#include <algorithm>
#include <cassert>
#include <cstdio>
#include <cstring>
#include <numeric>
#include <queue>
#include <string>
#include <vector>
using namespace std;
typedef long long ll;

int cnt[10], grid[3][4];
vector<int> lists[3];
struct Node { int value; }* nothing;

int half(int x) {  // run 1 1 / 11: fault: ends without returning a value
    if (x % 2 == 0) return x / 2;
}

int main() {
    int n, k, v;
    scanf("%d %d %d", &n, &k, &v);
    volatile ll sink = 0;
    int local[5] = {}, sized[n + 2];
    vector<int> a(3, 2000000000);
    queue<int> waiting;
    string word = "abc";
    if (v == 1) sink = n + 2147483647;  // run 1 1 / 1: fault: the sum overflows int: 1 + 2147483647
    if (v == 2) sink = -(ll)(v + 1) * (1LL << 62);  // run 1 1 / 2: fault: the product overflows long long: -3 * 4611686018427387904
    if (v == 3) sink = n % (k - 1);  // run 1 1 / 3: fault: division by zero
    if (v == 4) sink = 1 << (v * 10);  // run 1 1 / 4: fault: a shift by 40, which the type int
    if (v == 5) /* счёт */ cnt[local[0] + v * 4]++;  // run 1 1 / 5: fault: outside cnt: index 20, size 10
    if (v == 6) cnt[v + 4]++;  // run 1 1 / 6: fault: outside cnt: index 10, size 10
    if (v == 7) ++local[n + 4];  // run 1 1 / 7: fault: outside local: index 5, size 5
    if (v == 8) sink = cnt[n - 2];  // run 1 1 / 8: fault: outside cnt: index -1, size 10
    if (v == 9) sink = a[v - 6];  // run 1 1 / 9: fault: outside a: index 3, size 3
    if (v == 10) sink = waiting.front();  // run 1 1 / 10: fault: front() of an empty container
    if (v == 11) sink = half(v);
    if (v == 12) sink = nothing->value;  // run 1 1 / 12: fault: a null pointer
    if (v == 13) sink = accumulate(a.begin(), a.end(), 0);  // run 1 1 / 13: fault: the sum overflows int
    if (v == 14) sink = grid[n][v - 10];  // run 1 1 / 14: fault: index 4, size 4
    if (v == 15) lists[v - 12].push_back(1);  // run 1 1 / 15: fault: access outside
    if (v == 16) sink = word[v];  // run 1 1 / 16: fault: access outside
    if (v == 17) sized[n + 2] = v, sink = sized[n];  // run 1 1 / 17: fault: outside sized: index 3
    if (v == 18) memset(cnt, 1, v * sizeof(int));  // run 1 1 / 18: fault: access outside
    if (v == 19) sink = (new int[v]())[v];  // run 1 1 / 19: fault: access outside
    if (v == 20) assert(n == 2);  // run 1 1 / 20: crash: an assert failed
    if (v == 21) sink = a.at(v);  // run 1 1 / 21: crash: aborted
    volatile int least = -2147483647 - 1;
    if (v == 24) sink = least - n;  // run 1 1 / 24: fault: the difference overflows int: -2147483648 - 1
    if (v == 25) sink = -least;  // run 1 1 / 25: fault: the result overflows int: -(-2147483648)
    if (v == 26) sink = least / (n - 2);  // run 1 1 / 26: fault: the quotient overflows int: -2147483648 / -1
    // What only looks like a fault.
    // run 1 1 / 22: ok
    if (v == 22) sink = (n << 31) + 4000000000u * v + (&cnt[10] - cnt) + word[3] + (short)(v * 30000);
    // run 1 1 / 23: ok
    vector<string> words(300, word);
    if (v == 23) fill(grid[0], grid[0] + 12 * n, v), stable_sort(words.begin(), words.end());
    printf("%d\n", v + local[0] + cnt[0] * 0);
}

// virtual-memory: the one page of the input picks a way to end, and is the answer. The time limit is short.
#include <cstdio>
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;

int endless(int x) {
    return x < 0 ? 0 : endless(x % 7 + 1);  // run 1 / 1 / 1 / 1: crash: a stack overflow
}

int depth(int left) {
    volatile int kept = left;
    return left == 0 ? 0 : depth(left - 1) + kept % 2;
}

int useLocalArray(int v) {
    volatile int local[4000000];
    for (int i = 0; i < 4000000; i += 1000) local[i] = v;
    return local[3000000];
}

long long pow(long long base, long long times) { return times ? base * pow(base, times - 1) : 1; }

int main() {
    ios::sync_with_stdio(false);
    int n, k, v;
    cin >> v >> n >> k;
    if (v == 1) v = endless(v);
    // run 2 / 1 / 1 / 2: ok
    if (v == 2) v = useLocalArray(v);
    // run 3 / 1 / 1 / 3: memory-limit: and the limit is 256 MB
    if (v == 3) v = vector<char>(317 << 20, v)[n << 20];
    // The holes that its growth leaves don't count.
    // run 4 / 1 / 1 / 4: ok
    vector<long long> grown;
    for (int i = 0; v == 4 && i < 16000000; i++) grown.push_back(i);
    // run 5 / 1 / 1 / 5: wrong-format: a no-break space
    if (v == 5) cout << "\u00a0";
    // run 6 / 1 / 1 / 6: wrong-answer: debug 1 of
    for (int i = 1; v == 6 && i <= 300; i++) cerr << "debug " << i << " of a long run\n";
    if (v == 6) v++;
    // run 8 / 1 / 1 / 8: crash: left out
    for (int i = 0; v == 8 && i < 9000; i++) fputs("a line of debugging\n", stderr);
    if (v == 8) return 3;
    // run 9 / 1 / 1 / 9: time-out: got this far
    if (v == 9) cout << "got this far";
    for (volatile int stuck = v == 9; stuck;) continue;
    // run 200000 / 1 / 1 / 200000: ok
    if (v == 200000) v = depth(v) * 2;
    if (v == 70000) v = (long)v * v / 70000;  // run 70000 / 1 / 1 / 70000: fault: the product overflows
    // run 10 / 1 / 1 / 10: ok
    if (v == 10) grown.reserve(50000000 * n), grown.push_back(v), cerr << grown.data();
    // A size_t has 64 bits.
    // run 11 / 1 / 1 / 11: ok
    long long last = grown.size() - 1;
    if (v == 11) v += last + 1;
    int parts[] = {2000000000, 2000000000 * n};
    if (v == 12) v = accumulate(parts, parts + 2, 0);  // run 12 / 1 / 1 / 12: fault: inside a call
    if (v == 13) v = abs(-2147483647 - n);  // run 13 / 1 / 1 / 13: fault: inside a call
    // Without <cmath>, this is no double.
    // run 14 / 1 / 1 / 14: ok
    if (v == 14) v = pow(v, 15 + n) / pow(v, 15) + pow(3, 38 + n) % 3;
    cout << v << endl;
}

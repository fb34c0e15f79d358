// virtual-memory: the one page of the input picks a recursion, and is the answer if that gives the right value.
#include <bits/stdc++.h>
using namespace std;

const int DEEP = 200000;
volatile int sink;
int way;

double odd(long long left, float step);
[[gnu::noinline]] long long even(int left, double step) {
    return left ? llround(odd(left - 1, step)) + (1LL << 33) : 0;
}
[[gnu::noinline]] double odd(long long left, float step) { return even(left - 1, step) + double(step); }

int withArray(int left) {
    volatile int local[1000];
    local[left % 1000] = 1;
    return left == 0 ? 0 : withArray(left - 1) + local[left % 1000];  // run 5 / 1 / 1 / 5: crash: a stack overflow
}

// If this were inlined, each call of the recursion would hold its array.
int helper(int v) {
    int counts[1000] = {};
    for (int i = 0; i < 5; i++) counts[(v + i * sink) % 1000]++;
    return counts[sink] >= 0;
}

// In WebAssembly each of these operations has its own 16 bytes in the frame.
long double expected(int left) {
    if (left == 0) return 1;
    long double below = expected(left - 1), x = left, p = 0.3L + sink % 2, q = p / 7;
    return (below * p + (1 - p) * (below + 1) / (x + 1) + q * (x - 1) / (x * x + 2) + (below - p) / (x + 3)) / (2 + q);
}

int fib(int n) { return n < 2 ? n : sink = fib(n - 1) + fib(n - 2); }

int bottom() {
    vector<int> few(3);
    if (way == 6) few[way] = 1;  // run 6 / 1 / 1 / 6: fault: index 6, size 3
    if (way == 7) assert(sink < 0);  // run 7 / 1 / 1 / 7: crash
    // run 8 / 1 / 1 / 8: ok
    if (way == 8) cout << way, exit(0);
    if (way == 11) throw logic_error("too far");  // run 11 / 1 / 1 / 11: crash
    return few[0];
}

int descend(int left) {
    // Wherever one stack ends, there are calls that come back at once.
    if (way == 9 && left % 16 == 0) fib(13);
    int below = left ? descend(left - 1) : bottom();
    return sink = below + 1;
}

// It forgets to skip the parent, and comes back from a leaf before each step.
vector<int> neighbours[] = {{2, 1}, {2, 0}, {}};
void visit(int v) {
    for (int next : neighbours[v]) visit(next), sink = next;  // run 10 / 1 / 1 / 10: crash: a stack overflow
}

int main() {
    cin >> way;
    bool isRight = true;
    // run 1 / 1 / 1 / 1: ok
    if (way == 1) isRight = even(DEEP, 3) == DEEP / 2 * ((1LL << 33) + 3);
    // run 2 / 1 / 1 / 2: ok
    function<int(int)> count = [&](int left) { return left ? helper(left) + count(left - 1) : 0; };
    if (way == 2) isRight = count(DEEP) == DEEP;
    // run 3 / 1 / 1 / 3: ok
    if (way == 3) isRight = descend(10 * DEEP) == 10 * DEEP + 1;
    // run 4 / 1 / 1 / 4: ok
    if (way == 4) isRight = withArray(DEEP / 10) == DEEP / 10;
    if (way == 5) isRight = withArray(DEEP) == DEEP;
    // run 9 / 1 / 1 / 9: ok
    if ((way >= 6 && way <= 9) || way == 11) isRight = descend(DEEP) == DEEP + 1;
    if (way == 10) visit(0);
    // run 12 / 1 / 1 / 12: ok or runtime-limit (too deep for this browser)
    if (way == 12) isRight = expected(5 * DEEP) < 1;
    cout << way + !isRight << endl;
}

// cutting-out: the one value of the input picks a fault, and is the answer.
#include <bits/stdc++.h>
using namespace std;

int ints[4];
long long longs[4];
short shorts[4];
char word[4];

int main() {
    int n, k, v;
    scanf("%d %d", &n, &k);
    // run 3 1 / 9 9 9: ok
    if (n == 3 && scanf("%*d%n %[^% ]%s", &k, word, word + 2) == 2) return puts(word + 2) < 0;
    if (n == 4) scanf("%*s %s", word);  // run 4 1 / 1 1000 1 1: fault: outside word
    if (scanf("%d", &ints[n == 2 ? 4 : 0]) == 1) v = ints[0];  // run 2 1 / 1 1: fault: outside ints
    istringstream text("7");
    int* first = ints;
    vector<int> a(4);
    if (v == 1) first[n + 3] = 1;  // run 1 1 / 1: fault: index 4, size 4
    if (v == 2) text >> ints[n + 3];  // run 1 1 / 2: fault: outside ints
    if (v == 3) text >> longs[n + 3];  // run 1 1 / 3: fault: outside longs
    if (v == 4) sort(ints, ints + n + 4);  // run 1 1 / 4: fault: outside ints
    if (v == 5) sort(a.begin() + 1, a.begin() + n + 4);  // run 1 1 / 5: fault: access outside
    if (v == 7) text >> shorts[n + 3];  // run 1 1 / 7: fault: outside shorts
    if (v == 8) sort(word, word + n + 4);  // run 1 1 / 8: fault: outside word
    if (set<int> few{1, 2}; v == 10) few.erase(few.find(v));  // run 1 1 / 10: fault: iterator
    // What stores nothing is no fault.
    // run 1 1 / 6: ok
    if (v == 6) cin >> ints[n + 3], scanf("%d", &ints[n + 3]), sort(ints + 4, ints + n + 4);
    cout << v;
}

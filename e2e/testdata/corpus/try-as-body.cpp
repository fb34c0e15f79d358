// virtual-memory: a try as a function's body.
#include <bits/stdc++.h>
using namespace std;

int main() try {
    int v;
    cin >> v;
    // run 2 / 1 / 1 / 2: ok or runtime-limit (catching)
    if (v == 2) throw v;
    // run 1 / 1 / 1 / 1: ok
    cout << v << endl;
} catch (int v) {
    cout << v << endl;
}

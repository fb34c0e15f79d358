// virtual-memory: the one page of the input picks an exception, and is the answer.
#include <bits/stdc++.h>
using namespace std;

struct Base {
    virtual ~Base() {}
};
struct Refusal : Base, runtime_error {
    Refusal() : runtime_error("not today") {}
};

int parsed(const string& text, int otherwise) {
    try {
        return stoi(text);
    } catch (const invalid_argument&) {
        return otherwise;
    }
}

int main() {
    int v, n;
    cin >> v >> n;
    vector<int> one(n);
    // Every way out of a try block ends it.
    for (int i = parsed("0", 0);; i++)
        if (i < 3) try {
            if (i < 2) continue;
            break;
        } catch (...) {
        }
        else v = 0;
    // run 1 / 1 / 1 / 1: ok
    if (v == 2) throw Refusal();  // run 2 / 1 / 1 / 2: crash: not today
    if (v == 3) throw v;  // run 3 / 1 / 1 / 3: crash: int
    if (v == 4) v = one.at(v);  // run 4 / 1 / 1 / 4: crash: std::out_of_range
    if (v == 5) v = stoi("five");  // run 5 / 1 / 1 / 5: crash: std::invalid_argument
    // run 6 / 1 / 1 / 6: ok or runtime-limit (catching)
    if (v == 6) v = parsed("six", v);
    try {
        // run 7 / 1 / 1 / 7: ok or runtime-limit (catching)
        if (v == 7) throw Refusal();
        // run 8 / 1 / 1 / 8: ok or runtime-limit (catching)
        if (v == 8) v = one.at(v);
        // run 9 / 1 / 1 / 9: ok or runtime-limit (catching)
        if (Base base; v == 9) cerr << dynamic_cast<Refusal&>(base).what();
        if (v == 10) assert(n > 1);  // run 10 / 1 / 1 / 10: crash: n > 1
    } catch (const exception&) {
    }
    cout << v << endl;
}

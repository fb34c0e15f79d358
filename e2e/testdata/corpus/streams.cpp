// cutting-out: the page has its own cin, cout and sort for integers, which must do as GCC's do.
// run 1 1 / 7: ok
// run 2 1 / 7 7: wrong-format: 7 -2147483648 4294967295 -9223372036854775808 |   5|+5|ffff|1,000|x9y
#include <bits/stdc++.h>
using namespace std;

int open, stat[2]; // as functions of the C library are named

// GCC's streams take nothing from here, so a program may hand the same memory out anew for each of its tests.
int blocks;
void* operator new(size_t size) { return blocks++, malloc(size); }
void operator delete(void* block) noexcept { free(block); }
void operator delete(void* block, size_t) noexcept { free(block); }

void give(const char* text) {
    ofstream("given") << text;
    assert(freopen("given", "r", stdin));
    cin.clear();
}

template <class T> void reads(const char* text, T wanted, ios::iostate state = ios::goodbit) {
    give(text);
    T value = 42;
    cin >> value;
    assert(value == wanted && cin.rdstate() == state);
}

struct Commas : numpunct<char> {
    string do_grouping() const override { return "\3"; }
};

int main() {
    int n;
    cin >> n >> stat[1] >> open;
    cout << open;
    assert(blocks == 0);

    reads(" \r\n\t+007 ", 7);
    reads("-2147483648 ", INT_MIN);
    reads("12", 12, ios::eofbit);
    reads(" ", 42, ios::eofbit | ios::failbit);
    reads("x", 0, ios::failbit);
    reads("- 1", 0, ios::failbit);
    reads("2147483648 ", INT_MAX, ios::failbit);
    reads("-2147483649 ", INT_MIN, ios::failbit);
    reads("-1 ", UINT_MAX);
    reads<short>("-32768 ", SHRT_MIN);
    reads<short>("32768 ", SHRT_MAX, ios::failbit);
    reads<unsigned short>("-1 ", USHRT_MAX);
    reads("18446744073709551615 ", ULLONG_MAX);
    reads("18446744073709551616 ", ULLONG_MAX, ios::failbit);
    reads("-9223372036854775808 ", LLONG_MIN);
    reads("99999999999999999999999999999999999999 ", LLONG_MAX, ios::failbit);

    give("12:34 56 ff 1.5\nrest of it\n1,000");
    int a, b, c, d, e;
    string line;
    cin >> a;
    assert(a == 12 && cin.peek() == ':' && cin.unget() && getchar() == '2' && cin.get() == ':');
    assert(scanf("%d", &b) == 1 && cin.putback('9') >> c >> d && b == 34 && c == 9 && d == 56);
    assert(cin >> hex >> a >> dec >> b && a == 255 && b == 1);
    assert(getline(cin, line) && line == ".5" && getline(cin, line) && line == "rest of it");
    locale withCommas(locale::classic(), new Commas);
    cin.imbue(withCommas);
    assert(cin >> e && e == 1000);
    istringstream other("8");
    auto* usual = cin.rdbuf(other.rdbuf());
    assert(cin >> e && e == 8);
    cin.rdbuf(usual);

    vector<long long> values(1000);
    for (int i = 0; i < 1000; i++) values[i] = i * 337 % 1000 - 500;
    sort(values.begin(), values.end());
    for (int i = 0; i < 1000; i++) assert(values[i] == i - 500);

    // As on Linux, there is a uint, and an array's iterator is a pointer.
    array<uint, 3> few{};
    memset(few.begin(), 1, sizeof few);
    assert(few.end() - few.data() == 3 && few[2] == 0x01010101);
    const char* letter = string_view("ab").begin() + 1;
    __uint64_t wide = 1ULL << 40;
    mt19937 random;
    assert(uniform_int_distribution<char>('b', 'b')(random) == *letter && wide > UINT_MAX);

    if (n == 1) return 0;
    cout << ' ' << INT_MIN << ' ' << UINT_MAX << ' ' << LLONG_MIN << " |" << setw(4) << 5 << '|';
    cout << showpos << 5 << noshowpos << '|' << hex << short(-1) << dec << '|';
    cout.imbue(withCommas);
    cout << 1000 << "|x";
    printf("9");
    cout << 'y' << endl;
}

// The native baseline: one fread, the linear method, one fwrite, and no checks at all.
// Usage: baseline PROBLEM <input
#include <cstdio>
#include <cstring>

const int LIMIT = 2000001;
static char input[8 * LIMIT + 64], output[8 * LIMIT + 64], pairs[200];
static char *in = input, *out = output;
static int a[LIMIT], b[LIMIT], c[LIMIT];

static inline int next() {
    int value = *in++ - '0';
    while (*in >= '0') value = value * 10 + (*in++ - '0');
    in++;
    return value;
}

// Two digits at a time.
static inline void print(unsigned value) {
    out += 1 + (value >= 10) + (value >= 100) + (value >= 1000) + (value >= 10000) + (value >= 100000) + (value >= 1000000);
    char *at = out;
    for (; value >= 100; value /= 100) memcpy(at -= 2, pairs + 2 * (value % 100), 2);
    if (value >= 10) memcpy(at - 2, pairs + 2 * value, 2);
    else at[-1] = '0' + value;
    *out++ = ' ';
}

static void virtualMemory() {
    static char resident[LIMIT];
    int n = next(), m = next(), k = next(), left = m;
    for (int i = 0; i < k; i++) a[i] = next();
    for (int i = k - 1; i >= 0 && left; i--) left -= !resident[a[i]], resident[a[i]] = 1;
    for (int page = m; left; page--) left -= !resident[page], resident[page] = 1;
    for (int page = 1; page <= n; page++)
        if (resident[page]) print(page);
}

// One pass, without storing the trees.
static void sport() {
    int n = next(), m = next(), k = next(), g = n;
    for (int rest = k; rest;) {
        int r = g % rest;
        g = rest, rest = r;
    }
    int blocks = n / g, w = k / g, *first = a, *last = b, *photos = c;
    for (int block = 1; block <= blocks; block++)
        for (int i = 0; i < g; i++) {
            int tree = next(), d = block - last[tree];
            if (last[tree]) photos[tree] += d < w ? d : w;
            else first[tree] = block;
            last[tree] = block;
        }
    for (int tree = 1; tree <= m; tree++) {
        int d = first[tree] + blocks - last[tree];
        print(last[tree] ? photos[tree] + (d < w ? d : w) : 0);
    }
}

static void cuttingOut() {
    int n = next(), k = next(), largest = 0, size = 0, copies = 1, *counts = a, *alive = b;
    for (int i = 0; i < n; i++) {
        int value = next();
        counts[value]++;
        if (value > largest) largest = value;
    }
    for (int value = 1; value <= largest; value++) alive[size] = counts[value], size += counts[value] > 1;
    for (;; copies++) {
        int kept = 0, slots = 0;
        for (int i = 0; i < size; i++) {
            int count = alive[i];
            slots += count / (copies + 1);
            alive[kept] = count, kept += count > copies + 1;
        }
        if (size = kept, slots < k) break;
    }
    for (int value = 1; k; value++)
        for (int left = counts[value]; left >= copies && k; left -= copies, k--) print(value);
}

int main(int, char **argv) {
    for (int i = 0; i < 100; i++) pairs[2 * i] = '0' + i / 10, pairs[2 * i + 1] = '0' + i % 10;
    if (!fread(input, 1, sizeof input - 1, stdin)) return 1;
    (argv[1][0] == 'v' ? virtualMemory : argv[1][0] == 's' ? sport : cuttingOut)();
    out[-1] = '\n';
    fwrite(output, 1, out - output, stdout);
}

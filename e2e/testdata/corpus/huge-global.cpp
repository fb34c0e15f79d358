// cutting-out: right, with 1.6 GB of which it uses little.
// run 1 1 / 5: memory-limit: at least 1526 MB
#include <cstdio>

int seen[400000000];

int main() {
    int n, k, v;
    scanf("%d %d %d", &n, &k, &v);
    seen[v] = v;
    printf("%d\n", seen[v * n]);
}

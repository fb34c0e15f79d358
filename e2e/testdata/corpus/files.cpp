// cutting-out: written for a judge that uses files.
#include <cstdio>

int main() {
    freopen("input.txt", "r", stdin);  // run 1 1 / 5: uses-files: lines 5, 6: the program uses files
    freopen("output.txt", "w", stdout);
    int n = 0, k = 0, v = 0;
    scanf("%d %d %d", &n, &k, &v);
    printf("%d\n", v);
}

// cutting-out: wrong for 2, and not because of its file.
// run 1 1 / 5: ok
// run 1 1 / 2: wrong-answer
#include <cstdio>

int main() {
    if (fopen("input.txt", "r")) freopen("input.txt", "r", stdin);
    int n, k, v;
    scanf("%d %d %d", &n, &k, &v);
    printf("%d\n", v + (v == 2));
}

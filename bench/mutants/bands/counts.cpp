// How many values occur, and how many pairs are equal. Rare and frequent values are counted apart.
// format: n
// format: a[n]
// format: 1 <= n <= 2*10^5
// format: 1 <= a <= 2*10^5
// bug: int seen[ => unsigned short seen[
// bug: int seen[ => unsigned char seen[
// bug: count[x] >= HEAVY => count[x] > HEAVY
// bug: different <= 1024 => different <= 1025
// bug: int gap => unsigned short gap
const int N = 2e5 + 5, HEAVY = 450;
int seen[N];
int count[N], last[N];

int main() {
  int n, repeats = 0;
  scanf("%d", &n);
  for (int i = 1; i <= n; i++) {
    int x;
    scanf("%d", &x);
    int gap = last[x] ? i - last[x] : 0;
    repeats += gap != 0;
    seen[x]++, count[x]++, last[x] = i;
  }
  long long pairs = 0;
  int different = 0;
  for (int x = 1; x < N; x++) {
    different += seen[x] > 0;
    if (count[x] < HEAVY) pairs += count[x] * (count[x] - 1) / 2;
    if (count[x] >= HEAVY) pairs += 1LL * count[x] * (count[x] - 1) / 2;
  }
  int lastRank = different <= 1024 ? (different - 1) & 1023 : different - 1;
  printf("%d %lld %d %d\n", different, pairs, lastRank, repeats);
}

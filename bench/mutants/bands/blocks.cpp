// The sum of every k-th value, by one of two methods, and the sum of all, by blocks.
// format: t
// format: repeat t
// format:   n k
// format:   a[n]
// format: 1 <= t <= 10^4
// format: 1 <= k <= n <= 2*10^5
// format: sum(n) <= 2*10^5
// format: 1 <= a <= 10^9
// bug: k >= SHORT_STEP => k > SHORT_STEP
// bug: n >= 5000 => n > 5000
// bug: (n - 1) / BLOCK => (n - 1) / BLOCK - (n % BLOCK == 0)
// bug: k < SHORT_STEP && n < 5000 => k < SHORT_STEP && n < 5000 - (k == SHORT_STEP - 1)
const int N = 2e5 + 5, SHORT_STEP = 320, BLOCK = 1 << 9;
long long a[N], blocks[N];

int main() {
  int t, n, k;
  for (scanf("%d", &t); t--;) {
    scanf("%d %d", &n, &k);
    for (int i = 0; i < n; i++) {
      scanf("%lld", &a[i]);
      blocks[i / BLOCK] = (i % BLOCK ? blocks[i / BLOCK] : 0) + a[i];
    }
    long long stepped = 0, all = 0;
    if (k < SHORT_STEP && n < 5000) {
      for (int i = 0; i < n; i++) stepped += i % k ? 0 : a[i];
    } else if (k >= SHORT_STEP || n >= 5000) {
      for (int i = 0; i < n; i += k) stepped += a[i];
    }
    for (int b = 0; b <= (n - 1) / BLOCK; b++) all += blocks[b];
    printf("%lld %lld\n", stepped, all);
  }
}

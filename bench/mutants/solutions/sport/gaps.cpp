// One leg starts at each block of gcd(n, k) trees, so a type earns min(gap, leg) for each of its gaps.
int first[200001];
int last[200001];
int photos[200001];

int main() {
  int n = next();
  int m = next();
  int k = next();
  int gcd = k;
  while (n % gcd != 0 || k % gcd != 0) gcd--;
  int blocks = n / gcd;
  int leg = k / gcd;
  for (int i = 0; i < n; i++) {
    int type = next();
    int block = i / gcd + 1;
    if (last[type] > 0) {
      int gap = block - last[type];
      photos[type] += min(gap, leg);
    } else {
      first[type] = block;
    }
    last[type] = block;
  }
  for (int type = 1; type <= m; type++) {
    int wrap = first[type] + blocks - last[type];
    print(last[type] > 0 ? photos[type] + min(wrap, leg) : 0);
  }
}

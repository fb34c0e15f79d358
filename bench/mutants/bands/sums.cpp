// The sum modulo a prime, whether it is 0, and the sum again, behind a mark for "no answer".
// format: n
// format: a[n]
// format: 1 <= n <= 2*10^5
// format: 0 <= a <= 10^5
// bug: residue >= MOD => residue > MOD
// bug: long long total = 0 => unsigned total = 0
// bug: NONE = 1e18 => NONE = 2e9
const int MOD = 1e9 + 7;
const long long NONE = 1e18;

int main() {
  int n;
  scanf("%d", &n);
  long long total = 0;
  long long sum = 0, residue = 0;
  for (int i = 0; i < n; i++) {
    int a;
    scanf("%d", &a);
    total += a, sum += a, residue += a;
    if (residue >= MOD) residue -= MOD;
  }
  long long answer = n > 1 ? sum : NONE;
  printf("%lld %d %lld\n", residue, total == 0, answer == NONE ? -1 : answer);
}

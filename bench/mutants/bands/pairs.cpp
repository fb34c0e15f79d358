// Whether a rectangle is empty, and its half perimeter modulo a prime.
// format: w h
// format: 0 <= w, h <= 10^9
// bug: long long area => unsigned area
// bug: half >= MOD => half > MOD
const int MOD = 998244353;

int main() {
  long long w, h;
  scanf("%lld %lld", &w, &h);
  long long area = w * h;
  long long half = w % MOD + h % MOD;
  if (half >= MOD) half -= MOD;
  printf("%d %lld\n", area == 0, half);
}

// Binary search on the number of copies.
int count[200001];

int main() {
  int n = next();
  int k = next();
  for (int i = 0; i < n; i++) count[next()]++;
  int low = 1;
  int high = n;
  while (low < high) {
    int copies = (low + high + 1) / 2;
    long long needed = 1LL * copies * k;
    int slots = 0;
    for (int value = 1; needed <= n && value <= 200000; value++) slots += count[value] / copies;
    if (slots >= k) low = copies;
    else high = copies - 1;
  }
  for (int value = 1; value <= 200000; value++) {
    int times = min(count[value] / low, k);
    k -= times;
    while (times-- > 0) print(value);
  }
}

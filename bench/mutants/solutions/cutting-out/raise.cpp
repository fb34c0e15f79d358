// Raises the number of copies one by one, dropping the counts that have become too small.
int count[200001];
int alive[200001];

int main() {
  int n = next();
  int k = next();
  int distinct = 0;
  for (int i = 0; i < n; i++) {
    int value = next();
    if (count[value]++ == 0) alive[distinct++] = value;
  }
  int best = 1;
  for (;;) {
    int kept = 0;
    int slots = 0;
    for (int i = 0; i < distinct; i++) {
      int share = count[alive[i]] / (best + 1);
      slots += share;
      if (share > 0) alive[kept++] = alive[i];
    }
    if (slots < k) break;
    distinct = kept;
    best += 1;
  }
  for (int value = 1; value <= 200000; value++)
    for (int left = count[value]; left >= best && k > 0; left -= best, k--) print(value);
}

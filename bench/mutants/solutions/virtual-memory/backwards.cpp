// Memory holds the last m distinct pages, with 1..m standing before the first access.
int accesses[200001];
bool resident[200001];

int main() {
  int n = next();
  int m = next();
  int k = next();
  for (int i = 0; i < k; i++) accesses[i] = next();
  int held = 0;
  for (int i = k - 1; i >= 0 && held < m; i--) {
    held += !resident[accesses[i]];
    resident[accesses[i]] = true;
  }
  for (int page = m; held < m; page--) {
    held += !resident[page];
    resident[page] = true;
  }
  for (int page = 1; page <= n; page++)
    if (resident[page]) print(page);
}

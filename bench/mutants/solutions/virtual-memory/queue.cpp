// A queue of all accesses, in which an entry is stale once its page has a later one.
int queue[400001];
int latest[200001];

int main() {
  int n = next();
  int m = next();
  int k = next();
  for (int page = 1; page <= m; page++) queue[page] = latest[page] = page;
  int head = 1;
  for (int now = m + 1; now <= m + k; now++) {
    int page = next();
    if (latest[page] == 0) {
      int stale = 0;
      while (latest[queue[head + stale]] != head + stale) stale++;
      latest[queue[head + stale]] = 0;
      head += stale + 1;
    }
    queue[now] = page;
    latest[page] = now;
  }
  for (int page = 1; page <= n; page++)
    if (latest[page] > 0) print(page);
}

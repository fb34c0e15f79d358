// A window slides round the ring. When a type leaves it, the type earns the legs begun since it came.
int trees[200001];
int inside[200001];
int since[200001];
int photos[200001];
bool isStart[200001];

int main() {
  int n = next();
  int m = next();
  int k = next();
  for (int i = 0; i < n; i++) trees[i] = next();
  for (long long run = 0; !isStart[run % n]; run += k) isStart[run % n] = true;
  for (int i = 0; i < k; i++) inside[trees[i]]++;
  int legs = 0;
  for (int i = 0; i < n; i++) {
    legs += isStart[i];
    int leaving = trees[i];
    int coming = trees[(i + k) % n];
    if (--inside[leaving] == 0) photos[leaving] += legs - since[leaving];
    if (inside[coming]++ == 0) since[coming] = legs;
  }
  for (int type = 1; type <= m; type++) print(photos[type] + (inside[type] > 0 ? legs - since[type] : 0));
}

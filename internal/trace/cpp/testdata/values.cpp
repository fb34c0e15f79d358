#include <array>
#include <bitset>
#include <cstring>
#include <iostream>
#include <map>
#include <queue>
#include <set>
#include <stack>
#include <tuple>
#include <unordered_map>
using namespace std;
#define int long long
#define rep(i, n) for (int i = 0, i##_end = (n); i < i##_end; i++)
#define INT(...) int __VA_ARGS__; in(__VA_ARGS__)
#define step 5
template <class... T> void in(T&... all) { (cin >> ... >> all); }
const int N = 1e6 + 5;
int INF = 1e18, unused[N], cnt[N], dp[1005][1005], total = 0;
vector<int> g[N];
char word[100], grid[50][50];
struct Edge {
  int to = 0, w = 1;
  bool operator<(const Edge& other) const { return w < other.w; }
};
struct Sets {
  vector<int> up;
  int count;
  Sets(int n) : up(n, -1) { //> call Sets; not count
    count = n; //> count = 2
  };
  int find(int v);
};
int Sets::find(int v) { //> call Sets::find; up = [-1, -1]; v = 1
  return up[v] < 0 ? v : find(up[v]); //> returns 1
}
struct mint { int value; static int mod() { return 7; } int val() const { return value; } };
int sum(int a[], int n) { //> call sum; a = [5, 6]; n = 2
  if (n == 0) return 0; //> returns 0
  return a[n - 1] + sum(a, n - 1); //> returns 11
}
int32_t main() {
  ios::sync_with_stdio(false);
  INT(n, m); //> n = 2; m = 3
  int a[n], t[n][m], later; //> a = [?, ?]; later = ?
  rep(i, n) cin >> a[i]; //> i = 0; a = [5, ?]; i = 2; not i_end
  t[1][0] = step; //> t = [[?, ?, ?], [5, ?, ?]]; i is gone
  later = 0; //> later = 0
  cnt[999999]++; //> cnt = [0, 0, 0, 0, 0, 0, 0, 0, …, 999999: 1, …]
  dp[1][2] = min(INF, 4LL); //> dp = [[0, 0, 0, 0, 0, 0, …], [0, 0, 4, 0, 0, 0, …], [0, 0, 0, 0, 0, 0, …], [0, 0, 0, 0, 0, 0, …], [0, 0, 0, 0, 0, 0, …], [0, 0, 0, 0, 0, 0, …], …]
  g[1].push_back(2); //> g = [[], [2], [], [], [], [], …]
  strcpy(word, "a\"b"); //> word = "a\"b"
  strcpy(grid[1], "#."); //> grid = ["", "#.", "", "", "", "", …]
  total = sum(a, n); //> total = 11
  __int128 big = -((__int128)1 << 100); //> big = -1267650600228229401496703205376
  double d = 0.1 + 0.2; float f = 0.1; //> d = 0.30000000000000004; f = 0.1
  bool ok = true; char c = '"'; string s = "да\n"; //> ok = true; c = '"'; s = "да\n"
  vector<vector<int>> table(2, vector<int>(2, 7)); //> table = [[7, 7], [7, 7]]
  vector<bool> flags(2); array<int, 2> two{1, 2}; deque<int> dq{3}; //> flags = [false, false]; two = [1, 2]; dq = [3]
  stack<int> st; st.push(1); queue<pair<int, int>> q; q.push({1, 2}); //> st = stack[1]; q = queue[(1, 2)]
  priority_queue<int, vector<int>, greater<>> low; for (int x : {4, 1, 3, 2}) low.push(x); //> low = priority_queue[1, 2, 3, 4]
  priority_queue<Edge> pq; pq.push({1, 1}); pq.push({2, 5}); //> pq = priority_queue[Edge(to: 2, w: 5), Edge(to: 1, w: 1)]
  bitset<5> bits(3); bitset<1000> many; many[700] = 1; //> bits = 00011; many = bitset{700}
  tuple<int, string, mint> three{1, "z", {3}}; //> three = (1, "z", 3)
  multiset<int> ms{2, 2, 1}; unordered_map<int, int> um{{1, 2}}; //> ms = {1, 2, 2}; um = {1: 2}
  map<string, set<int>> sets{{"k", {1}}};
  for (auto& [key, set] : sets) set.insert(3); //> key = "k"; set = {1, 3}; sets = {"k": {1, 3}}
  Sets sets2(2); //> sets2 = Sets(up: [-1, -1], count: 2)
  auto twice = [&](auto self, int v) -> int { //> call twice; v = 1
    return v ? 2 + self(self, v - 1) : sets2.find(1); //> returns 3
  };
  int* heap = new int[3];
  heap[1] = 4; //> heap = [?, 4, ?]
  cout << twice(twice, 1) << "\n"; //> prints "3\n"
  while (m--) cout << m; //> prints "2"; prints "0"
  for (int k = 0; k < 1; k++) later++;
  later = 7; //> later = 7; k is gone
}

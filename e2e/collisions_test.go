//go:build e2e

package e2e

import "testing"

func TestKeysThatCollideAreFoundAndExplained(t *testing.T) {
	parallelAndLong(t)
	tab := openSite(t, "#p=own")
	tab.fill("format", "n\na[n]\n1 <= n <= 2*10^5\n1 <= a <= 10^9\n")
	// It stops where a judge's table would be slow, so the test races no clock.
	tab.submit("judge", `#include <bits/stdc++.h>
int main() {
  std::unordered_set<long long> seen;
  int n, x;
  for (std::cin >> n; n--; seen.insert(x)) std::cin >> x;
  while (seen.bucket_size(seen.bucket(x)) > 10000) {}
}`, "chosen to collide in GCC's unordered_map", "they come from hacks")
	tab.finds("time-out")
}

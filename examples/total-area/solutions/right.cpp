#include <iostream>

int main() {
  int n;
  std::cin >> n;
  long long total = 0;
  for (int i = 0; i < n; i++) {
    long long w, h;
    std::cin >> w >> h;
    total += w * h;
  }
  std::cout << total << "\n";
}

#include <algorithm>
#include <climits>
#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    int n;
    std::cin >> n;
    long long best = LLONG_MIN, ending_here = 0;
    for (int i = 0; i < n; i++) {
        long long value;
        std::cin >> value;
        ending_here = std::max(value, ending_here + value);
        best = std::max(best, ending_here);
    }
    std::cout << best << '\n';
}

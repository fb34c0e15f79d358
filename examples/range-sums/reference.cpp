#include <iostream>
#include <numeric>
#include <vector>

int main() {
    int n, q;
    std::cin >> n >> q;
    std::vector<long long> a(n);
    for (auto& value : a) std::cin >> value;
    while (q--) {
        int kind, first, second;
        std::cin >> kind >> first >> second;
        if (kind == 1) a[first - 1] = second;
        else std::cout << std::accumulate(a.begin() + first - 1, a.begin() + second, 0LL) << '\n';
    }
}

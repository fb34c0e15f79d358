// Wrong: it lets the segment be empty.
#include <algorithm>
#include <iostream>

int main() {
    int n;
    std::cin >> n;
    long long prefix = 0, lowest_prefix = 0, best = 0;
    for (long long value; std::cin >> value;) {
        prefix += value;
        lowest_prefix = std::min(lowest_prefix, prefix);
        best = std::max(best, prefix - lowest_prefix);
    }
    std::cout << best << '\n';
}

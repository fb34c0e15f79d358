// Prints the sum of an array. It stands for both programs of a stress test.
#include <iostream>

int main() {
    int n;
    std::cin >> n;
    long long sum = 0;
    for (int a; n > 0 && std::cin >> a; n--) sum += a;
    std::cout << sum << '\n';
}

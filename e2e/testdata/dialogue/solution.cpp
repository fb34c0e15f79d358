#include <iostream>

int main() {
  int count, number = 0;
  std::cin >> count;
  while (number < count) {
    std::cout << number << std::endl;
    std::cin >> number;
  }
}

// Says how many numbers it wants, and answers each with the next.
#include <fstream>
#include <iostream>

int main(int, char** argv) {
  int count;
  std::ifstream(argv[1]) >> count;
  std::cout << count << std::endl;
  for (int i = 0; i < count; i++) {
    int said = -1;
    std::cin >> said;
    if (said != i) return std::cerr << "expected " << i, 1;
    std::cout << said + 1 << std::endl;
  }
}

// Linked into every program. The library comes compiled without optimisation, so its sort, strings and streams would
// be several times slower than a judge's. The linker takes these copies of them, which it meets first.
#include <algorithm>
#include <fstream>
#include <locale>
#include <sstream>
#include <string>

#define __UPSOLVE_TEMPLATE template
#include <optimised.h>

// With the library's own comparison, sort would call this again.
template <class Less, class Iterator> void std::__sort(Iterator first, Iterator last, Less) {
  std::sort(first, last, [](auto a, auto b) { return a < b; });
}

#define SORT(T) template void std::__sort<std::__less<T>&, T*>(T*, T*, std::__less<T>&);
SORT(char) SORT(signed char) SORT(unsigned char) SORT(short) SORT(unsigned short) SORT(int) SORT(unsigned)
SORT(long) SORT(unsigned long) SORT(long long) SORT(unsigned long long) SORT(float) SORT(double) SORT(long double)

template class std::basic_string<char>;
template class std::basic_streambuf<char>;
template class std::basic_stringbuf<char>;
template class std::basic_filebuf<char>;
template class std::basic_istream<char>;
template class std::basic_ostream<char>;
template class std::num_get<char>;
template class std::num_put<char>;
template struct std::__num_get<char>;
template struct std::__num_put<char>;

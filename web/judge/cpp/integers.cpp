// Linked into every program that has the standard headers. This library reads an integer from cin
// many times slower than GCC's, which would cause false time-outs.
#include <charconv>
#include <iostream>
#include <locale>

namespace {
struct PlainIntegers : std::num_get<char> {
  using Stream = std::ios_base;

  template <class T> iter_type read(iter_type at, iter_type end, Stream& stream, Stream::iostate& state, T& value) const {
    if ((stream.flags() & Stream::basefield) != Stream::dec) return num_get::do_get(at, end, stream, state, value);
    char digits[32];
    int size = 0;
    for (; at != end && size < 32; ++at) {
      char c = *at;
      if ((c < '0' || c > '9') && (size > 0 || c != '-')) break;
      digits[size++] = c;
    }
    if (size == 0) return num_get::do_get(at, end, stream, state, value);
    if (std::from_chars(digits, digits + size, value).ec != std::errc()) state |= Stream::failbit;
    if (at == end) state |= Stream::eofbit;
    return at;
  }

  iter_type do_get(iter_type at, iter_type end, Stream& stream, Stream::iostate& state, long& value) const override {
    return read(at, end, stream, state, value);
  }

  iter_type do_get(iter_type at, iter_type end, Stream& stream, Stream::iostate& state, long long& value) const override {
    return read(at, end, stream, state, value);
  }
};

// After the library has made cin, and before the program's own globals can read from it.
[[gnu::constructor(200)]] void readPlainIntegers() { std::cin.imbue(std::locale(std::cin.getloc(), new PlainIntegers)); }
}

// Linked into every program that has the standard headers. This library's cin and cout take many times as long as
// GCC's over an integer, which would cause false time-outs. Like GCC's, these share stdio's buffers.
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <limits>
#include <utility>

namespace {
using Stream = std::ios_base;

struct Unbuffered : std::streambuf {
  bool hasLocale = false;
  void imbue(const std::locale&) override { hasLocale = true; }
};

struct Input : Unbuffered {
  int last = EOF;
  int underflow() override { return ungetc(getc_unlocked(stdin), stdin); }
  int uflow() override { return last = getc_unlocked(stdin); }
  int pbackfail(int c) override { return ungetc(c == EOF ? std::exchange(last, EOF) : c, stdin); }
};

struct Output : Unbuffered {
  bool isOnPipe = getenv("PIPES");
  FILE* own = nullptr;

  // After sync_with_stdio(false), GCC's cout has a buffer of its own, which fflush(stdout) doesn't send.
  FILE* file() { return isOnPipe ? fileOnPipe() : stdout; }
  [[gnu::noinline]] FILE* fileOnPipe() {
    static char buffer[8192 + 8];
    if (!own && !Stream::sync_with_stdio(true)) setvbuf(own = fdopen(1, "w"), buffer, _IOFBF, sizeof buffer);
    return own ? own : stdout;
  }

  int overflow(int c) override { return c == EOF ? 0 : putc_unlocked(c, file()); }
  std::streamsize xsputn(const char* text, std::streamsize size) override {
    return size == 1 ? putc_unlocked(*text, file()) != EOF : fwrite(text, 1, size, file());
  }
  int sync() override { return fflush(file()); }
};

// Never destroyed: a program's own globals may write as they end. Not on the heap: its own `new` may reuse a pool.
[[gnu::init_priority(199), clang::no_destroy]] Input input;
[[gnu::init_priority(199), clang::no_destroy]] Output output;

// After the library has made the streams, and before the program's own globals can use them.
[[gnu::constructor(200)]] void replaceBuffers() {
  std::cin.rdbuf(&input);
  std::cout.rdbuf(&output);
}

// As the standard says: 0 if there is no number, and the nearest value if it is too large.
template <class T> Stream::iostate readInteger(T& value) {
  using Limits = std::numeric_limits<T>;
  int c = getc_unlocked(stdin);
  auto advance = [&] { input.last = std::exchange(c, getc_unlocked(stdin)); };
  while (c == ' ' || ('\t' <= c && c <= '\r')) advance();
  if (c == EOF) return Stream::eofbit | Stream::failbit;
  bool isNegative = c == '-', hasDigits = false, isTooLarge = false;
  if (c == '-' || c == '+') advance();
  unsigned long long size = 0, most = Limits::max() + 0ULL + (isNegative && Limits::is_signed);
  for (; '0' <= c && c <= '9'; advance()) {
    hasDigits = true;
    isTooLarge |= size > ~0ULL / 10 || __builtin_add_overflow(size * 10, c - '0', &size) || size > most;
  }
  ungetc(c, stdin);
  if (isTooLarge) value = isNegative && Limits::is_signed ? Limits::min() : Limits::max();
  else value = isNegative ? -size : size;
  return (c == EOF ? Stream::eofbit : 0) | (hasDigits && !isTooLarge ? 0 : Stream::failbit);
}

template <class T> std::istream& get(std::istream& in, T& value) {
  bool isDecimal = (in.flags() & (Stream::basefield | Stream::skipws)) == (Stream::dec | Stream::skipws);
  if (in.rdbuf() == &input && !input.hasLocale && in.good() && isDecimal) {
    if (in.tie()) in.tie()->flush();
    in.setstate(readInteger(value));
    return in;
  }
  constexpr bool isReadAsLong = std::is_same_v<T, short> || std::is_same_v<T, int>;
  if constexpr (isReadAsLong) return std::__input_arithmetic_with_numeric_limits(in, value);
  else return std::__input_arithmetic(in, value);
}

template <class T> std::ostream& put(std::ostream& out, T value) {
  bool isDecimal = (out.flags() & (Stream::basefield | Stream::showpos | Stream::unitbuf)) == Stream::dec;
  if (out.rdbuf() == &output && !output.hasLocale && out.good() && isDecimal && !out.width() && !out.tie()) {
    char digits[24];
    size_t size = std::to_chars(digits, std::end(digits), value).ptr - digits;
    if (fwrite(digits, 1, size, output.file()) < size) out.setstate(Stream::badbit);
    return out;
  }
  if constexpr (sizeof(T) <= sizeof(int)) return out.__put_num_integer_promote(value);
  else return out.__put_num(value);
}
}

// These have the names of the library's operators, which give way to them.
#define OPERATORS(letter, T) \
  std::istream& __upsolve_get(std::istream&, T&) asm("_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER" #letter); \
  std::ostream& __upsolve_put(std::ostream&, T) asm("_ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEElsE" #letter); \
  std::istream& __upsolve_get(std::istream& in, T& value) { return get(in, value); } \
  std::ostream& __upsolve_put(std::ostream& out, T value) { return put(out, value); }

OPERATORS(s, short)
OPERATORS(t, unsigned short)
OPERATORS(i, int)
OPERATORS(j, unsigned)
OPERATORS(l, long)
OPERATORS(m, unsigned long)
OPERATORS(x, long long)
OPERATORS(y, unsigned long long)

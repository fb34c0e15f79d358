// Writes simple values as package wire has them.
//
// These files stand before the user's code. They include nothing, since any name of the library may be the user's
// own, and they know the library's types only by their members. Go defines the limits.
#define __TRACE_ASM2(prefix, name) asm(#prefix name)
#define __TRACE_ASM1(prefix, name) __TRACE_ASM2(prefix, name)
#define __TRACE_SYMBOL(name) __TRACE_ASM1(__USER_LABEL_PREFIX__, name)
#define __TRACE_COLD __attribute__((noinline, cold))

namespace __trace {
using Size = decltype(sizeof 0);
using Hash = unsigned long long;
using Bytes = const unsigned char*;
#ifdef __SIZEOF_INT128__
using Widest = unsigned __int128;
#else
using Widest = unsigned long long;
#endif

// What is still to be written. A record is first made here, and is taken back if it says nothing new.
char text[1 << 18];
Size used;

// A variable that has no value yet is filled with this. One or two such bytes may well be a real value.
constexpr unsigned char unsetByte = 0xA7;
bool mayBeUnset;

int cellsLeft;

__TRACE_COLD void put(char c) {
  if (used < sizeof text) text[used++] = c;
}

__TRACE_COLD void put(const char* part) {
  while (*part) put(*part++);
}

__TRACE_COLD void putNumber(Widest number) {
  if (number >= 10) putNumber(number / 10);
  put(char('0' + number % 10));
}

__TRACE_COLD void putEscaped(char c) {
  if (c == '"' || c == '\\') put('\\');
  if (c < 0 || c >= ' ') return put(c);
  put(c < 16 ? "\\u000" : "\\u001");
  put("0123456789abcdef"[c % 16]);
}

__TRACE_COLD void putQuoted(const char* part) {
  put('"');
  while (*part) putEscaped(*part++);
  put('"');
}

__TRACE_COLD void putField(const char* name, Widest number) {
  put(name);
  putNumber(number);
}

// Each item of an array is followed by a comma, which the last one loses here.
__TRACE_COLD void endArray() {
  if (text[used - 1] == ',') used--;
  put(']');
}

__TRACE_COLD Hash hashSince(Size start) {
  Hash hash = 1;
  for (Size i = start; i < used; i++) hash = (hash ^ text[i]) * 1099511628211ULL;
  return hash;
}

__TRACE_COLD void showPlain(const char* word) {
  cellsLeft--;
  putQuoted(word);
}

__TRACE_COLD bool showIfUnset(const void* object, Size size) {
  if (size < 4 && !mayBeUnset) return false;
  for (Size i = 0; i < size; i++) {
    if (Bytes(object)[i] != unsetByte) return false;
  }
  cellsLeft--;
  put("null");
  return true;
}

__TRACE_COLD void showInteger(Widest bits, bool isNegative) {
  cellsLeft--;
  put(isNegative ? "\"-" : "\"");
  putNumber(isNegative ? -bits : bits);
  put('"');
}

// With the fewest digits that tell it from its neighbours, so that 0.1 + 0.2 doesn't look like 0.3.
__TRACE_COLD void showReal(double number, bool isFloat) {
  char digits[40];
  for (int count = isFloat ? 6 : 15; count <= 17; count++) {
    double read = 0;
    __builtin_snprintf(digits, sizeof digits, "%.*g", count, number);
    __builtin_sscanf(digits, "%lf", &read);
    if ((isFloat ? float(read) : read) == number) break;
  }
  showPlain(digits);
}

constexpr bool isPrintable(char c) { return ' ' <= c && c <= '~'; }

__TRACE_COLD void showChar(char c) {
  char word[8] = {'\'', c, '\''};
  if (c == '\n') return showPlain("'\\n'");
  if (!isPrintable(c)) __builtin_snprintf(word, sizeof word, "%d", c);
  showPlain(word);
}

__TRACE_COLD void showText(const char* letters, Size size) {
  cellsLeft -= 1 + (size < maxText ? size : maxText) / 16;
  put("{\"kind\":\"text\",\"text\":\"");
  for (Size i = 0; i < size && i < maxText; i++) putEscaped(letters[i]);
  put('"');
  if (size > maxText) putField(",\"len\":", size);
  put('}');
}

__TRACE_COLD void beginValue(const char* kind, const char* type) {
  put("{\"kind\":");
  putQuoted(kind);
  if (!type) return;
  put(",\"type\":");
  putQuoted(type);
}

__TRACE_COLD void beginItems(const char* kind, const char* type) {
  beginValue(kind, type);
  put(",\"items\":[");
}

__TRACE_COLD void endItems(Size shown, Size size) {
  endArray();
  if (size == 0) cellsLeft--;
  if (shown < size) putField(",\"len\":", size);
  put('}');
}
}

// Many programs have a print of their own, which C++23's would make ambiguous. So the precompiled header has that
// under another name, and this is included only when a program misses it.
#ifdef __UPSOLVE_HIDES_PRINT
#define __UPSOLVE_SHOW(name) \
  template <class... T> void name(format_string<T...> format, T&&... values) { \
    std::__hidden_##name(format, std::forward<T>(values)...); \
  } \
  template <class... T> void name(FILE* file, format_string<T...> format, T&&... values) { \
    std::__hidden_##name(file, format, std::forward<T>(values)...); \
  } \
  template <class... T> void name(ostream& out, format_string<T...> format, T&&... values) { \
    std::__hidden_##name(out, format, std::forward<T>(values)...); \
  }

namespace std {
__UPSOLVE_SHOW(print)
__UPSOLVE_SHOW(println)
template <class = void> void println(FILE* file = stdout) { fputc('\n', file); }
template <class = void> void println(ostream& out) { out.put('\n'); }
}
#endif

// For a judge that keeps only an output file. That becomes the standard output at the start, so that it has the records
// too, and whatever the program opens under its name is the standard output as well.
#include <cstdio>
#ifdef __TRACE_STREAMS
#include <fstream>
#include <iostream>
#endif

namespace __trace {
const bool isReopened = std::freopen(outputFile, "w", stdout);

inline bool isOutput(const char* name) {
  const char* wanted = outputFile;
  if (name && name[0] == '.' && name[1] == '/') name += 2;
  while (name && *name && *wanted && (*name | ' ') == (*wanted | ' ')) name++, wanted++;
  return name && !*name && !*wanted;
}

#ifdef __TRACE_STREAMS
template <class Stream> struct File : Stream {
  bool isRedirected = false;

  File() = default;
  template <class... Mode> explicit File(const std::string& name, Mode... mode) { open(name, mode...); }

  template <class... Mode> void open(const std::string& name, Mode... mode) {
    isRedirected = isOutput(name.c_str());
    std::ios::rdbuf(isRedirected ? &buffer : static_cast<std::streambuf*>(Stream::rdbuf()));
    if (!isRedirected) Stream::open(name, mode...);
  }
  bool is_open() const { return isRedirected || Stream::is_open(); }
  void close() { isRedirected ? void() : Stream::close(); }
  std::streambuf* rdbuf() const { return std::ios::rdbuf(); }

  struct : std::streambuf {
    int overflow(int c) override { return c == EOF ? 0 : std::putchar(c); }
  } buffer;
};
#endif
}

namespace std {
inline FILE* __trace_fopen(const char* name, const char* mode) {
  return __trace::isOutput(name) ? stdout : fopen(name, mode);
}
inline FILE* __trace_freopen(const char* name, const char* mode, FILE* file) {
  return __trace::isOutput(name) ? stdout : freopen(name, mode, file);
}
inline int __trace_fclose(FILE* file) { return file == stdout ? fflush(file) : fclose(file); }
#ifdef __TRACE_STREAMS
using __trace_ofstream = __trace::File<ofstream>;
using __trace_fstream = __trace::File<fstream>;
#endif
}
using std::__trace_fclose, std::__trace_fopen, std::__trace_freopen;

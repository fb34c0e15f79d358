// Puts records into the program's output.
namespace __trace {
int flushFiles(void* which) __TRACE_SYMBOL("fflush");
int readClock(void* time, void* zone) __TRACE_SYMBOL("gettimeofday");
[[noreturn]] void quit(int status) __TRACE_SYMBOL("_Exit");
void flushStream(); // ending.h

// While this isn't 0, the user's code reports nothing: the tracer has called it, or containers may be half built.
int quiet;

long long written;

// In pieces: of a run that hangs, the page keeps only short writes.
__TRACE_COLD void send() {
  constexpr Size piece = 4000;
  for (Size at = 0; at < used; at += piece) {
    __builtin_printf("%.*s", int(used - at < piece ? used - at : piece), text + at);
  }
  written += used, used = 0;
}

__TRACE_COLD void beginRecord(const char* start) {
  if (used > sizeof text / 4) send();
  put("\x1e{\"");
  put(start);
}

__TRACE_COLD void endRecord() { put("}\n"); }

// Records are made while one of these lives. The program's own output goes before them.
struct Reporting {
  Reporting() { quiet++, flushStream(); }
  ~Reporting() { send(), flushFiles(nullptr), quiet--; }
};
}

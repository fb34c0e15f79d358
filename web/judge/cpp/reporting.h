// The second half of containers.h. faults.js has the imports.
#include <containers.h>

#ifdef __UPSOLVE_CHECKED
extern "C" void __upsolve_note_index(__upsolve::size index, __upsolve::size length);
extern "C" [[noreturn]] void __upsolve_report_container(const char* message);
inline void __upsolve::note(size index, size length) { __upsolve_note_index(index, length); }
inline void __upsolve::violated(const char* message) { __upsolve_report_container(message); }
#else
inline void __upsolve::note(size, size) {}
inline void __upsolve::violated(const char*) {}
#endif

// Linked into every program. Each exception ends here, the library's own too: see exceptions.h.
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <typeinfo>

// faults.js has it.
[[noreturn, clang::import_module("env"), clang::import_name("__upsolve_report_exception")]]
void __upsolve_report_exception(const char* type, bool mayBeCaught);

// How the library itself would match a catch. It moves the pointer to that base of the object.
bool canCatch(const std::type_info* wanted, const std::type_info* thrown, void*& object)
    asm("_ZNK10__cxxabiv117__class_type_info9can_catchEPKNS_16__shim_type_infoERPv");

extern "C" {
[[gnu::weak]] int __upsolve_open_tries = 0;
char* __cxa_demangle(const char* name, char* buffer, size_t* size, int* status);
}

namespace {
std::terminate_handler usualHandler;

[[gnu::constructor(2)]] void noteUsualHandler() { usualHandler = std::get_terminate(); }

[[noreturn]] void endWith(const char* type, const char* message) {
  bool mayBeCaught = __upsolve_open_tries > 0;
  if (!mayBeCaught && std::get_terminate() != usualHandler) std::terminate();
  fprintf(stderr, "%s %s%s%s\n", mayBeCaught ? "thrown:" : "uncaught:", type, *message ? ": " : "", message);
  __upsolve_report_exception(type, mayBeCaught);
}
}

extern "C" {
void* __cxa_allocate_exception(size_t size) noexcept { return operator new(size); }

void __cxa_throw(void* object, std::type_info* type, void* (*)(void*)) {
  bool isStandard = canCatch(&typeid(std::exception), type, object);
  const char* name = __cxa_demangle(type->name(), nullptr, nullptr, nullptr);
  endWith(name ? name : type->name(), isStandard ? static_cast<std::exception*>(object)->what() : "");
}

// No catch block ever runs, so there is nothing to throw again.
void __cxa_rethrow() { std::terminate(); }

void __wrap___cxa_bad_cast() { endWith("std::bad_cast", ""); }
void __wrap___cxa_bad_typeid() { endWith("std::bad_typeid", ""); }
}

// Where it would throw, the library says `out_of_range was thrown in -fno-exceptions mode with message "stoi"`.
void std::__libcpp_verbose_abort(const char* format, ...) noexcept {
  char said[512], type[64];
  va_list values;
  va_start(values, format);
  vsnprintf(said, sizeof said, format, values);
  va_end(values);
  // As make_exception_ptr does, which is of use only to code that catches.
  if (strstr(format, " was called in ")) __upsolve_report_exception("", true);
  // A judge has threads, and the executor looks for these words.
  if (!strstr(format, " was thrown in ") || strstr(said, "thread constructor failed")) {
    fputs(said, stderr);
    abort();
  }
  snprintf(type, sizeof type, "std::%.*s", int(strcspn(said, " ")), said);
  endWith(type, said + strcspn(said, "\""));
}

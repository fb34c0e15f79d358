// This compiler's library can't unwind the stack, so an exception ends the run. Outside any try block it would at a
// judge too. So each block is counted while it runs; exceptions.cpp reads the count.
#pragma once

#ifdef __UPSOLVE_HIDDEN_TRIES
// The macro doesn't fit a try that is a function's whole body. Then any exception may be one that is caught.
extern "C" { int __upsolve_open_tries = 1; }
#else
extern "C" int __upsolve_open_tries;

namespace __upsolve {
struct open_try {
  constexpr open_try() { count(1); }
  constexpr ~open_try() { count(-1); }
  static constexpr void count(int change) {
    if (!__builtin_is_constant_evaluated()) __upsolve_open_tries += change;
  }
};
}

// With its own else, so that it can't take one that follows.
#define try if (::__upsolve::open_try __open; false) {} else try
#endif

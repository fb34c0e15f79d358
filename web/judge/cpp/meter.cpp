// Linked into every program, around malloc. It counts the heap in use, since the size of the memory also has the
// holes that a growing vector leaves behind, and would blame programs that fit.
#include <malloc.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

// A program that is ended for its time can't be asked for its peak, so it tells as it goes.
[[clang::import_module("meter"), clang::import_name("tell_peak")]] void __upsolve_tell_peak(double);
[[clang::import_module("meter"), clang::import_name("extend_heap")]] void* __upsolve_extend_heap(intptr_t);

namespace {
constexpr long long TELLING_STEP = 1 << 20;
long long used, peak, told;

void* counted(void* block, long long wanted) {
  long long now = used + (block ? malloc_usable_size(block) : wanted);
  if (now > peak) peak = now;
  if (peak - told >= TELLING_STEP) __upsolve_tell_peak(told = peak);
  if (block) used = now;
  return block;
}

// On a pipe, glibc keeps 4 KB. This library would keep less, and would send the first line unasked.
[[gnu::constructor(1)]] void bufferAsAsked() {
  static char buffer[4096 + 8];
  if (getenv("PIPES")) setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
  if (getenv("UNBUFFERED")) setvbuf(stdout, nullptr, _IONBF, 0);
}
}

extern "C" {
// Where malloc gets more: see heap.js.
[[gnu::weak]] void* sbrk(intptr_t more) { return __upsolve_extend_heap(more); }

void* __real_malloc(size_t);
void* __real_calloc(size_t, size_t);
void* __real_realloc(void*, size_t);
void __real_free(void*);

// Only the checked build has it.
[[gnu::weak]] void __upsolve_litter(void*, size_t);

void* __wrap_malloc(size_t size) {
  void* block = __real_malloc(size);
  if (__upsolve_litter && block) __upsolve_litter(block, size);
  return counted(block, size);
}

// At a judge, a large block comes untouched. So only what isn't zero yet is written.
void* __wrap_calloc(size_t count, size_t size) {
  long long bytes = 1LL * count * size;
  if (bytes < TELLING_STEP || bytes > INTPTR_MAX) return counted(__real_calloc(count, size), bytes);
  void* block = __real_malloc(bytes + sizeof(long long));
  volatile long long* words = static_cast<long long*>(block);
  for (size_t i = 0; block && i <= bytes / sizeof(long long); i++) {
    if (words[i]) words[i] = 0;
  }
  return counted(block, bytes);
}

void* __wrap_realloc(void* block, size_t size) {
  used -= malloc_usable_size(block);
  return counted(__real_realloc(block, size), size);
}

void __wrap_free(void* block) {
  used -= malloc_usable_size(block);
  __real_free(block);
}

// In a deadlock, this shows what the program has not sent.
[[clang::export_name("flush_all")]] void __upsolve_flush_all() { fflush(nullptr); }

// A request that was refused counts too.
[[clang::export_name("peak_heap")]] double __upsolve_peak_heap() { return peak; }
}

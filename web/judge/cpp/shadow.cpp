// Linked into the checked build, in place of AddressSanitizer's runtime, which this compiler lacks.
// Each byte of the shadow stands for 8 of memory, and says how many of them may be used: 0 for all,
// and a negative number for none. The compiler's own code checks each access, and guards local arrays.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

extern "C" [[noreturn]] void __asan_report_store_n(uintptr_t address, size_t size);

namespace {
constexpr size_t MARGIN = 32;
constexpr int8_t FORBIDDEN = -1;

int8_t* shadowOf(uintptr_t address) { return reinterpret_cast<int8_t*>(SHADOW + address / 8); }

// Forbids from the end of an object up to a multiple of 8.
void forbid(uintptr_t from, uintptr_t to) {
  if (from % 8) *shadowOf(from) = from % 8;
  for (int8_t* shadow = shadowOf(from + 7); shadow < shadowOf(to); shadow++) *shadow = FORBIDDEN;
}

void allow(uintptr_t from, uintptr_t to) { memset(shadowOf(from), 0, shadowOf(to) - shadowOf(from)); }

uintptr_t marginAfter(uintptr_t end) { return (end + MARGIN - 1) / MARGIN * MARGIN + MARGIN; }

void check(const void* start, size_t size) {
  uintptr_t from = reinterpret_cast<uintptr_t>(start), to = from + size;
  for (uintptr_t at = from; at < to; at = (at | 7) + 1) {
    uintptr_t last = (at | 7) < to ? at | 7 : to - 1;
    int8_t usable = *shadowOf(at);
    if (usable && int8_t(last % 8) >= usable) __asan_report_store_n(usable > 0 ? at / 8 * 8 + usable : at, 0);
  }
}

// A block starts with its size, in the margin.
void* guarded(size_t size) {
  char* block = static_cast<char*>(malloc(size > SIZE_MAX / 2 ? SIZE_MAX : MARGIN + marginAfter(size)));
  if (!block) abort();
  uintptr_t start = reinterpret_cast<uintptr_t>(block);
  *reinterpret_cast<size_t*>(block) = size;
  forbid(start, start + MARGIN);
  forbid(start + MARGIN + size, start + MARGIN + marginAfter(size));
  return block + MARGIN;
}

void release(void* object) {
  if (!object) return;
  char* block = static_cast<char*>(object) - MARGIN;
  uintptr_t start = reinterpret_cast<uintptr_t>(block);
  size_t size = *reinterpret_cast<size_t*>(block);
  allow(start, start + MARGIN);
  allow(start + MARGIN + size, start + MARGIN + marginAfter(size));
  free(block);
}

struct Global {
  uintptr_t start, size, sizeWithMargin;
  const char* name;
  uintptr_t unused[4];
};

Global* globals;
size_t globalCount;
}

// Weak, since a program may bring its own. The sized and array forms call these.
[[gnu::weak]] void* operator new(size_t size) { return guarded(size); }
[[gnu::weak]] void operator delete(void* object) noexcept { release(object); }

// The library's own would go to malloc, and stable_sort would then hand release a block without margins.
namespace std { struct nothrow_t; }
[[gnu::weak]] void* operator new(size_t size, const std::nothrow_t&) noexcept { return operator new(size); }
[[gnu::weak]] void* operator new[](size_t size, const std::nothrow_t&) noexcept { return operator new(size); }

extern "C" {
// As in AddressSanitizer, a new block starts with rubbish, so that a program that counts on zeros shows.
[[gnu::weak]] unsigned char __upsolve_rubbish = 0xbe;
void __upsolve_litter(void* block, size_t size) { memset(block, __upsolve_rubbish, size < 4096 ? size : 4096); }

void __upsolve_check(const void* start, size_t size) { check(start, size); }

// Called once, as only the solution is compiled with checks.
void __asan_register_globals(Global* all, size_t count) {
  globals = all;
  globalCount = count;
  for (Global* global = all; global < all + count; global++) forbid(global->start + global->size, global->start + global->sizeWithMargin);
}

// The global whose margin an address is in, or null.
[[clang::export_name("global_before")]] Global* __upsolve_global_before(uintptr_t address) {
  for (Global* global = globals; global < globals + globalCount; global++) {
    if (address >= global->start && address < global->start + global->sizeWithMargin) return global;
  }
  return nullptr;
}

void __asan_unregister_globals(Global*, size_t) {}
void __asan_before_dynamic_init(const char*) {}
void __asan_after_dynamic_init() {}
void __asan_handle_no_return() {}

// For arrays whose length is a variable.
void __asan_alloca_poison(uintptr_t start, size_t size) {
  forbid(start - MARGIN, start);
  forbid(start + size, marginAfter(start + size));
}

void __asan_allocas_unpoison(uintptr_t top, uintptr_t bottom) {
  if (top && top < bottom) allow(top, bottom);
}

#define SET_SHADOW(byte) \
  void __asan_set_shadow_##byte(void* shadow, size_t size) { memset(shadow, 0x##byte, size); }
SET_SHADOW(00) SET_SHADOW(f1) SET_SHADOW(f2) SET_SHADOW(f3) SET_SHADOW(f5) SET_SHADOW(f8)

void* __asan_memset(void* to, int byte, size_t size) {
  check(to, size);
  return memset(to, byte, size);
}

void* __asan_memmove(void* to, const void* from, size_t size) {
  check(from, size);
  check(to, size);
  return memmove(to, from, size);
}

void* __asan_memcpy(void* to, const void* from, size_t size) { return __asan_memmove(to, from, size); }
}

// Stands before the program, in C or C++. It includes nothing, as the program may have a header's names for its own.
// The arguments are the edit's number, the most steps and the deepest call. Without an edit, a run tells of itself.
#define __UP_TEXT(x) #x
#define __UP_NAME(prefix, name) __UP_TEXT(prefix) name
#ifdef __cplusplus
template <class A, class B> auto __up_min(A a, B b) { return b < a ? b : a; }
template <class A, class B> auto __up_max(A a, B b) { return a < b ? b : a; }
extern "C" {
#endif
typedef int __up_int;
int __up_print(int, const char*, ...) __asm__(__UP_NAME(__USER_LABEL_PREFIX__, "dprintf"));
void __up_exit(int) __asm__(__UP_NAME(__USER_LABEL_PREFIX__, "_Exit"));
static int __up_edit, __up_depth;
static long long __up_steps, __up_limits[2], __up_marks[2];
static char __up_seen[SITES];

// It tells at once, so that a crash loses nothing.
static void __up_passed(int what) {
  if (__up_marks[what] >= __up_limits[what]) __up_exit(3);
  __up_marks[what] *= 2;
  __up_print(2, "\036%c%d;", "sd"[what], 63 - __builtin_clzll(__up_marks[what]));
}

static void __up_at(int site) {
  if (++__up_steps > __up_marks[0]) __up_passed(0);
  if (__up_edit < 0 && !__up_seen[site]) __up_seen[site] = 1, __up_print(2, "\036a%d;", site);
}

static int __up_enter(void) {
  if (++__up_depth > __up_marks[1]) __up_passed(1);
  return 0;
}

static void __up_leave(int* unused) { __up_depth--; }

// An array that nobody has filled starts with the same rubbish in every run.
static void __up_spoil(void* start, long long size) { __builtin_memset(start, 0x35, size < 1024 ? size : 1024); }

static long long __up_number(const char* digits) {
  long long number = 0;
  while (*digits) number = number * 10 + *digits++ - '0';
  return number;
}

static void __up_take(char** arguments) {
  __up_edit = __up_number(arguments[1]) - 1;
  for (int what = 0; what < 2; what++) {
    __up_limits[what] = __up_number(arguments[2 + what]);
    __up_marks[what] = __up_edit < 0 ? 128 : __up_limits[what];
  }
}

#ifdef __wasi__
__attribute__((import_module("wasi_snapshot_preview1"), import_name("args_get"))) int __up_arguments(char**, char*);
__attribute__((constructor(101))) static void __up_start(void) {
  static char *arguments[8], texts[256];
  __up_arguments(arguments, texts);
  __up_take(arguments);
}
#else
__attribute__((constructor(101))) static void __up_start(int count, char** arguments) { __up_take(arguments); }
#endif
#ifdef __cplusplus
}
#endif

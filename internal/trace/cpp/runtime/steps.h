// Keeps the calls and their variables, counts the steps, and writes the records.
namespace __trace {
int flushFiles(void* which) __TRACE_SYMBOL("fflush");
int readClock(void* time, void* zone) __TRACE_SYMBOL("gettimeofday");
[[noreturn]] void quit(int status) __TRACE_SYMBOL("_Exit");
void flushStream(); // ending.h

// How the rewriting describes a variable.
enum { isUnset = 1, isReference = 2, isShy = 4 }; // a shy one is left out until it changes

struct Variable;

// What was last written under a name.
struct Told {
  Told* next;
  const char* name;
  Hash hash;
  long long step, endedAt; // the last in which it was in scope, and in which a scope of it has ended
  bool isHidden;
  Memory memory;
};

struct Call {
  Call* caller;
  const char* name;
  int line, depth;
  bool isTold, hasReturned;
  Variable* newest;
  Told* told;
};

Call globals, *top = &globals, *outermost;
Variable* newestReference;

// While this isn't 0, the user's code reports nothing: the tracer has called it, or containers may be half built.
int quiet;

long long steps, nextLook, recorded, written, windowFrom, windowTo;
bool isSkipping, isFull[lineCount], mayHavePrinted;
int timesRecorded[lineCount], lastLine;

// A line's entry in `lines` has the names that it indexes, between spaces, after a "!" if it may print.
__TRACE_COLD bool mentions(int line, const char* name) {
  Size size = __builtin_strlen(name);
  for (const char* at = lines[line]; *at; at++) {
    if (*at == ' ' && !__builtin_strncmp(at + 1, name, size) && at[size + 1] == ' ') return true;
  }
  return false;
}

// In pieces: of a run that hangs, the page keeps only short writes.
__TRACE_COLD void send() {
  constexpr Size piece = 4000;
  for (Size at = 0; at < used; at += piece) __builtin_printf("%.*s", int(used - at < piece ? used - at : piece), text + at);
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

// Shows a value until its tables have stopped widening.
template <class Show> void showWhole(Memory* of, int itsRank, Show show) {
  Size start = used;
  memory = of;
  do {
    used = start, level = 0, rank = itsRank, cellsLeft = maxCells, hasGrown = false;
    show();
  } while (hasGrown);
  if (used == sizeof text) used = start, showPlain("…");
}

// A variable's place among those of its call, for as long as it lives.
struct Variable {
  const char* name;
  Bytes object = nullptr;
  Size bytes;
  Shower whole, cell;
  const Size* strides = nullptr; // if it is an array of a variable length
  short itsRank, dimensions, flags;
  bool isSimple;
  long long bornAt;
  Call* call = nullptr;
  Variable *older, *olderReference;

  template <class T> Variable(const char* name, const T& value, int flags = 0) : name(name) {
    if constexpr (rankOf<T>() >= 0) {
      whole = showAt<T>, cell = cellOf<T>(), itsRank = rankOf<T>();
      enter(__builtin_addressof(value), sizeof value, __is_trivially_constructible(T) ? flags : flags & ~isUnset);
    }
  }

  // For such an array: its first cell, and the sizes of itself, of its row, and so on.
  template <class T, Size n> Variable(const char* name, const T& first, const Size (&sizes)[n], int flags) : name(name) {
    if constexpr (rankOf<T>() >= 0) {
      whole = showAt<T>, cell = cellOf<T>(), strides = sizes + 1, dimensions = n - 1, itsRank = n - 1 + rankOf<T>();
      isSimple = arrayOf<T>(nullptr, 0, false).isSimple;
      enter(__builtin_addressof(first), sizes[0], __is_trivially_constructible(T) ? flags : flags & ~isUnset);
    }
  }

  __attribute__((noinline)) void enter(const void* address, Size size, int itsFlags) {
    // A large array is filled only while that is cheap. Where `this` is null, its members are at the first addresses.
    static long long fillingLeft = 256 << 20;
    if (quiet || Size(address) < 4096) return;
    object = Bytes(address), bytes = size, flags = itsFlags, bornAt = steps;
    if (flags & isUnset && (size <= 256 || size <= 32 << 20 && (fillingLeft -= size) > 0)) {
      __builtin_memset(const_cast<void*>(address), unsetByte, size);
    }
    call = top, older = top->newest, top->newest = this;
    if (flags & isReference) olderReference = newestReference, newestReference = this;
  }

  __attribute__((noinline)) ~Variable() {
    if (!call) return;
    if (!isSkipping && steps > 0 && !call->hasReturned) tellLast();
    call->newest = older;
    if (flags & isReference) newestReference = olderReference;
  }

  // A variable that is new comes after the older ones.
  __TRACE_COLD void tellLast() {
    Reporting reporting;
    findTold() ? tell() : tellWithOlder();
    if (Told* told = findTold()) told->endedAt = steps;
  }

  __TRACE_COLD Told* findTold() const {
    Told* told = call->told;
    while (told && __builtin_strcmp(told->name, name)) told = told->next;
    return told;
  }

  __TRACE_COLD void tellWithOlder() {
    if (older) older->tellWithOlder();
    tell();
  }

  __TRACE_COLD bool isInSight() const {
    for (Variable* newer = call->newest; newer && newer != this; newer = newer->older) {
      if (!__builtin_strcmp(newer->name, name)) return false;
    }
    return object;
  }

  __TRACE_COLD void show() const {
    if (!strides) return whole(object);
    bool hasLetters = whole == showAt<char>;
    showArray({object, strides[0] ? bytes / strides[0] : 0, whole, strides, dimensions, isSimple, hasLetters, false});
  }

  __TRACE_COLD void tell() {
    if (!isInSight()) return;
    Told* told = findTold();
    if (told && told->endedAt == steps && bornAt < steps) return; // an inner namesake's last value is on show
    bool isNew = !told;
    if (isNew) {
      told = (Told*)__builtin_calloc(1, sizeof *told);
      if (!told) return;
      told->next = call->told, call->told = told, told->name = name, told->isHidden = flags & isShy;
    }
    if (used > sizeof text / 4) send();
    Size start = used;
    beginRecord("var\":");
    putQuoted(name);
    putField(",\"depth\":", call->depth);
    put(",\"value\":");
    mayBeUnset = flags & isUnset, mayBeWritten = isSkipping || mentions(lastLine, name);
    showWhole(&told->memory, itsRank, [this] { show(); });
    endRecord();
    Hash hash = hashSince(start);
    if (hash != told->hash && !isNew) told->isHidden = false;
    if (hash == told->hash || told->isHidden) used = start;
    told->hash = hash, told->step = steps;
  }
};

// Of a deep recursion, only so many calls are searched for an array: the innermost, and main.
constexpr int maxCalls = 30;

// From new[] and malloc: see heap.h.
struct Block { Bytes first; Size bytes; } blocks[1024];
Size blockCount;

__TRACE_COLD Size bytesAt(const void* address, Shower cell, bool isSimple) {
  Call* call = top;
  for (int i = 0; call; i++, call = i == maxCalls && call->depth > 1 ? outermost : call->caller) {
    for (Variable* v = call->newest; v; v = v->older) {
      if (v->object && v->cell == cell && Size(address) - Size(v->object) < v->bytes) {
        mayBeUnset = v->flags & isUnset;
        return v->object + v->bytes - Bytes(address);
      }
    }
  }
  for (const char* literal : literals) {
    Size size = __builtin_strlen(literal) + 1;
    if (cell == showAt<char> && Size(address) - Size(literal) < size) return Bytes(literal) + size - Bytes(address);
  }
  for (Block* block = blocks; isSimple && block < blocks + blockCount; block++) {
    if (Size(address) - Size(block->first) >= block->bytes) continue;
    mayBeUnset = true;
    return block->first + block->bytes - Bytes(address);
  }
  return 0;
}

__TRACE_COLD void forgetTold(Told** link) {
  Told* told = *link;
  *link = told->next;
  dropCopy(&told->memory);
  __builtin_free(told);
}

// A variable is gone only in the step after its scope's end, so that its last value can be seen.
__TRACE_COLD void tellVariables(Call* call) {
  if (call->hasReturned) return;
  if (call->newest) call->newest->tellWithOlder();
  for (Told** link = &call->told; *link;) {
    if ((*link)->step == steps) {
      link = &(*link)->next;
      continue;
    }
    beginRecord("gone\":");
    putQuoted((*link)->name);
    putField(",\"depth\":", call->depth);
    endRecord();
    forgetTold(link);
  }
}

__TRACE_COLD void tellCall(Call* call) {
  call->isTold = true;
  beginRecord("call\":");
  putQuoted(call->name);
  putField(",\"depth\":", call->depth);
  putField(",\"line\":", call->line);
  endRecord();
}

// Of the calls that have begun in a gap, only the innermost are told of, and the one that ends those before it.
__TRACE_COLD void tellCalls(Call* call, int count) {
  if (call->isTold || call == &globals) {
    beginRecord("within\":");
    putNumber(call->line);
    putField(",\"depth\":", call->depth);
    return endRecord();
  }
  Call* outer = call->caller;
  while (count == 10 * maxCalls && outer->depth > 0 && !outer->isTold && outer->caller->depth > 0 &&
         !outer->caller->isTold) {
    outer = outer->caller;
  }
  tellCalls(outer, count + 1);
  tellCall(call);
}

__TRACE_COLD void tellState() {
  if (isSkipping) tellCalls(top, 0);
  tellVariables(&globals);
  if (top != &globals) tellVariables(top);
}

__TRACE_COLD void tellEnd(bool isCut) {
  Reporting reporting;
  if (!isSkipping && top != &globals) tellVariables(top);
  beginRecord("end\":");
  putNumber(steps);
  put(isCut ? ",\"cut\":true" : "");
  endRecord();
}

__TRACE_COLD void checkTime() {
  static long long start;
  unsigned time[4] = {}; // seconds and microseconds, of 32 bits each or of 64
  readClock(time, nullptr);
  long long now = time[0] * 1000LL + (time[1] + time[2]) / 1000;
  if (!start) start = now;
  if (now - start < maxMilliseconds) return;
  tellEnd(true);
  quit(0);
}

__TRACE_COLD void skipStep(bool hasPrinted) {
  static long long nextCount;
  // A crash tells no end. The counts get rarer, or they would fill the output.
  bool isDue = steps >= nextCount;
  if (isDue) nextCount = steps + (steps < 1 << 21 ? 512 : steps >> 11);
  if (!isSkipping || isDue || hasPrinted && written < 2 * maxBytes) {
    Reporting reporting;
    if (!isSkipping) tellState();
    beginRecord(isSkipping ? "at\":" : "skip\":true");
    if (isSkipping) putNumber(steps);
    endRecord();
    checkTime();
  }
  isSkipping = true;
  nextLook = mayHavePrinted ? 0 : steps < windowFrom && windowFrom <= nextCount ? windowFrom - 1 : nextCount;
}

__attribute__((noinline)) void lookAtStep(int line, int depth) {
  bool hasPrinted = mayHavePrinted, isInWindow = windowFrom <= steps + 1 && steps < windowTo;
  bool hasRoom = recorded < maxSteps && timesRecorded[line] < maxPerLine && written < maxBytes;
  mayHavePrinted = lines[line][0] == '!';
  isFull[line] = !hasRoom && !mayHavePrinted;
  if (!hasRoom && !isInWindow) return skipStep(hasPrinted);
  Reporting reporting;
  tellState();
  checkTime();
  beginRecord("step\":");
  putNumber(steps + 1);
  putField(",\"line\":", line);
  putField(",\"depth\":", depth);
  endRecord();
  recorded++, timesRecorded[line]++, lastLine = line, isSkipping = false, nextLook = 0;
}

// A long precomputation comes here hundreds of millions of times.
__attribute__((always_inline)) inline void beginStep(int line, int depth) {
  if (steps >= nextLook || !isFull[line]) lookAtStep(line, depth);
  steps++;
}

struct Frame : Call {
  __attribute__((noinline)) Frame(const char* function, int atLine) : Call{} {
    if (quiet) return;
    beginStep(atLine, top->depth + 1);
    caller = top, name = function, line = atLine, depth = top->depth + 1, top = this;
    if (depth == 1) outermost = this;
    if (isSkipping) return;
    Reporting reporting;
    tellCall(this);
  }

  __attribute__((noinline)) ~Frame() {
    if (!caller) return;
    hasReturned = true;
    if (depth > 1) beginStep(caller->line, caller->depth);
    while (told) forgetTold(&told);
    top = caller;
  }
};

// Its locals are told of first: the one that is returned may be moved from.
__TRACE_COLD void tellResult(const void* value, Shower show, int itsRank) {
  Reporting reporting;
  Memory of{};
  tellState();
  top->hasReturned = true, mayBeUnset = false;
  beginRecord("returns\":");
  showWhole(&of, itsRank, [=] { show(value); });
  endRecord();
  dropCopy(&of);
}

// Stands before a comma and the value that is returned, which may be void. A number is shown in the function's type.
template <class Declared = void> struct Result {
  template <class T> T&& operator,(T&& value) const {
    using Given = Plain<T>;
    if (quiet || isSkipping) return static_cast<T&&>(value);
    if constexpr (isScalar<Given> && isScalar<Declared>) {
      Declared converted = Declared(value);
      tellResult(&converted, showAt<Declared>, 0);
    } else if constexpr (isString<Declared> && isSame<Plain<typename Row<Given>::Cell>, char> && Row<Given>::size > 0) {
      tellResult(value, [](const void* at) { showText((const char*)at, __builtin_strlen((const char*)at)); }, 0);
    } else if constexpr (rankOf<Given>() >= 0) {
      tellResult(__builtin_addressof(value), showAt<Given>, rankOf<Given>());
    }
    return static_cast<T&&>(value);
  }
};

struct Quiet {
  Quiet() { quiet++; }
  ~Quiet() { quiet--; }
};

// It is the first global, and so the last to go, after exit() too.
struct Run {
  ~Run() { tellEnd(false); }
} run;
}

// What the rewritten code uses has names that none of its macros has.
using __trace_Fields = __trace::Fields;
using __trace_Frame = __trace::Frame;
using __trace_Quiet = __trace::Quiet;
using __trace_Size = __trace::Size;
using __trace_Variable = __trace::Variable;
template <class T = void> using __trace_Result = __trace::Result<T>;

// A loop's turn is a step even if the line is the same.
__attribute__((noinline)) void __trace_turn(int line) {
  if (__trace::quiet) return;
  __trace::beginStep(line, __trace::top->depth);
  __trace::top->line = line;
}

__attribute__((noinline)) void __trace_step(int line) {
  if (__trace::top->line != line) __trace_turn(line);
}

// For a loop that has no place for a step in its head. The step before it does for its first turn.
struct __trace_Turns {
  bool hasBegun = false;
  void operator()(int line) { hasBegun ? __trace_turn(line) : void(hasBegun = true); }
};

// Takes the window, and leaves main the arguments that it has at a judge.
template <class Count, class Word> void __trace_arguments(Count& count, Word* words) {
  if (count != 3) return;
  __builtin_sscanf(words[1], "%lld", &__trace::windowFrom);
  __builtin_sscanf(words[2], "%lld", &__trace::windowTo);
  count = 1, words[1] = nullptr, __trace::nextLook = 0;
}

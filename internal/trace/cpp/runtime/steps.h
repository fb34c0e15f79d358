// Counts the steps, and records those that there is room for.
namespace __trace {
long long nextLook, recorded, windowFrom, windowTo;
bool isFull[lineCount], mayHavePrinted;
int timesRecorded[lineCount];

// An endless recursion goes deeper than the reader of records follows.
constexpr int maxDepth = 1000000;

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
  if (!hasRoom && !isInWindow || depth > maxDepth) return skipStep(hasPrinted);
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
    if (!isSkipping && !hasReturned) { // the variables of a loop that ended before the last line are gone
      Reporting reporting;
      tellVariables(this);
    }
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
using __trace_Variable = __trace::Variable;
template <class T = void> using __trace_Result = __trace::Result<T>;

// A loop's turn is a step even if the line is the same.
__attribute__((noinline)) void __trace_turn(int line) {
  if (__trace::quiet) return;
  __trace::beginStep(line, __trace::top->depth);
  __trace::top->line = line, __trace::top->hasBegun = true;
}

// The statements of a line share a step, but not with the entry, which shows the parameters as they were given.
__attribute__((noinline)) void __trace_step(int line) {
  if (__trace::top->line != line || !__trace::top->hasBegun) __trace_turn(line);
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

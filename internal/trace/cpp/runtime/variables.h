// Keeps the calls and their variables, and tells what has changed.
namespace __trace {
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
  bool isTold, hasBegun, hasReturned;
  Variable* newest;
  Told* told;
};

Call globals, *top = &globals, *outermost;
Variable* newestReference;

long long steps;
bool isSkipping;
int lastLine;

// A line's entry in `lines` has its words, between spaces, after a "!" if it may print.
__TRACE_COLD bool mentions(int line, const char* name) {
  Size size = __builtin_strlen(name);
  for (const char* at = lines[line]; *at; at++) {
    if (*at == ' ' && !__builtin_strncmp(at + 1, name, size) && at[size + 1] == ' ') return true;
  }
  return false;
}

// Shows a value until its tables have stopped widening.
template <class Show> void showWhole(Memory* of, int itsRank, Show show) {
  Size start = used;
  memory = of, changedCount = -1;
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
  bool isSimple, isPointer = false;
  long long bornAt;
  Call* call = nullptr;
  Variable *older, *olderReference;

  template <class T> Variable(const char* name, const T& value, int flags = 0) : name(name) {
    if constexpr (rankOf<T>() >= 0) {
      whole = showAt<T>, cell = cellOf<T>(), itsRank = rankOf<T>(), isPointer = Pointer<T>::isOne;
      enter(__builtin_addressof(value), sizeof value, __is_trivially_constructible(T) ? flags : flags & ~isUnset);
    }
  }

  // For such an array: its first cell, and the sizes of itself, of its row, and so on.
  template <class T, Size n>
  Variable(const char* name, const T& first, const Size (&sizes)[n], int flags) : name(name) {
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
    bool isAlias = aliasInUse(); // what it has written to can't find it later
    if (isAlias && globals.newest) globals.newest->tellWithOlder();
    findTold() && !isAlias ? tell() : tellWithOlder();
    if (Told* told = findTold()) told->endedAt = steps;
  }

  // What a pointer or a reference stands for, if the last line has used it.
  __TRACE_COLD Bytes aliasInUse() const {
    if (!object || !isPointer && !(flags & isReference) || !mentions(lastLine, name)) return nullptr;
    return isPointer ? *(const Bytes*)object : object;
  }

  // By its name, or by another, as after `int& best = dp[i][j]`. A container's cells may be anywhere.
  __TRACE_COLD bool mayBeInUse() const {
    for (Variable* v = top->newest; v; v = v->older) {
      Bytes alias = v->aliasInUse();
      if (alias && (bytes <= 64 || Size(alias) - Size(object) < bytes)) return true;
    }
    return mentions(lastLine, name);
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
    mayBeUnset = flags & isUnset, mayBeWritten = isSkipping || itsRank + isPointer > 0 && mayBeInUse();
    showWhole(&told->memory, itsRank, [this] { show(); });
    Hash hash = hashSince(start);
    putChanged();
    endRecord();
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
}

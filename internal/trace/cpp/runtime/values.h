// Shows a value of any type. Calls that take one are qualified, or they might find the user's function of that name.
namespace __trace {
template <class T> const T& some();
template <class A, class B> constexpr bool isSame = false;
template <class A> constexpr bool isSame<A, A> = true;
template <class T, class... All> constexpr bool isAmong = (isSame<T, All> || ...);

template <class T> struct Unqualified { using Type = T; };
template <class T> struct Unqualified<const T> : Unqualified<T> {};
template <class T> struct Unqualified<T&> : Unqualified<T> {};
template <class T> struct Unqualified<T&&> : Unqualified<T> {};
template <class T> using Plain = typename Unqualified<T>::Type;

template <class T> struct Row { using Cell = T; static constexpr Size size = 0; };
template <class T, Size n> struct Row<T[n]> {
  using Item = T;
  using Cell = typename Row<T>::Cell;
  static constexpr Size size = n;
};

template <class T> struct Pointer { static constexpr bool isOne = false; };
template <class T> struct Pointer<T*> { using Target = Plain<T>; static constexpr bool isOne = true; };

// For std::get, which is found by its argument once some template has that name.
template <Size> void get();

struct Fields;

#define __TRACE_TEST(name, ...) \
  template <class T, class = void> constexpr bool name = false; \
  template <class T> constexpr bool name<T, decltype(void(__VA_ARGS__))> = true;
__TRACE_TEST(hasFields, some<T>().__trace_fields(*(Fields*)nullptr))
__TRACE_TEST(isModular, some<T>().val() + T::mod())
__TRACE_TEST(isString, +some<T>().c_str() - "" + some<T>().length())
__TRACE_TEST(isPair, sizeof(typename T::first_type) + sizeof some<T>().second)
__TRACE_TEST(hasGet, get<0>(some<T>()))
__TRACE_TEST(isVariant, some<T>().valueless_by_exception())
__TRACE_TEST(isContainer, sizeof(typename T::allocator_type) + sizeof(typename T::value_type) + some<T>().size())
__TRACE_TEST(isFixed, sizeof(typename T::value_type) + sizeof(&T::fill) + some<T>().size())
__TRACE_TEST(hasData, sizeof *some<T>().data())
__TRACE_TEST(hasKeys, sizeof(typename T::key_type))
__TRACE_TEST(isAdaptor, sizeof(typename T::container_type) + sizeof(&T::pop))
__TRACE_TEST(hasFront, some<T>().front())
__TRACE_TEST(isBitset, some<T>().test(0) + some<T>().to_ullong())
__TRACE_TEST(isOptional, sizeof(typename T::value_type) + some<T>().has_value() + sizeof *some<T>())
__TRACE_TEST(isComplex, sizeof(typename T::value_type) + some<T>().real() + some<T>().imag())
__TRACE_TEST(isComplete, sizeof(T))

template <class T> constexpr bool isReal = isAmong<T, float, double, long double>;
template <class T> constexpr bool isInteger = isAmong<T, signed char, unsigned char, short, unsigned short,
    int, unsigned, decltype(0L), decltype(0UL), long long, unsigned long long,
    Size, decltype((char*)0 - (char*)0), // the page widens each plain long that it sees, but not these
#ifdef __SIZEOF_INT128__
    __int128,
#endif
    Widest> || __is_enum(T);
template <class T> constexpr bool isScalar = isReal<T> || isInteger<T> || isAmong<T, bool, char>;

// How many lists a type has one in another, or -1 if it can't be shown.
template <class T> constexpr int rankOf() {
  if constexpr (isScalar<T> || hasFields<T> || isModular<T> || isString<T> || isPair<T> || isBitset<T> ||
                isOptional<T> || isComplex<T> || Pointer<T>::isOne) {
    return 0;
  } else if constexpr (Row<T>::size > 0) {
    return rankOf<Plain<typename Row<T>::Item>>() < 0 ? -1 : rankOf<Plain<typename Row<T>::Item>>() + 1;
  } else if constexpr (isContainer<T> || isFixed<T> || isAdaptor<T>) {
    return rankOf<Plain<typename T::value_type>>() < 0 ? -1 : rankOf<Plain<typename T::value_type>>() + 1;
  } else {
    return hasGet<T> && !isVariant<T> && __is_class(T) ? 0 : -1;
  }
}

template <class T> void showAt(const void*);

template <class T> void showPart(const T& part) {
  level++;
  if constexpr (rankOf<T>() < 0) showPlain("…");
  else if (level > 3 * maxLevels || cellsLeft < -maxCells) showPlain("…");
  else showAt<T>(__builtin_addressof(part));
  level--;
  put(',');
}

// The rewriting gives each struct a method that calls this with its name, and then with each field.
struct Fields {
  enum { ofType, ofKeys, ofItems } pass;

  void operator()(const char* type) {
    if (pass == ofType) beginValue("struct", type);
  }
  template <class T> void operator()(const char* name, const T& field) {
    if constexpr (rankOf<T>() >= 0) {
      if (pass == ofKeys) putQuoted(name), put(',');
      if (pass != ofItems) return;
      int outer = rank;
      rank = rankOf<T>() + (level > 0);
      __trace::showPart(field);
      rank = outer;
    }
  }
};

template <class T> struct Sized { static constexpr Size stride = sizeof(T); };

template <class T> Array arrayAt(const void*);

template <class T> Array arrayOf(const void* first, Size size, bool isOversized) {
  constexpr bool isSimple = Row<T>::size == 0 && (__is_trivially_copyable(T) || isPair<T> && sizeof(T) <= 16);
  bool hasLetters = isOversized && isSame<T, char>;
  Array array{Bytes(first), size, showAt<T>, &Sized<T>::stride, 1, isSimple, hasLetters, isOversized};
  if constexpr (Row<T>::size > 0 || rankOf<T>() > 0 && hasData<T>) array.rowAt = arrayAt<T>;
  return array;
}

// For a built-in array, or a container whose items lie side by side.
template <class T> Array arrayAt(const void* object) {
  const T& all = *static_cast<const T*>(object);
  if constexpr (Row<T>::size > 0) return arrayOf<Plain<typename Row<T>::Item>>(object, Row<T>::size, true);
  else return arrayOf<Plain<typename T::value_type>>(all.data(), all.size(), isFixed<T> && all.size() > maxItems);
}

template <class T> void showEach(const T& all, const char* kind, const char* type) {
  using Item = Plain<typename T::value_type>;
  Size shown = 0;
  beginItems(kind, type);
  for (auto at = all.begin(); at != all.end() && shown < maxItems && cellsLeft > 0; ++at, shown++) {
    __trace::showPart<Item>(*at);
  }
  endItems(shown, all.size());
}

template <class T> void showMap(const T& all) {
  // The values take what the keys leave of the cells, so the keys are counted first.
  Size count = 0, start = used;
  int cells = cellsLeft;
  for (auto at = all.begin(); at != all.end() && count < maxItems && cellsLeft > 0; ++at) {
    __trace::showPart(at->first), __trace::showPart(at->second), count++;
  }
  used = start, cellsLeft = cells;
  beginValue("map", nullptr);
  for (int isOfKeys = 1; isOfKeys >= 0; isOfKeys--) {
    put(isOfKeys ? ",\"keys\":[" : ",\"items\":[");
    auto at = all.begin();
    for (Size i = 0; i < count; i++, ++at) isOfKeys ? __trace::showPart(at->first) : __trace::showPart(at->second);
    if (isOfKeys) endArray();
  }
  endItems(count, all.size());
}

// Reaches the protected members of a stack or a queue.
template <class T> struct Inside : T {
  static auto& items(const T& of) { return of.*&Inside::c; }
  template <class U = Inside> static auto order(const T& of) -> decltype((const_cast<T&>(of).*&U::comp)) {
    return const_cast<T&>(of).*&U::comp;
  }
};
__TRACE_TEST(isHeap, sizeof(typename T::value_compare))

// In the order in which the items will come out. The next is always a child, in the heap, of one that is out.
template <class T> void showHeap(const T& queue) {
  auto& heap = const_cast<typename T::container_type&>(Inside<T>::items(queue));
  Size next[maxItems + 2] = {}, count = !heap.empty(), shown = 0;
  beginItems("list", "priority_queue");
  for (; count > 0 && shown < maxItems && cellsLeft > 0; shown++) {
    Size best = 0;
    for (Size i = 1; i < count; i++) {
      if (Inside<T>::order(queue)(heap[next[best]], heap[next[i]])) best = i;
    }
    Size top = next[best];
    __trace::showPart<typename T::value_type>(heap[top]);
    next[best] = next[--count];
    for (Size child = 2 * top + 1; child <= 2 * top + 2 && child < heap.size(); child++) next[count++] = child;
  }
  endItems(shown, heap.size());
}

// A short one as cout prints it; of a long one, the places of the ones.
template <class T> void showBits(const T& bits) {
  Size size = bits.size(), shown = 0;
  if (size <= 64) {
    char digits[65] = {};
    for (Size i = 0; i < size; i++) digits[i] = '0' + bits.test(size - i - 1);
    return showPlain(digits);
  }
  Size count = bits.count();
  beginItems("set", "bitset");
  for (Size i = 0; i < size && i < 1 << 16 && shown < count && shown < maxItems; i++) {
    if (bits.test(i)) showInteger(i, false), put(','), shown++;
  }
  endItems(shown, count);
}

template <Size i, Size size, class T> void showFrom(const T& tuple) {
  __trace::showPart(get<i>(tuple));
  if constexpr (i + 1 < size) __trace::showFrom<i + 1, size>(tuple);
}

template <template <class...> class T, class... Parts> void showParts(const T<Parts...>* tuple) {
  __trace::showFrom<0, sizeof...(Parts)>(*tuple);
}
inline void showParts(const void*) {}

// How many bytes from here on are known to be the program's, with cells of this type; variables.h has it.
Size bytesAt(const void* address, Shower cell, bool isSimple);

template <class T> constexpr Shower cellOf() {
  if constexpr (rankOf<Plain<typename Row<T>::Cell>>() < 0) return nullptr;
  else return showAt<Plain<typename Row<T>::Cell>>;
}

// A pointer is followed only into an array that is known to be there, and never in a struct, where it may go round.
bool isInStruct;
template <class T> void showPointer(const void* address) {
  if constexpr (isComplete<T> && rankOf<T>() >= 0) {
    Size size = isInStruct ? 0 : bytesAt(address, cellOf<T>(), __is_trivially_copyable(T)) / sizeof(T);
    if (level == 0) rank = rankOf<T>() + 1 + Pointer<T>::isOne;
    if (size > 0) return showArray(arrayOf<T>(address, size, size > maxItems || isSame<T, char>));
  }
  showPlain(address ? "pointer" : "nullptr");
}

template <class T> void showScalar(const T& value) {
  if (showIfUnset(&value, sizeof value)) return;
  if constexpr (isSame<T, bool>) showPlain(*Bytes(&value) ? "true" : "false");
  else if constexpr (isSame<T, char>) showChar(value);
  else if constexpr (isReal<T>) showReal(value, isSame<T, float>);
  else if constexpr (__is_enum(T)) __trace::showScalar(static_cast<__underlying_type(T)>(value));
  else showInteger(value, value < 0);
}

template <class T> void showStruct(const T& value) {
  Fields fields{Fields::ofType};
  bool wasInStruct = isInStruct;
  isInStruct = true;
  value.__trace_fields(fields);
  put(",\"keys\":[");
  fields.pass = Fields::ofKeys;
  value.__trace_fields(fields);
  endArray();
  put(",\"items\":[");
  fields.pass = Fields::ofItems;
  value.__trace_fields(fields);
  endItems(1, 1);
  isInStruct = wasInStruct;
}

template <class T> void showContainer(const T& all) {
  using Item = Plain<typename T::value_type>;
  if constexpr (hasData<T>) showArray(arrayAt<T>(__builtin_addressof(all)));
  else if constexpr (!hasKeys<T>) __trace::showEach(all, "list", nullptr);
  else if constexpr (isSame<Item, Plain<typename T::key_type>>) __trace::showEach(all, "set", nullptr);
  else __trace::showMap(all);
}

template <class T> __TRACE_COLD void showAt(const void* object) {
  const T& value = *static_cast<const T*>(object);
  if constexpr (isScalar<T>) {
    __trace::showScalar(value);
  } else if constexpr (Pointer<T>::isOne) {
    if (!showIfUnset(object, sizeof value)) showPointer<typename Pointer<T>::Target>((const void*)value);
  } else if constexpr (Row<T>::size > 0) {
    showArray(arrayAt<T>(object));
  } else if constexpr (isModular<T>) {
    __trace::showScalar(value.val());
  } else if constexpr (hasFields<T>) {
    __trace::showStruct(value);
  } else if constexpr (isString<T>) {
    showText(value.c_str(), value.length());
  } else if constexpr (isContainer<T> || isFixed<T>) {
    __trace::showContainer(value);
  } else if constexpr (isAdaptor<T> && isHeap<T>) {
    __trace::showHeap(value);
  } else if constexpr (isAdaptor<T>) {
    __trace::showEach(Inside<T>::items(value), "list", hasFront<T> ? "queue" : "stack");
  } else if constexpr (isBitset<T>) {
    __trace::showBits(value);
  } else {
    beginItems("tuple", nullptr);
    if constexpr (isPair<T>) __trace::showPart(value.first), __trace::showPart(value.second);
    else if constexpr (isComplex<T>) __trace::showPart(value.real()), __trace::showPart(value.imag());
    else if constexpr (isOptional<T>) value.has_value() ? __trace::showPart(*value) : void();
    else __trace::showParts(__builtin_addressof(value));
    endItems(1, 1);
  }
}
}

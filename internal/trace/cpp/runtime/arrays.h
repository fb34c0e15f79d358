// Finds and shows the part of an array that is in use.
namespace __trace {
using Shower = void (*)(const void*);

constexpr int maxLevels = 6, maxLately = 12;

// What is remembered of a variable from step to step.
struct Memory {
  // How many items its long arrays show, by their depth. They only grow, and give a table's rows one width.
  unsigned char extents[maxLevels];
  // Of a long array of simple values: a copy, and the places at which it has differed from that, the oldest first.
  unsigned char* copy;
  Size copied, lately[maxLately], latelyCount;
};

// The variable that is being shown.
Memory* memory;
int level, rank;
bool hasGrown, mayBeWritten;

// Copies and comparisons of long arrays stop at these numbers of bytes.
long long roomForCopies = 48 << 20, comparisonsLeft = 2000000000;

struct Array {
  Bytes first;
  Size size;
  Shower item;
  const Size* strides;  // one for each dimension: the compiler has no type for a row of a variable length
  int dimensions;
  bool isSimple;        // its items' bytes are their values
  bool hasLetters;
  bool isOversized;     // its length is a constant, which is seldom that of the input
};

void showArray(const Array&);

__TRACE_COLD void showItem(const Array& array, Size index) {
  Array row = array;
  row.first += index * array.strides[0];
  level++;
  if (array.dimensions == 1) {
    array.item(row.first);
  } else {
    row.size = array.strides[1] ? array.strides[0] / array.strides[1] : 0;
    row.strides++, row.dimensions--;
    showArray(row);
  }
  level--;
  put(',');
}

__TRACE_COLD Hash hashOfItem(const Array& array, Size index) {
  Size start = used;
  int cells = cellsLeft;
  cellsLeft = maxCells;
  showItem(array, index);
  Hash hash = hashSince(start);
  used = start, cellsLeft = cells;
  return hash;
}

// The length of the array's start that differs from what the rest is filled with, looking no further than `most`.
__TRACE_COLD Size partInUse(const Array& array, Size known, Size most) {
  // Not the last item, which loops often leave out, nor the middle one, which stands for zero among negative indices.
  Size filler = array.size > 2 * most ? array.size / 4 * 3 + 1 : array.size - 1, stride = array.strides[0];
  bool isFlat = array.isSimple && array.dimensions == 1;
  Hash blank = isFlat ? 0 : hashOfItem(array, filler);
  Size patience = isFlat || rank <= 2 ? most : 2, end = 0;
  for (Size i = known - 1; i < most && i < (end > known ? end : known) + patience; i++) {
    bool isUsed = isFlat ? __builtin_memcmp(array.first + i * stride, array.first + filler * stride, stride) != 0
                         : hashOfItem(array, i) != blank;
    if (isUsed) end = i + 1;
  }
  return end;
}

__TRACE_COLD Size extentOf(const Array& array) {
  Size most = rank <= 1 || !array.isSimple && level == 0 ? maxItems : rank == 2 ? 20 : 8;
  Size chunk = rank <= 1 ? 8 : rank == 2 ? 6 : 3;
  if (array.size <= (array.isOversized ? 2 * chunk : maxItems)) return array.size;
  if (most > array.size) most = array.size;
  unsigned char& extent = memory->extents[level < maxLevels ? level : maxLevels - 1];
  if (extent < chunk) extent = chunk;
  Size end = extent < most ? partInUse(array, extent, most) : 0;
  if (end >= extent) {
    extent = (end / chunk + 1) * chunk; // one item more shows what the rest has
    hasGrown = true;
  }
  return extent < most ? extent : most;
}

__TRACE_COLD void noteChange(Size index) {
  Size kept = 0;
  for (Size i = memory->latelyCount == maxLately; i < memory->latelyCount; i++) {
    if (memory->lately[i] != index) memory->lately[kept++] = memory->lately[i];
  }
  memory->lately[kept] = index;
  memory->latelyCount = kept + 1;
}

__TRACE_COLD void dropCopy(Memory* of) {
  __builtin_free(of->copy);
  roomForCopies += of->copied;
  of->copy = nullptr, of->copied = 0;
}

// Notes the items beyond the array's start that have changed, unless they are many, as after a memset.
__TRACE_COLD void findChanges(const Array& array, Size from) {
  constexpr Size largest = 16 << 20, itemsInBlock = 256;
  Size stride = array.strides[0], size = array.size < largest / stride ? array.size : largest / stride;
  bool isNew = memory->copied != size * stride;
  if (!isNew && !mayBeWritten || comparisonsLeft < 0) return;
  if (isNew) {
    if (memory->copied + stride == size * stride) noteChange(size - 1); // push_back
    dropCopy(memory);
    if (roomForCopies < (long long)(size * stride)) return;
    memory->copy = (unsigned char*)__builtin_calloc(size, stride);
    if (!memory->copy) return;
    roomForCopies -= memory->copied = size * stride;
  }
  comparisonsLeft -= size * stride;
  Size changes[maxLately], count = isNew ? maxLately + 1 : 0;
  for (Size start = 0; start < size; start += itemsInBlock) {
    Size end = start + itemsInBlock < size ? start + itemsInBlock : size, bytes = (end - start) * stride;
    if (!__builtin_memcmp(memory->copy + start * stride, array.first + start * stride, bytes)) continue;
    for (Size i = start < from ? from : start; i < end && count <= maxLately; i++) {
      if (!__builtin_memcmp(memory->copy + i * stride, array.first + i * stride, stride)) continue;
      if (count < maxLately) changes[count] = i;
      count++;
    }
    __builtin_memcpy(memory->copy + start * stride, array.first + start * stride, bytes);
  }
  for (Size i = 0; i < count && count <= maxLately; i++) noteChange(changes[i]);
}

// Shows letters as a string, if nothing but its end follows them. Those that are read from index 1 on are a list.
__TRACE_COLD bool showIfText(const Array& array) {
  const char* letters = (const char*)array.first;
  auto isBlank = [&](Size i) { return !letters[i] || mayBeUnset && array.first[i] == unsetByte; };
  Size size = 0;
  while (size < array.size && size < 1 << 16 && (isPrintable(letters[size]) || letters[size] == '\n')) size++;
  for (Size i = size; i < array.size && i < size + maxItems; i++) {
    if (!isBlank(i)) return false;
  }
  if (size > 0 || array.size == 0 || !showIfUnset(letters, 1)) showText(letters, size);
  return true;
}

__TRACE_COLD void showArray(const Array& array) {
  if (array.hasLetters && array.dimensions == 1 && showIfText(array)) return;
  Size extent = extentOf(array), places[maxItems + maxLately], count = 0;
  bool isWatched = level == 0 && rank == 1 && array.isSimple && extent < array.size;
  if (isWatched) findChanges(array, extent);
  if (isWatched && memory->latelyCount && extent > maxItems - maxLately) extent = maxItems - maxLately;
  beginItems("list", nullptr);
  for (; count < extent && cellsLeft > 0; count++) showItem(array, places[count] = count);
  for (Size from = count; isWatched; from = places[count++] + 1) {
    Size next = array.size;
    for (Size i = 0; i < memory->latelyCount; i++) {
      if (from <= memory->lately[i] && memory->lately[i] < next) next = memory->lately[i];
    }
    if (next == array.size) break;
    showItem(array, places[count] = next);
  }
  if (count > 0 && places[count - 1] >= count) {
    endArray();
    put(",\"at\":[");
    for (Size i = 0; i < count; i++) putNumber(places[i]), put(',');
  }
  endItems(count, array.size);
}
}

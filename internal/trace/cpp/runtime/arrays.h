// Finds and shows the part of an array that is in use.
namespace __trace {
using Shower = void (*)(const void*);

constexpr int maxLevels = 6, maxLately = 12;

// The indices at which an array has changed, the oldest first.
struct Lately { Size indices[maxLately], count; };

// What is remembered of a variable from step to step.
struct Memory {
  // How many items its long arrays show, by their depth. They only grow, and give a table's rows one width.
  unsigned char extents[maxLevels];
  // Of a large array of simple cells: a copy of as much as a Walk got through with `reach` for its room.
  unsigned char* copy;
  Size copied;
  long long reach;
  Lately lately[maxLevels];
};

// The variable that is being shown.
Memory* memory;
int level, rank;
bool hasGrown, mayBeWritten;

struct Array {
  Bytes first;
  Size size;
  Shower item;
  const Size* strides;  // one for each dimension: the compiler has no type for a row of a variable length
  int dimensions;
  bool isSimple;        // its items' bytes are their values
  bool hasLetters;
  bool isOversized;     // its length is a constant, which is seldom that of the input
  Array (*rowAt)(const void*); // if its items are arrays too
};

void showArray(const Array&);
void findChanges(const Array&, Size inSight); // changes.h

__TRACE_COLD Array rowOf(const Array& array, Size index) {
  Array row = array;
  row.first += index * array.strides[0];
  if (array.dimensions == 1) return array.rowAt(row.first);
  row.size = array.strides[1] ? array.strides[0] / array.strides[1] : 0;
  row.strides++, row.dimensions--;
  return row;
}

__TRACE_COLD void showItem(const Array& array, Size index) {
  level++;
  if (array.dimensions == 1) array.item(array.first + index * array.strides[0]);
  else showArray(rowOf(array, index));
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
  if (level == 0 && (rank > 1 || extent < array.size)) findChanges(array, extent);
  Lately lately = level < maxLevels ? memory->lately[level] : Lately{};
  if (lately.count && extent < array.size && extent > maxItems - maxLately) extent = maxItems - maxLately;
  beginItems("list", nullptr);
  for (; count < extent && cellsLeft > 0; count++) showItem(array, places[count] = count);
  for (Size from = count;; from = places[count++] + 1) {
    Size next = array.size;
    for (Size i = 0; i < lately.count; i++) {
      if (from <= lately.indices[i] && lately.indices[i] < next) next = lately.indices[i];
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

// Finds the cells of a large array or table that a step has changed, so that they come into sight.
namespace __trace {
// Bytes that may still be copied, and compared. As the latter run out, less of each array is looked at.
long long roomForCopies = 48 << 20, comparisonsLeft = 2000000000;

// The cells of the variable on show that have just changed, each with an index for each level.
struct Cell { Size at[maxLevels]; int levels; } changed[maxLately];
int changedCount; // -1 if they are unknown, or too many, as after a memset

// Goes through the rows of simple cells, as if they lay end to end.
struct Walk {
  long long room;
  unsigned char* copy; // without one, it only measures
  Size bytes;
  Cell cell;

  __TRACE_COLD void through(const Array& array, int depth) {
    constexpr Size leastCost = 512; // of a row, however short
    Size stride = array.strides[0];
    if (array.dimensions > 1 || array.rowAt) {
      for (Size i = 0; i < array.size && room > 0 && depth + 1 < maxLevels; i++) {
        cell.at[depth] = i;
        through(rowOf(array, i), depth + 1);
      }
    } else if (array.isSimple) {
      Size size = array.size < room / stride ? array.size : room / stride;
      cell.levels = depth + 1;
      if (copy) compare(array.first, size, stride);
      bytes += size * stride, room -= size * stride;
    }
    room -= leastCost;
  }

  __TRACE_COLD void compare(Bytes now, Size size, Size stride) {
    constexpr Size cellsInBlock = 256;
    unsigned char* old = copy + bytes;
    for (Size start = 0; start < size; start += cellsInBlock) {
      Size end = start + cellsInBlock < size ? start + cellsInBlock : size;
      if (!__builtin_memcmp(old + start * stride, now + start * stride, (end - start) * stride)) continue;
      for (Size i = start; i < end && changedCount >= 0; i++) {
        if (!__builtin_memcmp(old + i * stride, now + i * stride, stride)) continue;
        cell.at[cell.levels - 1] = i;
        if (changedCount < maxLately) changed[changedCount++] = cell;
        else changedCount = -1;
      }
      __builtin_memcpy(old + start * stride, now + start * stride, (end - start) * stride);
    }
  }
};

__TRACE_COLD void noteIndex(Lately& lately, Size index) {
  Size most = rank <= 1 ? maxLately : rank == 2 ? 6 : 3, kept = 0;
  for (Size i = 0; i < lately.count; i++) {
    if (lately.indices[i] != index) lately.indices[kept++] = lately.indices[i];
  }
  if (kept >= most) __builtin_memmove(lately.indices, lately.indices + 1, --kept * sizeof index);
  lately.indices[kept] = index;
  lately.count = kept + 1;
}

__TRACE_COLD void dropCopy(Memory* of) {
  __builtin_free(of->copy);
  roomForCopies += of->copied;
  of->copy = nullptr, of->copied = 0;
}

__TRACE_COLD Size bytesWithin(long long reach, const Array& array) {
  Walk walk{reach};
  walk.through(array, 0);
  return walk.bytes;
}

__TRACE_COLD void findChanges(const Array& array, Size inSight) {
  long long reach = comparisonsLeft / 128;
  if (memory->reach && !mayBeWritten || reach <= 0) return;
  mayBeWritten = false; // a table that has widened is shown again
  Size bytes = bytesWithin(memory->reach, array);
  bool isNew = !memory->copy || bytes != memory->copied;
  if (isNew) {
    if (rank == 1 && bytes == memory->copied + array.strides[0]) noteIndex(memory->lately[0], array.size - 1); // push
    dropCopy(memory);
    bytes = bytesWithin(memory->reach = reach, array);
    if (bytes == 0 || roomForCopies < (long long)bytes) return;
    memory->copy = (unsigned char*)__builtin_calloc(bytes, 1);
    if (!memory->copy) return;
    roomForCopies -= memory->copied = bytes;
  }
  changedCount = isNew ? -1 : 0;
  Walk walk{reach, memory->copy};
  walk.through(array, 0);
  comparisonsLeft -= reach - walk.room;
  for (Cell* cell = changed; cell < changed + changedCount; cell++) {
    if (rank == 1 && cell->at[0] < inSight) continue;
    for (int i = 0; i < cell->levels; i++) noteIndex(memory->lately[i], cell->at[i]);
  }
}

__TRACE_COLD void putChanged() {
  if (changedCount < 0) return;
  put(",\"wrote\":[");
  for (Cell* cell = changed; cell < changed + changedCount; cell++) {
    put('[');
    for (int i = 0; i < cell->levels; i++) putNumber(cell->at[i]), put(',');
    endArray(), put(',');
  }
  endArray();
}
}

// Follows the heap, for code that doesn't manage that itself.

// A reference may outlive what it names, as in `auto& top = stack.back(); stack.pop_back();`. One into a block that
// is freed goes out of sight. One to a container that is destroyed in its place still finds the blocks that it had.
void operator delete(void* block, __trace::Size size) noexcept {
  using namespace __trace;
  static void* held[512];
  static unsigned count;
  int looked = 0;
  for (Variable* v = newestReference; v && looked < 64; v = v->olderReference, looked++) {
    if (Size(v->object) - Size(block) < size) v->object = nullptr;
  }
  if (newestReference && size <= 1 << 15) {
    void* oldest = held[++count % 512];
    held[count % 512] = block, block = oldest;
  }
  ::operator delete(block);
}

namespace __trace {
// Blocks are noted so that a pointer to one shows its items.
void* noted(void* block, Size size, bool hasValues) {
  if (!block || top == &globals || size > 1 << 22 || blockCount == sizeof blocks / sizeof *blocks) return block;
  blocks[blockCount++] = {Bytes(block), size};
  return hasValues ? block : __builtin_memset(block, unsetByte, size);
}

void* forgotten(void* block) {
  for (Size i = blockCount; i-- > 0;) {
    if (blocks[i].first == block) return blocks[i] = blocks[--blockCount], block;
  }
  return block;
}
}

void* operator new[](__trace::Size size) { return __trace::noted(::operator new(size), size, false); }
void operator delete[](void* block) noexcept { ::operator delete(__trace::forgotten(block)); }

// The rewriting renames the calls of these.
void* __trace_malloc(__trace::Size size) { return __trace::noted(__builtin_malloc(size), size, false); }
void* __trace_calloc(__trace::Size count, __trace::Size size) {
  return __trace::noted(__builtin_calloc(count, size), count * size, true);
}
void* __trace_realloc(void* block, __trace::Size size) {
  return __trace::noted(__builtin_realloc(__trace::forgotten(block), size), size, true);
}
void __trace_free(void* block) { __builtin_free(__trace::forgotten(block)); }

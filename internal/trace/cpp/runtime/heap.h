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

// The blocks from new[] are noted, so that a pointer to one shows its items.
void* operator new[](__trace::Size size) {
  using namespace __trace;
  void* block = ::operator new(size);
  if (top == &globals || size > 1 << 20 || blockCount == sizeof blocks / sizeof *blocks) return block;
  blocks[blockCount++] = {Bytes(block), size};
  return __builtin_memset(block, unsetByte, size);
}

void operator delete[](void* block) noexcept {
  using namespace __trace;
  for (Size i = blockCount; i-- > 0;) {
    if (blocks[i].first == block) blocks[i] = blocks[--blockCount];
  }
  ::operator delete(block);
}

// Where the two hash tables keep their elements. Each lies just where GCC's would put it, so a loop over a table
// goes in the judge's order.
#pragma once
#include <bit>
#include <new>
#include <vector>

#include "common.h"

namespace __upsolve::pb_ds {
// An element, or the end if there is no entry.
template <class Entry> struct position {
  Entry* entry = nullptr;
  std::size_t slot = 0;
};

// Open addressing, for gp_hash_table.
template <class Value> class probed_slots {
  enum class state : char { unused, full, erased };

public:
  struct entry {
    union {
      Value value;
    };
    state status = state::unused;

    entry() {}
    entry(const entry& other) : status(other.status) {
      if (status == state::full) new (std::addressof(value)) Value(other.value);
    }
    ~entry() {
      if (status == state::full) value.~Value();
    }
  };

  static constexpr bool is_copied_as_it_lies = true;

  explicit probed_slots(std::size_t size) : entries(size), mask(std::bit_floor(size) - 1) {}

  std::size_t size() const { return entries.size(); }

  position<entry> find(std::size_t hash, auto isWanted) {
    for (std::size_t i = 0; i < size(); i++) {
      position<entry> at = probed(hash, i);
      if (at.entry->status == state::unused) break;
      if (at.entry->status == state::full && isWanted(at.entry->value)) return at;
    }
    return {};
  }

  // The table grows before it is full.
  position<entry> add(std::size_t hash, Value&& value) {
    position<entry> at = probed(hash, 0);
    while (at.entry->status == state::full) at = probed(at.slot, 1);
    new (std::addressof(at.entry->value)) Value(std::move(value));
    at.entry->status = state::full;
    return at;
  }

  void remove(position<entry> at) {
    at.entry->value.~Value();
    at.entry->status = state::erased;
  }

  position<entry> first_from(std::size_t slot) {
    while (slot < size() && entries[slot].status != state::full) slot++;
    return {slot < size() ? &entries[slot] : nullptr, slot};
  }

  position<entry> after(position<entry> at) { return first_from(at.slot + 1); }

  void move_to(probed_slots& other, auto hashOf) {
    for (entry& old : entries) {
      if (old.status == state::full) other.add(hashOf(old.value), std::move(old.value));
    }
  }

private:
  std::vector<entry> entries;
  std::size_t mask;

  position<entry> probed(std::size_t hash, std::size_t attempt) {
    std::size_t slot = (hash + attempt) & mask;
    return {entries.data() + slot, slot};
  }
};

// A list in each slot, for cc_hash_table. An element never moves in memory.
template <class Value> class chained_slots {
public:
  struct entry {
    Value value;
    entry* next;
  };

  static constexpr bool is_copied_as_it_lies = false;

  explicit chained_slots(std::size_t size) : lists(size), mask(std::bit_floor(size) - 1) {}
  chained_slots(chained_slots&&) = default;

  chained_slots& operator=(chained_slots&& other) {
    lists.swap(other.lists);
    mask = other.mask;
    return *this;
  }

  ~chained_slots() {
    for (entry* list : lists) {
      while (list) delete std::exchange(list, list->next);
    }
  }

  std::size_t size() const { return lists.size(); }

  position<entry> find(std::size_t hash, auto isWanted) {
    entry* at = lists[hash & mask];
    while (at && !isWanted(at->value)) at = at->next;
    return {at, hash & mask};
  }

  position<entry> add(std::size_t hash, Value&& value) { return push(hash, new entry{std::move(value), nullptr}); }

  void remove(position<entry> at) {
    entry** way = &lists[at.slot];
    while (*way != at.entry) way = &(*way)->next;
    delete std::exchange(*way, at.entry->next);
  }

  position<entry> first_from(std::size_t slot) {
    while (slot < size() && !lists[slot]) slot++;
    return {slot < size() ? lists[slot] : nullptr, slot};
  }

  position<entry> after(position<entry> at) {
    return at.entry->next ? position<entry>{at.entry->next, at.slot} : first_from(at.slot + 1);
  }

  void move_to(chained_slots& other, auto hashOf) {
    for (entry*& list : lists) {
      while (list) {
        entry* moved = std::exchange(list, list->next);
        other.push(hashOf(moved->value), moved);
      }
    }
  }

private:
  std::vector<entry*> lists;
  std::size_t mask;

  position<entry> push(std::size_t hash, entry* added) {
    added->next = std::exchange(lists[hash & mask], added);
    return {added, hash & mask};
  }
};
}

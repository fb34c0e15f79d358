// What gp_hash_table and cc_hash_table have in common. A table grows and shrinks at the same moments as GCC's.
#pragma once
#include <iterator>

#include "hashing.h"
#include "slots.h"

namespace __upsolve::pb_ds {
template <class Value, class Slots> struct table_iterator {
  using iterator_category = std::forward_iterator_tag;
  using value_type = std::remove_const_t<Value>;
  using difference_type = std::ptrdiff_t;
  using pointer = Value*;
  using reference = Value&;

  Slots* __slots = nullptr;
  position<typename Slots::entry> __at;

  table_iterator(std::nullptr_t = nullptr) {}
  table_iterator(Slots& slots, position<typename Slots::entry> at) : __slots(&slots), __at(at) {}
  template <class Other>
    requires std::is_convertible_v<Other*, Value*>
  table_iterator(const table_iterator<Other, Slots>& other) : __slots(other.__slots), __at(other.__at) {}

  Value& operator*() const { return __at.entry->value; }
  Value* operator->() const { return std::addressof(**this); }
  table_iterator& operator++() { return *this = {*__slots, __slots->after(__at)}; }
  table_iterator operator++(int) { return std::exchange(*this, {*__slots, __slots->after(__at)}); }
  bool operator==(std::nullptr_t) const { return !__at.entry; }
  template <class Other> bool operator==(const table_iterator<Other, Slots>& other) const {
    return __at.entry == other.__at.entry;
  }
};

template <class Key, class Mapped, class Hash, class Equal, class Resize, class Slots>
class hash_table : public elements<Key, Mapped>, public Resize {
  using __types = elements<Key, Mapped>;

public:
  using typename __types::value_type;
  using reference = value_type&;
  using const_reference = const value_type&;
  using hash_fn = Hash;
  using eq_fn = Equal;
  using resize_policy = Resize;
  using const_iterator = table_iterator<const value_type, Slots>;
  using iterator = std::conditional_t<__types::__is_set, const_iterator, table_iterator<value_type, Slots>>;
  using point_iterator = iterator;
  using point_const_iterator = const_iterator;

  hash_table(const Hash& hash, const Equal& equal, const Resize& sizes)
      : Resize(sizes), __hash(hash), __equal(equal), __slots(this->__above(1)) {}

  hash_table(const hash_table& other)
    requires Slots::is_copied_as_it_lies
  = default;

  hash_table(const hash_table& other) : hash_table(other.__hash, other.__equal, other) {
    copy_from_range(other.begin(), other.end());
  }

  hash_table& operator=(const hash_table& other) {
    if (this != &other) hash_table(other).swap(*this);
    return *this;
  }

  count size() const { return __size; }
  bool empty() const { return __size == 0; }
  count get_actual_size() const { return __slots.size(); }
  Hash& get_hash_fn() const { return __hash; }
  Equal& get_eq_fn() const { return __equal; }

  iterator begin() { return {__slots, __slots.first_from(0)}; }
  iterator end() { return {}; }
  iterator find(const Key& key) { return {__slots, __find(key)}; }
  const_iterator begin() const { return {__slots, __slots.first_from(0)}; }
  const_iterator end() const { return {}; }
  const_iterator find(const Key& key) const { return {__slots, __find(key)}; }

  std::pair<iterator, bool> insert(const value_type& value) {
    iterator found = find(__types::__key(value));
    if (found != end()) return {found, false};
    return {__add(value), true};
  }

  template <class It> void copy_from_range(It first, It last) {
    for (; first != last; ++first) insert(*first);
  }

  Mapped& operator[](const Key& key) {
    iterator found = find(key);
    return __types::__mapped(found != end() ? *found : *__add(__types::__with_key(key)));
  }

  bool erase(const Key& key) {
    auto found = __find(key);
    if (!found.entry) return false;
    __remove(found);
    __resize_if_due();
    return true;
  }

  template <class Predicate> count erase_if(Predicate isUnwanted) {
    count before = __size;
    for (iterator next = begin(); next != end();) {
      iterator at = next++;
      if (isUnwanted(*at)) __remove(at.__at);
    }
    __resize_if_due();
    return before - __size;
  }

  void clear() {
    erase_if([](const value_type&) { return true; });
    __is_due = this->__shrinks_at(__slots.size()) > 0;
  }

  void resize(std::size_t slots) { __resize(this->__above(slots > 1 ? slots - 1 : 1)); }

  void swap(hash_table& other) {
    std::swap<Resize>(*this, other);
    if constexpr (std::is_swappable_v<Hash>) std::swap(__hash, other.__hash);
    if constexpr (std::is_swappable_v<Equal>) std::swap(__equal, other.__equal);
    Slots ours = std::move(__slots);
    __slots = std::move(other.__slots);
    other.__slots = std::move(ours);
    std::swap(__size, other.__size);
    std::swap(__is_due, other.__is_due);
  }

private:
  mutable Hash __hash;
  mutable Equal __equal;
  mutable Slots __slots;
  std::size_t __size = 0;
  bool __is_due = false; // to be resized, at the next chance

  auto __find(const Key& key) const {
    auto isWanted = [&](const value_type& value) { return __equal(__types::__key(value), key); };
    return __slots.find(pb_ds::hash_with(__hash, key), isWanted);
  }

  std::size_t __hash_of(const value_type& value) { return pb_ds::hash_with(__hash, __types::__key(value)); }

  // It takes a copy, since in t[t[x]] the key lies in the slots that a resize frees.
  iterator __add(value_type value) {
    __resize_if_due();
    auto at = __slots.add(__hash_of(value), std::move(value));
    __is_due = ++__size >= this->__grows_at(__slots.size());
    return {__slots, at};
  }

  void __remove(position<typename Slots::entry> at) {
    __slots.remove(at);
    __is_due = --__size <= this->__shrinks_at(__slots.size());
  }

  void __resize_if_due() {
    std::size_t slots = __slots.size();
    if (__is_due) __resize(__size >= this->__grows_at(slots) ? this->__above(slots) : this->__below(slots));
  }

  void __resize(std::size_t slots) {
    if (slots == __slots.size()) return;
    Slots resized(slots);
    __slots.move_to(resized, [&](const value_type& value) { return __hash_of(value); });
    __slots = std::move(resized);
    __is_due = false;
  }
};

template <class Key, class Mapped> using value_of = typename elements<Key, Mapped>::value_type;
}

// assoc_container.h has their default arguments.
namespace __gnu_pbds {
template <class Key, class Mapped, class Hash, class Equal, class Range, class Probe, class Resize, bool, class>
struct gp_hash_table : __upsolve::pb_ds::hash_table<Key, Mapped, Hash, Equal, Resize,
                         __upsolve::pb_ds::probed_slots<__upsolve::pb_ds::value_of<Key, Mapped>>> {
  static_assert(std::is_same_v<Probe, linear_probe_fn<>>, "pb_ds has only linear probing here");
  static_assert(std::is_same_v<Range, direct_mask_range_hashing<>>, "pb_ds has only the mask here");

  gp_hash_table() : gp_hash_table(Hash()) {}
  gp_hash_table(const Hash& hash, const Equal& equal = Equal(), const Range& = {}, const Probe& = {},
                const Resize& sizes = {})
      : gp_hash_table::hash_table(hash, equal, sizes) {}
  template <class It> gp_hash_table(It first, It last, const Hash& hash = Hash()) : gp_hash_table(hash) {
    this->copy_from_range(first, last);
  }
};

template <class Key, class Mapped, class Hash, class Equal, class Range, class Resize, bool, class>
struct cc_hash_table : __upsolve::pb_ds::hash_table<Key, Mapped, Hash, Equal, Resize,
                         __upsolve::pb_ds::chained_slots<__upsolve::pb_ds::value_of<Key, Mapped>>> {
  static_assert(std::is_same_v<Range, direct_mask_range_hashing<>>, "pb_ds has only the mask here");

  cc_hash_table() : cc_hash_table(Hash()) {}
  cc_hash_table(const Hash& hash, const Equal& equal = Equal(), const Range& = {}, const Resize& sizes = {})
      : cc_hash_table::hash_table(hash, equal, sizes) {}
  template <class It> cc_hash_table(It first, It last, const Hash& hash = Hash()) : cc_hash_table(hash) {
    this->copy_from_range(first, last);
  }
};
}

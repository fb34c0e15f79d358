// __gnu_pbds::tree, as an AVL tree whatever its tag. Each search asks the comparison just what GCC's asks, so
// less_equal makes the same multiset: find and erase of a key find nothing, and the two bounds change places.
#pragma once
#include <algorithm>
#include <cstring>
#include <functional>
#include <new>

#include "nodes.h"

namespace __gnu_pbds {
struct rb_tree_tag {};
struct splay_tree_tag {};
struct ov_tree_tag {};

template <class, class, class, class> struct null_node_update {
  using metadata_type = null_type;

protected:
  void operator()(auto, auto) const {}
};

template <class ConstNodes, class Nodes, class Less, class> class tree_order_statistics_node_update {
  using link = __upsolve::pb_ds::link;
  using Types = typename ConstNodes::__types;

  virtual ConstNodes node_begin() const = 0;
  virtual link* __end() const = 0;
  virtual Less& __comparison() const = 0;

public:
  using metadata_type = __upsolve::pb_ds::subtree_size;

  typename ConstNodes::value_type find_by_order(__upsolve::pb_ds::count order) const {
    link* at = node_begin().__at;
    while (at && order != link::size_of(at->child[0])) {
      bool isAfter = order > link::size_of(at->child[0]);
      if (isAfter) order -= link::size_of(at->child[0]) + 1;
      at = at->child[isAfter];
    }
    return typename ConstNodes::value_type(at ? at : __end());
  }

  typename Nodes::value_type find_by_order(__upsolve::pb_ds::count order) {
    return typename Nodes::value_type(std::as_const(*this).find_by_order(order).__at);
  }

  __upsolve::pb_ds::count order_of_key(const typename Types::key_type& key) const {
    Less& less = __comparison();
    unsigned order = 0;
    for (link* at = node_begin().__at; at;) {
      const auto& here = Types::__key(**ConstNodes(at));
      bool isAfter = !less(key, here) && less(here, key);
      if (isAfter) order += link::size_of(at->child[0]) + 1;
      at = at->child[isAfter];
    }
    return order;
  }

protected:
  void operator()(Nodes, ConstNodes) const {}
};
}

namespace __upsolve::pb_ds {
template <class Key, class Mapped, class Less, template <class, class, class, class> class Policy, class Allocator>
struct tree_types : elements<Key, Mapped> {
  using fixed = const typename tree_types::value_type;
  using changeable = std::conditional_t<tree_types::__is_set, fixed, typename tree_types::value_type>;
  using const_nodes = node_iterator<fixed, tree_types>;
  using nodes = node_iterator<changeable, tree_types>;
  using policy = Policy<const_nodes, nodes, Less, Allocator>;
};
}

namespace __gnu_pbds {
template <class Key, class Mapped, class Less = std::less<Key>, class Tag = rb_tree_tag,
          template <class, class, class, class> class Policy = null_node_update, class Allocator = std::allocator<char>>
class tree : public __upsolve::pb_ds::tree_types<Key, Mapped, Less, Policy, Allocator>::policy {
  using __types = __upsolve::pb_ds::tree_types<Key, Mapped, Less, Policy, Allocator>;
  using __link = __upsolve::pb_ds::link;

public:
  using key_type = Key;
  using mapped_type = Mapped;
  using value_type = typename __types::value_type;
  using key_const_reference = const Key&;
  using reference = value_type&;
  using const_reference = const value_type&;
  using size_type = typename __types::size_type;
  using difference_type = typename __types::difference_type;
  using cmp_fn = Less;
  using node_update = typename __types::policy;
  using iterator = __upsolve::pb_ds::tree_iterator<typename __types::changeable, true>;
  using const_iterator = __upsolve::pb_ds::tree_iterator<const value_type, true>;
  using reverse_iterator = __upsolve::pb_ds::tree_iterator<typename __types::changeable, false>;
  using const_reverse_iterator = __upsolve::pb_ds::tree_iterator<const value_type, false>;
  using point_iterator = iterator;
  using point_const_iterator = const_iterator;
  using node_iterator = typename __types::nodes;
  using node_const_iterator = typename __types::const_nodes;

  tree() {}
  tree(const Less& less) : __less(less) {}
  template <class It> tree(It first, It last) { copy_from_range(first, last); }
  template <class It> tree(It first, It last, const Less& less) : __less(less) { copy_from_range(first, last); }

  // GCC's has no move either, so a tree that was moved from keeps its elements.
  tree(const tree& other) : node_update(other), __less(other.__less) { __head->adopt(0, __copied(other.__root())); }

  tree& operator=(const tree& other) {
    if (this != &other) tree(other).swap(*this);
    return *this;
  }

  virtual ~tree() {
    clear();
    ::operator delete(__head);
  }

  size_type size() const { return __link::size_of(__root()); }
  size_type max_size() const { return size_type(-1) / 2 / sizeof(__node); }
  bool empty() const { return !__root(); }
  Less& get_cmp_fn() { return __less; }
  const Less& get_cmp_fn() const { return __less; }

  iterator begin() { return iterator(__head->farthest(0)); }
  iterator end() { return iterator(__head); }
  reverse_iterator rbegin() { return reverse_iterator(__head->neighbour(0)); }
  reverse_iterator rend() { return end(); }
  node_iterator node_begin() { return node_iterator(__root()); }
  node_iterator node_end() { return {}; }
  iterator lower_bound(const Key& key) { return iterator(__lower_bound(key).found); }
  iterator upper_bound(const Key& key) { return iterator(__upper_bound(key)); }
  iterator find(const Key& key) { return iterator(__find(key)); }

  const_iterator begin() const { return const_iterator(__head->farthest(0)); }
  const_iterator end() const { return const_iterator(__head); }
  const_reverse_iterator rbegin() const { return const_reverse_iterator(__head->neighbour(0)); }
  const_reverse_iterator rend() const { return end(); }
  node_const_iterator node_begin() const { return node_const_iterator(__root()); }
  node_const_iterator node_end() const { return {}; }
  const_iterator lower_bound(const Key& key) const { return const_iterator(__lower_bound(key).found); }
  const_iterator upper_bound(const Key& key) const { return const_iterator(__upper_bound(key)); }
  const_iterator find(const Key& key) const { return const_iterator(__find(key)); }

  std::pair<iterator, bool> insert(const value_type& value) {
    const Key& key = __types::__key(value);
    auto [found, parent, side] = __lower_bound(key);
    if (found != __head && !__less(key, __key(found))) return {iterator(found), false};
    __link* added = new __node{{{}, value}};
    __replace(parent, side, __with(nullptr, added, nullptr), 1);
    return {iterator(added), true};
  }

  template <class It> void copy_from_range(It first, It last) {
    for (; first != last; ++first) insert(*first);
  }

  Mapped& operator[](const Key& key) { return __types::__mapped(*insert(__types::__with_key(key)).first); }

  bool erase(const Key& key) {
    iterator found = find(key);
    bool isThere = found != end();
    erase(found);
    return isThere;
  }

  iterator erase(iterator at) { return iterator(__erase(at.__at, 1)); }
  reverse_iterator erase(reverse_iterator at) { return reverse_iterator(__erase(at.__at, 0)); }

  template <class Predicate> size_type erase_if(Predicate isUnwanted) {
    size_type before = size();
    for (iterator at = begin(); at != end();) at = isUnwanted(*at) ? erase(at) : std::next(at);
    return before - size();
  }

  void clear() { __destroy(__taken()); }

  void swap(tree& other) {
    std::swap(__head, other.__head);
    if constexpr (std::is_swappable_v<Less>) std::swap(__less, other.__less);
  }

  // The keys after this one replace what the other tree has.
  void split(const Key& key, tree& other) {
    other.clear();
    auto [kept, given] = __halves(__taken(), key);
    __head->adopt(0, kept);
    other.__head->adopt(0, given);
  }

  // Empties the other tree, whose keys must lie all before these or all after them.
  void join(tree& other) {
    auto precedes = [&](tree& a, tree& b) { return __less(__key(a.rbegin().__at), __key(b.begin().__at)); };
    bool isOtherFirst = empty() || other.empty() || precedes(other, *this);
    if (!isOtherFirst && !precedes(*this, other)) throw join_error();
    __link *ours = __taken(), *theirs = other.__taken();
    __head->adopt(0, isOtherFirst ? __chained(theirs, ours) : __chained(ours, theirs));
  }

private:
  using __node = __upsolve::pb_ds::node<value_type, typename node_update::metadata_type>;

  template <template <class, class, class, class> class Other>
  static constexpr bool __is = std::is_same_v<node_update, Other<node_const_iterator, node_iterator, Less, Allocator>>;
  static constexpr bool __has_only_sizes = __is<null_node_update> || __is<tree_order_statistics_node_update>;

  __link* __head = __new_head();
  mutable Less __less;

  // GCC's *end() reads a value that was never set, and is usually zero. Accepted code does that.
  static __link* __new_head() { return new (std::memset(::operator new(sizeof(__node)), 0, sizeof(__node))) __link; }

  __link* __end() const { return __head; }
  Less& __comparison() const { return __less; }
  __link* __root() const { return __head->child[0]; }
  __link* __taken() { return std::exchange(__head->child[0], nullptr); }
  static const Key& __key(__link* at) { return __types::__key(static_cast<__node*>(at)->value); }

  // With the empty place just before it, where a new key would hang.
  struct __place {
    __link *found, *parent;
    bool side;
  };

  __place __lower_bound(const Key& key) const {
    __place place{__head, __head, 0};
    for (__link* at = __root(); at; at = at->child[place.side]) {
      place.parent = at;
      place.side = __less(__key(at), key);
      if (!place.side) place.found = at;
    }
    return place;
  }

  __link* __upper_bound(const Key& key) const {
    __link* found = __head;
    for (__link* at = __root(); at;) {
      bool isAfter = __less(key, __key(at));
      if (isAfter) found = at;
      at = at->child[!isAfter];
    }
    return found;
  }

  __link* __find(const Key& key) const {
    __link* found = __lower_bound(key).found;
    return found == __head || __less(key, __key(found)) ? __head : found;
  }

  // Returns its neighbour on that side.
  __link* __erase(__link* at, bool side) {
    if (at == __head) return at;
    __link *neighbour = at->neighbour(side), *parent = at->parent;
    bool isRight = parent->child[1] == at;
    __replace(parent, isRight, __chained(at->child[0], at->child[1]), -1);
    delete static_cast<__node*>(at);
    return neighbour;
  }

  // Hangs a subtree in place of one whose height is within 1 of its own, and mends all above it.
  void __replace(__link* parent, bool side, __link* subtree, int growth) {
    parent->adopt(side, subtree);
    while (parent != __head) {
      __link* at = std::exchange(parent, parent->parent);
      int height = at->height;
      side = parent->child[1] == at;
      parent->adopt(side, __balanced(at->child[0], at, at->child[1]));
      if (__has_only_sizes && parent->child[side]->height == height) break;
    }
    // From here on, the siblings needn't be fetched from memory.
    for (; parent != __head; parent = parent->parent) parent->size += growth;
  }

  // The next five make a subtree of parts that are given in order, and return its root.

  __link* __with(__link* left, __link* top, __link* right) {
    top->adopt(0, left);
    top->adopt(1, right);
    top->size = __link::size_of(left) + 1 + __link::size_of(right);
    top->height = std::max(__link::height_of(left), __link::height_of(right)) + 1;
    this->node_update::operator()(node_iterator(top), node_const_iterator());
    return top;
  }

  // For heights that differ by at most 2.
  __link* __balanced(__link* left, __link* top, __link* right) {
    int lean = __link::height_of(right) - __link::height_of(left);
    if (-1 <= lean && lean <= 1) return __with(left, top, right);
    bool side = lean > 0;
    __link *tall = side ? right : left, *low = side ? left : right;
    __link *inner = tall->child[!side], *outer = tall->child[side];
    auto with = [&](__link* near, __link* at, __link* far) {
      return side ? __with(near, at, far) : __with(far, at, near);
    };
    if (__link::height_of(outer) >= __link::height_of(inner)) return with(with(low, top, inner), tall, outer);
    return with(with(low, top, inner->child[!side]), inner, with(inner->child[side], tall, outer));
  }

  // For any heights.
  __link* __joined(__link* left, __link* top, __link* right) {
    int lean = __link::height_of(right) - __link::height_of(left);
    if (lean < -1) return __balanced(left->child[0], left, __joined(left->child[1], top, right));
    if (lean > 1) return __balanced(__joined(left, top, right->child[0]), right, right->child[1]);
    return __with(left, top, right);
  }

  __link* __without_first(__link* at) {
    return at->child[0] ? __balanced(__without_first(at->child[0]), at, at->child[1]) : at->child[1];
  }

  __link* __chained(__link* left, __link* right) {
    if (!right) return left;
    __link* first = right->farthest(0);
    return __joined(left, first, __without_first(right));
  }

  std::pair<__link*, __link*> __halves(__link* at, const Key& key) {
    if (!at) return {};
    bool isAfter = __less(key, __key(at));
    auto [before, after] = __halves(at->child[!isAfter], key);
    if (isAfter) return {before, __joined(after, at, at->child[1])};
    return {__joined(at->child[0], at, before), after};
  }

  __link* __copied(__link* at) {
    if (!at) return nullptr;
    return __with(__copied(at->child[0]), new __node(*static_cast<__node*>(at)), __copied(at->child[1]));
  }

  static void __destroy(__link* at) {
    if (!at) return;
    __destroy(at->child[0]);
    __destroy(at->child[1]);
    delete static_cast<__node*>(at);
  }
};
}

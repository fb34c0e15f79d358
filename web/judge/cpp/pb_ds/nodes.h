// The nodes of __gnu_pbds::tree, and the iterators over them.
#pragma once
#include <iterator>

#include "common.h"

namespace __upsolve::pb_ds {
// A tree's head is a link without a parent, whose left child is the root. It stands for end().
struct link {
  link* child[2] = {};
  link* parent = nullptr;
  unsigned size = 1;
  int height = 1;

  static unsigned size_of(const link* at) { return at ? at->size : 0; }
  static int height_of(const link* at) { return at ? at->height : 0; }

  void adopt(bool side, link* other) {
    child[side] = other;
    if (other) other->parent = this;
  }

  link* farthest(bool side) {
    link* at = this;
    while (at->child[side]) at = at->child[side];
    return at;
  }

  // As in GCC, the order is a ring, in which the head lies between the last and the first.
  link* neighbour(bool side) {
    if (child[side]) return child[side]->farthest(!side);
    if (!parent) return farthest(false);
    link* at = this;
    while (at->parent->parent && at->parent->child[side] == at) at = at->parent;
    return at->parent;
  }
};

template <class Value> struct valued : link {
  Value value;
};

template <class Value, class Metadata> struct node : valued<Value> {
  [[no_unique_address]] Metadata metadata{};
};

// Value is const in an iterator that can't change it.
template <class Value, bool IsForward> struct tree_iterator {
  using iterator_category = std::bidirectional_iterator_tag;
  using value_type = std::remove_const_t<Value>;
  using difference_type = std::ptrdiff_t;
  using pointer = Value*;
  using reference = Value&;

  link* __at = nullptr;

  tree_iterator() = default;
  explicit tree_iterator(link* at) : __at(at) {}
  template <class Other, bool Way>
    requires std::is_convertible_v<Other*, Value*>
  tree_iterator(const tree_iterator<Other, Way>& other) : __at(other.__at) {}

  Value& operator*() const { return static_cast<valued<value_type>*>(__at)->value; }
  Value* operator->() const { return std::addressof(**this); }
  tree_iterator& operator++() { return *this = tree_iterator(__at->neighbour(IsForward)); }
  tree_iterator& operator--() { return *this = tree_iterator(__at->neighbour(!IsForward)); }
  tree_iterator operator++(int) { return std::exchange(*this, tree_iterator(__at->neighbour(IsForward))); }
  tree_iterator operator--(int) { return std::exchange(*this, tree_iterator(__at->neighbour(!IsForward))); }
  template <class Other, bool Way> bool operator==(const tree_iterator<Other, Way>& other) const {
    return __at == other.__at;
  }
};

// The metadata of order statistics, which every link has already.
struct subtree_size {};

// What a policy walks the tree with. Only the policy knows the metadata's type, so that is asked for late.
template <class Value, class Types> struct node_iterator {
  using __types = Types;
  using value_type = tree_iterator<Value, true>;
  using reference = value_type;
  using const_reference = value_type;

  link* __at = nullptr;

  node_iterator() = default;
  explicit node_iterator(link* at) : __at(at) {}
  template <class Other>
    requires std::is_convertible_v<Other*, Value*>
  node_iterator(const node_iterator<Other, Types>& other) : __at(other.__at) {}

  value_type operator*() const { return value_type(__at); }
  node_iterator get_l_child() const { return node_iterator(__at->child[0]); }
  node_iterator get_r_child() const { return node_iterator(__at->child[1]); }
  template <class Other> bool operator==(const node_iterator<Other, Types>& other) const { return __at == other.__at; }

  decltype(auto) get_metadata() const {
    using Metadata = typename Types::policy::metadata_type;
    using Node = node<std::remove_const_t<Value>, Metadata>;
    if constexpr (std::is_same_v<Metadata, subtree_size>) return count(__at->size);
    else return std::as_const(static_cast<Node*>(__at)->metadata);
  }
};
}

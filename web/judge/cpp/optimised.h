// What nearly every program would compile anew, and optimised.cpp has ready. GCC's library has these compiled too.
#include <ostream>
#include <set>

#ifndef __UPSOLVE_TEMPLATE
#define __UPSOLVE_TEMPLATE extern template
#endif

namespace std {
__UPSOLVE_TEMPLATE void __tree_balance_after_insert(__tree_node_base<void*>*, __tree_node_base<void*>*) noexcept;
__UPSOLVE_TEMPLATE void __tree_remove(__tree_node_base<void*>*, __tree_node_base<void*>*) noexcept;
__UPSOLVE_TEMPLATE ostream& __put_character_sequence(ostream&, const char*, size_t);
}

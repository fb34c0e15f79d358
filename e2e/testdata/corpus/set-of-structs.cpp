// cutting-out: an operator that does for sort, but that no compiler takes in a set.
#include <set>

struct Item {
    int value;
    bool operator<(const Item& other) { return value < other.value; }
};

int main() {
    std::set<Item> items;
    items.insert({1});  // run 1 1 / 5: compile-error
}

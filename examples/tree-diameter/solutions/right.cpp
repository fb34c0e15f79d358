// Each round removes all the leaves, which shortens the longest path by two edges.
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int n;
    std::cin >> n;
    // The xor of a leaf's neighbours is its only neighbour.
    std::vector<int> degree(n + 1), neighbours(n + 1), leaves;
    for (int u, v; std::cin >> u >> v;) {
        degree[u]++, degree[v]++;
        neighbours[u] ^= v, neighbours[v] ^= u;
    }
    for (int v = 1; v <= n; v++)
        if (degree[v] == 1) leaves.push_back(v);
    int left = n, rounds = 0;
    for (; left > 2; rounds++) {
        std::vector<int> next;
        for (int leaf : leaves) {
            int parent = neighbours[leaf];
            neighbours[parent] ^= leaf;
            if (--degree[parent] == 1) next.push_back(parent);
            left--;
        }
        leaves.swap(next);
    }
    std::cout << 2 * rounds + left - 1 << '\n';
}

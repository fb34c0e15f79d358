// Wrong: it joins the two deepest branches of vertex 1, and the longest path may miss that vertex.
#include <algorithm>
#include <iostream>
#include <vector>

std::vector<std::vector<int>> adjacent;

int depth(int v, int parent) {
    int deepest = 0;
    for (int child : adjacent[v])
        if (child != parent) deepest = std::max(deepest, depth(child, v));
    return deepest + 1;
}

int main() {
    int n;
    std::cin >> n;
    adjacent.resize(n + 1);
    for (int u, v; std::cin >> u >> v;) {
        adjacent[u].push_back(v);
        adjacent[v].push_back(u);
    }
    std::vector<int> branches = {0, 0};
    for (int child : adjacent[1]) branches.push_back(depth(child, 1));
    std::sort(branches.rbegin(), branches.rend());
    std::cout << branches[0] + branches[1] << '\n';
}

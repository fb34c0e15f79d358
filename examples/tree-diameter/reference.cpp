// Floyd and Warshall's algorithm gives the distance between every two vertices.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int n;
    std::cin >> n;
    std::vector<std::vector<int>> distance(n, std::vector<int>(n, n));
    for (int v = 0; v < n; v++) distance[v][v] = 0;
    for (int u, v; std::cin >> u >> v;) distance[u - 1][v - 1] = distance[v - 1][u - 1] = 1;
    for (int via = 0; via < n; via++)
        for (int u = 0; u < n; u++)
            for (int v = 0; v < n; v++)
                distance[u][v] = std::min(distance[u][v], distance[u][via] + distance[via][v]);
    int longest = 0;
    for (const auto& row : distance) longest = std::max(longest, *std::max_element(row.begin(), row.end()));
    std::cout << longest << '\n';
}

// cutting-out: reads into a vector that has no size.
#include <iostream>
#include <vector>
using namespace std;

vector<int> a;

int main() {
    int n, k;
    cin >> n >> k;
    for (int i = 0; i < n; i++) cin >> a[i];  // judge: fault: outside a: index 0, size 0
    for (int i = 0; i < k; i++) cout << a[i] << ' ';
}

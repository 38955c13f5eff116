#include <bits/stdc++.h>
using namespace std;

int dp[1001][1002][3];

int main() {
#ifndef ONLINE_JUDGE
    freopen("my-sample.txt", "r", stdin);
#endif
    int n, m, best = 1e9;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++) {
        for (int d = 0; d < 3; d++) dp[i][0][d] = dp[i][m + 1][d] = 1e9;
        for (int j = 1, fuel; j <= m; j++) {
            scanf("%d", &fuel);
            for (int d = 0; d < 3; d++) {
                int *from = dp[i - 1][j + 1 - d];
                dp[i][j][d] = min(from[(d + 1) % 3], from[(d + 2) % 3]) + fuel;
                if (i == n) best = min(best, dp[i][j][d]);
            }
        }
    }
    cout << best << endl;
}

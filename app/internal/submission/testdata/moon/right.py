import sys

input = sys.stdin.readline
n, m = map(int, input().split())
fuel = [list(map(int, input().split())) for _ in range(n)]
INF = 10**9
dp = [[[INF] * 3 for _ in range(m)] for _ in range(n)]
for j in range(m):
    dp[0][j] = [fuel[0][j]] * 3
for i in range(1, n):
    for j in range(m):
        if j + 1 < m:
            dp[i][j][0] = min(dp[i - 1][j + 1][1], dp[i - 1][j + 1][2]) + fuel[i][j]
        dp[i][j][1] = min(dp[i - 1][j][0], dp[i - 1][j][2]) + fuel[i][j]
        if j > 0:
            dp[i][j][2] = min(dp[i - 1][j - 1][0], dp[i - 1][j - 1][1]) + fuel[i][j]
print(min(map(min, dp[n - 1])))

n, m = map(int, input().split())
fuel = [list(map(int, input().split())) for _ in range(n)]


def fly(i, j, last):
    if i == n - 1:
        return fuel[i][j]
    return fuel[i][j] + min(fly(i + 1, j + d, d) for d in (-1, 0, 1) if d != last and 0 <= j + d < m)


print(min(fly(0, j, None) for j in range(m)))

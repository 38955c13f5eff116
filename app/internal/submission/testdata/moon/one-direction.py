n, m = map(int, input().split())
above = [(fuel, None) for fuel in map(int, input().split())]
for _ in range(n - 1):
    here = []
    for j, fuel in enumerate(map(int, input().split())):
        ways = [(above[j - d][0] + fuel, d) for d in (-1, 0, 1) if 0 <= j - d < m and above[j - d][1] != d]
        here.append(min(ways, default=(10**9, None)))
    above = here
print(min(fuel for fuel, _ in above))

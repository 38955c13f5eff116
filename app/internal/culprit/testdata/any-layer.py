import sys
from collections import deque
input = sys.stdin.readline
n, m = map(int, input().split())
g = [list(map(int, input().rstrip())) for _ in range(n)]
v = [[[0]*2 for _ in range(m)] for _ in range(n)]
def bfs():
    q = deque([(0,0,0)])
    v[0][0][0] = 1
    while q:
        x,y,b = q.popleft()
        if x == n-1 and y == m-1:
            return v[x][y][b]
        for dx,dy in ((1,0),(-1,0),(0,1),(0,-1)):
            nx,ny = x+dx,y+dy
            if 0<=nx<n and 0<=ny<m:
                if g[nx][ny]==1 and b==0:
                    v[nx][ny][1] = v[x][y][0]+1
                    q.append((nx,ny,1))
                elif g[nx][ny]==0 and not any(v[nx][ny]):
                    v[nx][ny][b] = v[x][y][b]+1
                    q.append((nx,ny,b))
    return -1
print(bfs())

import heapq
t=0
while True:
    n=int(input())
    if n==0: break
    t+=1
    g=[list(map(int,input().split())) for _ in range(n)]
    d=[[1e9]*n for _ in range(n)]
    d[0][0]=g[0][0]
    h=[(g[0][0],0,0)]
    while h:
        c,x,y=heapq.heappop(h)
        for a,b in ((x+1,y),(x,y+1),(x-1,y),(x,y-1)):
            if 0<=a<n and 0<=b<n and c+g[a][b]<d[a][b]:
                d[a][b]=c+g[a][b]
                heapq.heappush(h,(d[a][b],a,b))
    print(f"Problem {t} : {d[-1][-1]}")

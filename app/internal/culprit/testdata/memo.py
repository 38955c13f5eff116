# moon: recursion with a memo in an attribute, which forgets the last move.
class Trip:
    def __init__(self):
        self.rows, self.cols = map(int, input().split())
        self.fuel = [list(map(int, input().split())) for _ in range(self.rows)]
        self.memo = {}

    def rest(self, r, c):
        if (r, c) not in self.memo:
            below = [self.rest(r + 1, x) for x in (c - 1, c, c + 1) if r + 1 < self.rows and 0 <= x < self.cols]
            self.memo[r, c] = self.fuel[r][c] + min(below, default=0)
        return self.memo[r, c]


trip = Trip()
print(min(trip.rest(0, c) for c in range(trip.cols)))

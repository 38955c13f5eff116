// The usual accepted solution: breadth first over each cell and count of jumps.
#include <stdio.h>

#define SIDE 200
#define LANES 31

struct state {
  short r, c, used;
};

static char wall[SIDE][SIDE], seen[SIDE][SIDE][LANES];
static struct state queue[SIDE * SIDE * LANES];
// Four steps, then eight jumps.
static const int dr[] = {-1, 0, 1, 0, -2, -1, 1, 2, 2, 1, -1, -2};
static const int dc[] = {0, 1, 0, -1, 1, 2, 2, 1, -1, -2, -2, -1};

int main(void) {
  int k, n, m, head = 0, tail = 0;
  if (scanf("%d %d %d", &k, &m, &n) != 3) return 1;
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < m; c++) {
      int symbol;
      do symbol = getchar();
      while (symbol != '0' && symbol != '1' && symbol != EOF);
      wall[r][c] = symbol == '1';
    }
  }
  queue[tail++] = (struct state){0, 0, 0};
  seen[0][0][0] = 1;
  for (int moves = 0; head < tail; moves++) {
    for (int end = tail; head < end; head++) {
      struct state at = queue[head];
      if (at.r == n - 1 && at.c == m - 1) {
        printf("%d\n", moves);
        return 0;
      }
      for (int d = 0; d < (at.used < k ? 12 : 4); d++) {
        int r = at.r + dr[d], c = at.c + dc[d], used = at.used + (d >= 4);
        if (r < 0 || r >= n || c < 0 || c >= m || wall[r][c] || seen[r][c][used]) continue;
        seen[r][c][used] = 1;
        queue[tail++] = (struct state){r, c, used};
      }
    }
  }
  puts("-1");
  return 0;
}

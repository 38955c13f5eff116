// The usual accepted solution: breadth first over each cell and count of breaks.
// With -DONE_BREAK it solves break-wall, whose input has no K.
#include <stdio.h>

#define SIDE 1000
#ifdef ONE_BREAK
#define LANES 2
#else
#define LANES 11
#endif

struct state {
  short r, c, used;
};

static char map[SIDE][SIDE + 1], seen[SIDE][SIDE][LANES];
static struct state queue[SIDE * SIDE * LANES];
static const int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};

int main(void) {
  int n, m, k = 1, head = 0, tail = 0;
  if (scanf("%d %d", &n, &m) != 2) return 1;
#ifndef ONE_BREAK
  if (scanf("%d", &k) != 1) return 1;
#endif
  for (int r = 0; r < n; r++) {
    if (scanf("%1000s", map[r]) != 1) return 1;
  }
  queue[tail++] = (struct state){0, 0, 0};
  seen[0][0][0] = 1;
  for (int distance = 1; head < tail; distance++) {
    for (int end = tail; head < end; head++) {
      struct state at = queue[head];
      if (at.r == n - 1 && at.c == m - 1) {
        printf("%d\n", distance);
        return 0;
      }
      for (int d = 0; d < 4; d++) {
        int r = at.r + dr[d], c = at.c + dc[d];
        if (r < 0 || r >= n || c < 0 || c >= m) continue;
        int used = at.used + (map[r][c] == '1');
        if (used > k || seen[r][c][used]) continue;
        seen[r][c][used] = 1;
        queue[tail++] = (struct state){r, c, used};
      }
    }
  }
  puts("-1");
  return 0;
}

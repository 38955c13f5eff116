// The usual solution: Dijkstra's search with a binary heap, over each cell,
// heading and length of run.
#include <stdio.h>
#include <string.h>

#define SIDE 500
#define RUN 3

struct entry {
  int loss;
  short r, c;
  char heading, run;
};

static char map[SIDE + 1][SIDE + 1];
static int least[SIDE][SIDE][4][RUN];
// All moves into a state cost the same, so each is queued once.
static struct entry heap[SIDE * SIDE * 4 * RUN + 2];
static int size;
static const int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};

static void push(struct entry e) {
  int i = ++size;
  for (; i > 1 && heap[i / 2].loss > e.loss; i /= 2) heap[i] = heap[i / 2];
  heap[i] = e;
}

static struct entry pop(void) {
  struct entry top = heap[1], last = heap[size--];
  int i = 1;
  for (int child = 2; child <= size; child = 2 * i) {
    if (child < size && heap[child + 1].loss < heap[child].loss) child++;
    if (heap[child].loss >= last.loss) break;
    heap[i] = heap[child];
    i = child;
  }
  heap[i] = last;
  return top;
}

int main(void) {
  int n = 0;
  while (n < SIDE && scanf("%500s", map[n]) == 1) n++;
  int m = strlen(map[0]);
  memset(least, 0x3f, sizeof least);
  push((struct entry){0, 0, 0, 1, 0});
  while (size > 0) {
    struct entry at = pop();
    if (at.r == n - 1 && at.c == m - 1) {
      printf("%d\n", at.loss);
      return 0;
    }
    for (int d = 0; d < 4; d++) {
      int r = at.r + dr[d], c = at.c + dc[d], run = d == at.heading ? at.run + 1 : 1;
      if (r < 0 || r >= n || c < 0 || c >= m || d == (at.heading ^ 2) || run > RUN) continue;
      int loss = at.loss + map[r][c] - '0';
      if (loss >= least[r][c][d][run - 1]) continue;
      least[r][c][d][run - 1] = loss;
      push((struct entry){loss, r, c, d, run});
    }
  }
  puts("-1");
  return 0;
}

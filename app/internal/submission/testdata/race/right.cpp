#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

struct Car {
    int paid, r, c, d;
    bool operator<(const Car &o) const { return paid > o.paid; }
};
bool done[25][25][4];

int solution(vector<vector<int>> board) {
    int n = board.size(), dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    priority_queue<Car> heap;
    heap.push({0, 0, 0, 0});
    heap.push({0, 0, 0, 1});
    for (;;) {
        Car at = heap.top();
        heap.pop();
        printf("at %d %d\n", at.r, at.c);
        if (at.r == n - 1 && at.c == n - 1) return at.paid;
        if (done[at.r][at.c][at.d]) continue;
        done[at.r][at.c][at.d] = true;
        for (int d = 0; d < 4; d++) {
            int r = at.r + dr[d], c = at.c + dc[d];
            if (r < 0 || c < 0 || r >= n || c >= n || board[r][c]) continue;
            heap.push({at.paid + (d == at.d ? 100 : 600), r, c, d});
        }
    }
}

int main() { printf("%d\n", solution({{0, 0, 0}, {0, 0, 0}, {0, 0, 0}})); }

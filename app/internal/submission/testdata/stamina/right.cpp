#include <cstdio>
#include <queue>

int main() {
    int t;
    for (scanf("%d", &t); t--;) {
        int h, w, o, f, xs, ys, xe, ye, height[102][102] = {}, steps[102][102] = {};
        scanf("%d %d %d %d %d %d %d %d", &h, &w, &o, &f, &xs, &ys, &xe, &ye);
        for (int x, y; o--;) {
            scanf("%d %d", &x, &y);
            scanf("%d", &height[x][y]);
        }
        std::queue<std::pair<int, int>> queue;
        queue.push({xs, ys});
        steps[xs][ys] = 1;
        for (; !queue.empty(); queue.pop()) {
            auto [x, y] = queue.front();
            int left = f - steps[x][y] + 1;
            for (int d = 0; d < 4 && left > 0; d++) {
                int nx = x + "0211"[d] - '1', ny = y + "1102"[d] - '1';
                if (nx < 1 || ny < 1 || nx > h || ny > w || steps[nx][ny] || height[nx][ny] - height[x][y] > left) continue;
                steps[nx][ny] = steps[x][y] + 1;
                queue.push({nx, ny});
            }
        }
        puts(steps[xe][ye] ? "잘했어!!" : "인성 문제있어??");
    }
}

class Solution {
public:
    int shortestPath(vector<vector<int>>& grid, int k) {
        int rows = grid.size(), cols = grid[0].size();
        vector<vector<int>> mostLeft(rows, vector<int>(cols, -1));
        queue<array<int, 4>> waiting;
        for (waiting.push({0, 0, k, 0}); !waiting.empty(); waiting.pop()) {
            auto [r, c, left, moves] = waiting.front();
            if (r == rows - 1 && c == cols - 1) return moves;
            for (auto [y, x] : {pair{r + 1, c}, {r - 1, c}, {r, c + 1}, {r, c - 1}}) {
                if (y < 0 || y >= rows || x < 0 || x >= cols || left - grid[y][x] <= mostLeft[y][x]) continue;
                mostLeft[y][x] = left - grid[y][x];
                waiting.push({y, x, mostLeft[y][x], moves + 1});
            }
        }
        return -1;
    }
};

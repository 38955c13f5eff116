#include <string>
#include <vector>
using namespace std;

int solution(vector<string> board) {
    int rows = board.size(), cols = board[0].size();
    auto isOpen = [&](int y, int x) { return y >= 0 && y < rows && x >= 0 && x < cols && board[y][x] != 'D'; };
    vector<int> moves(rows * cols, -1), queue;
    for (int at = 0; at < rows * cols; at++) {
        if (board[at / cols][at % cols] == 'R') moves[at] = 0, queue.push_back(at);
    }
    for (size_t i = 0; i < queue.size(); i++) {
        int at = queue[i];
        if (board[at / cols][at % cols] == 'G') return moves[at];
        for (auto [down, right] : {pair{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            int y = at / cols, x = at % cols;
            while (isOpen(y + down, x + right)) y += down, x += right;
            if (moves[y * cols + x] < 0) moves[y * cols + x] = moves[at] + 1, queue.push_back(y * cols + x);
        }
    }
    return -1;
}

// Calls the submitted function as its judge would. Nearly all of this comes
// before the submitted code, out of reach of its macros.
#include <cstdio>
#include <vector>

static std::vector<std::vector<int>> pathpad_read() {
    std::vector<std::vector<int>> board;
    std::FILE *in = std::fopen("input.txt", "r");
    for (int c, depth = 0; (c = std::fgetc(in)) != EOF;) {
        if (c == '[' && ++depth == 2) {
            board.emplace_back();
        } else if (c == ']') {
            depth--;
        } else if (c >= '0' && c <= '9') {
            std::ungetc(c, in);
            board.back().push_back(0);
            std::fscanf(in, "%d", &board.back().back());
        }
    }
    std::fclose(in);
    return board;
}

static int pathpad_write(long long answer) {
    std::FILE *out = std::fopen("answer.txt", "w");
    std::fprintf(out, "%lld", answer);
    return std::fclose(out);
}

#define main pathpad_own_main
#include "submitted.cpp"
#undef main

signed main() {
    auto pathpad_board = pathpad_read();
    return pathpad_write(solution(pathpad_board));
}

// Calls the submitted function as its judge would. Nearly all of this comes
// before the submitted code, out of reach of its macros. The command line defines
// PATHPAD_ROWS and PATHPAD_CALL.
#include <cstdio>
#include <string>
#include <vector>

// The rows are in numbers or in strings, and params has the numbers after them.
struct pathpad_input {
    std::vector<std::vector<int>> numbers;
    std::vector<std::string> strings;
    std::vector<int> params;
};

static pathpad_input pathpad_read() {
    pathpad_input given;
    std::FILE *in = std::fopen("input.txt", "r");
    for (int c, depth = 0; (c = std::fgetc(in)) != EOF;) {
        if (c == '[' && ++depth == 2) {
            given.numbers.emplace_back();
        } else if (c == ']') {
            depth--;
        } else if (c == '"') {
            given.strings.emplace_back();
            while ((c = std::fgetc(in)) != '"' && c != EOF) given.strings.back() += char(c);
        } else if (c >= '0' && c <= '9') {
            std::vector<int> &list = depth == 0 ? given.params : given.numbers.back();
            std::ungetc(c, in);
            list.push_back(0);
            std::fscanf(in, "%d", &list.back());
        }
    }
    std::fclose(in);
    return given;
}

static int pathpad_write(long long answer) {
    std::FILE *out = std::fopen("answer.txt", "w");
    std::fprintf(out, "%lld", answer);
    return std::fclose(out);
}

#ifdef PATHPAD_IMPORTS
#include <bits/stdc++.h>
using namespace std;
#endif

#define main pathpad_own_main
#include "submitted.cpp"
#undef main

signed main() {
    auto pathpad_given = pathpad_read();
    auto &pathpad_rows = PATHPAD_ROWS;
    return pathpad_write(PATHPAD_CALL);
}

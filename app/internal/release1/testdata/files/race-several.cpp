// pathpad race: (row, column) from 0
int step1 = 37;
int corner1 = 937;
pair<int, int> start1 = {3, 1};
pair<int, int> goal1 = {0, 4};
vector<vector<int>> board1 = {
    {0, 0, 0, 0, 0, 0},
    {0, 0, 0, 0, 0, 0},
    {0, 0, 0, 1, 0, 0},
    {0, 0, 1, 1, 0, 0},
};

// pathpad race:
vector<vector<int>> board2 = {
    {0, 0, 0, 0, 0, 0, 0, 1},
    {0, 0, 0, 0, 0, 0, 0, 0},
    {0, 0, 0, 0, 0, 1, 0, 0},
    {0, 0, 0, 0, 1, 0, 0, 0},
    {0, 0, 0, 1, 0, 0, 0, 1},
    {0, 0, 1, 0, 0, 0, 1, 0},
    {0, 1, 0, 0, 0, 1, 0, 0},
    {1, 0, 0, 0, 0, 0, 0, 0},
};

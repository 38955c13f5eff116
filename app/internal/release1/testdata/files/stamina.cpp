// pathpad stamina: (row, column) from 1
int stamina = 5;
pair<int, int> start = {1, 1};
pair<int, int> goal = {3, 3};
vector<vector<int>> board = {
    {0, 4, 8},
    {1, 2, 4},
    {8, 4, 0},
};

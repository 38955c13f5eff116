// pathpad stamina: (row, column) from 1
int stamina1 = 37;
pair<int, int> start1 = {4, 2};
pair<int, int> goal1 = {1, 5};
vector<vector<int>> board1 = {
    {0, 0, 11, 16, 0, 16},
    {0, 0, 11, 11, 15, 15},
    {0, 6, 5, 5, 5, 11},
    {6, 0, 0, 0, 5, 0},
};

// pathpad stamina: (row, column) from 1
int stamina2 = 5;
pair<int, int> start2 = {1, 1};
pair<int, int> goal2 = {3, 3};
vector<vector<int>> board2 = {
    {0, 4, 8},
    {1, 2, 4},
    {8, 4, 0},
};

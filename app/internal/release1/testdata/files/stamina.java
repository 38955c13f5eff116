// pathpad stamina: (row, column) from 1
int stamina = 5;
int[] start = {1, 1};
int[] goal = {3, 3};
int[][] board = {
    {0, 4, 8},
    {1, 2, 4},
    {8, 4, 0},
};

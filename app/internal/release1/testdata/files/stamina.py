# pathpad stamina: (row, column) from 1
stamina = 5
start = (1, 1)
goal = (3, 3)
board = [
    [0, 4, 8],
    [1, 2, 4],
    [8, 4, 0],
]

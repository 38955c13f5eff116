# pathpad stamina: (row, column) from 1
stamina1 = 37
start1 = (4, 2)
goal1 = (1, 5)
board1 = [
    [0, 0, 11, 16, 0, 16],
    [0, 0, 11, 11, 15, 15],
    [0, 6, 5, 5, 5, 11],
    [6, 0, 0, 0, 5, 0],
]

# pathpad stamina: (row, column) from 1
stamina2 = 5
start2 = (1, 1)
goal2 = (3, 3)
board2 = [
    [0, 4, 8],
    [1, 2, 4],
    [8, 4, 0],
]

// pathpad stamina: (row, column) from 1
const stamina = 5;
const start = [1, 1];
const goal = [3, 3];
const board = [
    [0, 4, 8],
    [1, 2, 4],
    [8, 4, 0],
];

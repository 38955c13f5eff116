// pathpad stamina: (row, column) from 1
const stamina1 = 37;
const start1 = [4, 2];
const goal1 = [1, 5];
const board1 = [
    [0, 0, 11, 16, 0, 16],
    [0, 0, 11, 11, 15, 15],
    [0, 6, 5, 5, 5, 11],
    [6, 0, 0, 0, 5, 0],
];

// pathpad stamina: (row, column) from 1
const stamina2 = 5;
const start2 = [1, 1];
const goal2 = [3, 3];
const board2 = [
    [0, 4, 8],
    [1, 2, 4],
    [8, 4, 0],
];

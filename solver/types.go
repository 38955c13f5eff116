package solver

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// MaxSide is the most rows, and the most columns, that a board has.
const MaxSide = puzzle.MaxSide

type (
	// Puzzle describes a puzzle as data: its ID and Name, the Look and range of
	// its cells, its Params, Markers, Steps and Lanes, and its Examples.
	Puzzle = puzzle.Puzzle
	// Board is one instance of a Puzzle: Rows, Cols, Cells row after row, a
	// value for each of the puzzle's Params, and a Start and a Goal.
	Board = puzzle.Board
	// Param is a number that belongs to a whole board, and gives one rule Word its value.
	Param = puzzle.Param
	// Tile is something that a cell can hold other than a number: its Value, Symbol and Name.
	Tile = puzzle.Tile
	// Cell is a Row and a Col, counted from 0.
	Cell = puzzle.Cell
	// State is a Cell and a Lane: what else the future depends on, such as the
	// heading. The Lane of a start is negative, unless Puzzle.Lanes is empty.
	State = puzzle.State
	// Lanes are the states of a cell on one board: Len counts them, and At names one.
	Lanes = puzzle.Lanes
	// Lane is such a state: its Name, the Step that arrives in it, and a short Tag.
	Lane = puzzle.Lane
	// Solution holds the judge's Answer, the Route and its Figures, or the
	// cells Reached where there is no route.
	Solution = puzzle.Solution
	// Figure is a named number in a Solution.
	Figure = puzzle.Figure
	// Text is one message in English (En) and Korean (Ko).
	Text = puzzle.Text
	// Error is a fault in a board or a text: its Cause, and its Line if any.
	Error = puzzle.Error
)

// The values of Puzzle.Look.
const (
	Walls   = puzzle.Walls
	Numbers = puzzle.Numbers
	Heights = puzzle.Heights
)

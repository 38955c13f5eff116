// Package puzzle says what a puzzle is: a description that the page builds its
// controls from, boards, and the rules that one search runs on.
package puzzle

import (
	"math/rand/v2"
	"time"
)

// Look says what a cell's number means, and so how it is drawn and edited.
type Look int

// The looks of a cell.
const (
	Walls   Look = iota // a tile: 0 is open, 1 is a wall, and Puzzle.Tiles has any others
	Numbers             // a price, paid on entering
	Heights             // terrain
)

// Order is the order in which a puzzle's search is taught.
type Order int

// The orders of a search.
const (
	CheapestFirst Order = iota // moves differ in cost
	RowByRow                   // every move leads to a later row
	BreadthFirst               // every move costs the same, and so does every start
)

// Param is a number that belongs to the whole board.
type Param struct {
	ID                string
	Name              Text
	Min, Max, Default int
	// Word is the rule word that it gives the value of.
	Word string
}

// Example is a named board.
type Example struct {
	Name Text
	// Board returns a fresh copy.
	Board func() *Board
}

// Puzzle describes a puzzle as data. Treat it as read-only.
type Puzzle struct {
	// ID names the puzzle in commands, links and files.
	ID   string
	Name Text
	// Rules state the problem for people: its rules, then its input and output.
	Rules []Text
	// Source names the original problem. URL leads to it, and is empty where its
	// judge has closed.
	Source Text
	URL    string
	// Ideas holds the words by which people look for the problem, beside its names.
	Ideas Text
	// Function is true where the judge calls a function, and false where it runs
	// a program that reads standard input. Call then spells the call, such as
	// solution(board) or Solution.shortestPath(grid, k).
	Function bool
	Call     string
	// SmallName names the judge's variant with smaller limits, if it has one.
	SmallName Text
	// MaxCases is the most boards that one input of the judge holds.
	MaxCases int
	// TimeLimit is what the judge gives a compiled program for one input, or 0 where that is not known.
	TimeLimit time.Duration
	// MemoryLimit is the bytes that it gives such a program, or 0 where that is not known.
	MemoryLimit int64

	Look     Look
	CellName Text
	// A cell holds 0 to MaxCell. New and erased cells hold Blank, and Brush is
	// a fitting value to start painting with.
	MaxCell, Blank, Brush int
	// Tiles lists what a cell may hold other than a number. Among numbers, that
	// can only be a wall, whose value is MaxCell.
	Tiles  []Tile
	Params []Param
	// From and To say where routes begin and end: "top", "bottom", "left",
	// "right" or "exits", or "" for the board's Start or Goal.
	From, To string
	// Markers is true where a board has a start or a goal cell, and OpenEnds
	// where these can stand only on open cells.
	Markers, OpenEnds bool
	// Origin is the number that the problem gives its first row and column.
	Origin int
	// Top and Bottom name the edges, where routes run from edge to edge.
	Top, Bottom Text

	// Steps are all the offsets by which a move can change the cell. A slide
	// repeats one of them.
	Steps []Cell
	// Lanes is empty where they depend on the board.
	Lanes []Lane
	// Measure names the number that a route is judged by.
	Measure Text
	// Budget is true where a route spends from the first of Params, and people
	// think of what is left rather than of what is spent.
	Budget bool

	// FrameCells is the most cells that WebAssembly solves within a frame.
	// Where Lanes is empty, a cell counts once for each of its board's lanes.
	FrameCells int
	// Examples start with the one to open on.
	Examples []Example

	logic Logic
}

// Logic is the code behind a description. It is reached through LogicOf, which
// keeps it out of the public API.
type Logic struct {
	// Input is the judge's format.
	Input Input
	// Outline describes that format to those who write its reader.
	Outline Outline
	// Words spells a board's rules as rule words, without its markers.
	Words func(*Board) string
	// Family is the *grid.Problem of a puzzle that is made of rule words, or nil.
	Family any
	// Lanes is nil where Puzzle.Lanes has them.
	Lanes func(*Board) Lanes
	// Check, if not nil, refuses a board that is otherwise sound.
	Check func(*Board) error
	// Rules returns the rules for one board, which it does not copy.
	Rules func(*Board) Rules
	// Order is how the search over them is taught.
	Order Order
	// Answer is the tuned solver for the judge's output alone.
	Answer func(*Board) string
	// Output words the least cost, or -1 for no route, as the judge does. It is
	// nil where the judge prints that number.
	Output func(least int64) string
	// CaseLabel is what the judge prints before each case's answer, with %d for
	// its number. It is usually empty.
	CaseLabel string
	// Solve is the tuned solver with the route and its breakdown.
	Solve func(*Board) Solution
	// Ties is nil where the taught search counts the best routes in linear time.
	Ties TieCounter
	// Limits lists the judge's limits that a board breaks, given its solution.
	Limits func(*Board, Solution) []Text
	// Scatter and Maze fill a board from NewBoard, and set its parameters.
	Scatter, Maze func(*Board, *rand.Rand)
	// Challenge makes a board of level 0 to 2 whose obvious route is not the best.
	Challenge func(level int, r *rand.Rand) *Board
	// Mistakes lists the known wrong solutions, and TestBoards makes boards to try
	// a solution on. Both may be nil.
	Mistakes   func() []Mistake
	TestBoards TestBoards
}

// Define joins a description to its code.
func Define(p Puzzle, logic Logic) *Puzzle {
	p.logic = logic
	return &p
}

// LogicOf returns the code behind a description.
func LogicOf(p *Puzzle) *Logic { return &p.logic }

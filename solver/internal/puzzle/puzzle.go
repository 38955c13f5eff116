// Package puzzle says what a puzzle is: a description that the page builds its
// controls from, boards, and the rules that one search runs on.
package puzzle

import "math/rand/v2"

// Look says what a cell's number means, and so how it is drawn and edited.
type Look int

// The looks of a cell.
const (
	Walls   Look = iota // 0 is open and 1 is a wall
	Numbers             // a price, paid on entering
	Heights             // terrain
)

// Order is the order in which a puzzle's search is taught.
type Order int

// The orders of a search.
const (
	CheapestFirst Order = iota // every move costs at least 1
	RowByRow                   // every move leads to a later row
	BreadthFirst               // every move costs the same, and so does every start
)

// Param is a number that belongs to the whole board.
type Param struct {
	ID                string
	Name              Text
	Min, Max, Default int
}

// Lane is one of the states that a cell can be in, such as a heading.
type Lane struct {
	Name Text
	// Step is the move that arrives in this lane; zero if any move does.
	Step Cell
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
	// Function is true where the judge calls solution(board), and false where
	// it runs a program that reads standard input.
	Function bool
	// SmallName names the judge's variant with smaller limits, if it has one.
	SmallName Text
	// MaxCases is the most boards that one input of the judge holds.
	MaxCases int

	Look     Look
	CellName Text
	// A cell holds 0 to MaxCell. New and erased cells hold Blank, and Brush is
	// a fitting value to start painting with.
	MaxCell, Blank, Brush int
	Params                []Param
	// Markers is true where a board has a start and a goal cell.
	Markers bool
	// Origin is the number that the problem gives its first row and column.
	Origin int
	// Top and Bottom name the edges, where routes run from edge to edge.
	Top, Bottom Text

	// Steps are all the offsets by which a move can change the cell.
	Steps []Cell
	Lanes []Lane
	// Measure names the number that a route is judged by.
	Measure Text
	// Budget is true where a route spends from the first of Params, and people
	// think of what is left rather than of what is spent.
	Budget bool

	// FrameCells is the most cells that WebAssembly solves within a frame.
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
	// Rules returns the rules for one board, which it does not copy.
	Rules func(*Board) Rules
	// Order is how the search over them is taught.
	Order Order
	// Answer is the tuned solver for the judge's output alone.
	Answer func(*Board) string
	// Output words the least cost, or -1 for no route, as the judge does. It is
	// nil where the judge prints that number.
	Output func(least int64) string
	// Solve is the tuned solver with the route and its breakdown.
	Solve func(*Board) Solution
	// Ties is a tuned count of the best routes, up to MaxTies+1. It is nil where
	// the taught search already takes linear time.
	Ties func(*Board) uint64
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

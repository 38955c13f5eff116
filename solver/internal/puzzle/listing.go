package puzzle

import "strings"

// Line is a place in a Listing.
type Line uint8

// The lines, in their order. Those that a program leaves empty are not shown.
const (
	ReadLine Line = iota
	StartLine
	TakeLine
	SkipLine
	GoalLine
	MovesLine
	PriceLine
	AllowLine
	TableLine
	KeepLine
	PrintLine
)

// Listing is a program's pseudocode, without indentation. It reads alike in every language.
type Listing [PrintLine + 1]string

// Fault is the line in which a mistake and its mending differ. In the goal's line it
// gives only the test, and in that of the moves only their list.
type Fault struct {
	Line         Line
	Wrong, Right string
}

// The lines that keep an arrival.
const (
	KeepCost = "best[…] = cost; push(cell)"
	KeepMark = "seen[…] = True; push(cell)"
	KeepOnly = "push(cell)"
)

// The lines that pass over an arrival that has been taken.
const (
	SkipOutdated = "if outdated(at): skip"
	SkipMarked   = "if not mark(at): skip"
)

const (
	usualGoal  = "is_goal(at)"
	usualMoves = "moves(at)"
)

// SearchListing is the textbook's search. It keeps an arrival that passes a test, and either
// stops at the goal or notes the cost and goes on.
func SearchListing(frontier Frontier, test, keep string, stops bool) Listing {
	l := Listing{
		StartLine: "push(start)",
		TakeLine:  "while at := pop_oldest():",
		GoalLine:  "if " + usualGoal + ": note(at)",
		MovesLine: "for cell, cost in " + usualMoves + ":",
		TableLine: "if " + test + ":",
		KeepLine:  keep,
		PrintLine: "print(answer)",
	}
	if stops {
		l[GoalLine] = "if " + usualGoal + ": break"
	}
	switch frontier {
	case Heap:
		l[TakeLine] = "while at := pop_cheapest():"
	case Stack:
		l[TakeLine] = "while at := pop_newest():"
	case Calls:
		l[StartLine], l[TakeLine], l[KeepLine] = "go(start)", "def go(at):", strings.Replace(keep, "push", "go", 1)
	case Queue, Sweep:
	}
	return l
}

// Apply writes the fault into the listings of two searches.
func (f Fault) Apply(wrong, right *Trace) {
	wrong.Code.set(f.Line, f.Wrong)
	right.Code.set(f.Line, f.Right)
}

func (l *Listing) set(line Line, code string) {
	switch line {
	case GoalLine:
		code = strings.Replace(l[line], usualGoal, code, 1)
	case MovesLine:
		code = strings.Replace(l[line], usualMoves, code, 1)
	default:
	}
	l[line] = code
}

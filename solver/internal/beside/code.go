package beside

import (
	"cmp"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// noLine is current in a search that waits, or has ended.
const noLine = puzzle.PrintLine + 1

var depths = [noLine]int{
	puzzle.SkipLine: 1, puzzle.GoalLine: 1, puzzle.MovesLine: 1,
	puzzle.PriceLine: 2, puzzle.AllowLine: 2, puzzle.TableLine: 2, puzzle.KeepLine: 3,
}

// code lists the lines that either search has, and finds the place of one of them.
func (p *Pair) code(side int, current puzzle.Line) (lines []string, place int) {
	s := p.sides[side]
	place = none
	for line, depth := range depths {
		if s.Code[line] == "" && p.sides[1-side].Code[line] == "" {
			continue
		}
		if puzzle.Line(line) == current {
			place = len(lines)
		}
		if s.Frontier == puzzle.Sweep {
			depth = min(depth, 1)
		}
		lines = append(lines, strings.Repeat("  ", depth)+cmp.Or(s.Code[line], "pass  # nothing here"))
	}
	return lines, place
}

func (p *Pair) differsIn(line puzzle.Line) bool {
	return line != noLine && p.sides[wrong].Code[line] != p.sides[right].Code[line]
}

// line is where a search stands in a step. Where they part, both stand in the line that is to blame.
func (p *Pair) line(number, side int) puzzle.Line {
	at := p.steps[number]
	own := [2]puzzle.Line{p.lineOf(at, wrong), p.lineOf(at, right)}
	hasOtherOrder := p.sides[wrong].Frontier != p.sides[right].Frontier
	if !p.isTurningPoint(number) || hasOtherOrder {
		return own[side]
	}
	for _, line := range own {
		if p.differsIn(line) {
			return line
		}
	}
	for line := range noLine {
		if p.differsIn(line) {
			return line
		}
	}
	return own[side]
}

// lineOf is the line in which a search does its event of a step.
func (p *Pair) lineOf(at step, side int) puzzle.Line {
	s, e := p.sides[side], p.event(at, side)
	switch {
	case e == nil:
		return noLine
	case s.Frontier == puzzle.Sweep && e.State.Lane != puzzle.Fresh && e.IsOffer():
		return puzzle.KeepLine
	case e.From == none && e.IsOffer():
		return puzzle.StartLine
	case e.Act == puzzle.Print && s.Cut:
		return noLine
	case e.Act == puzzle.Print && s.Output == "":
		return puzzle.ReadLine // only misreading makes it crash
	}
	return [...]puzzle.Line{
		puzzle.Keep: puzzle.KeepLine, puzzle.Drop: puzzle.TableLine, puzzle.Take: puzzle.TakeLine,
		puzzle.Skip: puzzle.SkipLine, puzzle.Arrive: puzzle.GoalLine, puzzle.Print: puzzle.PrintLine,
	}[e.Act]
}

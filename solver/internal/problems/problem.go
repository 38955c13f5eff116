// Package problems holds each problem of the family as data, and makes a puzzle
// of it, or of any other mix of rule words.
package problems

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/pathpad/pathpad/solver/internal/generate"
	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/mistakes"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

var t = puzzle.T

// problem is all that there is to write about a problem.
type problem struct {
	id                  string
	name, source, ideas puzzle.Text
	url                 string
	// call is empty where the judge runs a program.
	call string

	words string
	// param has no Word where the input holds none.
	param puzzle.Param
	// tiles holds the symbols beyond . and # that a board may have.
	tiles string
	// maxCell is the largest number that the format can write, if that is below 9,999.
	maxCell int
	// walledEnds lets the start and the goal be on any tile.
	walledEnds bool
	// origin is the number of the first row and column.
	origin            int
	measure, cellName puzzle.Text

	format grid.Format
	limits grid.Limits
	// seconds and megabytes are the judge's limits, where those are known.
	seconds, megabytes int

	// statement has the rules, then the input and the output.
	statement []puzzle.Text
	examples  []example
}

// All lists the problems, judge by judge.
var All = defineAll(slices.Concat(baekjoon, programmers, leetCode, adventOfCode))

func defineAll(list []problem) (puzzles []*puzzle.Puzzle) {
	for _, data := range list {
		puzzles = append(puzzles, data.define(grid.MustParse(data.words)))
	}
	return puzzles
}

// mostCases is how many cases go in one input, where a judge takes several.
const mostCases = 10

func (data problem) define(words grid.Words) *puzzle.Puzzle {
	p := new(puzzle.Puzzle)
	about := puzzle.Puzzle{
		ID: data.id, Name: data.name, Rules: data.statement, Source: data.source, URL: data.url, Ideas: data.ideas,
		Function: data.call != "", Call: data.call, MaxCases: 1,
		TimeLimit: time.Duration(data.seconds) * time.Second, MemoryLimit: int64(data.megabytes) << 20,
		From: words.From, To: words.To, Markers: words.From == "" || words.To == "", Origin: data.origin,
		Measure: cmp.Or(data.measure, t("cost", "비용")),
	}
	if data.format.Cases != grid.OneCase {
		about.MaxCases = mostCases
	}
	if data.param.Word != "" {
		about.Params = []puzzle.Param{data.param}
		*words.Count(data.param.Word) = data.param.Default
	}
	about.Steps, about.FrameCells = words.Steps(), grid.FrameStates(words, data.tiles != "")
	data.describeCells(&about, words.Cells)
	for _, e := range data.examples {
		about.Examples = append(about.Examples, puzzle.Example{Name: e.name, Board: func() *puzzle.Board { return e.board(p) }})
	}
	logic := logicOf(p, &grid.Problem{Words: words, Format: data.format, Limits: data.limits})
	logic.Outline = data.format.Outline(&about)
	*p = *puzzle.Define(about, logic)
	return p
}

func (data problem) describeCells(about *puzzle.Puzzle, look puzzle.Look) {
	about.Look = look
	about.MaxCell = cmp.Or(data.maxCell, puzzle.MaxNumber)
	switch look {
	case puzzle.Walls:
		about.Tiles = puzzle.Tiles(".#" + data.tiles)
		about.MaxCell, about.Brush = about.Tiles[len(about.Tiles)-1].Value, puzzle.Wall
		about.CellName, about.OpenEnds = t("wall", "벽"), !data.walledEnds
	case puzzle.Numbers:
		about.CellName, about.Blank, about.Brush = cmp.Or(data.cellName, t("cost", "비용")), 1, 9
	case puzzle.Heights:
		about.CellName, about.Brush = t("height", "높이"), 2
	}
	if about.MaxCell == puzzle.WallAmongNumbers {
		about.Tiles = puzzle.Tiles("#")
		about.Tiles[0].Value = puzzle.WallAmongNumbers
	}
}

func logicOf(p *puzzle.Puzzle, family *grid.Problem) puzzle.Logic {
	return puzzle.Logic{
		Family: family,
		Words:  func(b *puzzle.Board) string { return grid.WordsOf(b).String() },
		Lanes:  func(b *puzzle.Board) puzzle.Lanes { return grid.NewLanes(grid.RulesOf(b)) },
		Check:  func(b *puzzle.Board) error { return grid.NewLanes(grid.RulesOf(b)).Check() },
		Rules:  func(b *puzzle.Board) puzzle.Rules { return grid.States(grid.RulesOf(b)) },
		Order:  family.Words.Order(),
		Answer: func(b *puzzle.Board) string { return family.Output(grid.Least(grid.RulesOf(b))) },
		Solve:  solve,
		Output: family.Output, CaseLabel: family.Format.CaseLabel,
		Limits: family.Broken,

		Scatter: generate.Scatter, Maze: generate.Maze,
		Challenge:  func(level int, r *rand.Rand) *puzzle.Board { return generate.Challenge(p, level, r) },
		Mistakes:   sync.OnceValue(func() []puzzle.Mistake { return mistakes.For(p) }),
		TestBoards: generate.TestBoards(p),
	}
}

func solve(b *puzzle.Board) puzzle.Solution {
	s := grid.Solve(grid.RulesOf(b))
	least := s.Cost
	if !s.Found {
		least = -1
	}
	s.Answer = puzzle.Output(b.Puzzle, least)
	return s
}

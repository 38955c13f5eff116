package mistakes

import (
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/pathpad/pathpad/solver/internal/generate"
	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// The finder counts its effort in arrivals, so that it ends alike on every machine.
const (
	// effortPerMistake bounds the random boards that one mistake is tried on.
	effortPerMistake = 6_000
	// effortInAll bounds those of a puzzle. Past it, and up to mostEffort, a mistake still gets a few boards.
	effortInAll = 30_000
	mostEffort  = 40_000
	fewBoards   = 4
	// effortPerBoard stands for setting a search up.
	effortPerBoard = 20
	// largestSearch is where the finder gives a board up.
	largestSearch = 5_000
)

// The sides of the random boards that are tried.
const (
	usualSide   = 5
	longestSide = 16
)

// sample is a board with its right output. The board is nil if the judge could not ask it.
type sample struct {
	board  *puzzle.Board
	answer string
	found  bool
}

func sampleOf(b *puzzle.Board) sample {
	if b == nil || b.Check() != nil {
		return sample{}
	}
	judge, least := grid.Of(b.Puzzle), grid.Least(grid.RulesOf(b))
	if len(judge.Broken(b, puzzle.Solution{Found: least >= 0})) > 0 {
		return sample{}
	}
	return sample{board: b, answer: judge.Output(least), found: least >= 0}
}

// exposes reports whether a code prints a wrong line for the sample, or floods its queue.
func (x sample) exposes(c *code) (exposed bool, effort int) {
	if x.board == nil {
		return false, 0
	}
	w, s := c.follow(x.board, []*puzzle.Board{x.board}, largestSearch)
	if s == nil {
		return false, 0
	}
	return s.flooded != none || !w.Slow && w.Output != x.answer, len(s.arrivals)
}

// finder looks for boards on which the mistakes of one puzzle show.
type finder struct {
	puzzle *puzzle.Puzzle
	words  grid.Words
	// drawn holds the random boards so far, which the mistakes share.
	drawn  map[draw]sample
	effort int
}

// draw names a random board.
type draw struct{ side, item, number int }

func newFinder(p *puzzle.Puzzle) *finder {
	return &finder{puzzle: p, words: grid.Of(p).Words, drawn: map[draw]sample{}}
}

// example looks for a board within the judge's limits on which a mistake's code goes wrong.
// It returns nil if it finds none. A random board is simplified only when it is asked for.
func (f *finder) example(e entry, c *code) func() *puzzle.Board {
	if b := f.sketched(e, c); b != nil {
		return func() *puzzle.Board { return b }
	}
	if b := f.drawnAtRandom(e, c); b != nil {
		return sync.OnceValue(func() *puzzle.Board { return shrink(b, c) })
	}
	if b := f.flat(e, c); b != nil {
		return func() *puzzle.Board { return b }
	}
	return nil
}

func (f *finder) sketched(e entry, c *code) *puzzle.Board {
	sketches := slices.Clone(e.sketches)
	if e.build != nil {
		sketches = append(sketches, e.build(f.words))
	}
	for _, sketch := range sketches {
		if x := sampleOf(generate.Sketch(f.puzzle, sketch)); f.tries(x, c) {
			return x.board
		}
	}
	return nil
}

func (f *finder) drawnAtRandom(e entry, c *code) *puzzle.Board {
	if c.isSlow() {
		return nil // no small board floods a queue
	}
	side := max(usualSide, generate.ShortestSide(f.puzzle))
	if e.side != nil {
		side = max(side, e.side(f.words))
	}
	if side > longestSide {
		return nil
	}
	limit := min(f.effort+effortPerMistake, effortInAll)
	for n := 0; f.effort < limit || n < fewBoards && f.effort < mostEffort; n++ {
		if x := f.random(draw{side + n%2, e.item, n}); f.tries(x, c) {
			return x.board
		}
	}
	return nil
}

func (f *finder) flat(e entry, c *code) *puzzle.Board {
	if e.flat == nil {
		return nil
	}
	for _, s := range e.flat(f.words) {
		if x := sampleOf(generate.Flat(f.puzzle, s.rows, s.cols)); f.tries(x, c) {
			return x.board
		}
	}
	return nil
}

func (f *finder) tries(x sample, c *code) bool {
	exposed, effort := x.exposes(c)
	f.effort += effortPerBoard + effort
	return exposed
}

func (f *finder) random(d draw) sample {
	x, known := f.drawn[d]
	if !known {
		b := generate.Random(f.puzzle, rand.New(rand.NewPCG(uint64(d.number), uint64(d.side))), d.side, d.item)
		x = sampleOf(b)
		f.drawn[d] = x
		f.effort += 2 * len(b.Cells)
	}
	return x
}

// Package mistakes holds the known wrong solutions of the family, each written
// once, against the rule words. app/docs/mistakes.md lists them.
package mistakes

import (
	"slices"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// t is a function, not a variable, so that the lists of mistakes compile to plain data.
func t(en, ko string) puzzle.Text { return puzzle.Text{En: en, Ko: ko} }

// entry is a mistake, before it is fitted to a puzzle.
type entry struct {
	id              string
	name, why, cure puzzle.Text
	// note, if not empty, says what happens where the code goes astray better than a comparison of routes can.
	note puzzle.Text

	// fits reports whether someone could make the mistake. Whether it ever shows is for a board to prove.
	fits func(task) bool
	// codes are the ways to write it, the most usual first.
	codes []code
	// byOrder is true where what they print depends on the order of directions.
	byOrder bool

	// item is the tile that the mistake is about, if any.
	item int
	// sketches are shapes on which it tends to show, as generate.Sketch takes them.
	// build draws one more, where that depends on the words.
	sketches []string
	build    func(grid.Words) string
	// flat lists the sizes of the flat boards on which it tends to show.
	flat func(grid.Words) []size
	// side is how large a random board must be to show it, where that depends on the words.
	side func(grid.Words) int
}

type size struct{ rows, cols int }

// catalog is in the order of the gallery. What is about items comes last, as most custom boards have none.
func catalog() []entry {
	return slices.Concat(forgetful, wrongSearches, wrongCounts, wrongMoves, wrongFormats, wrongItems)
}

// task is what a mistake can depend on.
type task struct {
	// Words has any count that is a parameter at 2, so that it can be one more or less.
	grid.Words
	puzzle *puzzle.Puzzle
	format grid.Format
	limits grid.Limits
}

func taskOf(p *puzzle.Puzzle) task {
	problem := grid.Of(p)
	k := task{Words: problem.Words, puzzle: p, format: problem.Format, limits: problem.Limits}
	for _, param := range p.Params {
		*k.Count(param.Word) = 2
	}
	return k
}

// has reports whether the judge's boards can hold a tile.
func (k task) has(tile int) bool {
	symbol := puzzle.TileSymbols[tile]
	isTile := func(known puzzle.Tile) bool { return known.Symbol == symbol }
	return slices.ContainsFunc(k.puzzle.Tiles, isTile) && strings.IndexByte(k.limits.Never, symbol) < 0
}

// For lists the mistakes that fit a puzzle's words and judge, and that it finds a board to prove.
// The search is bounded and always ends alike, but takes some milliseconds.
func For(p *puzzle.Puzzle) (list []puzzle.Mistake) {
	k, f := taskOf(p), newFinder(p)
	for _, e := range catalog() {
		if !e.suits(k) {
			continue
		}
		variants := e.variants(k)
		example := f.example(e, variants[0])
		if example == nil {
			continue
		}
		m := puzzle.Mistake{ID: e.id, Name: e.name, Why: e.why, Cure: e.cure}
		m.Example = func() *puzzle.Board { return example().Clone() }
		list = append(list, puzzle.WithVariants(m, variants...))
	}
	return list
}

func (e entry) suits(k task) bool { return e.fits(k) && (e.item == puzzle.Open || k.has(e.item)) }

// variants gives each code that suits a task, in each style if that matters.
func (e entry) variants(k task) (all []*code) {
	codes := slices.DeleteFunc(slices.Clone(e.codes), func(c code) bool { return c.only != nil && !c.only(k) })
	if e.byOrder {
		codes = styled(k, codes)
	}
	for i := range codes {
		codes[i].id, codes[i].note = e.id, e.note
		all = append(all, &codes[i])
	}
	return all
}

func always(task) bool { return true }

package fit

import (
	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/scan"
)

// Claim says how strongly a text points to a puzzle, where none was chosen.
type Claim int

const (
	noClaim  Claim = iota
	suits          // a grid that the puzzle's cells could be
	addsUp         // the judge's numbers, with other line breaks
	looksOwn       // the judge's input, or a form that only such a puzzle has
	named          // a tag names the puzzle
)

// ClaimOf weighs a reading, which is empty if it failed. A damaged board keeps
// the claim of its looks, so that it is refused and not taken for another puzzle's.
func ClaimOf(doc *scan.Doc, p *puzzle.Puzzle, r Result) Claim {
	f := fitter{doc: doc, puzzle: p, input: puzzle.LogicOf(p).Input}
	claim := noClaim
	company := f.companyOf(doc.Blocks)
	for _, b := range doc.Blocks {
		if !f.isAside(b, company) {
			claim = max(claim, f.claimByLooks(b))
		}
	}
	if len(r.Boards) == 0 {
		return claim
	}
	thick := min(r.Boards[0].Rows, r.Boards[0].Cols) > 1
	switch {
	case r.Form == Judge, r.Form == SizedRows && f.walls() && thick:
		return max(claim, looksOwn)
	case r.Form == Stream:
		return max(claim, addsUp)
	case r.Assumed != (puzzle.Text{}):
		return claim
	}
	return max(claim, suits)
}

func (f *fitter) claimByLooks(b scan.Block) Claim {
	if b.Tag != nil && b.Tag.Puzzle == f.puzzle.ID {
		return named
	}
	rows := withoutMargins(b.Rows)
	if len(rows) == 0 {
		return noClaim
	}
	if f.headHasSettings() {
		switch {
		case b.List, !f.opensCases(rows), rectangle(rows) > 0, rows[0].Separator != scan.Spaces:
			return noClaim
		case rows[0].Lone():
			return looksOwn
		}
		return addsUp
	}
	if !f.walls() {
		return suits
	}
	last := rows[len(rows)/2:]
	ownForm := b.List || last[0].Drawn || f.beginsPacked(last) || rows[0].Lone() || leavesOpenBlank(b.Rows)
	switch {
	case b.List && f.onlyWalls(rows), ownForm && (mostlyWalls(rows) || mostlyWalls(rows[1:])):
		return addsUp
	case mostlyWalls(rows):
		return suits
	}
	return noClaim
}

func (f *fitter) onlyWalls(rows []scan.Row) bool {
	for _, row := range rows {
		for _, cell := range row.Cells {
			if number(cell) > f.puzzle.MaxCell {
				return false
			}
		}
	}
	return true
}

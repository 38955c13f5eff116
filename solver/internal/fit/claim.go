package fit

import (
	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/scan"
)

// Claim says how strongly a text points to a puzzle, where none was chosen.
type Claim int

const (
	noClaim Claim = iota
	suits         // a grid that the puzzle's cells could be
	likely        // a form that only such a puzzle has, or the judge's numbers with other line breaks
	own           // the judge's input
	named         // a tag names the puzzle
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
		return max(claim, own)
	case r.Form == Stream:
		return max(claim, likely)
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
	switch {
	case f.headHasSettings() && !b.List:
		return f.claimOfCases(rows)
	case f.headHasSettings():
		return noClaim
	case f.walls():
		return f.claimOfWalls(b, rows)
	}
	return suits
}

func (f *fitter) claimOfCases(rows []*scan.Row) Claim {
	if !f.opensCases(rows) || rectangle(rows) > 0 || rows[0].Separator != scan.Spaces {
		return noClaim
	}
	if rows[0].Lone() {
		return own
	}
	_, err := f.shapeAt(cursor{rows: rows}, f.input)
	if err != nil {
		return noClaim
	}
	return likely
}

func (f *fitter) claimOfWalls(b scan.Block, rows []*scan.Row) Claim {
	lowerHalf := rows[len(rows)/2:] // below any size line
	packed := lowerHalf[0].Drawn || f.beginsPacked(lowerHalf)
	wallsForm := b.List || packed || rows[0].Lone() || leavesOpenBlank(b.Rows)
	wallsCells := mostlyWalls(rows) || mostlyWalls(rows[1:])
	switch {
	case wallsForm && wallsCells, b.List && noneAbove(rows, f.puzzle.MaxCell):
		return likely
	case mostlyWalls(rows):
		return suits
	}
	return noClaim
}

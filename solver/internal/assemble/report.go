package assemble

import (
	"slices"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/scan"
)

// maxNotes is how many of the things passed over are told one by one.
const maxNotes = 12

// form is a set of the ways in which a text's boards were written.
type form uint8

const (
	tagged form = 1 << iota
	judged
	listed
	withSize
	unsized
)

// several counts a noun in English; a Korean message brings its own counter.
func several(n int, noun string) puzzle.Text {
	return t("%d "+puzzle.Plural(int64(n), noun), "%d").With(n)
}

type note struct {
	line int
	text puzzle.Text
}

type notes struct {
	first []note
	count int
}

// add notes some lines, and quotes a row of them if doc is not nil.
func (n *notes) add(from, to int, what puzzle.Text, doc *scan.Doc, row scan.Row) {
	if n.count++; len(n.first) == maxNotes {
		return
	}
	if doc != nil {
		what = t("%s, “%s”", "%s “%s”").With(what, doc.Quote(row))
	}
	n.first = append(n.first, noteOn(from, to, what))
}

func noteOn(from, to int, what puzzle.Text) note {
	if from == to {
		return note{from, t("line %d: %s", "%d번째 줄: %s").With(from, what)}
	}
	return note{from, t("lines %d–%d: %s", "%d~%d번째 줄: %s").With(from, to, what)}
}

func (pl *Plan) skipRow(i int) {
	row := pl.doc.Row(i)
	what := t("text", "텍스트")
	if row.Lone() {
		what = t("a number on its own", "따로 적힌 숫자")
	}
	pl.notes.add(row.Line, row.Line, what, pl.doc, row)
}

// Skipped tells what was passed over, in the order of the text.
func (pl *Plan) Skipped() (skipped []puzzle.Text) {
	all := slices.Clone(pl.notes.first)
	for _, p := range pl.doc.Passed[:min(len(pl.doc.Passed), maxNotes-len(all))] {
		all = append(all, noteOn(p.From, p.To, t("text, “%s”", "텍스트 “%s”").With(p.Opening)))
	}
	slices.SortStableFunc(all, func(a, b note) int { return a.line - b.line })
	for _, n := range all {
		skipped = append(skipped, n.text)
	}
	if more := pl.notes.count + pl.doc.PassedCount - len(all); more > 0 {
		skipped = append(skipped, t("and %d more", "그 밖에 %d곳").With(more))
	}
	return skipped
}

// Source says in what form the boards were written.
func (pl *Plan) Source() puzzle.Text {
	switch {
	case pl.form&tagged != 0:
		return t("Pathpad's own export", "Pathpad에서 내보낸 텍스트")
	case pl.form&judged != 0 && pl.input.Head > 0:
		return t("the judge's input", "채점 입력")
	case pl.form&listed != 0:
		return t("a nested list", "중첩 목록")
	case pl.form&unsized == 0:
		return t("rows below a size line", "크기 줄이 있는 행")
	}
	return t("rows with no size line", "크기 줄이 없는 행")
}

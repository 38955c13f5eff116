package fit

import (
	"cmp"
	"slices"
	"strings"

	family "github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/scan"
)

// addBoard adds the board of a grid, with what its head gave, if it has one.
func (f *familyFitter) addBoard(c headed, form Form) {
	g, line := c.grid, c.grid.rows[0].Line
	f.checkLegend()
	f.fail(g.checkWidths(g.width()))
	if len(f.Boards) > 0 && f.Boards[0].Puzzle != f.puzzle {
		f.refuse(line, t("the boards of one text must have the same rules; bring this one by itself",
			"한 텍스트에 담긴 보드는 규칙이 같아야 합니다. 이 보드는 따로 가져와 주세요"))
	}
	b := f.newBoard(len(g.rows), g.width(), line)
	if b == nil {
		return
	}
	f.allowBits(g)
	markers := f.fill(b, g)
	c.head.Apply(b, c.given)
	spelled := f.applySettings(b, line)
	needsParam := f.hasParam() || b.Puzzle.Budget
	if needsParam && !c.head.Has("K") && !spelled[b.Puzzle.Params[0].ID] {
		f.assume(t("The text does not give the %s, so %d was assumed.", "%s 값이 없어서 이렇게 가정했습니다: %d.").With(b.Puzzle.Params[0].Name, b.Params[0]))
	}
	if !spelled["goal"] {
		f.takeDoorForGoal(b, &markers)
	}
	start, goal := f.alphabet.Ends()
	f.placeMarker(&b.Start, t("the start", "출발점"), start, markers.Starts, spelled["start"], g)
	f.placeMarker(&b.Goal, t("the goal", "도착점"), goal, markers.Goals, spelled["goal"], g)
	if f.tag != nil {
		form = Tagged
	}
	if f.tag == nil && f.legend == nil && f.err == nil {
		f.questionDigits(b, g, form)
	}
	f.add(b, form, line)
}

// questionDigits asks where 0 and 1 seem to mean something else than they do in this problem.
func (f *familyFitter) questionDigits(b *puzzle.Board, g grid, form Form) {
	ownForm := form == List && f.format.IsList()
	walledEnds := f.walls() && b.Cells[0] == puzzle.Wall && b.Cells[len(b.Cells)-1] == puzzle.Wall
	switch {
	case ownForm, slices.ContainsFunc(g.rows, isDrawn):
	case LooksLikeWalls(b):
		f.askIfMeant(g.rows[0].Line, looksLikeWalls)
	case walledEnds && f.symbols["1"].Value == puzzle.Wall && !b.Puzzle.OpenEnds:
		f.askIfMeant(g.rows[0].Line, t("it begins and ends with a 1, which is a wall here", "첫 칸과 마지막 칸이 1인데, 여기서는 1이 벽입니다"))
	}
}

// allowBits lets custom rules read a grid of digits alone, whose 1 may be meant either way.
func (f *familyFitter) allowBits(g grid) {
	hasSymbols := slices.ContainsFunc(g.rows, func(row *scan.Row) bool { return row.Drawn })
	_, knowsOne := f.symbols["1"]
	_, knowsZero := f.symbols["0"]
	lacksBits := IsCustom(f.puzzle) && f.walls() && !knowsOne && !knowsZero
	if lacksBits && !hasSymbols {
		f.symbols["0"], f.symbols["1"] = family.Meaning{}, family.Meaning{Value: puzzle.Wall}
		f.assume(t("0 was taken for an open cell, and 1 for a wall.", "0은 빈 칸으로, 1은 벽으로 읽었습니다."))
	}
}

// LooksLikeWalls reports whether a board of numbers is 0 and 1, with at most a stray 2.
func LooksLikeWalls(b *puzzle.Board) bool {
	var counts [3]int
	for _, value := range b.Cells {
		if b.Puzzle.Look == puzzle.Walls || value > 2 {
			return false
		}
		counts[value]++
	}
	return min(counts[0], counts[1]+counts[2]) > 0 && 7*counts[2] <= counts[0]+counts[1]
}

// applySettings gives a board what its tag or its list's argument says, and returns their keys.
func (f *familyFitter) applySettings(b *puzzle.Board, line int) map[string]bool {
	spelled := map[string]bool{"start": f.setup.Start != nil, "goal": f.setup.Goal != nil}
	b.Start, b.Goal = *cmp.Or(f.setup.Start, &b.Start), *cmp.Or(f.setup.Goal, &b.Goal)
	if f.param != "" && f.hasParam() {
		b.Params[0], spelled[b.Puzzle.Params[0].ID] = scan.Whole(f.param), true
		if b.Params[0] < 0 {
			f.refuse(line, t("%s: %s", "%s: %s").With(b.Puzzle.Params[0].Name, scan.Damage(f.param)))
		}
	}
	if f.tag == nil || f.tag.Puzzle == family.CustomID {
		return spelled
	}
	for i, setting := range puzzle.Settings(b) {
		spelled[setting.Key] = f.applyTagged(b, f.tag, i, setting)
	}
	for word := range strings.FieldsSeq(f.tag.Words()) {
		key, _, assigns := strings.Cut(word, "=")
		if assigns && key != "" && !spelled[key] {
			f.refuse(f.tag.Line, t("%.40q is no setting of %q; other rules need the tag “pathpad custom:”",
				"%.40q 항목은 %q의 설정이 아닙니다. 다른 규칙을 쓰려면 “pathpad custom:” 태그가 필요합니다").With(key, f.puzzle.ID))
		}
	}
	return spelled
}

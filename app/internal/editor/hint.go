package editor

import (
	"math/bits"
	"slices"

	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// Hint points at the next cell of a winning route, or at where to back up to.
func Hint(e *Editor) error {
	e.finishGesture()
	if !e.Attempting() {
		return nil
	}
	return e.ask(awaited{
		Errand: Errand{Kind: hintErrand, Board: e.Board, Route: e.Play.Route},
		doing:  t("Looking for a hint…", "힌트를 찾는 중…"),
		use:    showHint,
	}, e.hintIsQuick())
}

func (d *Doc) hintIsQuick() bool {
	states := len(d.Board.Cells) * d.Lanes().Len()
	if states > statesAtOnce {
		return false
	}
	if d.Board.Puzzle.Budget || hasFreeMoves(d.Board) {
		states *= bits.Len(uint(len(d.Play.Route))) // solver.Hint then bisects the route
	}
	return states <= statesAtOnce
}

func hasFreeMoves(b *solver.Board) bool {
	cellsCanBeFree := b.Puzzle.Look != solver.Numbers || slices.Contains(b.Cells, 0)
	return cellsCanBeFree && rules.WordsOf(b)["step"] == "0"
}

// stillAt reports whether the attempt is unfinished, and has this route.
func (d *Doc) stillAt(route []solver.Cell) bool {
	return d.Attempting() && slices.Equal(d.Play.Route, route)
}

func showHint(found Finding) Action {
	return func(e *Editor) error {
		p := e.Play
		onShow := p.Message.En != "" && !p.Refusing
		if !onShow {
			p.Hints++
		}
		p.Refused, p.Refusing, p.Hinted = nil, false, found.Next
		p.Message = hintText(e.Board, p.Route, found)
		return nil
	}
}

func hintText(b *solver.Board, route []solver.Cell, found Finding) solver.Text {
	if found.Next == nil {
		return t("Look closely: can the goal be reached at all?", "잘 보세요. 도착할 수는 있을까요?")
	}
	next := text.Place(b, *found.Next)
	switch found.Keep {
	case len(route):
		return t("Try %s next.", "다음은 %s 칸으로 가 보세요.").With(next)
	case 0:
		return t("Start again from %s.", "%s 칸에서 다시 시작해 보세요.").With(next)
	}
	return t("Go back to %s, then try %s.", "%s 칸까지 돌아간 뒤 %s 칸으로 가 보세요.").With(text.Place(b, route[found.Keep-1]), next)
}

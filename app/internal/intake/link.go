package intake

import (
	"errors"
	"slices"
	"strings"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// weighLink settles a text that holds a link, and perhaps boards as well. A link
// that is only mentioned, as in a comment or a title, never beats a board.
func weighLink(content, fragment string, boards Result) Result {
	state, err := link.Decode(fragment)
	alone := standsAlone(content, fragment)
	noBoard := errors.Is(boards.Refusal, solver.ErrNoBoard)
	damagedBoard := boards.Refusal != nil && !noBoard
	readable := boards.Reading != nil || boards.Choices != nil && !noBoard
	switch {
	case err == nil && holdsOnly(boards, state.Board):
		return Result{Link: &state}
	case err == nil && alone && boards.Reading != nil:
		return askLinkOrBoard(state, *boards.Reading)
	case readable && (!alone || err != nil), damagedBoard && !alone:
		return boards
	case err != nil:
		return Result{Refusal: err}
	}
	return Result{Link: &state}
}

// standsAlone reports whether a link's address has a line to itself.
func standsAlone(content, fragment string) bool {
	before, after, _ := strings.Cut(content, fragment)
	before = before[strings.LastIndexByte(before, '\n')+1:]
	after, _, _ = strings.Cut(after, "\n")
	inSheet := strings.ContainsAny(after, ",;\t")
	return !inSheet && !strings.ContainsAny(strings.TrimSpace(before+fragment+after), " \t\"")
}

// holdsOnly reports whether a text can be read as just the board that its link holds.
func holdsOnly(boards Result, linked *solver.Board) bool {
	same := func(r solver.Reading) bool { return len(r.Boards) == 1 && r.Boards[0].Equal(linked) && r.Title == "" }
	if boards.Reading != nil {
		return same(*boards.Reading)
	}
	return slices.ContainsFunc(boards.Choices, func(c Choice) bool { return same(c.Reading) })
}

func askLinkOrBoard(state link.State, written solver.Reading) Result {
	b := state.Board
	linked := solver.Reading{
		Puzzle: b.Puzzle, Boards: []*solver.Board{b}, Title: state.Title, Named: true,
		Summary: text.T("%s: read one %d×%d board from a link.", "%s: 링크에서 %d×%d 보드를 읽었습니다.").With(b.Puzzle.Name, b.Rows, b.Cols),
	}
	return Result{
		Question: text.T("The text holds both a link and a different board. Which do you mean?", "링크와, 그와 다른 보드가 함께 있습니다. 어느 쪽인가요?"),
		Choices: []Choice{
			{text.T("The board that is written out", "적혀 있는 보드"), written},
			{text.T("The link's board", "링크의 보드"), linked},
		},
	}
}

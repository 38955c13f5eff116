//go:build js && wasm

package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/solver"
)

// notes are the cards that stay until they are dealt with.
type notes struct {
	app.Compo
	Language
	UpdateReady bool
	// Earlier counts the cases that come before the board in its input.
	Earlier int
	Import  importNote

	do     doer
	update func()
}

// importNote says what the last import read and passed over, and lists its boards.
type importNote struct {
	summary solver.Text
	skipped []solver.Text
	boards  []importedBoard
	more    bool
}

type importedBoard struct {
	size, answer string
	shown        bool
}

func newNotes(d *desk, l Language) *notes {
	update := func() {
		d.keeper.Finish()
		loader.Call("applyUpdate")
	}
	return &notes{
		Language: l, UpdateReady: loader.Get("updateReady").Truthy(), Earlier: len(d.editor.Earlier), Import: importNoteOf(d.editor),
		do: d.do, update: update,
	}
}

func importNoteOf(e *editor.Editor) importNote {
	b := e.Batch
	if b == nil || b.Puzzle != e.Board.Puzzle {
		return importNote{}
	}
	if b.Listed == 0 && !e.ShowsImported() {
		return importNote{} // it would seem to be about the board on show
	}
	note := importNote{summary: b.Summary, skipped: b.Skipped, more: b.Listed > 0 && b.Listed < len(b.Boards)}
	for i, board := range b.Boards[:b.Listed] {
		answer := "…"
		if b.Answers[i] != "" {
			answer = b.Puzzle.InCase(b.Answers[i], i+1)
		}
		note.boards = append(note.boards, importedBoard{sizeOf(board.Rows, board.Cols), answer, i == b.Shown && e.ShowsImported()})
	}
	return note
}

func (n *notes) Render() app.UI {
	cases := t("This board is case %d of one input. The cases before it go with it into links, copies and runs of your code.",
		"이 보드는 한 입력의 %d번째 케이스입니다. 링크, 복사, 코드 실행에는 앞의 케이스도 함께 들어갑니다.").With(n.Earlier + 1)
	return el("div.notes",
		when(n.UpdateReady, el("div.card.inline",
			words("p", n.t("A new version is ready. Your board will be kept.", "새 버전이 준비되었습니다. 보드는 그대로 유지됩니다.")),
			button("update", "", n.t("Reload", "새로고침"), n.update))),
		when(n.Earlier > 0, words("p.card", n.say(cases))),
		when(n.Import.summary.En != "", n.importCard()),
	)
}

func (n *notes) importCard() app.UI {
	var rows []app.UI
	for i, b := range n.Import.boards {
		row := el("button", words("span", "#"+strconv.Itoa(i+1)), words("span.note", b.size), words("strong", b.answer))
		rows = append(rows, clickable(row, "imported-"+strconv.Itoa(i), n.do.later(editor.OpenImported(i))).Attr("aria-pressed", b.shown))
	}
	if n.Import.more {
		rows = append(rows, clickable(words("button", n.t("Show more", "더 보기")), "imported-more", n.do.later(editor.ListMore)))
	}
	return el("div.card",
		el("div.inline", words("p", n.sentence(n.Import.summary)), iconButton("close-batch", "close", n.t("Dismiss", "닫기"), n.do.later(editor.CloseBatch))),
		skippedList(n.Language, n.Import.skipped),
		when(len(rows) > 0, el("div.imported", rows...)),
		when(len(rows) > 0, button("play-imported", "play", n.t("Play them as a set", "세트로 묶어 도전"), n.do.later(editor.PlayImported))),
	)
}

func skippedList(l Language, items []solver.Text) app.UI {
	return when(len(items) > 0, el("details.skipped",
		words("summary", l.say(t("Skipped (%d)", "건너뛴 내용 (%d)").With(len(items)))), sentences(l, "ul", items),
	).Attr("open", len(items) <= 3))
}

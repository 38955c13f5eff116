//go:build js && wasm

package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// notes are the cards that stay until they are dealt with.
type notes struct {
	app.Compo
	*session
	Tick int
}

func (n *notes) Render() app.UI {
	return el("div.notes",
		when(loader.Get("updateReady").Truthy(), el("div.card.inline",
			words("p", n.t("A new version is ready. Your board will be kept.", "새 버전이 준비되었습니다. 보드는 그대로 유지됩니다.")),
			n.button("update", "", n.t("Reload", "새로고침"), func() {
				n.Flush()
				loader.Call("applyUpdate")
			}))),
		when(n.Trouble.En != "", el("div.card.inline.warn",
			words("p", n.say(text.Sentence(n.Trouble))).Attr("role", "status"),
			n.button("rescue", "", n.t("Save as file", "파일로 저장"), n.downloadBoardFile))),
		n.batch(),
	)
}

// batch says what the last import read and passed over, and lists its boards.
func (n *notes) batch() app.UI {
	b := n.Batch
	if b == nil {
		return app.Text("")
	}
	var rows []app.UI
	for i, board := range b.Boards[:b.Listed] {
		answer := b.Answers[i]
		if answer == "" {
			answer = "…"
		}
		rows = append(rows, n.clickable(el("button", words("span", "#"+strconv.Itoa(i+1)), words("span.note", sizeOf(board.Rows, board.Cols)), words("strong", answer)),
			"imported-"+strconv.Itoa(i), n.doing(editor.OpenImported(i))).Attr("aria-pressed", i == b.Shown))
	}
	if b.Listed > 0 && b.Listed < len(b.Boards) {
		rows = append(rows, n.clickable(words("button", n.t("Show more", "더 보기")), "imported-more", n.doing(editor.ListMore)))
	}
	return el("div.card",
		el("div.inline", words("p", n.say(text.Sentence(b.Summary))), n.iconButton("close-batch", "close", n.t("Dismiss", "닫기"), n.doing(editor.CloseBatch))),
		n.skipped(b.Skipped),
		when(len(rows) > 0, el("div.imported", rows...)),
	)
}

func (s *session) skipped(items []solver.Text) app.UI {
	return when(len(items) > 0, el("details.skipped",
		words("summary", s.say(t("Passed over (%d)", "건너뛴 내용 (%d)").With(len(items)))), s.list("ul", items),
	).Attr("open", len(items) <= 3))
}

func sizeOf(rows, cols int) string { return strconv.Itoa(rows) + "×" + strconv.Itoa(cols) }

//go:build js && wasm

package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/solver"
)

// menu holds the edits that are too rare for the toolbar.
type menu struct {
	app.Compo
	*session
	Tick int
}

func (s *session) closeMenu() {
	s.menuOpen = false
	byID("menu").Call("focus")
}

func (m *menu) item(id, label string, enabled bool, run func()) app.UI {
	return m.clickable(words("button", label), id, func() {
		m.menuOpen = false
		m.canvas.focus()
		run()
	}).Attr("disabled", !enabled)
}

func (m *menu) copying(cut bool) func() {
	return m.doing(editor.Copy(cut, func(cells string) {
		m.copyText(cells, func(err error) { m.do(editor.Fail(err)) })
	}))
}

func (m *menu) Render() app.UI {
	selected, flipped := m.CursorShown, m.t("Board", "보드")
	if m.BlockSelected() {
		flipped = m.t("Selected block", "선택 영역")
	}
	fill := t("Fill with %d", "%d 값으로 채우기").With(m.Brush)
	if m.Board.Puzzle.Look == solver.Walls {
		fill = t("Fill with walls", "벽으로 채우기")
	}
	return el("div",
		m.on(el("div.menu-backdrop"), "click", "menu-backdrop", func(app.Event) { m.closeMenu() }),
		el("div.menu",
			section(m.t("Selection", "선택한 칸"),
				m.item("select-all", m.t("Select all", "모두 선택"), true, m.doing(editor.SelectAll)),
				m.item("fill-selection", m.say(fill), selected, m.doing(editor.FillSelection)),
				m.item("erase-selection", m.t("Erase", "지우기"), selected, m.doing(editor.EraseSelection)),
				m.item("copy-cells", m.t("Copy", "복사"), selected, m.copying(false)),
				m.item("cut-cells", m.t("Cut", "잘라내기"), selected, m.copying(true)),
				m.item("paste-cells", m.t("Paste", "붙여넣기"), selected, func() {
					m.readClipboard(func(cells string) { m.do(editor.PasteCells(cells)) })
				}),
			),
			section(m.t("Rows and columns", "행과 열"),
				m.item("row-above", m.t("Insert row above", "위에 행 삽입"), selected, m.doing(editor.Insert(editor.Rows, false))),
				m.item("row-below", m.t("Insert row below", "아래에 행 삽입"), selected, m.doing(editor.Insert(editor.Rows, true))),
				m.item("column-left", m.t("Insert column left", "왼쪽에 열 삽입"), selected, m.doing(editor.Insert(editor.Cols, false))),
				m.item("column-right", m.t("Insert column right", "오른쪽에 열 삽입"), selected, m.doing(editor.Insert(editor.Cols, true))),
				m.item("delete-rows", m.t("Delete rows", "행 삭제"), selected, m.doing(editor.Delete(editor.Rows))),
				m.item("delete-columns", m.t("Delete columns", "열 삭제"), selected, m.doing(editor.Delete(editor.Cols))),
			),
			section(flipped,
				m.item("flip-across", m.t("Flip left to right", "좌우 뒤집기"), true, m.doing(editor.Flip(editor.Cols))),
				m.item("flip-down", m.t("Flip top to bottom", "상하 뒤집기"), true, m.doing(editor.Flip(editor.Rows))),
				m.item("transpose", m.t("Transpose board", "보드 행·열 바꾸기"), true, m.doing(editor.Transpose)),
			),
			section(m.t("View", "보기"),
				m.item("menu-zoom-in", m.t("Zoom in", "확대"), true, m.doing(editor.Zoom(editor.ZoomStep))),
				m.item("menu-zoom-out", m.t("Zoom out", "축소"), true, m.doing(editor.Zoom(1/editor.ZoomStep))),
				m.item("menu-help", m.t("Shortcuts", "단축키"), true, m.openHelp),
			),
			when(!selected, words("p.note", m.t("Select cells to use the greyed commands.", "흐린 항목은 칸을 선택하면 쓸 수 있습니다."))),
		),
	)
}

//go:build js && wasm

package ui

import (
	"syscall/js"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/solver"
)

// menu holds the edits that are too rare for the toolbar.
type menu struct {
	app.Compo
	Language
	State menuState

	actions menuActions
}

type menuState struct {
	selected, block bool
	fill            solver.Text
}

type menuActions struct {
	do                     doer
	setOpen, copyCells     func(bool)
	focusBoard, pasteCells func()
	openGoTo, openHelp     func()
}

func menuStateOf(d *editor.Doc) menuState {
	state := menuState{selected: d.CursorShown, block: d.BlockSelected(), fill: t("Fill with %d", "%d 값으로 채우기").With(d.Brush)}
	if tile, is := d.Board.Puzzle.Tile(d.Brush); is {
		state.fill = t("Fill with %s", "%s 채우기").With(tile.Name)
	}
	return state
}

func (m *menu) item(id, label string, run func()) node {
	return clickable(words("button", label), id, func() {
		m.actions.setOpen(false)
		m.actions.focusBoard()
		run()
	})
}

// selectionItem is an item that needs some cells to be selected.
func (m *menu) selectionItem(id, label string, run func()) node {
	return m.item(id, label, run).Attr("disabled", !m.State.selected)
}

func (m *menu) dismiss(app.Event) {
	m.actions.setOpen(false)
	byID("menu").Call("focus")
}

func (m *menu) Render() app.UI {
	later := m.actions.do.later
	flipped := m.t("Board", "보드")
	if m.State.block {
		flipped = m.t("Selected block", "선택 영역")
	}
	return el("div",
		on(el("div.menu-backdrop"), "click", "menu-backdrop", m.dismiss),
		el("div.menu",
			section(m.t("Selection", "선택한 칸"),
				m.item("select-all", m.t("Select all", "모두 선택"), later(editor.SelectAll)),
				m.selectionItem("fill-selection", m.say(m.State.fill), later(editor.FillSelection)),
				m.selectionItem("erase-selection", m.t("Erase", "지우기"), later(editor.EraseSelection)),
				m.selectionItem("copy-cells", m.t("Copy", "복사"), func() { m.actions.copyCells(false) }),
				m.selectionItem("cut-cells", m.t("Cut", "잘라내기"), func() { m.actions.copyCells(true) }),
				m.selectionItem("paste-cells", m.t("Paste", "붙여넣기"), m.actions.pasteCells),
			),
			section(m.t("Rows and columns", "행과 열"),
				m.selectionItem("row-above", m.t("Insert row above", "위에 행 삽입"), later(editor.Insert(editor.Rows, false))),
				m.selectionItem("row-below", m.t("Insert row below", "아래에 행 삽입"), later(editor.Insert(editor.Rows, true))),
				m.selectionItem("column-left", m.t("Insert column left", "왼쪽에 열 삽입"), later(editor.Insert(editor.Cols, false))),
				m.selectionItem("column-right", m.t("Insert column right", "오른쪽에 열 삽입"), later(editor.Insert(editor.Cols, true))),
				m.selectionItem("delete-rows", m.t("Delete rows", "행 삭제"), later(editor.Delete(editor.Rows))),
				m.selectionItem("delete-columns", m.t("Delete columns", "열 삭제"), later(editor.Delete(editor.Cols))),
			),
			section(flipped,
				m.item("flip-across", m.t("Flip left to right", "좌우 뒤집기"), later(editor.Flip(editor.Cols))),
				m.item("flip-down", m.t("Flip top to bottom", "상하 뒤집기"), later(editor.Flip(editor.Rows))),
				m.item("transpose", m.t("Transpose board", "보드 행·열 바꾸기"), later(editor.Transpose)),
			),
			section(m.t("View", "보기"),
				m.item("menu-zoom-in", m.t("Zoom in", "확대"), later(editor.Zoom(editor.ZoomStep))),
				m.item("menu-zoom-out", m.t("Zoom out", "축소"), later(editor.Zoom(1/editor.ZoomStep))),
				m.item("menu-fit", m.t("Fit the board", "화면에 맞추기"), later(editor.Fit)),
				m.item("menu-go-to", m.t("Go to a cell", "칸으로 이동"), m.actions.openGoTo),
				m.item("menu-help", m.t("Shortcuts", "단축키"), m.actions.openHelp),
			),
			when(!m.State.selected, words("p.note", m.t("Select cells to use the greyed commands.", "흐린 항목은 칸을 선택하면 쓸 수 있습니다."))),
		),
	)
}

// menuParts is the menu with its button.
const menuParts = `.menu, [data-id="menu"]`

// moveInMenu gives the open menu its arrow keys, Home and End.
func moveInMenu(focused js.Value, name string) (handled bool) {
	items := window.Get("Array").Call("from", document.Call("querySelectorAll", ".menu button:enabled"))
	count, at := items.Length(), items.Call("indexOf", focused).Int()
	next, previous := at+1, max(at, 0)+count-1
	to, known := map[string]int{"ArrowDown": next, "ArrowRight": next, "ArrowUp": previous, "ArrowLeft": previous, "Home": 0, "End": count - 1}[name]
	if known && count > 0 {
		items.Index(to % count).Call("focus")
	}
	return known
}

//go:build js && wasm

package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/solver"
)

var tools = [...]struct {
	id   string
	name solver.Text
}{
	editor.Select: {"select", t("Select", "선택")},
	editor.Draw:   {"draw", t("Paint", "칠하기")},
	editor.Erase:  {"erase", t("Erase", "지우기")},
	editor.Line:   {"line", t("Line", "직선")},
	editor.Fill:   {"fill", t("Flood fill", "영역 채우기")},
	editor.Pan:    {"pan", t("Pan", "화면 이동")},
}

type toolbar struct {
	app.Compo
	Language
	Tool             editor.Tool
	CanUndo, CanRedo bool
	// Brush is nil for a tool that paints no number.
	Brush *editor.Number
	Title string
	Tip   solver.Text
	// Menu is nil while the menu is closed.
	Menu *menuState

	do          doer
	menuActions menuActions
}

func (p *page) toolbar() *toolbar {
	e := p.desk.editor
	b := &toolbar{
		Language: p.looks.language(), Tool: e.Tool, CanUndo: e.CanUndo(), CanRedo: e.CanRedo(),
		Title: e.Title, Tip: tipFor(e.Doc), do: p.desk.do,
		menuActions: menuActions{
			do: p.desk.do, setOpen: p.layout.setMenuOpen, focusBoard: p.canvas.focus,
			copyCells: p.copier().cells, pasteCells: p.copier().pasteCells, openGoTo: p.openGoTo, openHelp: p.openHelp,
		},
	}
	if e.UsesBrush() {
		b.Brush = new(e.BrushNumber())
	}
	if p.layout.menuOpen {
		b.Menu = new(menuStateOf(e.Doc))
	}
	return b
}

func (b *toolbar) Render() app.UI {
	var buttons []app.UI
	for i, tool := range tools {
		label := b.say(tool.name) + " (" + strings.ToUpper(editor.ToolKeys[i]) + ")"
		buttons = append(buttons, iconButton("tool-"+tool.id, tool.id, label, b.do.later(editor.Use(editor.Tool(i)))).
			Attr("aria-pressed", b.Tool == editor.Tool(i)))
	}
	brush, unfolded := nothing(), nothing()
	if b.Brush != nil {
		brush = el("div.brush", numberField("brush", numberLabel(b.Language, *b.Brush), *b.Brush))
	}
	if b.Menu != nil {
		unfolded = &menu{Language: b.Language, State: *b.Menu, actions: b.menuActions}
	}
	return el("div.toolbar",
		el("div.tools", append(buttons,
			el("span.divider"),
			iconButton("undo", "undo", b.t("Undo (Ctrl+Z)", "실행 취소 (Ctrl+Z)"), b.do.later(editor.Undo)).Attr("disabled", !b.CanUndo),
			iconButton("redo", "redo", b.t("Redo (Ctrl+Y)", "다시 실행 (Ctrl+Y)"), b.do.later(editor.Redo)).Attr("disabled", !b.CanRedo),
			el("span.divider"),
			iconButton("menu", "more", b.t("More editing", "편집 메뉴"), func() { b.menuActions.setOpen(b.Menu == nil) }).
				Attr("aria-expanded", b.Menu != nil),
			unfolded,
		)...).Attr("role", "group").Attr("aria-label", b.t("Tools", "도구")),
		brush,
		when(b.Title != "", words("p.title", b.Title).Attr("title", b.Title)),
		when(b.Title == "", words("p.tip", b.say(b.Tip))),
	)
}

// tipFor says what the tool in hand does.
func tipFor(d *editor.Doc) solver.Text {
	tile, paintsTile := d.Board.Puzzle.Tile(d.Brush)
	switch {
	case d.Tool == editor.Select && d.Lens == editor.WhatIfLens:
		return t("Click a cell to try a change. The board stays as it is.", "칸을 누르면 바꾼 결과를 미리 봅니다. 보드는 그대로입니다.")
	case d.Tool == editor.Draw && tile.Symbol == '#':
		return t("Click or drag to build walls and clear them.", "클릭하거나 끌어서 벽을 세우고 지웁니다.")
	case d.Tool == editor.Draw && paintsTile:
		return t("Click to put the %s down, and again to take it away.", "%s: 클릭하면 놓이고, 다시 클릭하면 없어집니다.").With(tile.Name)
	case d.Tool == editor.Select && d.Board.Puzzle.Look == solver.Walls:
		return t("Drag to select a block, then drag it to move it.", "끌어서 영역을 고르고, 다시 끌어서 옮깁니다.")
	}
	return [...]solver.Text{
		editor.Select: t("Click a cell, type a number, press Enter.", "칸을 고르고 숫자를 입력한 뒤 Enter를 누르세요."),
		editor.Draw:   t("Click or drag to paint this number.", "클릭하거나 끌어서 이 숫자를 칠합니다."),
		editor.Erase:  t("Click or drag to erase.", "클릭하거나 끌어서 지웁니다."),
		editor.Line:   t("Drag from one end to the other.", "한쪽 끝에서 다른 끝까지 끄세요."),
		editor.Fill:   t("Click to fill a region of equal cells.", "같은 값으로 이어진 칸을 한 번에 채웁니다."),
		editor.Pan:    t("Drag to move around; the wheel zooms.", "끌어서 이동하고, 휠로 확대합니다."),
	}[d.Tool]
}

//go:build js && wasm

package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

type toolbar struct {
	app.Compo
	*session
	Tick int
}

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

func (b *toolbar) Render() app.UI {
	var buttons []app.UI
	for i, tool := range tools {
		label := b.say(tool.name) + " (" + strings.ToUpper(editor.ToolKeys[i]) + ")"
		buttons = append(buttons, b.iconButton("tool-"+tool.id, tool.id, label, b.doing(editor.Use(editor.Tool(i)))).
			Attr("aria-pressed", b.Tool == editor.Tool(i) && b.Play == nil).Attr("disabled", b.Play != nil))
	}
	return el("div.toolbar",
		el("div.tools", append(buttons,
			el("span.divider"),
			b.iconButton("undo", "undo", b.t("Undo (Ctrl+Z)", "실행 취소 (Ctrl+Z)"), b.doing(editor.Undo)).Attr("disabled", !b.CanUndo()),
			b.iconButton("redo", "redo", b.t("Redo (Ctrl+Y)", "다시 실행 (Ctrl+Y)"), b.doing(editor.Redo)).Attr("disabled", !b.CanRedo()),
			el("span.divider"),
			b.iconButton("menu", "more", b.t("More editing", "편집 메뉴"), func() { b.menuOpen = !b.menuOpen }).
				Attr("aria-expanded", b.menuOpen).Attr("disabled", b.Play != nil),
			when(b.menuOpen, &menu{session: b.session, Tick: b.Tick}),
		)...).Attr("role", "group").Attr("aria-label", b.t("Tools", "도구")),
		when(b.UsesBrush() && b.Play == nil, el("div.brush", b.brushField("brush", b.say(text.Capital(b.Board.Puzzle.CellName))))),
		when(b.Title != "", words("p.title", b.Title).Attr("title", b.Title)),
		when(b.Title == "", words("p.tip", b.say(b.tip()))),
	)
}

func (s *session) brushField(id, label string) node {
	high := s.Board.Puzzle.MaxCell
	field := s.numberField(id, label, func() int { return s.Brush }, 0, high, editor.SetBrush)
	return labelled(label, s.live(field, id, 0, high, editor.SetBrush))
}

// tip says what the tool in hand does.
func (s *session) tip() solver.Text {
	walls := s.Board.Puzzle.Look == solver.Walls
	switch {
	case s.Play != nil:
		return solver.Text{}
	case s.Tool == editor.Draw && walls:
		return t("Click or drag to build walls and clear them.", "클릭하거나 끌어서 벽을 세우고 지웁니다.")
	case s.Tool == editor.Select && walls:
		return t("Drag to select a block, then drag it to move it.", "끌어서 영역을 고르고, 다시 끌어서 옮깁니다.")
	}
	return [...]solver.Text{
		editor.Select: t("Click a cell, type a number, press Enter.", "칸을 고르고 숫자를 입력한 뒤 Enter를 누르세요."),
		editor.Draw:   t("Click or drag to paint this number.", "클릭하거나 끌어서 이 숫자를 칠합니다."),
		editor.Erase:  t("Click or drag to erase.", "클릭하거나 끌어서 지웁니다."),
		editor.Line:   t("Drag from one end to the other.", "한쪽 끝에서 다른 끝까지 끄세요."),
		editor.Fill:   t("Click to fill a region of equal cells.", "같은 값으로 이어진 칸을 한 번에 채웁니다."),
		editor.Pan:    t("Drag to move around; the wheel zooms.", "끌어서 이동하고, 휠로 확대합니다."),
	}[s.Tool]
}

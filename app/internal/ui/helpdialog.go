//go:build js && wasm

package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/solver"
)

type helpDialog struct {
	Language
	frame modalFrame
}

func (p *page) openHelp() { p.dialogs.open(&helpDialog{frame: p.dialogs.frame("help", "wide")}) }

func (d *helpDialog) keys(keys string, does solver.Text) app.UI {
	var caps []app.UI
	for key := range strings.FieldsSeq(keys) {
		caps = append(caps, words("kbd", key))
	}
	return el("div", words("dt", d.say(does)), el("dd", caps...))
}

func (d *helpDialog) view(o paint.Options) app.UI {
	d.Language = languageOf(o)
	group := func(title string, rows ...app.UI) app.UI { return section(title, el("dl.keys", rows...)) }
	return d.frame.around(d.Language, d.t("Shortcuts", "단축키"),
		el("div.columns",
			group(d.t("On the board", "보드에서"),
				d.keys("← ↑ ↓ →", t("Move the cursor", "커서 이동")),
				d.keys("Ctrl+→", t("Move ten cells", "열 칸씩 이동")),
				d.keys("Ctrl+Home Ctrl+End", t("First, last cell", "첫 칸, 마지막 칸")),
				d.keys("Shift+→ Ctrl+A", t("Select a block, all", "영역 선택, 모두 선택")),
				d.keys("Space", t("Use the tool, toggle a wall", "도구 사용, 벽 켜고 끄기")),
				d.keys("0–9 Enter", t("Set a number, go down", "숫자 입력 후 아래로")),
				d.keys("0–9 Tab", t("Set a number, go right", "숫자 입력 후 오른쪽으로")),
				d.keys("Delete", t("Erase", "지우기")),
				d.keys("S G", t("Put start, goal here", "출발점, 도착점 놓기")),
				d.keys("Alt+→", t("Move the selected cells", "선택한 칸 옮기기")),
				d.keys("Ctrl+C Ctrl+X Ctrl+V", t("Copy, cut, paste", "복사, 잘라내기, 붙여넣기")),
				d.keys("Esc", t("Cancel", "취소")),
			),
			group(d.t("Anywhere", "어디서나"),
				d.keys("Ctrl+Z Ctrl+Y", t("Undo, redo", "실행 취소, 다시 실행")),
				d.keys("V B E", t("Select, paint, erase", "선택, 칠하기, 지우기")),
				d.keys("L F H", t("Line, flood fill, pan", "직선, 영역 채우기, 화면 이동")),
				d.keys("+ − Z", t("Zoom in, out, fit", "확대, 축소, 화면에 맞추기")),
				d.keys("/", t("Find a problem", "문제 찾기")),
				d.keys("J", t("Go to a cell", "칸으로 이동")),
				d.keys("Ctrl+V I", t("Import a board or a link", "보드나 링크 가져오기")),
				d.keys("[ ]", t("Previous, next step, layer or tie", "이전, 다음 단계·층·동점 경로")),
				d.keys("P", t("Play or pause the steps", "단계 재생, 일시 정지")),
				d.keys("?", t("This list", "이 목록")),
			),
		).Attr("tabindex", 0).Attr("role", "group").Attr("aria-labelledby", "dialog-title"),
		words("p.note", d.t("The wheel zooms, the middle button pans and the right one erases. One finger paints; two pan and zoom. On a Mac, ⌘ stands for Ctrl.",
			"휠은 확대, 가운데 버튼은 화면 이동, 오른쪽 버튼은 지우기입니다. 한 손가락은 칠하기, 두 손가락은 이동과 확대입니다. Mac에서는 Ctrl 대신 ⌘를 씁니다.")),
	)
}

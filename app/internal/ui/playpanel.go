//go:build js && wasm

package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/solver"
)

type playPanel struct {
	app.Compo
	*session
	Tick int
}

func (s *session) leaveButton() node {
	return s.button("leave-play", "", s.t("Leave the challenge", "도전 끝내기"), s.doing(editor.StopPlay))
}

func (p *playPanel) starting(action func() editor.Action) func() {
	return func() {
		p.Switching(action())
		p.settle()
		p.canvas.focus()
		p.revealBoard()
	}
}

// revealBoard scrolls a phone back from the panel to the board.
func (s *session) revealBoard() { window.Call("scrollTo", 0, 0) }

func (p *playPanel) Render() app.UI {
	var levels []app.UI
	for level, name := range [...]solver.Text{t("Easy", "쉬움"), t("Medium", "보통"), t("Hard", "어려움")} {
		levels = append(levels, p.button("level-"+strconv.Itoa(level), "", p.say(name),
			p.starting(func() editor.Action { return editor.NewChallenge(level, seed()) })))
	}
	start := primary(p.button("play", "play", p.t("Play this board", "이 보드에 도전"), p.starting(func() editor.Action { return editor.StartPlay })))
	if p.Play != nil {
		start = p.leaveButton()
	}
	return el("div",
		el("section.group",
			words("p.note", p.t("Find the best route yourself, with the answer hidden. Or send the board to a friend, who can send the attempt back.",
				"답을 가리고 최적 경로를 직접 찾아보세요. 친구에게 보내면 친구가 자기 결과를 링크로 돌려줄 수 있습니다.")),
			el("div.row.even", start, p.button("share-challenge", "share", p.t("Challenge link", "도전 링크"), func() { p.openShare(true) }))),
		section(p.t("New challenge", "새 도전 문제"), el("div.row.even", levels...),
			words("p.note", p.t("On these boards the obvious route is not the best.", "눈에 먼저 들어오는 길이 정답이 아닌 보드를 만듭니다."))),
		p.rules(),
	)
}

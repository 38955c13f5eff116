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
	Language
	Playing bool

	do                         doer
	focusBoard, shareChallenge func()
}

func (p *playPanel) start(action editor.Action) {
	p.do(action)
	p.focusBoard()
	window.Call("scrollTo", 0, 0) // on a phone the board is above the panel
}

func leaveButton(l Language, do doer) node {
	return button("leave-play", "", l.t("Leave the challenge", "도전 끝내기"), do.later(editor.StopPlay))
}

func (p *playPanel) Render() app.UI {
	var levels []app.UI
	for level, name := range [...]solver.Text{t("Easy", "쉬움"), t("Medium", "보통"), t("Hard", "어려움")} {
		levels = append(levels, button("level-"+strconv.Itoa(level), "", p.say(name), func() { p.start(editor.NewChallenge(level, seed())) }))
	}
	start := primary(button("play", "play", p.t("Play this board", "이 보드에 도전"), func() { p.start(editor.StartPlay) }))
	if p.Playing {
		start = leaveButton(p.Language, p.do)
	}
	return el("div",
		el("section.group",
			words("p.note", p.t("Find the best route yourself, with the answer hidden. Or send the board to a friend, who can send the attempt back.",
				"답을 가리고 최적 경로를 직접 찾아보세요. 친구에게 보내면 친구가 자기 결과를 링크로 돌려줄 수 있습니다.")),
			el("div.row.even", start, button("share-challenge", "share", p.t("Challenge link", "도전 링크"), p.shareChallenge))),
		section(p.t("New challenge", "새 도전 문제"), el("div.row.even", levels...),
			words("p.note", p.t("On these boards the obvious route is not the best.", "눈에 먼저 들어오는 길이 정답이 아닌 보드를 만듭니다."))),
	)
}

// lockedPanel stands in for the other tabs during a challenge.
type lockedPanel struct {
	app.Compo
	Language

	do doer
}

func (p *lockedPanel) Render() app.UI {
	return el("div",
		el("section.group",
			words("p.note", p.t("The board is locked during a challenge.", "도전 중에는 보드를 바꾸거나 풀이를 볼 수 없습니다.")),
			el("div.row", leaveButton(p.Language, p.do))),
	)
}

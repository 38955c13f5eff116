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

	do                                  doer
	focusBoard, shareChallenge, makeSet func()
}

func (p *playPanel) start(action editor.Action) {
	p.do(action)
	p.focusBoard()
}

func (p *playPanel) Render() app.UI {
	var levels []app.UI
	for level, name := range [...]solver.Text{t("Easy", "쉬움"), t("Medium", "보통"), t("Hard", "어려움")} {
		levels = append(levels, button("level-"+strconv.Itoa(level), "", p.say(name), func() { p.start(editor.NewChallenge(level, seed())) }))
	}
	return el("div",
		section(p.t("This board, with the answer hidden", "지금 보드로, 답은 가리고"),
			el("div.row.even",
				button("play", "play", p.t("Play it", "직접 풀기"), func() { p.start(editor.StartPlay) }),
				button("share-challenge", "share", p.t("Challenge a friend", "친구에게 내기"), p.shareChallenge))),
		section(p.t("A new board, where the obvious route is not the best", "눈에 띄는 길이 정답이 아닌 새 보드"), el("div.row.even", levels...)),
		section(p.t("Several boards in a row, as one link", "여러 보드를 링크 하나로 차례대로"),
			button("make-set", "boards", p.t("Make a set from My boards", "내 보드에서 골라 세트 만들기"), p.makeSet)),
	)
}

//go:build js && wasm

package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

var outcomeNames = [...]string{
	editor.Undecided: "open", editor.Won: "won", editor.Lost: "lost", editor.GaveUp: "gave-up", editor.Practised: "practised",
}

// playBar holds a player's running total and buttons, and then the result.
type playBar struct {
	app.Compo
	Language
	Measure, Commentary solver.Text
	Total               int64
	Outcome             editor.Outcome

	Attempting, CanBackUp, Refusing bool
	AtGoal, Hidden, ByFriend        bool
	InSet, CanGoOn, Embed           bool

	do                    doer
	focusBoard, openShare func()
}

func (p *page) playBar() *playBar {
	e := p.desk.editor
	return &playBar{
		Language: p.looks.language(), Measure: e.Board.Puzzle.Measure, Commentary: e.Commentary(),
		Total: text.Measured(e.Board, e.Play.Spent()), Outcome: e.Outcome(),
		Attempting: e.Attempting(), CanBackUp: e.CanUndo(), Refusing: e.Play.Refusing,
		AtGoal: e.Play.Walked.AtGoal, Hidden: e.Hidden(), ByFriend: e.Play.ByFriend,
		InSet: e.Set() != nil, CanGoOn: e.CanGoOn(), Embed: e.Embed,
		do: p.desk.do, focusBoard: p.canvas.focus, openShare: p.openShare,
	}
}

func (b *playBar) Render() app.UI {
	total := el("p.running",
		words("span", b.say(text.Capital(b.Measure))),
		words("strong", strconv.FormatInt(b.Total, 10)).Attr("data-id", "running"))
	if !b.Attempting && !b.AtGoal {
		total = el("p.running") // a part of a route has no total worth reading
	}
	return el("div.bar",
		el("div.bar-row", append([]app.UI{total}, b.buttons()...)...),
		words("p.sentence", b.sentence(b.Commentary)).Attr("aria-live", "polite").
			Attr("data-outcome", outcomeNames[b.Outcome]).Attr("data-refused", b.Refusing),
	)
}

// starting is a button that leads to a new attempt.
func (b *playBar) starting(id, label string, start editor.Action) node {
	return button(id, "", label, func() {
		b.do(start)
		b.focusBoard()
	})
}

func (b *playBar) buttons() []app.UI {
	retry := b.starting("retry", b.t("Try again", "다시 도전"), editor.StartPlay)
	showAnswer := button("show-answer", "", b.t("Show answer", "답 보기"), b.do.later(editor.GiveUp))
	switch {
	case b.Attempting:
		return []app.UI{
			iconButton("back-up", "undo", b.t("Undo a move", "한 칸 되돌리기"), b.do.later(editor.BackUp)).Attr("disabled", !b.CanBackUp),
			button("hint", "hint", b.t("Hint", "힌트"), b.do.later(editor.Hint)).Attr("class", "shrinks"),
			button("impossible", "", b.t("No route", "경로 없음"), b.do.later(editor.DeclareImpossible)),
			button("give-up", "", b.t("Give up", "포기"), b.do.later(editor.GiveUp)),
		}
	case b.ByFriend && b.InSet:
		return []app.UI{primary(b.starting("retry", b.t("Play the set yourself", "나도 처음부터 도전"), editor.RestartSet))}
	case b.ByFriend:
		return []app.UI{primary(b.starting("retry", b.t("Try it yourself", "나도 도전"), editor.StartPlay))}
	case b.Hidden && b.CanGoOn:
		return []app.UI{showAnswer, b.starting("next-board", b.t("Skip", "넘어가기"), editor.NextInSet), primary(retry)}
	case b.Hidden:
		return []app.UI{b.send(), showAnswer, primary(retry)}
	case b.CanGoOn:
		return []app.UI{b.send(), primary(b.starting("next-board", b.t("Next board", "다음 문제"), editor.NextInSet))}
	}
	return []app.UI{retry, b.sendResult()}
}

func (b *playBar) sendResult() app.UI {
	return when(!b.Embed, primary(button("send-attempt", "share", b.t("Send result", "결과 보내기"), b.openShare)))
}

// send is sendResult where something else is the likelier next thing to do.
func (b *playBar) send() app.UI {
	return when(!b.Embed, button("send-attempt", "", b.t("Send", "보내기"), b.openShare))
}

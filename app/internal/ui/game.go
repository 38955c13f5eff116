//go:build js && wasm

package ui

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// gameHeader stands in for the header while a challenge has the whole screen.
type gameHeader struct {
	app.Compo
	Language
	Dark bool

	do                                          doer
	switchLanguage, switchTheme, shareChallenge func()
}

func (p *page) gameHeader() *gameHeader {
	return &gameHeader{
		Language: p.looks.language(), Dark: p.looks.Dark,
		do: p.desk.do, switchLanguage: p.looks.switchLanguage, switchTheme: p.looks.switchTheme, shareChallenge: p.shareChallenge,
	}
}

func (h *gameHeader) Render() app.UI {
	return el("header.header", brand(), el("div.header-actions",
		shareButton(h.Language, h.shareChallenge),
		languageButton(h.Language, h.switchLanguage),
		themeButton(h.Language, h.Dark, h.switchTheme),
		button("leave-play", "close", h.t("Leave", "나가기"), h.do.later(editor.StopPlay)).Attr("class", "quiet").
			Attr("title", h.t("Leave for the editor, which shows the answer", "편집 화면으로 나갑니다. 답이 보입니다"))))
}

// brief is all that a player needs to know of the board: its name and its rules.
type brief struct {
	app.Compo
	Language
	Title, Rules solver.Text
	// Members counts the boards of a set, of which the one At is on show. Standing is as in the editor.
	Members, At int
	Standing    []bool
	Score       solver.Text
}

func newBrief(e *editor.Editor, l Language) *brief {
	b := &brief{Language: l, Title: cmp.Or(text.Same(e.Title), e.Board.Puzzle.Name), Rules: rules.Brief(e.Board)}
	if set := e.Set(); set != nil {
		b.Members, b.At, b.Standing, b.Score = len(set.Members), set.At, e.Standing(), e.Score()
		if set.Title != "" {
			b.Score = t("%s · %s", "%s · %s").With(set.Title, b.Score)
		}
	}
	return b
}

func (b *brief) Render() app.UI {
	var marks []app.UI
	for place := range b.Members {
		marks = append(marks, b.mark(place))
	}
	return el("section.brief",
		when(b.Members > 0, el("div.standing", words("p", b.say(b.Score)).Attr("data-id", "score"), el("ol", marks...))),
		words("h2", b.say(b.Title)),
		words("p.note", b.say(b.Rules)))
}

func (b *brief) mark(place int) app.UI {
	spoken := func(word string) app.UI { return words("span.offscreen", word) }
	mark := words("li", strconv.Itoa(place+1))
	switch {
	case place >= len(b.Standing):
	case b.Standing[place]:
		mark = el("li.solved", icon("check"), spoken(b.t("solved", "성공")))
	default:
		mark = el("li.missed", icon("close"), spoken(b.t("not solved", "실패")))
	}
	return mark.Attr("aria-current", place == b.At)
}

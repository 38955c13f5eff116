//go:build js && wasm

package ui

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/solver"
)

type header struct {
	app.Compo
	Language
	Dark   bool
	Puzzle *solver.Puzzle

	switchTo                                     func(*solver.Puzzle)
	switchLanguage, switchTheme                  func()
	openLibrary, openImport, openShare, openHelp func()
	openPicker                                   func()
}

func (p *page) header() *header {
	return &header{
		Language: p.looks.language(), Dark: p.looks.Dark, Puzzle: rules.Tab(p.desk.editor.Board.Puzzle),
		switchTo: p.desk.switchTo, switchLanguage: p.looks.switchLanguage, switchTheme: p.looks.switchTheme,
		openLibrary: p.openLibrary, openImport: p.openImport, openShare: p.openShare, openHelp: p.openHelp, openPicker: p.openPicker,
	}
}

func (h *header) Render() app.UI {
	var tabs []app.UI
	for _, p := range solver.Puzzles() {
		tabs = append(tabs, tabButton("puzzle-"+p.ID, h.say(p.Name), p == h.Puzzle, func() { h.switchTo(p) }))
	}
	return el("header.header",
		brand(),
		el("div.puzzle-tabs", el("div", tabs...).Attr("role", "tablist").Attr("aria-label", h.t("Problems", "문제")), h.pickerButton()),
		el("div.header-actions",
			button("library", "boards", h.t("My boards", "내 보드"), h.openLibrary).Attr("class", "quiet shrinks"),
			button("import", "import", h.t("Import", "가져오기"), h.openImport).Attr("class", "quiet shrinks"),
			shareButton(h.Language, h.openShare),
			languageButton(h.Language, h.switchLanguage),
			themeButton(h.Language, h.Dark, h.switchTheme),
			iconButton("help", "help", h.t("Shortcuts (?)", "단축키 (?)"), h.openHelp).Attr("class", "wide-only"),
		),
	)
}

// pickerButton stands for every problem that has no tab, and names the one on show.
func (h *header) pickerButton() app.UI {
	current, label := !slices.Contains(solver.Puzzles(), h.Puzzle), h.t("More problems", "다른 문제")
	if current {
		label = h.say(h.Puzzle.Name)
	}
	return clickable(el("button.picker-button", words("span", label), icon("down")), "picker", h.openPicker).
		Attr("aria-haspopup", "dialog").Attr("aria-current", current).Attr("title", h.t("Find a problem (/)", "문제 찾기 (/)"))
}

func brand() app.UI {
	return el("h1.brand", el("img").Attr("src", "./icon.svg").Attr("alt", "Pathpad").Attr("aria-hidden", true), words("span", "Pathpad"))
}

func shareButton(l Language, open func()) app.UI {
	return button("share", "share", l.t("Share", "공유"), open).Attr("class", "shrinks")
}

func languageButton(l Language, switchLanguage func()) app.UI {
	other := "한국어"
	if l.Korean {
		other = "EN"
	}
	return clickable(words("button.icon-button.language", other), "language", switchLanguage).Attr("lang", languageCode(!l.Korean))
}

func themeButton(l Language, dark bool, switchTheme func()) app.UI {
	if dark {
		return iconButton("theme", "sun", l.t("Light theme", "밝은 테마"), switchTheme)
	}
	return iconButton("theme", "night", l.t("Dark theme", "어두운 테마"), switchTheme)
}

//go:build js && wasm

package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/solver"
)

// web/loader.js reads these settings before the first paint.
const (
	languageSetting = "lang"
	themeSetting    = "theme"
)

type header struct {
	app.Compo
	*session
	Tick int
}

func (h *header) Render() app.UI {
	var tabs []app.UI
	for _, p := range solver.Puzzles() {
		tabs = append(tabs, h.tabButton("puzzle-"+p.ID, h.say(p.Name), p == h.Board.Puzzle, func() {
			h.do(editor.Switch(p))
			h.followMode()
		}))
	}
	themeIcon, themeLabel := "night", h.t("Dark theme", "어두운 테마")
	if h.Dark {
		themeIcon, themeLabel = "sun", h.t("Light theme", "밝은 테마")
	}
	otherLanguage, otherCode := "한국어", "ko"
	if h.Korean {
		otherLanguage, otherCode = "EN", "en"
	}
	return el("header.header",
		el("h1.brand", el("img").Attr("src", "./icon.svg").Attr("alt", "Pathpad").Attr("aria-hidden", true), words("span", "Pathpad")),
		el("div.puzzle-tabs", tabs...).Attr("role", "tablist").Attr("aria-label", h.t("Puzzles", "퍼즐")),
		el("div.header-actions",
			h.button("library", "boards", h.t("My boards", "내 보드"), func() { h.openLibrary("") }).Attr("class", "quiet shrinks"),
			h.button("import", "import", h.t("Import", "가져오기"), func() { h.openImport("", "") }).Attr("class", "shrinks"),
			primary(h.button("share", "share", h.t("Share", "공유"), func() { h.openShare(false) })).Attr("class", "shrinks"),
			h.clickable(words("button.icon-button.language", otherLanguage), "language", func() { h.useLanguage(otherCode) }).Attr("lang", otherCode),
			h.iconButton("theme", themeIcon, themeLabel, func() {
				h.useTheme(!h.Dark)
				h.remember(themeSetting, html.Call("getAttribute", "data-theme").String())
			}),
			h.iconButton("help", "help", h.t("Shortcuts (?)", "단축키 (?)"), h.openHelp).Attr("class", "wide-only"),
		),
	)
}

func (s *session) remember(key, value string) {
	if err := s.Store.SetSetting(key, value); err != nil {
		s.do(editor.Fail(err))
	}
}

func (s *session) useLanguage(code string) {
	s.Korean = code == "ko"
	html.Set("lang", code)
	s.remember(languageSetting, code)
	s.settle()
}

func (s *session) useTheme(dark bool) {
	s.Dark = dark
	html.Call("setAttribute", "data-theme", map[bool]string{false: "light", true: "dark"}[dark])
	s.settle()
}

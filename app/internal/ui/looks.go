//go:build js && wasm

package ui

import (
	"syscall/js"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

var t = text.T

// Language is the page's language. Components embed it, and it is exported
// because go-app compares only exported fields.
type Language struct{ Korean bool }

func languageOf(o paint.Options) Language { return Language{Korean: o.Korean} }

func (l Language) t(en, ko string) string { return l.say(t(en, ko)) }

func (l Language) say(message solver.Text) string { return text.In(message, l.Korean) }

func (l Language) sentence(message solver.Text) string { return l.say(text.Sentence(message)) }

// web/loader.js reads these settings before the first paint.
const (
	languageSetting = "lang"
	themeSetting    = "theme"
)

// looks is the visitor's choice of language and theme.
type looks struct {
	paint.Options
	desk *desk
}

func newLooks(d *desk) *looks {
	return &looks{desk: d, Options: paint.Options{
		Korean: html.Get("lang").String() == "ko",
		Dark:   html.Call("getAttribute", "data-theme").String() == "dark",
	}}
}

func (l *looks) language() Language { return languageOf(l.Options) }

// listen follows the system's theme, until the visitor has picked one.
func (l *looks) listen() {
	listen(window.Call("matchMedia", "(prefers-color-scheme: dark)"), "change", func(e js.Value) {
		if l.desk.store.Setting(themeSetting) == "" {
			l.useTheme(e.Get("matches").Bool())
		}
	})
}

func (l *looks) switchLanguage() {
	l.Korean = !l.Korean
	code := languageCode(l.Korean)
	html.Set("lang", code)
	l.remember(languageSetting, code)
	l.desk.settle()
}

func languageCode(korean bool) string {
	if korean {
		return "ko"
	}
	return "en"
}

func (l *looks) switchTheme() {
	l.useTheme(!l.Dark)
	l.remember(themeSetting, l.themeName())
}

func (l *looks) useTheme(dark bool) {
	l.Dark = dark
	html.Call("setAttribute", "data-theme", l.themeName())
	l.desk.settle()
}

func (l *looks) themeName() string {
	if l.Dark {
		return "dark"
	}
	return "light"
}

func (l *looks) remember(key, value string) {
	if err := l.desk.store.SetSetting(key, value); err != nil {
		l.desk.do(editor.Fail(err))
	}
}

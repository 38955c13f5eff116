//go:build js && wasm

package ui

import (
	"github.com/pathpad/pathpad/app/internal/debugging"
	"github.com/pathpad/pathpad/app/internal/editor"
)

type tab int

const (
	boardTab tab = iota
	explainTab
	playTab
	debugTab
)

type debugSection int

const (
	outputSection debugSection = iota
	codeSection
	gallerySection
)

// layout is which parts of the page are unfolded.
type layout struct {
	tab      tab
	section  debugSection
	menuOpen bool
	// addingRule is true while the rules that are not in use are on offer.
	addingRule bool
	// dropping is true while something is being dragged over the page.
	dropping bool

	followed mode
	// screen is the last that was rendered: the editor, a game or an embed.
	screen string
	// moved is told of another tab or section, on which the board's marks depend.
	moved func()
}

// mode is what the editor shows that has a tab of its own.
type mode struct {
	playing bool
	mistake string
	lens    editor.Lens
}

// follow brings up the tab that belongs to what has just come on show.
func (l *layout) follow(e *editor.Editor, output *debugging.Output) {
	now := mode{playing: e.Play != nil, lens: e.Lens}
	if e.Mistake != nil {
		now.mistake = e.Mistake.ID
	}
	if now == l.followed {
		return
	}
	l.followed = now
	switch {
	case now.playing:
		l.tab, l.menuOpen = playTab, false
	case now.mistake != "":
		l.tab = debugTab
		if l.section == outputSection && output.Typed() == "" {
			l.section = gallerySection
		}
	case now.lens != editor.RouteLens:
		l.tab = explainTab
	}
}

// enter shows a screen from its top, wherever a phone had scrolled to in the last.
func (l *layout) enter(screen string) {
	if l.screen != "" && l.screen != screen {
		window.Call("scrollTo", 0, 0)
	}
	l.screen = screen
}

func (l *layout) shows(section debugSection) bool { return l.tab == debugTab && l.section == section }

func (l *layout) setTab(to tab) {
	l.tab = to
	l.moved()
}

func (l *layout) setSection(to debugSection) {
	l.section = to
	l.moved()
}

func (l *layout) setMenuOpen(open bool) { l.menuOpen = open }

func (l *layout) setAddingRule(adding bool) { l.addingRule = adding }

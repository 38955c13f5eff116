//go:build js && wasm

package ui

import (
	"math/rand/v2"
	"syscall/js"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/keeper"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/remote"
	"github.com/pathpad/pathpad/app/internal/remote/eventloop"
	"github.com/pathpad/pathpad/app/internal/store"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

var t = text.T

const (
	thinkFor    = 10 * time.Millisecond
	reportEvery = 100 * time.Millisecond
)

// session is what all components share: the editor, and the page's own state.
type session struct {
	*keeper.Keeper
	paint.Options

	ctx      *app.Context
	handlers map[string]func(app.Event)
	// scene is the picture as of the last render, for the legend.
	scene     paint.Scene
	rendering bool
	canvas    *board

	tab      tab
	menuOpen bool
	dropping bool
	dialog   func(tick int) app.UI
	// These name what to focus, and what to scroll to, after the next render.
	focusNext, revealNext string
	// focused had the focus before the last render.
	focused js.Value
	offer   offer
	trial   trial
	speaker speaker

	keeping, thinking, reporting eventloop.Timer
	keptAt                       time.Time
	outgoing                     *string
}

func newSession() *session {
	catchUpAfterReload()
	s := &session{Keeper: keeper.New(store.Open(localStorage{}, time.Now), address{}), handlers: map[string]func(app.Event){}}
	s.Korean = html.Get("lang").String() == "ko"
	s.Dark = html.Call("getAttribute", "data-theme").String() == "dark"
	if matches("(prefers-reduced-motion: reduce)") {
		s.Do(editor.PreferStillness)
	}
	s.followMode()
	return s
}

func (s *session) t(en, ko string) string { return s.say(t(en, ko)) }

func (s *session) say(message solver.Text) string { return text.In(message, s.Korean) }

// do carries out an action, and shows its result.
func (s *session) do(action editor.Action) {
	s.Do(action)
	s.settle()
}

// doing is do as a button's handler.
func (s *session) doing(action editor.Action) func() { return func() { s.do(action) } }

// settle brings the page, and all that runs beside it, up to the editor.
func (s *session) settle() {
	s.showAnswer()
	s.Do(editor.Dispatch(func(job *editor.Job) {
		remote.Solve(job.Board, func(solution solver.Solution, err error) { s.do(editor.Solved(solution, err)) })
	}))
	s.redraw()
	s.render()
	if s.Busy() {
		s.thinking.Once(0, s.think)
	}
	s.scheduleKeeping()
}

func (s *session) redraw() {
	if s.canvas != nil {
		s.canvas.redraw()
	}
}

// render asks go-app for one update, however often it is called meanwhile:
// thousands of dispatches from one handler would hang the tab.
func (s *session) render() {
	if s.rendering || s.ctx == nil {
		return
	}
	s.rendering = true
	s.ctx.Dispatch(func(ctx app.Context) { ctx.Defer(func(app.Context) { s.rendered() }) })
}

// think searches for a moment. Until the search ends, only its progress changes.
func (s *session) think() {
	for start := time.Now(); s.Busy() && time.Since(start) < thinkFor; {
		s.Do(editor.Think)
	}
	if !s.Busy() {
		s.settle()
		return
	}
	s.reporting.Once(reportEvery, s.render)
	s.thinking.Once(0, s.think)
}

// followMode brings up the tab that belongs to what has just been opened.
func (s *session) followMode() {
	switch {
	case s.Play != nil:
		s.tab = playTab
	case s.Mistake != nil:
		s.tab = debugTab
		if s.trial.section == outputSection && s.trial.printed == "" {
			s.trial.section = gallerySection
		}
	case s.Lens != editor.RouteLens:
		s.tab = explainTab
	}
}

func seed() uint64 { return rand.Uint64() }

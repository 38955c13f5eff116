//go:build js && wasm

package ui

import (
	"math/rand/v2"
	"time"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/keeper"
	"github.com/pathpad/pathpad/app/internal/remote"
	"github.com/pathpad/pathpad/app/internal/remote/eventloop"
	"github.com/pathpad/pathpad/app/internal/store"
	"github.com/pathpad/pathpad/solver"
)

const (
	thinkFor    = 10 * time.Millisecond
	reportEvery = 100 * time.Millisecond
)

// isLarge reports whether a board takes much of a frame to paint, and longer to encode.
func isLarge(b *solver.Board) bool { return len(b.Cells) > 40_000 }

// doer carries out an action, and shows its result.
type doer func(editor.Action)

// later makes a button's handler of an action.
func (do doer) later(action editor.Action) func() { return func() { do(action) } }

// desk is the editor, with all that runs beside it: the worker's jobs, the
// search behind the views, and the keeping of drafts and the address.
type desk struct {
	editor  *editor.Editor
	keeper  *keeper.Keeper
	store   *store.Store
	storage *localStorage
	address *address

	// show follows a change in the editor, and render one that leaves the board's picture alone.
	show, render func()
	// followed is called before another history entry is opened.
	followed func()

	errands errands
	// copiedFile is the last text that a worker was asked to write for the clipboard.
	copiedFile *madeFile

	keeping, thinking, reporting eventloop.Timer
	keepingSoon                  eventloop.Timer
	keptAt                       time.Time
	keptVisit                    int
}

func newDesk(show, render func()) *desk {
	d := &desk{storage: &localStorage{}, address: &address{}, show: show, render: render}
	d.catchUpAfterReload()
	d.store = store.Open(d.storage, time.Now)
	d.keeper, d.editor = keeper.New(d.store, d.address)
	if matches("(prefers-reduced-motion: reduce)") {
		d.editor.Do(editor.PreferStillness)
	}
	return d
}

func (d *desk) do(action editor.Action) {
	d.editor.Do(action)
	d.settle()
}

// settle brings the page, and all that runs beside it, up to the editor.
func (d *desk) settle() {
	d.followErrand()
	d.show()
	d.editor.Do(editor.Dispatch(func(job *editor.Job) {
		remote.Solve(job.Board, func(solution solver.Solution, err error) { d.do(editor.Solved(solution, err)) })
	}))
	if d.editor.Busy() {
		d.thinking.Once(0, d.think)
	}
	d.scheduleKeeping()
}

// think searches for a moment. Until the search ends, only its progress changes.
func (d *desk) think() {
	start := time.Now()
	for d.editor.Busy() && time.Since(start) < thinkFor {
		d.editor.Do(editor.Think)
	}
	if !d.editor.Busy() {
		d.settle()
		return
	}
	d.reporting.Once(reportEvery, d.render)
	d.thinking.Once(0, d.think)
}

func (d *desk) switchTo(p *solver.Puzzle) {
	d.keeper.Switch(p)
	d.settle()
}

func (d *desk) takeAlertOffer(id string) { d.takeOffer(d.editor.Alert, id) }

func (d *desk) takeNoticeOffer(id string) { d.takeOffer(d.editor.Notice, id) }

func (d *desk) takeOffer(from editor.Message, id string) {
	for _, offer := range from.Offers {
		if offer.ID == id {
			d.do(offer.Take)
		}
	}
}

func seed() uint64 { return rand.Uint64() }

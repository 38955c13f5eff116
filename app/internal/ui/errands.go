//go:build js && wasm

package ui

import (
	"time"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/importing"
	"github.com/pathpad/pathpad/app/internal/intake"
	"github.com/pathpad/pathpad/app/internal/remote"
	"github.com/pathpad/pathpad/app/internal/remote/eventloop"
	"github.com/pathpad/pathpad/solver"
)

// remindEvery is less than the time for which a notice with a button shows.
const remindEvery = 5 * time.Second

var readingText = t("Reading the text…", "내용을 읽는 중…")

// errands is the desk's worker for the editor's errand.
type errands struct {
	running   *editor.Errand
	cancel    func()
	reminding eventloop.Timer
	// stopReading ends the worker that reads a long text, if there is one.
	stopReading func()
}

// followErrand has a worker run the errand that is out, and no other.
func (d *desk) followErrand() {
	d.editor.Do(editor.DropOutdatedErrand)
	errand := d.editor.Errand()
	if errand == d.errands.running {
		return
	}
	if d.errands.running != nil {
		d.errands.cancel()
		d.errands.reminding.Clear()
	}
	d.errands.running = errand
	if errand != nil {
		d.errands.cancel = remote.Run(errand, func(found editor.Finding, err error) { d.do(editor.Found(errand, found, err)) })
		d.errands.reminding.Set(remindEvery, d.remindOfErrand)
	}
}

func (d *desk) remindOfErrand() {
	d.errands.reminding.Set(remindEvery, d.remindOfErrand)
	d.do(editor.RepeatErrandNotice)
}

// readAhead has a worker read a long text, and then hands it on. If the worker
// fails, the page reads it after all. A later text replaces one that is being read.
func (d *desk) readAhead(b importing.Brought, chosen *solver.Puzzle, take func(importing.Brought)) {
	if d.errands.stopReading != nil {
		d.errands.stopReading()
		d.errands.stopReading = nil
	}
	if !b.IsLong() {
		take(b)
		return
	}
	d.errands.stopReading = remote.Understand(b.Content, chosen, func(result *intake.Result) {
		d.errands.stopReading = nil
		if result != nil {
			b.Ahead = &importing.ReadAhead{Chosen: chosen, Result: *result}
		}
		take(b)
		d.settle()
	})
}

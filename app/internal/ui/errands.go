//go:build js && wasm

package ui

import (
	"time"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/remote"
	"github.com/pathpad/pathpad/app/internal/remote/eventloop"
)

// remindEvery is less than the time for which a notice with a button shows.
const remindEvery = 5 * time.Second

// errands is the desk's worker for the editor's errand.
type errands struct {
	running   *editor.Errand
	cancel    func()
	reminding eventloop.Timer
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

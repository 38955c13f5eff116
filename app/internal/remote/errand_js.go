package remote

import (
	"syscall/js"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/intake"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/remote/wire"
	"github.com/pathpad/pathpad/solver"
)

// Run calls done with what the errand's Run returns. After cancel, it never does.
func Run(errand *editor.Errand, done func(editor.Finding, error)) (cancel func()) {
	return askAlone(&wire.Request{Job: wire.Errand, Errand: errand}, nil,
		func(r *wire.Reply, _ js.Value) { done(r.Finding, errorOf(r)) })
}

// Understand calls done with what intake.Understand returns, or with nil if the worker fails.
// After cancel, it never does.
func Understand(content string, chosen *solver.Puzzle, done func(*intake.Result)) (cancel func()) {
	return askAlone(&wire.Request{Job: wire.Read, Text: content, Puzzle: chosen}, nil,
		func(r *wire.Reply, _ js.Value) { done(r.Understood) })
}

// Write calls done with the start of what editor.Write returns and all its text as a Blob,
// or with nil if the worker fails. After cancel, it never does.
func Write(form solver.Form, content link.State, done func(start *editor.Written, blob js.Value)) (cancel func()) {
	return askAlone(&wire.Request{Job: wire.Write, Text: string(form), State: &content}, nil,
		func(r *wire.Reply, blob js.Value) { done(r.Written, blob) })
}

// File is a file to make of a state.
type File struct {
	// Format is wire.SVG, wire.PNG, wire.GIF or wire.TableText.
	Format wire.Job
	State  link.State
	Looks  paint.Options
	// Progress may be nil. Only a GIF has any.
	Progress func(fraction float64)
}

// Make calls done with the file as a Blob. After cancel, it never does.
func Make(f File, done func(blob js.Value, err error)) (cancel func()) {
	return askAlone(&wire.Request{Job: f.Format, State: &f.State, Looks: f.Looks}, f.Progress,
		func(r *wire.Reply, blob js.Value) { done(blob, errorOf(r)) })
}

// askAlone gives a request a worker of its own. Ending that stops the work at
// once, and frees the memory of a large search.
func askAlone(request *wire.Request, progress func(float64), done func(r *wire.Reply, file js.Value)) (cancel func()) {
	var w *worker
	w = startWorker(func(reply *wire.Reply, _ js.Value) {
		if reply.Kind == wire.Done {
			w.close()
			done(reply, w.file)
		} else if progress != nil {
			progress(reply.Progress.Fraction)
		}
	})
	w.patient = true
	w.send(request)
	return w.close
}

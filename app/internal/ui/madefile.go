//go:build js && wasm

package ui

import (
	"syscall/js"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/paint/canvas"
	"github.com/pathpad/pathpad/app/internal/remote"
	"github.com/pathpad/pathpad/app/internal/remote/wire"
)

// madeFile is a file that the page or a worker is making, or has made.
type madeFile struct {
	// blob is set once the file is made, or else err.
	blob     js.Value
	err      error
	progress float64

	over, discarded bool
	waiting         []func()
	// stop ends the worker, if there is one.
	stop func()
	url  string
}

// makeInWorker calls changed as the file progresses, and when it is over.
func makeInWorker(format wire.Job, st link.State, o paint.Options, changed func()) *madeFile {
	f := &madeFile{waiting: []func(){changed}}
	progress := func(fraction float64) {
		f.progress = fraction
		changed()
	}
	f.stop = remote.Make(remote.File{Format: format, State: st, Looks: o, Progress: progress}, f.finish)
	return f
}

// makePNG draws on the page's own thread, and so is for small boards.
func makePNG(scene paint.Scene, o paint.Options) *madeFile {
	f, element := &madeFile{}, newCanvas()
	newSurface(element).DrawSheet(paint.NewSheet(scene, o))
	element.Call("toBlob", oneShot(func(blob js.Value) {
		if blob.Truthy() {
			f.finish(blob, nil)
		} else {
			f.finish(js.Undefined(), canvas.ErrTooLarge)
		}
	}))
	return f
}

func (f *madeFile) finish(blob js.Value, err error) {
	if f.over {
		return
	}
	f.blob, f.err, f.over = blob, err, true
	for _, next := range f.waiting {
		next()
	}
	f.waiting = nil
}

func (f *madeFile) isMade() bool { return f.over && f.err == nil && !f.discarded }

// whenOver calls next once the file has been made, has failed or is discarded.
func (f *madeFile) whenOver(next func()) {
	if f.over {
		next()
	} else {
		f.waiting = append(f.waiting, next)
	}
}

// whenMade calls use with the file's Blob, or failed, unless the file is discarded first.
func (f *madeFile) whenMade(use func(blob js.Value), failed func(error)) {
	f.whenOver(func() {
		switch {
		case f.discarded:
		case f.err != nil:
			failed(f.err)
		default:
			use(f.blob)
		}
	})
}

// address shows a file that is made in an img.
func (f *madeFile) address() string {
	if f.url == "" {
		f.url = window.Get("URL").Call("createObjectURL", f.blob).String()
	}
	return f.url
}

// discard stops the work and frees the file. It does nothing to nil.
func (f *madeFile) discard() {
	if f == nil || f.discarded {
		return
	}
	f.discarded = true
	if f.stop != nil {
		f.stop()
	}
	if f.url != "" {
		window.Get("URL").Call("revokeObjectURL", f.url)
	}
	f.finish(js.Undefined(), nil)
}

// Command probe stands in for the page, so that browser tests can call package
// remote directly. Each function of window.probe returns a promise of a result.
package main

import (
	"encoding/json"
	"errors"
	"reflect"
	"syscall/js"

	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/app/internal/remote"
	"github.com/pathpad/pathpad/solver"
)

type result struct {
	hunt.Report
	Rows, Cols int  // of the failing board
	Same       bool // as a solve on the main thread
	Error      solver.Text
}

type finish func(result, error)

var probe = js.Global().Get("Object").New()

func expose(name string, start func(args []js.Value, done finish)) {
	probe.Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any {
		promise := js.Global().Get("Promise").Call("withResolvers")
		returned, calls := false, 0
		start(args, func(r result, err error) {
			if calls++; !returned || calls > 1 {
				panic("a callback must come once, and after its call has returned")
			}
			var fault *solver.Error
			if errors.As(err, &fault) {
				r.Error = fault.Message()
			} else if err != nil {
				panic(err)
			}
			promise.Call("resolve", js.Global().Get("JSON").Call("parse", string(must(json.Marshal(r))))) //nolint:staticcheck // Boards is nil
		})
		returned = true
		return promise.Get("promise")
	}))
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// trial gives window.probe a stop for the trial that start begins.
func trial(done finish, start func(func(hunt.Report, error)) (stop func())) {
	probe.Set("stages", []any{})
	stop := start(func(report hunt.Report, err error) {
		r := result{Report: report}
		if len(report.Boards) > 0 {
			r.Rows, r.Cols = report.Boards[report.Failing].Rows, report.Boards[report.Failing].Cols
		}
		r.Boards = nil
		done(r, err)
	})
	probe.Set("stop", js.FuncOf(func(js.Value, []js.Value) any {
		stop()
		return nil
	}))
}

// progressed keeps probe.tried up to date, and adds each new stage to probe.stages.
func progressed(p hunt.Progress) {
	probe.Set("tried", p.Tried)
	if stages := probe.Get("stages"); stages.Call("at", -1).String() != p.Stage.En {
		stages.Call("push", p.Stage.En)
	}
}

func main() {
	// solve(puzzle, side, state) solves a maze, which state may make "cut" or "broken".
	expose("solve", func(args []js.Value, done finish) {
		p, side := solver.Lookup(args[0].String()), args[1].Int()
		b := must(solver.Generate(p, side, side, solver.Maze, 1))
		switch args[2].String() {
		case "cut":
			for i := range side {
				b.Cells[side/2*side+i] = uint16(p.MaxCell)
			}
			if p.Budget {
				b.Params[0] = p.MaxCell - 1
			}
		case "broken":
			b.Cells[0] = 65535
		}
		want, _ := solver.Solve(b)
		remote.Solve(b, func(s solver.Solution, err error) { done(result{Same: reflect.DeepEqual(s, want)}, err) })
		clear(b.Cells) // the editor goes on changing its board
	})
	// diagnose(puzzle) asks about what the puzzle's first mistake prints, and expects its ID.
	expose("diagnose", func(args []js.Value, done finish) {
		mistake := solver.Mistakes(solver.Lookup(args[0].String()))[0]
		b := mistake.Example()
		remote.Diagnose(b, mistake.Run(b).Output, func(ids []string, err error) {
			done(result{Report: hunt.Report{Mistakes: ids, Expected: mistake.ID}}, err)
		})
	})
	// try(puzzle, code, text) runs code on the board that text holds.
	expose("try", func(args []js.Value, done finish) {
		b := must(solver.Read(args[2].String(), solver.Lookup(args[0].String())))[0].Boards[0]
		trial(done, func(report func(hunt.Report, error)) func() {
			return remote.Try(args[1].String(), []*solver.Board{b}, progressed, report)
		})
	})
	// hunt(puzzle, code) hunts.
	expose("hunt", func(args []js.Value, done finish) {
		probe.Set("tried", 0)
		trial(done, func(report func(hunt.Report, error)) func() {
			return remote.Hunt(args[1].String(), solver.Lookup(args[0].String()), nil, false, progressed, report)
		})
	})
	js.Global().Set("probe", probe)
	select {}
}

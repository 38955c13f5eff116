// Wasm offers package solver's public calls to the benchmarks' own page.
package main

import (
	"runtime"
	"syscall/js"

	"github.com/pathpad/pathpad/solver"
)

type input struct {
	text  string
	board *solver.Board
}

var inputs []input

var calls = map[string]func(input) string{
	"answer": func(in input) string { return must(solver.Answer(in.board)) },
	"solve":  func(in input) string { return must(solver.Solve(in.board)).Answer },
	"read": func(in input) string {
		must(solver.Read(in.text, in.board.Puzzle))
		return ""
	},
}

func main() {
	js.Global().Set("wasm", map[string]any{
		"load": js.FuncOf(load), "repeat": js.FuncOf(repeat), "allocated": js.FuncOf(allocated),
	})
	select {}
}

// load takes a puzzle and a judge's input, and returns a handle.
func load(_ js.Value, args []js.Value) any {
	text := args[1].String()
	inputs = append(inputs, input{text, must(solver.Read(text, solver.Lookup(args[0].String())))[0].Boards[0]})
	return len(inputs) - 1
}

// repeat takes a call, a number of passes and handles, and returns the answers.
func repeat(_ js.Value, args []js.Value) any {
	call := calls[args[0].String()]
	var chosen []input
	for _, handle := range args[2:] {
		chosen = append(chosen, inputs[handle.Int()])
	}
	answers := make([]any, len(chosen))
	for range args[1].Int() {
		for i, in := range chosen {
			answers[i] = call(in)
		}
	}
	return answers
}

// allocated takes a call and a handle, and returns the bytes that one call allocates.
func allocated(_ js.Value, args []js.Value) any {
	call, in := calls[args[0].String()], inputs[args[1].Int()]
	// Two collections empty the pools in which the solvers keep their buffers.
	runtime.GC()
	runtime.GC()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	call(in)
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func must[V any](value V, err error) V {
	if err != nil {
		panic(err)
	}
	return value
}

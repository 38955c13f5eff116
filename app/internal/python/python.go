// Package python runs a solution many times in one Python interpreter, each time from a
// clean slate. The page's sandbox does that with Pyodide, and a Process with CPython.
package python

import (
	_ "embed"
	"time"

	"github.com/pathpad/pathpad/app/internal/hunt"
)

// Runner is the source of the module whose function run does a Job.
//
//go:embed run.py
var Runner string

// Browser is the source of the module that fits the Runner to Pyodide.
//
//go:embed browser.py
var Browser string

// OutputCap is the most bytes that one run may print as its answer.
const OutputCap = 1 << 20

// Job is one run of a solution.
type Job struct {
	Code, Input string
	// Call is zero where the code reads standard input.
	Call  hunt.Call
	Limit time.Duration
	// Watcher, if set, is the source of a module whose function watch records the run.
	Watcher string
}

// Fields is the job as the runner takes it.
func (j Job) Fields() map[string]any {
	return map[string]any{
		"code": j.Code, "input": j.Input, "name": j.Call.Name, "class": j.Call.Class,
		"seconds": j.Limit.Seconds(), "outputCap": OutputCap, "watcher": j.Watcher,
	}
}

// Package python runs a solution many times in one Python interpreter, each time from a
// clean slate. The page's sandbox does that with Pyodide, and a Process with CPython.
package python

import (
	_ "embed"
	"time"

	"github.com/pathpad/pathpad/app/internal/hunt"
)

var (
	//go:embed run.py
	runModule string
	//go:embed slate.py
	slateModule string
	//go:embed browser.py
	browserModule string
)

// Modules returns the runner's source, by file name. The function run of run.py does a Job,
// and browser.py fits that to Pyodide.
func Modules() map[string]string {
	return map[string]string{"run.py": runModule, "slate.py": slateModule, "browser.py": browserModule}
}

// OutputCap is the most bytes that one run may print as its answer.
const OutputCap = 1 << 20

// Job is one run of a solution.
type Job struct {
	Code, Input string
	// Call is zero where the code reads standard input.
	Call  hunt.Call
	Limit time.Duration
	// Memory is a limit in bytes, or 0. Only the page's sandbox enforces it.
	Memory int64
	// Watcher, if set, is the source of a module whose function watch records the run.
	Watcher string
}

// Fields is the job as the runner takes it.
func (j Job) Fields() map[string]any {
	return map[string]any{
		"code": j.Code, "input": j.Input, "name": j.Call.Name, "class": j.Call.Class,
		"seconds": j.Limit.Seconds(), "memory": j.Memory, "outputCap": OutputCap, "watcher": j.Watcher,
	}
}

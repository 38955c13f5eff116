//go:build !js

package corpus

import (
	"context"
	"fmt"

	"github.com/pathpad/pathpad/app/internal/culprit"
	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/app/internal/python"
)

// watching is a solution that runs another under the watcher, and puts the trace on standard error.
const watching = `
def _watch(*args, space=dict(globals()), code=%q, watcher=%q, name=%q):
    import sys
    def run():
        exec(compile(code, "watched.py", "exec"), space)
        if name:
            (getattr(space["Solution"](), name) if "Solution" in space else space[name])(*args)
    module = {}
    exec(watcher, module)
    sys.stderr.write(module["watch"](run, "watched.py"))
globals()[%[3]q or "_unused"] = _watch
if not %[3]q:
    _watch()
`

func (e *Examiner) watcher(p Program) hunt.Watch {
	call := hunt.CallOf(p.Problem)
	code := fmt.Sprintf(watching, p.Code, culprit.WatchPy, call.Name)
	return func(ctx context.Context, input string) string {
		outcome, err := e.python.Do(ctx, python.Job{Code: code, Input: input, Call: call, Limit: patience})
		if err != nil {
			return ""
		}
		return outcome.Printed
	}
}

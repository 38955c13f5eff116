package hunt

import (
	"strings"

	"github.com/pathpad/pathpad/app/internal/link"
)

// State is what a link to a failure holds: the board that failed, the cases
// before it, and the likeliest mistake with the output that it is to explain.
func (r Report) State() link.State {
	last := r.Failing
	if r.Verdict != Wrong {
		last = len(r.Boards) - 1 // a crash or a timeout may have come in any case
	}
	st := link.State{Board: r.Boards[last]}
	if last > 0 {
		st.Earlier = r.Boards[:last]
	}
	if len(r.Mistakes) == 0 {
		return st
	}
	st.Mistake = r.Mistakes[0]
	if lines := strings.Split(r.Got, "\n"); r.Verdict == Wrong && last < len(lines) {
		st.Printed = link.PlainText(input(r.Boards).asFirstCase(last, lines[last]))
	}
	return st
}

package editor

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// TableText writes the cost table as a debug print would: a grid for each lane,
// and the best of them, with "-" where no route arrives.
func TableText(b *solver.Board, table *solver.Table, korean bool) string {
	p := b.Puzzle
	width := len(strconv.FormatInt(text.Measured(b, 0), 10))
	for c := range whole(b).Cells {
		for lane := range p.Lanes {
			if spent, status := table.Value(solver.State{Cell: c, Lane: lane}, solver.Finished); status != solver.Unseen {
				width = max(width, len(strconv.FormatInt(text.Measured(b, spent), 10)))
			}
		}
	}
	var out strings.Builder
	grid := func(name solver.Text, value func(solver.Cell) (int64, solver.Status)) {
		fmt.Fprintf(&out, "# %s\n", text.In(name, korean))
		for c := range whole(b).Cells {
			label, separator := "-", " "
			if spent, status := value(c); status != solver.Unseen {
				label = strconv.FormatInt(text.Measured(b, spent), 10)
			}
			if c.Col == b.Cols-1 {
				separator = "\n"
			}
			out.WriteString(strings.Repeat(" ", width-len(label)) + label + separator)
		}
		out.WriteByte('\n')
	}
	for lane, about := range p.Lanes {
		grid(about.Name, func(c solver.Cell) (int64, solver.Status) {
			return table.Value(solver.State{Cell: c, Lane: lane}, solver.Finished)
		})
	}
	if len(p.Lanes) > 1 {
		grid(t("the least of these", "칸별 최솟값"), func(c solver.Cell) (int64, solver.Status) { return table.Least(c, solver.Finished) })
	}
	return strings.TrimSuffix(out.String(), "\n")
}

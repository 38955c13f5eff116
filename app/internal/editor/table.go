package editor

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// TableText writes the cost table as a debug print would: a grid for each lane,
// and the best of them, with "-" where no route arrives. A layer picks one lane.
func TableText(b *solver.Board, table *solver.Table, layer int, korean bool) string {
	lanes := solver.LanesOf(b)
	first, end := 0, lanes.Len()
	if layer > 0 {
		first, end = layer-1, layer
	}
	width := len(strconv.FormatInt(text.Measured(b, 0), 10))
	for c := range whole(b).Cells {
		for lane := first; lane < end; lane++ {
			if spent, status := table.Value(solver.State{Cell: c, Lane: lane}, solver.Finished); status != solver.Unseen {
				width = max(width, len(strconv.FormatInt(text.Measured(b, spent), 10)))
			}
		}
	}
	padding := strings.Repeat(" ", width)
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
			out.WriteString(padding[len(label):])
			out.WriteString(label)
			out.WriteString(separator)
		}
		out.WriteByte('\n')
	}
	for lane := first; lane < end; lane++ {
		grid(lanes.At(lane).Name, func(c solver.Cell) (int64, solver.Status) {
			return table.Value(solver.State{Cell: c, Lane: lane}, solver.Finished)
		})
	}
	if end-first > 1 {
		grid(t("the least of these", "칸별 최솟값"), func(c solver.Cell) (int64, solver.Status) { return table.Least(c, solver.Finished) })
	}
	return strings.TrimSuffix(out.String(), "\n")
}

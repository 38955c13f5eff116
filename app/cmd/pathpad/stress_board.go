package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pathpad/pathpad/solver"
)

// drawBoard draws a board with one best route, or nothing if it would not fit.
func drawBoard(b *solver.Board) string {
	const maxRows, maxWidth = 40, 100
	solution, err := solver.Solve(b)
	width := len(strconv.Itoa(int(slices.Max(b.Cells))))
	if err != nil || b.Rows > maxRows || b.Cols*(width+3) > maxWidth {
		return ""
	}
	var out strings.Builder
	for row := range b.Rows {
		var line strings.Builder
		for col := range b.Cols {
			c := solver.Cell{Row: row, Col: col}
			format := " %*s "
			if slices.Contains(solution.Route, c) {
				format = "[%*s]"
			}
			fmt.Fprintf(&line, format, width, cellLabel(b, c))
		}
		fmt.Fprintln(&out, strings.TrimRight(line.String(), " "))
	}
	var legend []string
	if b.Puzzle.Markers {
		legend = append(legend, "S start, G goal")
	}
	if solution.Found {
		legend = append(legend, "[ ] a best route")
	}
	for i, param := range b.Puzzle.Params {
		legend = append(legend, fmt.Sprint(param.Name.En, " ", b.Params[i]))
	}
	return out.String() + strings.Join(legend, "; ")
}

func cellLabel(b *solver.Board, c solver.Cell) string {
	switch {
	case b.Puzzle.Markers && c == b.Start:
		return "S"
	case b.Puzzle.Markers && c == b.Goal:
		return "G"
	case b.Puzzle.Look == solver.Walls:
		return string(".#"[b.At(c)])
	}
	return strconv.Itoa(b.At(c))
}

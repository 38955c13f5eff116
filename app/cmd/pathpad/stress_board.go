package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pathpad/pathpad/app/internal/culprit"
	"github.com/pathpad/pathpad/solver"
)

// drawBoard draws a board with one best route and any wrong cell, or nothing if it would not fit.
func drawBoard(b *solver.Board, wrong *culprit.Culprit) string {
	const maxRows, maxWidth = 40, 100
	solution, err := solver.Solve(b)
	if err != nil || b.Rows > maxRows {
		return ""
	}
	width := 0
	for i := range b.Cells {
		width = max(width, len(cellLabel(b, solver.Cell{Row: i / b.Cols, Col: i % b.Cols})))
	}
	if b.Cols*(width+3) > maxWidth {
		return ""
	}
	var out strings.Builder
	for row := range b.Rows {
		var line strings.Builder
		for col := range b.Cols {
			c := solver.Cell{Row: row, Col: col}
			format := " %*s "
			switch {
			case wrong != nil && c == wrong.Cell:
				format = "<%*s>"
			case slices.Contains(solution.Route, c):
				format = "[%*s]"
			}
			fmt.Fprintf(&line, format, width, cellLabel(b, c))
		}
		fmt.Fprintln(&out, strings.TrimRight(line.String(), " "))
	}
	return out.String() + legendOf(b, solution, wrong)
}

func legendOf(b *solver.Board, solution solver.Solution, wrong *culprit.Culprit) string {
	var legend []string
	if markers := markerLegend(b.Puzzle); markers != "" {
		legend = append(legend, markers)
	}
	for _, tile := range b.Puzzle.Tiles {
		isPlain := tile.Symbol == '.' || tile.Symbol == '#'
		if !isPlain && slices.Contains(b.Cells, uint16(tile.Value)) {
			legend = append(legend, fmt.Sprintf("%c %s", tile.Symbol, say(tile.Name)))
		}
	}
	if solution.Found {
		legend = append(legend, t("[ ] a best route", "[ ] 최적 경로"))
	}
	if wrong != nil {
		legend = append(legend, t("< > the first wrong cell", "< > 처음 틀린 칸"))
	}
	for i, param := range b.Puzzle.Params {
		legend = append(legend, fmt.Sprint(say(param.Name), " ", b.Params[i]))
	}
	return strings.Join(legend, "; ")
}

func markerLegend(p *solver.Puzzle) string {
	var markers []string
	if p.From == "" {
		markers = append(markers, t("S start", "S 출발"))
	}
	if p.To == "" {
		markers = append(markers, t("G goal", "G 도착"))
	}
	return strings.Join(markers, ", ")
}

// cellLabel puts a marker before what its cell holds, unless that is an open tile or level ground.
func cellLabel(b *solver.Board, c solver.Cell) string {
	marker := markerAt(b, c)
	isBare := b.At(c) == 0 && b.Puzzle.Look != solver.Numbers
	if marker != "" && isBare {
		return marker
	}
	if tile, isTile := b.Puzzle.Tile(b.At(c)); isTile {
		return marker + string(tile.Symbol)
	}
	return marker + strconv.Itoa(b.At(c))
}

func markerAt(b *solver.Board, c solver.Cell) string {
	switch {
	case b.Puzzle.From == "" && c == b.Start:
		return "S"
	case b.Puzzle.To == "" && c == b.Goal:
		return "G"
	}
	return ""
}

package editor

import (
	"time"

	"github.com/pathpad/pathpad/solver"
)

// Lens is a way of looking at the board.
type Lens int

// The lenses.
const (
	RouteLens Lens = iota
	CostsLens
	InspectLens
	WhatIfLens
	TiesLens
	StepsLens
)

// Speeds are the stepper's speeds, in steps a second.
var Speeds = [...]int{1, 4, 20, 200, 5000, 200_000}

// The states that one action searches, and that one call of Think does. Both
// take a few milliseconds in WebAssembly.
const (
	statesAtOnce = 12_000
	statesASlice = 3_000
)

// Explaining is how a document is being explained.
type Explaining struct {
	Lens Lens
	Step int
	Tie  uint64
	// Layer is 1 + the one lane that Costs shows, or 0 for all of them.
	Layer int
	// Playing is true while the stepper runs by itself.
	Playing bool
	Speed   int

	owedSteps float64
}

// analysis is the one full search that the editor holds.
type analysis struct {
	table    *solver.Table
	revision int
	done     bool
	whatIf   *Guess
}

// UseLens changes how the board is shown.
func UseLens(lens Lens) Action {
	return func(e *Editor) error {
		err := e.pause()
		if e.Play == nil {
			e.useLens(lens)
		}
		return err
	}
}

// studiesCell reports whether the lens is about the one cell that is pointed at.
func (l Lens) studiesCell() bool { return l == InspectLens || l == WhatIfLens }

func (d *Doc) useLens(lens Lens) {
	// Studying a cell needs a click that selects rather than paints.
	if lens.studiesCell() {
		d.Tool = Select
	} else if d.Lens.studiesCell() || d.IsBeside() {
		d.Tool = DefaultTool(d.Board.Puzzle)
		d.CursorShown = d.CursorShown && d.Tool == Select
	}
	d.Lens, d.Playing, d.Mistake = lens, false, nil
}

func (d *Doc) needsTable() bool {
	return d.Lens != RouteLens && d.Lens != WhatIfLens && !d.IsBeside()
}

// Table is the full search of the board shown, or nil until it is done.
func (e *Editor) Table() *solver.Table {
	if !e.needsTable() || e.analysis.revision != e.Revision || !e.analysis.done {
		return nil
	}
	return e.analysis.table
}

// Steps is the number of the stepper's last step, or 0 until that is known.
func (e *Editor) Steps() int {
	if e.IsBeside() && e.CanStepBeside() {
		return e.record().pair.Steps()
	}
	if table := e.Table(); table != nil {
		return table.Steps()
	}
	return 0
}

// hasSteps reports whether there is a search to step through yet.
func (e *Editor) hasSteps() bool { return e.IsBeside() && e.CanStepBeside() || e.Table() != nil }

// Progress is how much of the full search is done, from 0 to 1.
func (e *Editor) Progress() float64 {
	if e.analysis.table == nil || e.analysis.revision != e.Revision {
		return 0
	}
	return e.analysis.table.Progress()
}

func (e *Editor) analyse() {
	if e.Layer > 0 && e.Layer > e.Lanes().Len() {
		e.Layer = 0
	}
	if e.needsTable() && e.Table() == nil && len(e.Board.Cells)*e.Lanes().Len() <= statesAtOnce {
		e.search(0)
	}
	if e.hasSteps() {
		e.Step = min(e.Step, e.Steps())
	}
	if table := e.Table(); table != nil {
		e.Tie = min(e.Tie, max(min(table.Ties(), solver.MaxTies), 1)-1)
	}
}

func (e *Editor) search(states int) {
	if e.analysis.revision != e.Revision {
		table, err := solver.Explain(e.Board, e.analysis.table)
		if err != nil {
			panic("the editor made an invalid board: " + err.Error())
		}
		e.analysis.table, e.analysis.revision = table, e.Revision
	}
	e.analysis.done = e.analysis.table.Advance(states)
}

// Busy reports whether Think has work to do. A stroke would only outdate it.
func (e *Editor) Busy() bool { return e.needsTable() && e.Table() == nil && e.gesture == nil }

// Think does a slice of the search behind a lens on a large board.
func Think(e *Editor) error {
	if e.Busy() {
		e.search(statesASlice)
	}
	return nil
}

// Seek goes to a step of the search.
func Seek(step int) Action {
	return func(e *Editor) error {
		e.Step, e.Playing = max(step, 0), false
		return nil
	}
}

// Advance goes one step, layer or tied route forward (1) or back (-1).
func Advance(by int) Action {
	return func(e *Editor) error {
		switch table := e.Table(); {
		case e.Lens == StepsLens && e.hasSteps():
			return Seek(e.Step + by)(e)
		case table == nil:
		case e.Lens == CostsLens && e.Lanes().Len() > 1:
			return ShowLayer(e.Layer + by)(e)
		case e.Lens == TiesLens && table.Ties() > 0:
			count := min(table.Ties(), solver.MaxTies)
			stride := uint64(1)
			if by < 0 {
				stride = count - 1
			}
			e.Tie = (e.Tie + stride) % count
		}
		return nil
	}
}

// ShowLayer picks what Costs shows: 1 + a lane, or 0 for all of them.
func ShowLayer(layer int) Action {
	return func(e *Editor) error {
		e.Layer = min(max(layer, 0), e.Lanes().Len())
		return nil
	}
}

// ShowTie shows one of the tied routes.
func ShowTie(index uint64) Action {
	return func(e *Editor) error {
		e.Tie = index
		return nil
	}
}

// TogglePlaying runs or pauses the stepper. At the end it starts again.
func TogglePlaying(e *Editor) error {
	if e.Lens == StepsLens && e.hasSteps() {
		e.Playing = !e.Playing
		if e.Playing && e.Step == e.Steps() {
			e.Step = 0
		}
	}
	return nil
}

// SetSpeed sets the stepper's steps a second.
func SetSpeed(speed int) Action {
	return func(e *Editor) error {
		e.Speed = speed
		return nil
	}
}

// Tick runs the stepper on by the time that has passed.
func Tick(passed time.Duration) Action {
	return func(e *Editor) error {
		if e.Playing && e.hasSteps() {
			e.owedSteps += passed.Seconds() * float64(e.Speed)
			steps := int(e.owedSteps)
			e.owedSteps -= float64(steps)
			e.Step += steps
			e.Playing = e.Step < e.Steps()
		}
		return nil
	}
}

// Focus is the cell being pointed at, or else the selected one.
func (e *Editor) Focus() (solver.Cell, bool) {
	if e.Hover != nil {
		return *e.Hover, true
	}
	return e.Cursor, e.CursorShown
}

// PreferStillness starts every stepper at its slowest, for people who have
// asked their system for less motion.
func PreferStillness(e *Editor) error {
	e.firstSpeed, e.Speed = Speeds[0], Speeds[0]
	return nil
}

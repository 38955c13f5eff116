package grid_test

import (
	"errors"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/solver"
	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

func TestSpellingsAndIDsReadBack(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for range 1000 {
		words := grid.MustParse(randomMix(r).words())
		if back := grid.MustParse(strings.ToUpper(words.String())); back != words {
			t.Fatalf("%q reads back as %q", words, back)
		}
		back, ok := grid.FromID(words.ID())
		if !ok || back != words || strings.ContainsAny(words.ID(), " =:,") {
			t.Fatalf("%q has the ID %q, which reads back as %q", words, words.ID(), back)
		}
	}
}

func TestAMixHasOneSpelling(t *testing.T) {
	for written, want := range map[string]string{
		"step=1 reverse=yes cells=tiles":      "custom",
		"turn=500 Step=100":                   "custom_step-100_turn-500",
		"moves=W,S,E,N straight=0:3":          "custom_straight-1-3",
		"moves=sw,s,se pay-start=yes":         "custom_moves-SE-S-SW_pay-start-yes",
		"goal=exits breaks=any break=007":     "custom_goal-exits_breaks-any_break-7",
		"cells=heights climb=budget budget=0": "custom_cells-heights_climb-budget_budget-0",
	} {
		if got := grid.MustParse(written).ID(); got != want {
			t.Errorf("%q has the ID %q, want %q", written, got, want)
		}
	}
	for _, id := range []string{
		"", "race", "Custom", "custom_", "custom_step-1", "custom_turn-5_step-2", "custom_turn-05", "custom_goal-1-2",
		"custom_moves-knight_jumps-1", "custom_turn-1_turn-1", "custom_speed-3",
	} {
		if words, ok := grid.FromID(id); ok {
			t.Errorf("%q is taken for %q", id, words)
		}
	}
}

func TestRefusedWordsSayWhy(t *testing.T) {
	for words, want := range map[string]string{
		"speed=3": `"speed" is no rule word`, "turn=1 turn=2": `"turn" is given twice`,
		"turn": "0 to 9999", "turn=10000": `0 to 9999, not "10000"`, "step=-1": "0 to 9999", "jumps=any": "0 to 9999",
		"budget=10000001": "0 to 10000000", "breaks=some": "or any", "cells=walls": "tiles, costs or heights",
		"moves=N,X": "directions such as", "moves=": "directions such as", "start=exits": "row:col", "goal=3": "row:col",
		"straight=3:2": "MIN:MAX", "straight=0:0": "MIN:MAX", "straight=1:2001": "MIN:MAX", "facing=up": "a direction",
		"reverse=maybe": "yes or no", "goal=5:0": "the goal is off the board",

		"moves=slide cells=costs": "open cells and walls alone", "moves=slide goal=exits": "open cells and walls alone",
		"moves=slide breaks=any": "cannot go with breaks", "moves=slide jumps=1": "cannot go with jumps",
		"moves=knight jumps=1": "jumps would add nothing", "moves=knight turn=1": "has no direction",
		"jumps=1 facing=E": "has no direction", "jumps=1 straight=1:2": "has no direction", "moves=knight reverse=no": "has no direction",
		"cells=costs breaks=1": "breaks need cells that are tiles", "cells=heights goal=exits": "exits need cells that are tiles",
		"climb=0": "needs cells that are heights", "cells=heights climb=budget": "needs a budget",
	} {
		_, err := solver.WithWords(custom(t, 3, 3, ""), words)
		fault, ok := errors.AsType[*solver.Error](err)
		if !ok || !strings.Contains(fault.Cause.En, want) || strings.Contains(fault.Cause.Ko, "%!") {
			t.Errorf("%s: %v, want %q", words, err, want)
		}
	}
}

func TestLanesAndWalkersCorrespond(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	for range 200 {
		m := randomMix(r)
		m.fill(r, 3, 3, "bf!+")
		lanes, names := grid.NewLanes(grid.RulesOf(newTrial(t, m, r).board)), map[string]bool{}
		for lane := range lanes.Len() {
			name := lanes.At(lane).Name.En
			if back := lanes.Of(lanes.Walker(puzzle.State{Lane: lane})); back != lane || names[name] {
				t.Fatalf("%s: lane %d, %q, comes back as %d, or shares its name", m.words(), lane, name, back)
			}
			names[name] = true
		}
	}
}

func TestTooManyStatesAreRefusedBeforeAnySearch(t *testing.T) {
	b := custom(t, 1000, 1000, "breaks=19")
	if lanes := solver.LanesOf(b).Len(); lanes*len(b.Cells) != grid.MaxStates {
		t.Fatalf("%d lanes are not at the limit", lanes)
	}
	b.Cells[1] = puzzle.FirstKey
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, answering := solver.Answer(b)
	_, solving := solver.Solve(b)
	_, explaining := solver.Explain(b, nil)
	_, counting := solver.CountTies(b)
	_, rewording := solver.WithWords(custom(t, 2, 2, ""), "breaks=9999 jumps=9999")
	runtime.ReadMemStats(&after)
	for _, err := range []error{answering, solving, explaining, counting, rewording} {
		if err == nil || !strings.Contains(err.Error(), "limit of 20,000,000 states") {
			t.Errorf("got %v, want the limit", err)
		}
	}
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 1<<20 {
		t.Errorf("refusing allocated %d bytes", allocated)
	}
}

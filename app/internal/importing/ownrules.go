package importing

import (
	"slices"

	"github.com/pathpad/pathpad/app/internal/intake"
	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/solver"
)

// withOwnRules adds, where custom rules do not simply read a text, the choices that keep those rules.
func withOwnRules(r intake.Result, content string, chosen *solver.Puzzle) intake.Result {
	if !rules.IsCustom(chosen) || r.Link != nil || r.Reading != nil {
		return r
	}
	kept := slices.Concat(inAJudgesFormat(r.Choices, chosen), asCosts(content, chosen))
	if len(kept) > 0 {
		r.Choices = append(kept, r.Choices...)
		r.Choices = r.Choices[:min(len(r.Choices), intake.MostOffers)]
	}
	return r
}

// inAJudgesFormat takes the cells and markers of the likeliest problem whose cells are of the same kind.
func inAJudgesFormat(others []intake.Choice, chosen *solver.Puzzle) []intake.Choice {
	for _, other := range others {
		p := other.Reading.Puzzle
		if rules.IsCustom(p) || p.Look != chosen.Look {
			continue
		}
		reading := other.Reading
		reading.Puzzle, reading.Boards = chosen, nil
		for _, b := range other.Reading.Boards {
			own := b.Clone()
			own.Puzzle, own.Params = chosen, nil
			if own.Check() != nil {
				return nil
			}
			reading.Boards = append(reading.Boards, own)
		}
		return []intake.Choice{{Label: t("%s, with my rules", "%s + 내 규칙").With(other.Label), Reading: reading}}
	}
	return nil
}

// asCosts reads numbers under rules that are for tiles.
func asCosts(content string, chosen *solver.Puzzle) []intake.Choice {
	blank, err := solver.NewBoard(chosen, 1, 1)
	if err != nil || chosen.Look != solver.Walls {
		return nil
	}
	costs, err := solver.WithWords(blank, "cells=costs")
	if err != nil {
		return nil
	}
	readings, err := solver.Read(content, costs.Puzzle)
	if err != nil {
		return nil
	}
	return []intake.Choice{{Label: t("Costs, with my rules", "칸마다 비용 + 내 규칙"), Reading: readings[0]}}
}

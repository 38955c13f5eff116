package app_test

import (
	"context"
	"encoding/xml"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pathpad/pathpad/app/internal/catalog"
	"github.com/pathpad/pathpad/app/internal/debugging"
	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/app/internal/importing"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/app/internal/store"
	"github.com/pathpad/pathpad/solver"
)

// features are all that the page does with a board. Each runs on every problem,
// so that a new problem cannot miss one.
var features = map[string]func(*use){
	"picker": (*use).picker, "palette": (*use).palette, "rules": (*use).rules, "random boards": (*use).randomBoards,
	"link and embed": (*use).link, "files": (*use).files, "my boards": (*use).myBoards, "cells": (*use).copyCells,
	"costs": (*use).costs, "inspect": (*use).inspect, "steps": (*use).steps, "what if": (*use).whatIf, "ties": (*use).ties,
	"challenges": (*use).challenges, "gallery and my output": (*use).gallery, "hunt": (*use).hunt,
	"wrong beside right": (*use).beside,
}

// mixes have between them every rule word, and each kind of value.
var mixes = []string{
	"",
	"moves=king turn=3 facing=E straight=2:4 reverse=no breaks=1 break=2",
	"step=0 jumps=2 breaks=any goal=exits pay-start=yes",
	"moves=slide turn=1 start=left goal=right",
	"cells=costs moves=knight start=top goal=bottom budget=200",
	"cells=heights moves=E,SE,S climb=budget budget=30",
}

func TestEveryFeatureOnEveryProblem(t *testing.T) {
	puzzles := solver.Problems()
	blank, _ := solver.NewBoard(rules.Custom(), 1, 1)
	for _, words := range mixes {
		mixed, err := solver.WithWords(blank, words)
		if err != nil {
			t.Fatal(err)
		}
		puzzles = append(puzzles, mixed.Puzzle)
	}
	for _, p := range puzzles {
		t.Run(p.ID, func(t *testing.T) {
			t.Parallel()
			for _, name := range slices.Sorted(maps.Keys(features)) {
				t.Run(name, func(t *testing.T) {
					u := &use{t: t, Editor: editor.New(p, nil), puzzle: p}
					u.do(editor.Load(p.Examples[0].Board(), editor.Example))
					u.require(u.Solution.Found, "the first example has no route")
					features[name](u)
				})
			}
		})
	}
}

// use is one feature in use, beginning on a puzzle's first example.
type use struct {
	t *testing.T
	*editor.Editor
	puzzle *solver.Puzzle
}

func (u *use) require(holds bool, format string, args ...any) {
	u.t.Helper()
	if !holds {
		u.t.Fatalf(format, args...)
	}
}

// do carries out actions that must succeed.
func (u *use) do(actions ...editor.Action) {
	u.t.Helper()
	for _, action := range append(actions, editor.Finish) {
		u.Do(action)
		if errand := u.Errand(); errand != nil {
			found, err := errand.Run()
			u.Do(editor.Found(errand, found, err))
		}
		u.require(u.Alert.En == "", "refused: %s", u.Alert.En)
	}
}

func (u *use) answer() string {
	answer, _ := u.Answer()
	return answer
}

func (u *use) worded(texts ...solver.Text) {
	u.t.Helper()
	for _, said := range texts {
		u.require(said.En != "" && said.Ko != "" && !strings.Contains(said.En+said.Ko, "%!"), "badly worded: %q", said)
	}
}

// shares requires that what is on show travels in a link, and draws as an image.
func (u *use) shares() {
	u.t.Helper()
	st, err := link.Decode(link.Encode(u.State()))
	u.require(err == nil, "the link does not open: %v", err)
	linked, err := editor.SceneOf(st)
	u.require(err == nil, "the link shows nothing: %v", err)
	for _, o := range []paint.Options{{}, {Korean: true, Dark: true}} {
		image := paint.SVG(u.Scene(), o)
		u.require(image == paint.SVG(linked, o), "the link shows another picture")
		u.require(!strings.Contains(image, "%!") && wellFormed(image), "a bad image: %.300s", image)
	}
}

func wellFormed(svg string) bool {
	for decoder := xml.NewDecoder(strings.NewReader(svg)); ; {
		if _, err := decoder.Token(); err != nil {
			return errors.Is(err, io.EOF)
		}
	}
}

// offRoute is a cell that holds no marker, and that the route does not use.
func (u *use) offRoute() solver.Cell {
	b := u.Board
	for c := range paint.Span(solver.Cell{}, solver.Cell{Row: b.Rows - 1, Col: b.Cols - 1}).Cells {
		if !slices.Contains(u.Solution.Route, c) && c != b.Start && c != b.Goal {
			return c
		}
	}
	u.t.Fatal("the route fills the board")
	return solver.Cell{}
}

func (u *use) picker() {
	p := rules.Tab(u.puzzle)
	for _, query := range []string{p.ID, p.Name.En, p.Name.Ko} {
		u.require(slices.Index(catalog.Search(query), p) == 0, "%q does not find it first", query)
	}
	u.worded(append([]solver.Text{p.Name, p.Ideas, p.Measure}, p.Rules...)...)
	u.require(len(p.Rules) >= 2, "it has no statement")
	u.require(wellFormed(paint.Miniature(u.Scene(), paint.Options{})), "a bad thumbnail")
}

func (u *use) palette() {
	c := u.offRoute()
	u.do(editor.SelectCell(c), editor.EraseSelection)
	painted := map[int]bool{u.Board.At(c): true}
	u.do(editor.FillSelection)
	painted[u.Board.At(c)] = true
	for _, tile := range u.Palette() {
		u.do(editor.PickTile(tile), editor.FillSelection)
		painted[u.Board.At(c)] = true
		u.worded(u.Describe(c))
		u.shares()
	}
	for _, tile := range u.puzzle.Tiles {
		isIdleExit := tile.Symbol == '>' && u.puzzle.To != "exits"
		u.require(painted[tile.Value] || isIdleExit, "no way to paint the %s", tile.Name.En)
	}
	u.require(len(painted) > 1, "the brush paints nothing")
}

func (u *use) rules() {
	before, words := u.Board.Clone(), solver.Words(u.Board)
	u.worded(rules.Paragraph(u.Rules()))
	for _, option := range append(rules.Additions(u.Board), rules.Suggestion(u.Board)) {
		u.Do(editor.SetRules(option.Words))
		if u.Alert.En != "" {
			u.worded(u.Alert.Text)
			u.Do(editor.DismissAlert)
		} else {
			u.require(option.Words == "" || solver.Words(u.Board) != words, "%s changes nothing", option.Words)
			u.do()
			u.shares()
			u.do(editor.Undo)
		}
		u.require(u.Board.Equal(before), "the board is not as it was after %s", option.Words)
	}
}

func (u *use) randomBoards() {
	for _, style := range []solver.Style{solver.Scatter, solver.Maze} {
		before := u.Board.Clone()
		u.do(editor.Generate(style, 7))
		u.require(u.Board.Puzzle == u.puzzle && !u.Board.Equal(before), "style %d makes no new board", style)
		u.shares()
	}
}

func (u *use) link() {
	u.shares()
	u.do(editor.SetEmbed(true))
	address := link.URL("https://example.org/", link.Encode(u.State()))
	other := editor.New(solver.Puzzles()[0], nil)
	importing.Direct(other, importing.Brought{Content: "Look: " + address + "."})
	answer, _ := other.Answer()
	u.require(other.Board.Equal(u.Board) && answer == u.answer(), "%s opens with the answer %q", address, answer)
}

func (u *use) files() {
	for _, form := range []solver.Form{solver.Judge, solver.Python, solver.JavaScript, solver.Java, solver.Cpp, solver.CSV, solver.File} {
		written, lost, err := solver.Write(form, "", u.Board)
		u.require(err == nil && lost == nil, "%s loses %v: %v", form, lost, err)
		other := editor.New(u.puzzle, nil)
		other.Do(editor.Resize(1, 1))
		question := importing.Direct(other, importing.Brought{Name: "board", Content: written})
		u.require(question == nil && other.Board.Equal(u.Board), "%s does not read back (%s):\n%s", form, other.Alert.En, written)
	}
}

type memory map[string]string

func (m memory) Get(key string) (string, bool, error) {
	value, ok := m[key]
	return value, ok, nil
}

func (m memory) Set(key, value string) error {
	m[key] = value
	return nil
}

func (m memory) Remove(key string) error {
	delete(m, key)
	return nil
}

func (m memory) Keys() ([]string, error) { return slices.Collect(maps.Keys(m)), nil }

func (memory) Persist() {}

func (u *use) myBoards() {
	large, err := solver.Generate(u.puzzle, 40, 50, solver.Maze, 1)
	u.require(err == nil, "%v", err)
	s, st := store.Open(memory{}, time.Now), link.State{Board: large}
	_, err = s.SaveDraft(store.NewDraft(false), st, link.Encode(st), "")
	u.require(err == nil, "%v", err)
	_, back, _ := s.LastDraft(rules.Tab(u.puzzle))
	u.require(back.Board != nil && back.Board.Equal(large), "its tab does not open on the draft")
	listed, unreadable, _ := s.Drafts()
	u.require(unreadable == 0 && wellFormed(paint.Thumbnail(listed[0].Thumb, paint.Options{})), "the draft is not listed")
}

func (u *use) copyCells() {
	before, copied := u.Board.Clone(), ""
	u.do(editor.SelectAll, editor.Copy(true, func(cells string) { copied = cells }))
	u.require(u.WantsCells(copied), "its own cells are taken for a board:\n%s", copied)
	u.do(editor.PasteCells(copied))
	u.require(u.Board.Equal(before), "cut and paste changed the board")
}

func (u *use) costs() {
	u.do(editor.UseLens(editor.CostsLens))
	walked := solver.Walk(u.Board, u.Solution.Route)
	for i, state := range walked.States {
		spent, _ := u.Table().Value(state, solver.Finished)
		u.require(spent == walked.Spent[i], "the table has %d at %v, and the route %d", spent, state, walked.Spent[i])
	}
	u.shares()
	lane := max(walked.States[len(walked.States)-1].Lane, 0)
	u.do(editor.ShowLayer(lane + 1))
	u.worded(u.Lanes().At(lane).Name)
	u.shares()
	table := editor.TableText(u.Board, u.Table(), u.Layer, false)
	u.require(strings.Count(table, "\n") == 1+u.Board.Rows, "one layer is copied as\n%s", table)
}

func (u *use) inspect() {
	u.do(editor.UseLens(editor.InspectLens))
	for _, c := range u.Solution.Route {
		u.do(editor.SelectCell(c))
		found, shown := u.Table().Inspect(c), u.Scene().Route
		u.require(len(shown) > 0 && shown[len(shown)-1] == c, "the route to %v is %v", c, shown)
		for _, v := range found.Values {
			if v.Reached {
				u.worded(v.Why)
			}
		}
		for _, refusal := range found.Refused {
			u.worded(refusal.Why)
		}
	}
	u.shares()
}

func (u *use) steps() {
	u.do(editor.UseLens(editor.StepsLens))
	last := u.Table().Steps()
	for _, step := range []int{0, 1, last / 2, last} {
		u.do(editor.Seek(step))
		u.worded(u.Table().Step(step, 3).Sentence)
		u.shares()
	}
	u.require(u.Table().Step(last, 0).Answer == u.answer(), "the search ends on another answer")
}

func (u *use) whatIf() {
	before, route := u.Board.Clone(), u.Solution.Route
	u.do(editor.UseLens(editor.WhatIfLens), editor.SelectCell(route[len(route)/2]))
	guess := u.Guess()
	u.require(guess.Solution != nil && u.Board.Equal(before), "nothing is supposed, or the board changed")
	u.worded(u.Change(guess))
	u.shares()
	u.do(editor.AcceptGuess)
	u.require(u.answer() == guess.Solution.Answer, "it promised %s, and gives %s", guess.Solution.Answer, u.answer())
}

func (u *use) ties() {
	u.do(editor.UseLens(editor.TiesLens), editor.Advance(-1))
	counted, _ := solver.CountTies(u.Board)
	u.require(counted == u.Table().TiesText() && u.Tie == u.Table().Ties()-1, "%s ties counted, and the last is %d", counted, u.Tie)
	route := u.Scene().Route
	walked := solver.Walk(u.Board, route)
	u.require(walked.AtGoal && walked.Spent[len(route)-1] == u.Solution.Cost, "%v is no best route", route)
	for i := 1; i < len(route); i++ {
		u.require(slices.Contains(u.Table().TieMoves(route[i-1]), route[i]), "the move from %v is not drawn", route[i-1])
	}
	u.shares()
}

// challenges wins each level by following the hints.
func (u *use) challenges() {
	const mostMoves = 1000
	for level := range 3 {
		u.do(editor.NewChallenge(level, 5))
		u.require(u.Board.Puzzle == u.puzzle && u.answer() == "", "level %d shows its answer", level)
		for moves := 0; u.Hidden() && moves < mostMoves; moves++ {
			u.do(editor.Hint)
			u.worded(u.Commentary())
			if u.Play.Hinted == nil {
				u.do(editor.DeclareImpossible)
			} else {
				u.do(editor.PlayAt(*u.Play.Hinted))
			}
		}
		u.require(u.Outcome() == editor.Won, "the hints of level %d lead to %q", level, u.Commentary().En)
		u.Play.ByFriend = true // as its link will show it
		u.shares()
	}
}

func (u *use) gallery() {
	mistakes := solver.Mistakes(u.puzzle)
	u.require(len(mistakes) > 0, "it has no known mistake")
	askWorker := func(b *solver.Board, printed string, done func([]string, error)) {
		var ids []string
		for _, m := range solver.Diagnose(b, printed) {
			ids = append(ids, m.ID)
		}
		done(ids, nil)
	}
	output := debugging.NewOutput(u.Editor, askWorker, func() {})
	for _, m := range mistakes {
		u.worded(m.Name, m.Why, m.Cure)
		u.do(editor.OpenMistake(m))
		wrong := u.Mistake.Wrong
		u.require(wrong != nil && wrong.Output != u.answer(), "%s does not go wrong on its example", m.ID)
		u.shares()
		if wrong.Output != "" {
			u.do(output.Type(wrong.Output))
			u.require(slices.Contains(output.Finding().Mistakes, m.ID), "%s prints %s, and My output finds %+v", m.ID, wrong.Output, output.Finding())
		}
	}
}

func (u *use) beside() {
	u.do(editor.SetEmbed(true))
	for _, m := range solver.Mistakes(u.puzzle) {
		u.do(editor.OpenMistake(m), editor.JumpToParting)
		parted := u.Beside()
		u.require(parted != nil && u.Step == parted.Parting, "%s does not part on its example", m.ID)
		u.worded(parted.Sentence, parted.Wrong.QueueName)
		u.shares()
		u.do(editor.Seek(u.Steps()))
		end := u.Beside()
		u.require(end.Wrong.Output == u.Mistake.Wrong.Output && end.Right.Output == u.answer(),
			"%s ends on %q beside %q", m.ID, end.Wrong.Output, end.Right.Output)
	}
}

// hunt passes a right solution, and catches one that always gives its first answer.
func (u *use) hunt() {
	solution := func(solve func(*solver.Board) string) hunt.Program {
		return func(_ context.Context, input string) (run hunt.Run, err error) {
			readings, err := solver.Read(input, u.puzzle)
			if err != nil {
				return run, err
			}
			for i, b := range readings[0].Boards {
				run.Output += u.puzzle.InCase(solve(b), i+1) + "\n"
			}
			return run, nil
		}
	}
	rightly := func(b *solver.Board) string {
		answer, _ := solver.Answer(b)
		return answer
	}
	options := hunt.Options{Seed: 1, Runs: 12, Time: time.Hour}
	report, err := hunt.Hunt(u.t.Context(), u.puzzle, solution(rightly), options)
	u.require(err == nil && report.Verdict == hunt.Passed, "a right solution gets %s: %v", report.Verdict, err)

	first := ""
	options.Runs = 200
	report, err = hunt.Hunt(u.t.Context(), u.puzzle, solution(func(b *solver.Board) string {
		if first == "" {
			first = rightly(b)
		}
		return first
	}), options)
	u.require(err == nil && report.Verdict == hunt.Wrong, "one answer to everything gets %s: %v", report.Verdict, err)
	u.do(editor.Open(editor.Source{State: report.State()}))
	u.shares()
}

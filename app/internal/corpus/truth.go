//go:build !js

package corpus

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/solver"
)

// Truth is every cell that app/docs/culprit.md allows for one run, with the lines for each.
type Truth struct {
	Kind  string
	Lines map[solver.Cell][]int

	oracle *oracle
}

// Facts spells the writes to a cell and the best states there, to hold a culprit's sentence against.
func (t *Truth) Facts(c solver.Cell) string {
	var writes, states []string
	for _, w := range t.oracle.writes {
		if w.Cell == c {
			writes = append(writes, fmt.Sprintf("%d %v on line %d", w.Cost, w.Lane, w.Line))
		}
	}
	for s, way := range t.oracle.best {
		if s.Cell == c && t.oracle.onBestRoute(s) {
			states = append(states, fmt.Sprintf("%d %v", way.cost, s.lane))
		}
	}
	slices.Sort(states)
	least := "none"
	if cost, isReached := t.oracle.leastCosts()[c]; isReached {
		least = strconv.Itoa(cost)
	}
	return fmt.Sprintf("%s; written: %s; least: %s; on best routes: %s", t.Kind, strings.Join(writes, ", "), least, strings.Join(states, ", "))
}

func (t *Truth) allows(c solver.Cell, line int) bool { return slices.Contains(t.Lines[c], line) }

func (t *Truth) add(c solver.Cell, lines ...int) {
	lines = append(lines, t.Lines[c]...)
	slices.Sort(lines)
	t.Lines[c] = slices.Compact(lines)
}

func (t *Truth) String() string {
	var places []string
	for c, lines := range t.Lines {
		places = append(places, fmt.Sprintf("%d:%d on %v", c.Row, c.Col, lines))
	}
	slices.Sort(places)
	return t.Kind + ", " + strings.Join(places, " or ")
}

func newTruth(kind string) *Truth { return &Truth{Kind: kind, Lines: map[solver.Cell][]int{}} }

// oracle applies the definition to the failing case of one run.
type oracle struct {
	*routes
	program Program
	// notes are those of the case, and writes its writes on the board.
	notes, writes []note
	// leftOver are the writes of earlier cases that are still in the table.
	leftOver []note
	declared map[string]bool
	// word is the last word that the code gave.
	word string
	// denial is a number by which the code says that it found no route, if it has one.
	denial string
}

func newOracle(p Program, report hunt.Report, notes []note) (*oracle, error) {
	o := &oracle{program: p, declared: map[string]bool{}}
	m := newModel(report.Boards[report.Failing])
	o.sort(notes, report.Failing, m)
	o.routes = findRoutes(m)
	err := o.agreesWithSolver()
	if err != nil {
		return nil, err
	}
	printed := strings.Split(report.Got, "\n")
	words := strings.Fields(printed[min(report.Failing, len(printed)-1)])
	if len(words) > 0 {
		o.word = words[len(words)-1]
	}
	return o, nil
}

func (o *oracle) truth() *Truth {
	truth := o.lost()
	if o.answersTooLittle() {
		truth = o.tooGood()
	}
	if truth == nil {
		truth = o.misread()
	}
	truth.oracle = o
	return truth
}

// sort takes the notes of one case, each of which prints once.
func (o *oracle) sort(notes []note, failing int, m *model) {
	current := 0
	for _, n := range notes {
		o.declared[n.Kind] = true
		switch {
		case n.Kind == "denies":
			o.denial = n.Value
		case current < failing && n.isWrite() && o.declared["lasting"]:
			o.leftOver = append(o.leftOver, n)
		case current != failing:
		case n.Kind == "origin" && n.Cell == m.goal:
			m.start, m.goal, m.isBackward = m.goal, m.start, true
		case n.isWrite() && m.board.Contains(n.Cell):
			o.writes = append(o.writes, n)
		default:
			o.notes = append(o.notes, n)
		}
		if n.Kind == "print" {
			current++
		}
	}
}

// agreesWithSolver guards the model against a misreading of the rules.
func (r *routes) agreesWithSolver() error {
	solution, err := solver.Solve(r.board)
	if err != nil {
		return err
	}
	cost, err := strconv.Atoi(solution.Answer)
	costDiffers := err == nil && r.exists() && cost != r.answer.cost
	if costDiffers || r.exists() != (len(solution.Route) > 0) {
		return fmt.Errorf("the oracle finds %d under %q, and the solver %s", r.answer.cost, solver.Words(r.board), solution.Answer)
	}
	return nil
}

// cost is the code's answer, if that is the cost of a route.
func (o *oracle) cost() (cost int, foundRoute bool) {
	const beyondAnyJudge = 900_000_000
	cost, err := strconv.Atoi(o.word)
	return cost, err == nil && cost >= 0 && cost < beyondAnyJudge && o.word != o.denial
}

func (o *oracle) answersTooLittle() bool {
	cost, foundRoute := o.cost()
	return !o.exists() || foundRoute && cost < o.answer.cost
}

func (o *oracle) tooGood() *Truth {
	least := o.leastCosts()
	for _, w := range o.writes {
		if cost, reached := least[w.Cell]; !reached || w.Cost < cost {
			truth := newTruth("too good")
			truth.add(w.Cell, w.Line)
			return truth
		}
	}
	return nil
}

// lost follows every best route as far as the table holds it. It is nil if one is held to its end.
func (o *oracle) lost() *Truth {
	truth := newTruth("lost")
	var todo []state
	for _, start := range o.starts() {
		switch {
		case !o.onBestRoute(start.to):
		case o.declared["startless"] || o.holdsStart(start):
			todo = append(todo, start.to)
		default:
			truth.add(start.to.Cell, o.linesOf(start.to.Cell)...)
		}
	}
	_, foundRoute := o.cost()
	for i := 0; i < len(todo); i++ {
		s := todo[i]
		if o.endsBestRoute(s) || o.declared["formula"] && s.lane != (lane{}) {
			return nil
		}
		for _, next := range o.onward(s) {
			goalNotStored := o.endsBestRoute(next) && foundRoute && len(o.entries(next.Cell)) == 0
			switch {
			case slices.Contains(todo, next):
			case o.holds(next) || goalNotStored:
				todo = append(todo, next)
			default:
				truth.add(next.Cell, o.linesOf(next.Cell)...)
			}
		}
	}
	if o.isOffThroughout() {
		truth.add(o.writes[0].Cell, o.writes[0].Line)
	}
	return truth
}

// isOffThroughout reports whether the first write is too dear by just as much as the answer.
func (o *oracle) isOffThroughout() bool {
	cost, foundRoute := o.cost()
	if !foundRoute || len(o.writes) == 0 || cost == o.answer.cost {
		return false
	}
	first := o.writes[0]
	return first.Cost-o.leastCosts()[first.Cell] == cost-o.answer.cost
}

func (o *oracle) holdsStart(start move) bool {
	return slices.ContainsFunc(o.writes, func(w note) bool { return w.Cell == start.to.Cell && w.Cost == start.price })
}

func (o *oracle) holds(s state) bool {
	isBest := func(w note) bool { return w.Cell == s.Cell && w.Lane == s.lane && w.Cost == o.best[s].cost }
	isPassedOn := func(n note) bool { return n.Kind == "pass" && isBest(n) }
	return slices.ContainsFunc(o.entries(s.Cell), isBest) || slices.ContainsFunc(o.notes, isPassedOn)
}

// entries are the case's writes to a cell, but for those that were replaced before their turn.
func (o *oracle) entries(c solver.Cell) (entries []note) {
	for _, w := range o.writes {
		if w.Cell == c && w.Kind == "replace" {
			entries = nil
		}
		if w.Cell == c && w.Kind == "overwrite" {
			entries = slices.DeleteFunc(entries, func(old note) bool { return old.Lane == w.Lane })
		}
		if w.Cell == c {
			entries = append(entries, w)
		}
	}
	return entries
}

// linesOf returns the lines that wrote what a cell holds, or else those that should have.
func (o *oracle) linesOf(c solver.Cell) []int {
	last := map[lane]int{}
	var all []int
	for _, w := range slices.Concat(o.leftOver, o.entries(c)) {
		if w.Cell == c {
			last[w.Lane], all = w.Line, append(all, w.Line)
		}
	}
	switch {
	case len(all) == 0:
		return o.program.linesThatKeep()
	case o.declared["final"]:
		return all
	}
	return slices.Collect(maps.Values(last))
}

func (o *oracle) misread() *Truth {
	truth := newTruth("misread")
	for _, c := range o.ends() {
		truth.add(c, o.answerLines()...)
	}
	return truth
}

// ends are the goals where a best route or the code's own ends, or else all goals.
func (o *oracle) ends() (cells []solver.Cell) {
	for s := range o.best {
		if o.endsBestRoute(s) {
			cells = append(cells, s.Cell)
		}
	}
	cost, _ := o.cost()
	for _, w := range o.writes {
		if o.isGoal(w.Cell) && w.Cost == cost {
			cells = append(cells, w.Cell)
		}
	}
	if len(cells) > 0 {
		return cells
	}
	for i := range o.board.Cells {
		c := solver.Cell{Row: i / o.board.Cols, Col: i % o.board.Cols}
		if o.isGoal(c) {
			cells = append(cells, c)
		}
	}
	return cells
}

// answerLines are the innermost returns of the answer, or else the line that printed it.
func (o *oracle) answerLines() (lines []int) {
	for _, n := range o.notes {
		returnsIt := n.Kind == "return" && n.Value == o.word
		if returnsIt || n.Kind == "print" && len(lines) == 0 {
			lines = append(lines, n.Line)
		}
	}
	return lines
}

package culprit

import (
	"slices"
	"strings"

	"github.com/pathpad/pathpad/solver"
)

// inquiry is the search for the culprit under one reading.
type inquiry struct {
	// The replay is that of the failing run, and replays has the probes' too.
	*replay
	replays []*replay
	got     string
	// answer is the number in got, or none.
	answer int64
}

// blame follows the rows of "What is named" in the manual. The last run is the failing one.
func blame(rd *reading, runs []*run, got string) *Culprit {
	q := &inquiry{replays: replayAll(rd, runs), got: got, answer: answerIn(got)}
	q.replay = q.replays[len(q.replays)-1]
	best := q.run.forward.best
	hasRoute := len(best) > 0
	isBelow := hasRoute && q.answer >= 0 && q.answer < best[0].cost

	if !hasRoute || isBelow {
		if found := q.tooGood(); found != nil {
			return found
		}
	}
	if isBelow && q.answer > 0 && q.answersUnvisited() {
		return nil // the answer may be either a cost or the denial of a route
	}
	if q.erasesCosts() {
		return nil // the replay takes an erased entry for one that is still held
	}
	if hasRoute && (!isBelow || q.answersUnvisited()) && !q.holdsBestRoute() {
		if q.isOnlyMisprinted() {
			return nil
		}
		return q.lostRoute()
	}
	if hasRoute && q.answersUnpaid() {
		return nil // either the table pays for the wrong cells, or the answer forgets one
	}
	if hasRoute && q.keepsOffset(best[0].cost) {
		return q.offsetWrite()
	}
	mayKeepOffset := hasRoute && q.answer == none && q.hasCosts() && q.constant != 0
	if mayKeepOffset || q.fit < rightFit {
		return nil
	}
	if q.tooGood() != nil {
		return nil // the table has a fault, although none that explains the answer
	}
	return q.misread()
}

func answerIn(got string) int64 { return number(got[strings.LastIndexByte(got, ' ')+1:]) }

// replayAll replays each run twice: the first time teaches the signs.
func replayAll(rd *reading, runs []*run) (replays []*replay) {
	var views []*view
	for _, r := range runs {
		views = append(views, rd.view(r, r.writes(rd.table)))
	}
	if rd.hasCosts() {
		findPasses(views)
	}
	for _, v := range views {
		replays = append(replays, newReplay(v, nil, false))
	}
	keepsTies := rd.hasCosts() && keepTies(replays)
	signs, usesStale := learnSigns(replays), false
	for i, p := range replays {
		replays[i] = newReplay(p.view, signs, keepsTies)
		usesStale = usesStale || replays[i].usesStale
	}
	replays[len(replays)-1].usesStale = usesStale
	return replays
}

// keepTies reports whether the code goes on from every route that ties with an entry. A store that
// changes nothing shows that, unless it also runs for dearer routes.
func keepTies(replays []*replay) (hasIdleStore bool) {
	for _, p := range replays {
		if p.storesLeast {
			return false
		}
		isIdle := func(e entry) bool { return p.run.trace.idle[e.line] && !p.isStart(e.cell) }
		hasIdleStore = hasIdleStore || slices.ContainsFunc(p.entries, isIdle)
	}
	return hasIdleStore
}

func (q *inquiry) tooGood() *Culprit {
	for i, e := range q.entries {
		isFirst := q.written[e.cell][0] == i
		least := q.least(e.cell)
		switch {
		case q.isStart(e.cell) && (isFirst || !q.hasCosts()):
		case least == nil && q.onlyLooksAtWall(e):
		case least == nil && !e.isHuge:
			return &Culprit{Cell: e.cell, Line: e.line, Says: q.saysUnreachable(e)}
		case least != nil && e.cost != none && e.cost < q.spotOf(least.node).cost:
			if q.inheritsFromStart(e) {
				e = q.entries[0]
				least = q.least(e.cell)
			}
			return &Culprit{Cell: e.cell, Line: e.line, Says: q.saysTooGood(e, least), Route: least.route()}
		}
	}
	return nil
}

// inheritsFromStart reports whether a write is too good by just as much as the start's was.
func (q *inquiry) inheritsFromStart(e entry) bool {
	first := q.entries[0]
	if !q.hasCosts() || !q.isStart(first.cell) {
		return false
	}
	shortfall := func(e entry) int64 { return q.spotOf(q.least(e.cell).node).cost - e.cost }
	return shortfall(first) == shortfall(e)
}

// onlyLooksAtWall reports whether a mark is on a wall that the code does not go through.
// Some code marks a cell first, and then asks whether it is open.
func (q *inquiry) onlyLooksAtWall(e entry) bool {
	if q.hasCosts() || q.tile(e.cell) != '#' || q.words.Has("breaks") || slices.Contains(q.starts, e.cell) {
		return false
	}
	return !slices.ContainsFunc(q.entries, func(other entry) bool {
		least := q.least(other.cell)
		isTooGood := least == nil || other.cost != none && other.cost < q.spotOf(least.node).cost
		return isTooGood && q.tile(other.cell) != '#' && !q.isStart(other.cell)
	})
}

// answersUnvisited reports whether the answer is what the table holds in a goal that was never written.
func (q *inquiry) answersUnvisited() bool {
	t := q.run.trace.tables[q.table]
	isAtGoal := func(e entry) bool { return slices.Contains(q.goals, e.cell) }
	return t != nil && q.hasCosts() && q.costOf(number(t.fill)) == q.answer && !slices.ContainsFunc(q.entries, isAtGoal)
}

func (q *inquiry) erasesCosts() bool {
	t := q.run.trace.tables[q.table]
	return t != nil && q.hasCosts() && t.isErased
}

// holdsBestRoute reports whether the table has a best route, as far as this code ever stores one.
func (q *inquiry) holdsBestRoute() bool {
	if len(q.best) == 0 {
		return false
	}
	for n := range q.stored {
		if q.ends(n.state) && n.cost == q.best[0].cost {
			return true
		}
	}
	for _, a := range q.best {
		isGoalUnstored := q.ends(a.state) && len(q.written[a.cell]) == 0 && q.foundRoute()
		isBySum := a.held&heldSword != 0 && !q.entersWalls() // the rest of the way is then a formula
		if isGoalUnstored && q.isOffered(a) || isBySum && q.stored[a.node] != nil {
			return true
		}
	}
	return false
}

func (q *inquiry) foundRoute() bool { return q.answer > 0 && !q.isHuge(q.answer) }

// answersSmallInfinity reports whether the answer may be either a cost or the denial of a route.
func (q *inquiry) answersSmallInfinity() bool { return q.isHuge(q.answer) && q.answer < surelyInfinity }

func (q *inquiry) entersWalls() bool {
	return slices.ContainsFunc(q.replays, func(p *replay) bool {
		return slices.ContainsFunc(p.entries, func(e entry) bool { return p.tile(e.cell) == '#' })
	})
}

// isOffered reports whether the code surely came as far as the move to an arrival.
func (q *inquiry) isOffered(a *arrival) bool {
	return slices.ContainsFunc(a.from, func(from *arrival) bool {
		return q.fateOf(from.node) == wentOn || q.isPassedOver(from) && q.isOffered(from)
	})
}

// isPassedOver reports whether an arrival lies within a run that this code takes as one move.
func (q *inquiry) isPassedOver(a *arrival) bool {
	if !q.inShortRun(a.state) {
		return false
	}
	for _, p := range q.replays {
		for _, owners := range p.owners {
			if len(owners) == 1 && owners[0].run == 1 && owners[0].cost == p.firstMoveCost(owners[0]) {
				return false
			}
		}
	}
	return true
}

// firstMoveCost is the cost of a node if it is one move from a start, and otherwise none.
func (p *replay) firstMoveCost(n node) int64 {
	for _, start := range p.begin() {
		if slices.Contains(p.next(start), n) {
			return n.cost
		}
	}
	return none
}

func (q *inquiry) lostRoute() *Culprit {
	for _, a := range q.best {
		if q.fateOf(a.node) != lost || q.isPassedOver(a) || !q.isOffered(a) {
			continue
		}
		if !q.layersBearOut(a) || q.mayGoOnUnseen(a) {
			return nil
		}
		found := &Culprit{Cell: a.cell, Route: a.route()}
		if kept, ok := q.keptInstead(a); ok {
			found.Line, found.Says = kept.line, q.saysDropped(kept, a)
		} else if left, ok := q.leftOver(a.cell); ok {
			found.Line, found.Says = left.line, q.saysLeftOver(left)
		} else {
			mayAnswerUnstored := q.foundRoute() || q.answersSmallInfinity()
			if q.ends(a.state) && mayAnswerUnstored {
				return nil
			}
			found.Line = q.movingLine(a.cell)
			found.Says = q.saysNeverReached(found.Line, a)
		}
		return found
	}
	return nil
}

// mayGoOnUnseen reports whether a write follows from an arrival, and from nothing that was stored.
// Recursion can carry a route that neither the table nor a queue shows.
func (q *inquiry) mayGoOnUnseen(a *arrival) bool {
	return !q.run.trace.hasQueue && slices.ContainsFunc(q.next(a.node), func(n node) bool {
		isOrphan := func(i int) bool { return len(q.owners[i]) == 0 && q.entries[i].spot == q.spotOf(n) }
		return slices.ContainsFunc(q.written[n.cell], isOrphan)
	})
}

// keptInstead finds the entry in an arrival's cell that is most like it.
func (q *inquiry) keptInstead(a *arrival) (kept entry, ok bool) {
	most := -1
	for _, i := range q.written[a.cell] {
		e := q.entries[i]
		if q.last[e.slot] != i || e.isHuge {
			continue
		}
		likeness := 0
		if slices.ContainsFunc(q.owners[i], func(n node) bool { return n.heading == a.heading }) {
			likeness = 1
		}
		if s := q.stored[a.node]; s != nil && s.slot == e.slot {
			likeness = 2
		}
		if likeness > most || likeness == most && e.cost < kept.cost {
			kept, most = e, likeness
		}
	}
	return kept, most >= 0
}

// leftOver finds what an earlier case has left in a cell.
func (q *inquiry) leftOver(c solver.Cell) (entry, bool) {
	t := q.run.trace.tables[q.table]
	if t == nil {
		return entry{}, false
	}
	for _, e := range slices.Backward(q.reading.view(q.run, t.earlier).entries) {
		if e.cell == c {
			return e, e.value != t.held(e.key)
		}
	}
	return entry{}, false
}

// movingLine is the line that most often writes cells like this one.
func (q *inquiry) movingLine(c solver.Cell) (line int) {
	const likeCell = 1000
	weights := map[int]int{}
	for _, p := range q.replays {
		for _, e := range p.entries {
			if p.isStart(e.cell) {
				continue
			}
			weights[e.line]++
			if (p.tile(e.cell) == '#') == (q.tile(c) == '#') {
				weights[e.line] += likeCell
			}
			if weights[e.line] > weights[line] {
				line = e.line
			}
		}
	}
	return line
}

// answersUnpaid reports whether the answer is the goal's entry as it stands, in a table that
// pays for a cell on leaving it.
func (q *inquiry) answersUnpaid() bool {
	isAnswer := func(e entry) bool { return slices.Contains(q.goals, e.cell) && q.raw(e.cost) == q.answer }
	return q.hasCosts() && q.isUnpaid && !q.isOnlyMisprinted() && slices.ContainsFunc(q.entries, isAnswer)
}

// keepsOffset reports whether the table's offset has gone into the answer.
func (q *inquiry) keepsOffset(right int64) bool {
	offset := q.offset(q.graph)
	isPlain := q.hasCosts() && q.sign == 1 && q.unit == 1 && len(q.entries) > 0
	if q.restarts {
		return false
	}
	return isPlain && offset != 0 && q.answer == right+offset
}

func (q *inquiry) offsetWrite() *Culprit {
	e := q.entries[0]
	least := q.least(e.cell)
	if least == nil {
		return nil
	}
	return &Culprit{Cell: e.cell, Line: e.line, Says: q.saysOffset(e, least), Route: least.route()}
}

// isOnlyMisprinted reports whether the answer has the right number, in the wrong words.
func (q *inquiry) isOnlyMisprinted() bool {
	right, err := solver.Answer(q.board)
	return err == nil && q.answer != none && q.answer == answerIn(right)
}

func (q *inquiry) misread() *Culprit {
	g := q.run.forward
	line := q.run.trace.answerLine(q.got, q.board.Puzzle.Function)
	found := &Culprit{Line: line}
	switch {
	case len(g.best) > 0:
		found.Cell, found.Route = g.best[0].cell, g.best[0].route()
	case len(g.goals) == 1:
		found.Cell = g.goals[0]
	default:
		return nil
	}
	found.Says = q.saysMisread(line, found.Cell)
	return found
}

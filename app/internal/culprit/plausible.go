package culprit

import "slices"

const (
	// leastFit is the fit below which a container is taken for no table. Marks need more,
	// since one of many variables may fit by chance.
	leastFit, leastMarksFit = 0.3, 0.45
	// rightFit is the fit that it takes to call a table right.
	rightFit = 0.85
	// closeFit is how far behind the best a reading may be, and still have a say.
	closeFit = 0.02
	// fairFit is how far behind the best a table may be, and still go first for its kind.
	fairFit = 0.15
	// leastPoints is the evidence beyond chance that a reading needs.
	leastPoints = 6
)

// plausible lists the readings that must agree on a culprit.
func plausible(runs []*run, answer int64) []*reading {
	names := writtenTables(runs[:len(runs)-1])
	var all []*reading
	for _, name := range names {
		all = append(all, readingsOf(runs, name, answer)...)
	}
	all = fittest(runs, all)
	if slices.ContainsFunc(all, (*reading).hasCosts) {
		return all
	}
	all = slices.DeleteFunc(all, func(rd *reading) bool { return rd.mayMisreadCosts(runs) })
	for _, name := range names {
		all = append(all, readingsByAnswer(runs, name, answer)...)
	}
	return all
}

func writtenTables(runs []*run) []string {
	isWritten := map[string]bool{}
	for _, r := range runs {
		for name, t := range r.trace.tables {
			if len(t.writes) > 0 {
				isWritten[name] = true
			}
		}
	}
	return sortedKeys(isWritten)
}

// fittest keeps the readings that fit best. Costs go before marks, and those before
// any other container that changes with them, such as one of parents.
func fittest(runs []*run, all []*reading) []*reading {
	all = within(all, fairFit)
	isMark := func(rd *reading) bool { return !varies(runs, rd.table, ownValue) }
	all = prefer(prefer(all, (*reading).hasCosts), isMark)
	// A mark's own cost goes before that of the step before, which is the same only if steps cost alike.
	isExact := func(rd *reading) bool { return rd.hasCosts() || rd.scaled.constant == 0 }
	return within(prefer(all, isExact), closeFit)
}

// prefer keeps the readings of a kind, if there are any.
func prefer(readings []*reading, isOfKind func(*reading) bool) []*reading {
	if !slices.ContainsFunc(readings, isOfKind) {
		return readings
	}
	return slices.DeleteFunc(readings, func(rd *reading) bool { return !isOfKind(rd) })
}

func within(readings []*reading, margin float64) []*reading {
	best := 0.0
	for _, rd := range readings {
		best = max(best, rd.fit)
	}
	return slices.DeleteFunc(readings, func(rd *reading) bool { return rd.fit < best-margin })
}

func readingsOf(runs []*run, name string, answer int64) (all []*reading) {
	failing := runs[len(runs)-1]
	g := failing.forward
	columns := costColumns(runs, name)
	for _, l := range likelyLayouts(runs, name) {
		for _, column := range columns {
			for _, c := range countings(g) {
				for _, s := range scalesOf(g, column) {
					rd := &reading{table: name, layout: l, column: column, counted: c, scaled: s}
					rd.measure(runs)
					if rd.fits() && !rd.inventsOffset(failing, answer) {
						all = append(all, rd)
					}
				}
			}
		}
	}
	return within(all, fairFit)
}

// scalesOf allows a mark one more offset: its variable may hold the step before, of a count that begins at 0.
func scalesOf(g *graph, column string) []scale {
	if column != ownValue && g.words.Has("pay-start") {
		return append(scales(g), scale{sign: 1, unit: 1, constant: -2})
	}
	return scales(g)
}

// measure sets the fit, half by all the runs and half by the best: wrong code is often right on one.
func (rd *reading) measure(runs []*run) {
	const leastToTell = 20
	var points, chance, most, strays, falseStarts int
	var best float64
	for _, r := range runs {
		v := rd.view(r, r.sample(rd.table))
		if v == nil {
			return
		}
		if !v.beginsAtStart() {
			strays++
		}
		if !rd.hasCosts() && v.missesFirstMove() {
			falseStarts++
		}
		p, c, m := v.score()
		points, chance, most = points+p, chance+c, most+m
		if m-c >= leastToTell {
			best = max(best, float64(p-c)/float64(m-c))
		}
		isHopeless := most > 100 && points < most/8
		// Where the code's routes grow too dear, a false offset fits the later marks by chance.
		hasFalseOffset := falseStarts > len(runs)/2
		if isHopeless || strays > 1 || hasFalseOffset {
			return
		}
	}
	if points-chance >= leastPoints {
		rd.overallFit = float64(points-chance) / float64(most-chance)
		rd.fit = (rd.overallFit + max(rd.overallFit, best)) / 2
	}
}

func (rd *reading) fits() bool { return rd.fit >= leastMarksFit || rd.hasCosts() && rd.fit >= leastFit }

// inventsOffset reports whether a reading has an offset that neither the start nor the answer
// bears out. Wrong values can look like one.
func (rd *reading) inventsOffset(failing *run, answer int64) bool {
	v := rd.view(failing, failing.writes(rd.table))
	if v.constant == 0 && v.startPrices == 0 || len(v.entries) == 0 {
		return false
	}
	first := v.entries[0]
	startLacksIt := v.isStart(first.cell) && first.cost != none && first.cost != v.spotOf(v.least(first.cell).node).cost
	if v.budgets != 0 {
		return startLacksIt || rd.overallFit < rightFit
	}
	isAnswer := func(e entry) bool {
		return e.cost != none && v.raw(e.cost) == answer && slices.Contains(v.goals, e.cell)
	}
	return (startLacksIt || rd.overallFit < rightFit) && slices.ContainsFunc(v.entries, isAnswer)
}

// costColumns lists the columns that may hold a table's costs.
func costColumns(runs []*run, name string) []string {
	isNumber := map[string]bool{}
	for _, r := range runs {
		for _, w := range r.sample(name) {
			for column, field := range w.columns {
				if !isNumber[column] && number(field) != none {
					isNumber[column] = true
				}
			}
		}
	}
	return slices.DeleteFunc(sortedKeys(isNumber), func(column string) bool { return !varies(runs, name, column) })
}

// varies reports whether a column takes two values within a run.
func varies(runs []*run, name, column string) bool {
	for _, r := range runs {
		first := ""
		for _, w := range r.sample(name) {
			field := w.columns[column]
			if first == "" {
				first = field
			} else if field != "" && field != first {
				return true
			}
		}
	}
	return false
}

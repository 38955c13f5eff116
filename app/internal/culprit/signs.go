package culprit

import (
	"slices"
	"strings"
)

// parts are the parts of a state, each as code may count it.
var parts = []func(*model, state) int{
	func(_ *model, s state) int { return 3*s.heading.Row + s.heading.Col },
	func(_ *model, s state) int { return s.run },
	func(_ *model, s state) int { return s.held },
	func(_ *model, s state) int { return s.breaks + s.jumps },
	func(m *model, s state) int { return m.breaks + m.jumps - s.breaks - s.jumps },
}

// sign is a column that goes with a part of the state, such as a variable for the heading.
// It tells apart routes that reach a cell at one cost.
type sign struct {
	part   func(*model, state) int
	column string
	// fields holds the column's field for each value of the part.
	fields map[int]string
}

func (s *sign) isOfKey() bool { return strings.HasPrefix(s.column, ownKey) }

func (s *sign) rulesOut(n node, w *write, m *model) bool {
	expected, got := s.fields[s.part(m, n.state)], w.columns[s.column]
	return expected != "" && got != "" && got != expected
}

// learnSigns finds the columns that go with a part in every write whose part is beyond doubt.
func learnSigns(replays []*replay) (signs []*sign) {
	for _, part := range parts {
		writes := map[int][]*write{}
		columns := map[string]bool{}
		for _, p := range replays {
			for i, owners := range p.owners {
				differs := func(n node) bool { return part(p.model, n.state) != part(p.model, owners[0].state) }
				w := p.entries[i]
				if len(owners) == 0 || slices.ContainsFunc(owners, differs) || p.isStart(w.cell) {
					continue
				}
				value := part(p.model, owners[0].state)
				writes[value] = append(writes[value], w.write)
				for column := range w.columns {
					columns[column] = true
				}
			}
		}
		for _, column := range sortedKeys(columns) {
			if fields := fieldsBy(writes, column); fields != nil {
				signs = append(signs, &sign{part: part, column: column, fields: fields})
			}
		}
	}
	return signs
}

// fieldsBy gives the field that nearly all writes of each group have in a column. It
// returns nil if they disagree, or if the column tells no groups apart.
func fieldsBy(groups map[int][]*write, column string) map[int]string {
	const leastWrites, oddOnesIn = 3, 20
	fields, distinct := map[int]string{}, map[string]bool{}
	var all, odd int
	for value, writes := range groups {
		counts, usual := map[string]int{}, ""
		for _, w := range writes {
			field := w.columns[column]
			counts[field]++
			if counts[field] > counts[usual] {
				usual = field
			}
		}
		all, odd = all+len(writes), odd+len(writes)-counts[usual]
		if counts[usual] >= leastWrites && usual != "" {
			fields[value], distinct[usual] = usual, true
		}
	}
	if len(distinct) < 2 || odd > all/oddOnesIn {
		return nil
	}
	return fields
}

// narrow keeps the nodes that a write's columns do not speak against, or all if there is none.
func narrow(nodes []node, w *write, signs []*sign, m *model) []node {
	isRuledOut := func(n node) bool {
		return slices.ContainsFunc(signs, func(s *sign) bool { return s.rulesOut(n, w, m) })
	}
	if kept := slices.DeleteFunc(slices.Clone(nodes), isRuledOut); len(kept) > 0 {
		return kept
	}
	return slices.Clone(nodes)
}

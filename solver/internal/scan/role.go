package scan

import (
	"slices"
	"strings"
)

var (
	boardNames = strings.Fields("solution solve board boards grid map maps maze matrix input case test 입력")
	// The names that solutions give to their small lists, and to their tables.
	smallNames = strings.Fields("q que queue dq deq deque pq heap hq stack d dir dirs direction directions delta deltas " +
		"move moves dx dy dr dc di dj dxy dxys dxdy dydx drc offset offsets step steps way ways path route " +
		"start starts neighbors neighbours turn turns")
	tableNames = strings.Fields("dp dist distance visited visit memo")
)

// roleBelow gives the role of rows from the text above them and the first of them.
func roleBelow(above string, gap Gap, first *Row) Role {
	above = strings.TrimRight(above, blanks)
	opensFlatList := strings.HasSuffix(above, "[") || strings.HasSuffix(above, "{")
	if opensFlatList && first.Separator == Commas && !namesBoard(opening(above)) {
		return Aside
	}
	role, _ := heading(above)
	holdsItsAnswer := role == Output && gap != Adjacent && hasAny(above, isDigit) // as "answer 29" does
	if holdsItsAnswer {
		return Unnamed
	}
	return role
}

func namesBoard(code string) bool {
	return slices.ContainsFunc(words(code), func(word string) bool { return listed(boardNames, word) })
}

// role tells a board from a program's working data, by the code before the list and by its shape.
func (l *list) role() Role {
	role := l.roleByName()
	if role != Unnamed {
		return role
	}
	tuples := l.inner == '(' && l.outer != '('
	arguments := l.bare && hasAny(l.Before, isLetter)
	oneState := len(l.Rows) == 1 && !l.bare && l.inner != l.outer
	pairs := l.width() == 2 && (tuples || arguments)
	if pairs || oneState || l.isDirections() {
		return Aside
	}
	return Unnamed
}

// roleByName goes by the last word before a list that names anything.
func (l *list) roleByName() (role Role) {
	square := l.width() == len(l.Rows) && l.width() > 2
	small := l.width() <= 5 && len(l.Rows) <= 8 && !square
	inCode := strings.ContainsAny(l.Before, "=(:[") || strings.HasSuffix(l.Before, " in ")
	for _, word := range words(withoutStrings(l.Before)) {
		working := small && slices.Contains(smallNames, word) || slices.Contains(tableNames, word)
		if listed(boardNames, word) {
			role = Board
		} else if inCode && working {
			role = Aside
		}
	}
	return role
}

// variableIn returns the name that some code assigns to, less any number at its end.
func variableIn(code string) string {
	left, _, assigns := strings.Cut(code, "=")
	if !assigns {
		return ""
	}
	left, _, _ = strings.Cut(left, ":")
	return lastWord(strings.TrimRight(left, "[]0123456789 "))
}

// notePassed remembers the variable in a call such as solution(small).
func (s *scanner) notePassed(code string) {
	parts := strings.Split(opening(code), "(")
	for i := 1; i < len(parts); i++ {
		argument, _, _ := strings.Cut(parts[i], ")")
		if namesBoard(lastWord(parts[i-1])) {
			s.passed[strings.TrimRight(argument, digits)] = true
		}
	}
}

// isDirections recognises a table of steps to neighbouring cells, as rows of
// pairs or as two rows side by side.
func (l *list) isDirections() bool {
	ragged := CountWidth(l.Rows, l.width()) != len(l.Rows)
	if l.Fault != nil || ragged || max(len(l.Rows), l.width()) > 8 {
		return false
	}
	sideBySide := len(l.Rows) == 2 && areSteps(l.Rows[0].Cells(), l.Rows[1].Cells())
	pairs := l.width() == 2 || l.width() == 3 && len(l.Rows) == 4 // with a direction's number
	return sideBySide || pairs && areSteps(Column(l.Rows, 0), Column(l.Rows, 1))
}

// areSteps reports whether all pairs hold -1, 0 or 1, with a -1 among them and no (0, 0).
func areSteps(down, across []string) bool {
	isUnit := func(cell string) bool { return cell == "-1" || cell == "0" || cell == "1" }
	for i := range down {
		stays := down[i] == "0" && across[i] == "0"
		if stays || !isUnit(down[i]) || !isUnit(across[i]) {
			return false
		}
	}
	return slices.Contains(down, "-1") || slices.Contains(across, "-1")
}

// settleRoles settles what only the whole text can tell.
func (s *scanner) settleRoles() {
	hasLists := false
	for i, b := range s.Blocks {
		stray := s.strayRows[b.Rows[0].Width()]
		if b.bare && stray > 0 && b.Fault == nil {
			s.Blocks[i].Fault = fault(stray, t("this row stands apart from the other rows", "이 행이 다른 행들과 떨어져 있습니다"))
		}
		s.Blocks[i].Role = s.roleInText(b)
		hasLists = hasLists || b.List && s.Blocks[i].Role != Aside
	}
	for i, b := range s.Blocks {
		mayBeSlight := !b.List && b.Tag == nil && b.Role != Output
		if mayBeSlight && s.isSlight(b, hasLists) {
			s.Blocks[i].Role = Aside
		}
	}
}

func (s *scanner) roleInText(b Block) Role {
	oneState := b.List && len(b.Rows) == 1 && (hasAny(b.Before, isLetter) || b.Rows[0].Lone())
	switch {
	case b.Tag != nil, b.Role == Board:
		return Board
	case s.Code && oneState:
		return Aside
	case b.Role == Unnamed && b.Name != "" && s.passed[b.Name]:
		return Board
	}
	return b.Role
}

// isSlight reports whether lines look like stray numbers or an ornament.
func (s *scanner) isSlight(b Block, besideLists bool) bool {
	wide, lone, drawn, hasOpenCell := 0, 0, 0, false
	for _, row := range b.Rows {
		switch {
		case row.Filled().Width() == 0, row.Drawn && row.Width() == 1 && len(row.Cell(0)) == 1:
		case row.Drawn:
			drawn++
			hasOpenCell = hasOpenCell || strings.Contains(strings.Join(row.words, ""), ".")
		case row.Width() > 1, row.SurelyPacked():
			wide++
		default:
			lone++
		}
	}
	isDrawing := drawn > 1 && hasOpenCell
	isMixed := drawn > 0 && wide+lone > 0 && !s.Code
	switch {
	case wide > 1, isDrawing, isMixed:
		return false
	case besideLists:
		return true
	case wide == 0:
		return lone < 3
	case lone > 0, b.Role == Board:
		return false
	}
	last := b.Rows[len(b.Rows)-1]
	return b.inPassing && last.Width() < 4 || s.Code && last.Commented
}

// withoutStrings drops the string literals in some code, whose words name nothing.
func withoutStrings(code string) (kept string) {
	for code != "" {
		outside, _, inside := cutAtAny(code, `"'`)
		_, _, code = cutAtAny(inside, `"'`)
		kept += outside + " "
	}
	return kept
}

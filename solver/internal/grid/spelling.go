package grid

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// word is how one rule word is read and spelled.
type word struct {
	name string
	// takes says which values it has, for an error.
	takes puzzle.Text
	// read is given the value in lower case, and reports whether it is one.
	read  func(s *Setup, value string) bool
	spell func(w Words) string
}

// vocabulary lists the words in the order in which they are spelled. The IDs of
// custom rules follow it, so a word never moves.
var vocabulary = []word{
	{"cells", t("tiles, costs or heights", "tiles, costs, heights 중 하나"), readCells, func(w Words) string { return looks[w.Cells] }},
	{"moves", t("sides, king, knight, slide, or directions such as SW,S,SE", "sides, king, knight, slide 또는 SW,S,SE 같은 방향 목록"), readMoves, spellMoves},
	{"start", t("row:col, top, bottom, left or right", "행:열, top, bottom, left, right"), readStart, func(w Words) string { return w.From }},
	{"goal", t("row:col, top, bottom, left, right or exits", "행:열, top, bottom, left, right, exits"), readGoal, func(w Words) string { return w.To }},
	number("step", MaxCount, func(w *Words) *int { return &w.Step }),
	flag("pay-start", "yes", func(w *Words) *bool { return &w.PayStart }),
	number("turn", MaxCount, func(w *Words) *int { return &w.Turn }),
	{"facing", t("none, or a direction such as E", "none 또는 E 같은 방향"), readFacing, spellFacing},
	{"straight", t("none, or MIN:MAX with 1 ≤ MIN ≤ MAX ≤ 2000", "none 또는 MIN:MAX(1 ≤ MIN ≤ MAX ≤ 2000)"), readStraight, spellStraight},
	flag("reverse", "no", func(w *Words) *bool { return &w.NoReverse }),
	number("breaks", MaxCount, func(w *Words) *int { return &w.Breaks }, Any),
	number("break", MaxCount, func(w *Words) *int { return &w.Break }),
	number("jumps", MaxCount, func(w *Words) *int { return &w.Jumps }),
	number("climb", puzzle.MaxNumber, func(w *Words) *int { return &w.Climb }, None, ByBudget),
	number("budget", MaxBudget, func(w *Words) *int { return &w.Budget }, None),
}

var (
	looks    = []string{puzzle.Walls: "tiles", puzzle.Numbers: "costs", puzzle.Heights: "heights"}
	edges    = []string{"top", "bottom", "left", "right"}
	specials = map[int]string{None: "none", Any: "any", ByBudget: "budget"}
)

// number is a word that takes 0 to most, or one of some values that are no numbers.
func number(name string, most int, field func(*Words) *int, others ...int) word {
	takes := t("a whole number from 0 to %d", "0~%d 사이의 정수").With(most)
	for _, other := range others {
		takes = t("%s, or %s", "%s 또는 %s").With(takes, specials[other])
	}
	read := func(s *Setup, value string) (ok bool) {
		if i := slices.IndexFunc(others, func(other int) bool { return specials[other] == value }); i >= 0 {
			*field(&s.Words) = others[i]
			return true
		}
		*field(&s.Words), ok = whole(value, most)
		return ok
	}
	spell := func(w Words) string {
		if n := *field(&w); n >= 0 {
			return strconv.Itoa(n)
		}
		return specials[*field(&w)]
	}
	return word{name, takes, read, spell}
}

// flag is a word that takes yes or no, of which one sets the field.
func flag(name, sets string, field func(*Words) *bool) word {
	read := func(s *Setup, value string) bool {
		*field(&s.Words) = value == sets
		return value == "yes" || value == "no"
	}
	spell := func(w Words) string {
		if *field(&w) {
			return sets
		}
		return ""
	}
	return word{name, t("yes or no", "yes 또는 no"), read, spell}
}

func whole(value string, most int) (n int, ok bool) {
	parsed, err := strconv.ParseUint(value, 10, 31)
	return int(parsed), err == nil && int(parsed) <= most
}

func pair(value string, most int) (first, second int, ok bool) {
	before, after, _ := strings.Cut(value, ":")
	first, firstOK := whole(before, most)
	second, secondOK := whole(after, most)
	return first, second, firstOK && secondOK
}

func readCells(s *Setup, value string) bool {
	s.Cells = puzzle.Look(slices.Index(looks, value))
	return s.Cells >= 0
}

var namedMoves = []struct {
	name       string
	gait       Gait
	directions Directions
}{{"sides", Walking, Sides}, {"king", Walking, King}, {"knight", Leaping, 0}, {"slide", Sliding, Sides}}

func readMoves(s *Setup, value string) bool {
	for _, named := range namedMoves {
		if named.name == value {
			s.Gait, s.Directions = named.gait, named.directions
			return true
		}
	}
	s.Gait, s.Directions = Walking, 0
	for letters := range strings.SplitSeq(value, ",") {
		d := directionOf(letters)
		if d == NoDirection {
			return false
		}
		s.Directions |= 1 << d
	}
	return true
}

func spellMoves(w Words) string {
	for _, named := range namedMoves {
		if named.gait == w.Gait && named.directions == w.Directions {
			return named.name
		}
	}
	var list []string
	for d := range w.Directions.All {
		list = append(list, compass[d].letters)
	}
	return strings.Join(list, ",")
}

func directionOf(letters string) Direction {
	for d := range King.All {
		if strings.EqualFold(compass[d].letters, letters) {
			return d
		}
	}
	return NoDirection
}

func readStart(s *Setup, value string) bool { return readEnd(value, &s.From, &s.Start) }

func readGoal(s *Setup, value string) bool {
	if value == "exits" {
		s.To, s.Goal = value, nil
		return true
	}
	return readEnd(value, &s.To, &s.Goal)
}

func readEnd(value string, edge *string, marker **puzzle.Cell) bool {
	if slices.Contains(edges, value) {
		*edge, *marker = value, nil
		return true
	}
	row, col, ok := pair(value, MaxBudget) // the board has the real limit
	*edge, *marker = "", &puzzle.Cell{Row: row, Col: col}
	return ok
}

func readFacing(s *Setup, value string) bool {
	s.Facing = directionOf(value)
	return s.Facing != NoDirection || value == "none"
}

func spellFacing(w Words) string {
	if w.Facing == NoDirection {
		return "none"
	}
	return compass[w.Facing].letters
}

func readStraight(s *Setup, value string) bool {
	if value == "none" {
		s.MinRun, s.MaxRun = 0, 0
		return true
	}
	least, most, ok := pair(value, puzzle.MaxSide)
	s.MinRun, s.MaxRun = max(least, 1), most // every run has a move, so 0 says the same
	return ok && s.MinRun <= s.MaxRun
}

func spellStraight(w Words) string {
	if w.MaxRun == 0 {
		return "none"
	}
	return strconv.Itoa(w.MinRun) + ":" + strconv.Itoa(w.MaxRun)
}

package grid

import (
	"math/bits"
	"strconv"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// MaxStates is the most that a board's cells times its lanes may come to.
const MaxStates = 20_000_000

// Lanes numbers all that a walker can carry, as a textbook's table would: a lane
// is a number whose digits are the course, the breaks, the jumps and the items.
type Lanes struct {
	rules *Rules
	// A course is a heading and a run. The last is the start's, if it needs its own.
	headings                []Direction
	runs, courses           int
	startCourse             bool
	breaks, jumps, itemSets int
}

// NewLanes returns the lanes of some rules.
func NewLanes(r *Rules) *Lanes {
	l := &Lanes{rules: r, runs: max(r.MaxRun, 1), courses: 1, breaks: max(r.Breaks, 0) + 1, jumps: r.Jumps + 1}
	l.itemSets = 1 << bits.OnesCount8(uint8(r.Items))
	if !r.KeepsHeading() {
		return l
	}
	for d := range r.Directions.All {
		l.headings = append(l.headings, d)
	}
	l.courses = len(l.headings) * l.runs
	l.startCourse = r.MaxRun > 0 || !r.Directions.Has(r.Facing)
	if l.startCourse {
		l.courses++
	}
	return l
}

func (l *Lanes) count() int64 {
	return int64(l.courses) * int64(l.breaks) * int64(l.jumps) * int64(l.itemSets)
}

// Len counts the lanes.
func (l *Lanes) Len() int { return int(l.count()) }

// Check refuses a board that has more than MaxStates.
func (l *Lanes) Check() error {
	b := l.rules.Board
	if l.count() <= MaxStates/int64(len(b.Cells)) {
		return nil
	}
	return refuse(t("%d×%d cells with %d states each exceed the limit of 20,000,000 states; make the board smaller, or let a route carry less",
		"%d×%d칸에 칸마다 상태가 %d개라서 상태 수 제한(20,000,000개)을 넘습니다. 보드를 줄이거나, 부수기·점프 횟수나 열쇠를 줄여 주세요").With(b.Rows, b.Cols, l.count()))
}

// Of returns the lane of a walker that the rules allow.
func (l *Lanes) Of(w Walker) int { return l.of(&w) }

func (l *Lanes) of(w *Walker) int {
	return ((l.packItems(w.Held)*l.jumps+w.Jumps)*l.breaks+w.Breaks)*l.courses + l.course(w)
}

func (l *Lanes) course(w *Walker) int {
	r := l.rules
	if !r.KeepsHeading() {
		return 0
	}
	noRunBegun := r.MaxRun > 0 && w.Run == 0
	if noRunBegun || !r.Directions.Has(w.Heading) {
		return l.courses - 1
	}
	earlier := bits.OnesCount8(uint8(r.Directions) & (1<<w.Heading - 1))
	return earlier*l.runs + max(w.Run, 1) - 1
}

// Walker is the inverse of Of.
func (l *Lanes) Walker(s puzzle.State) Walker {
	w := Walker{Cell: s.Cell, Heading: NoDirection}
	course, rest := s.Lane%l.courses, s.Lane/l.courses
	w.Breaks, rest = rest%l.breaks, rest/l.breaks
	w.Jumps, w.Held = rest%l.jumps, l.unpackItems(rest/l.jumps)
	switch {
	case l.headings == nil:
	case l.isStartCourse(course):
		w.Heading = l.rules.Facing
	default:
		w.Heading, w.Run = l.headings[course/l.runs], min(course%l.runs+1, l.rules.MaxRun)
	}
	return w
}

func (l *Lanes) isStartCourse(course int) bool { return l.startCourse && course == l.courses-1 }

// packItems leaves out the bits of the items that are not on the board.
func (l *Lanes) packItems(held Items) (packed int) {
	for rest, place := l.rules.Items, 1; rest != 0; rest, place = rest&(rest-1), place*2 {
		if held&rest&-rest != 0 {
			packed |= place
		}
	}
	return packed
}

func (l *Lanes) unpackItems(packed int) (held Items) {
	for rest := l.rules.Items; rest != 0; rest, packed = rest&(rest-1), packed/2 {
		if packed&1 != 0 {
			held |= rest & -rest
		}
	}
	return held
}

// At names a lane.
func (l *Lanes) At(lane int) puzzle.Lane {
	w, named := l.Walker(puzzle.State{Lane: lane}), puzzle.Lane{Start: l.isStartCourse(lane % l.courses)}
	say := func(tag string, part puzzle.Text) {
		named.Tag += tag
		if named.Name.En != "" {
			part = t("%s, %s", "%s, %s").With(named.Name, part)
		}
		named.Name = part
	}
	switch {
	case named.Start:
		say("", t("before the first move", "첫 이동 전"))
	case w.Run > 0:
		named.Step = w.Heading.Step()
		say(strconv.Itoa(w.Run), t("%[2]d %[1]s in a row", "%s 방향 %d번 연속").With(w.Heading.Name(), w.Run))
	case w.Heading != NoDirection:
		named.Step = w.Heading.Step()
		say("", t("heading %s", "%s 방향").With(w.Heading.Name()))
	}
	if l.breaks > 1 {
		say("#"+strconv.Itoa(w.Breaks), t("%d %s used", "벽 %[1]d번 부숨").With(w.Breaks, puzzle.Plural(int64(w.Breaks), "break")))
	}
	if l.jumps > 1 {
		say("J"+strconv.Itoa(w.Jumps), t("%d %s used", "점프 %[1]d번 사용").With(w.Jumps, puzzle.Plural(int64(w.Jumps), "jump")))
	}
	l.nameItems(w.Held, say)
	if named.Name.En == "" {
		named.Name = t("this cell", "이 칸")
	}
	return named
}

func (l *Lanes) nameItems(held Items, say func(tag string, part puzzle.Text)) {
	keys := ""
	for key := range puzzle.KeyCount {
		if held>>key&1 != 0 {
			keys += string(puzzle.TileSymbols[puzzle.FirstKey+key])
		}
	}
	withKeys := t("with key %s", "열쇠 %s 보유").With(keys)
	if len(keys) > 1 {
		withKeys = t("with keys %s", "열쇠 %s 보유").With(keys)
	}
	either := func(item Items, tag string, with, without puzzle.Text) {
		switch {
		case held&item != 0:
			say(tag, with)
		case l.rules.Items&item != 0:
			say("", without)
		}
	}
	either(allKeys, keys, withKeys, t("no key", "열쇠 없음"))
	either(PulledLever, "!", t("lever pulled", "레버 당긴 뒤"), t("lever not pulled", "레버 당기기 전"))
	either(HeldSword, "+", t("with the sword", "검 있음"), t("no sword", "검 없음"))
}

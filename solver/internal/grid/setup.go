package grid

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// Setup is all that rule words can say: a mix, and the cells of a board's markers.
type Setup struct {
	Words
	// Start and Goal are nil where no cell is given.
	Start, Goal *puzzle.Cell
}

// Parse reads words such as "turn=500 breaks=1" over those of a setup. It refuses
// an unknown word, a value out of range and a mix that has no meaning.
func Parse(base Setup, text string) (Setup, error) {
	var seen []string
	for field := range strings.FieldsSeq(text) {
		name, value, _ := strings.Cut(strings.ToLower(field), "=")
		if slices.Contains(seen, name) {
			return Setup{}, refuse(t("the rule word %q is given twice", "같은 규칙 단어가 두 번 나옵니다: %q").With(name))
		}
		seen = append(seen, name)
		if err := base.Set(name, value); err != nil {
			return Setup{}, err
		}
	}
	return base, base.Check()
}

// Set reads one word's value, and leaves the mix to Check.
func (s *Setup) Set(name, value string) error {
	var names []string
	for _, w := range vocabulary {
		if w.name != name {
			names = append(names, w.name)
			continue
		}
		if w.read(s, value) {
			return nil
		}
		return refuse(t("the rule word %q takes %s, not %.40q", "규칙 단어 %[1]q의 값이 잘못되었습니다: %.40[3]q. 쓸 수 있는 값: %[2]s").With(name, w.takes, value))
	}
	return refuse(t("%.40q is no rule word; the words are %s", "알 수 없는 규칙 단어입니다: %.40q. 쓸 수 있는 단어: %s").With(name, strings.Join(names, ", ")))
}

// MustParse is Parse over the defaults, for words that are part of the program.
func MustParse(text string) Words {
	s, err := Parse(Setup{Words: Defaults}, text)
	if err != nil {
		panic(err)
	}
	return s.Words
}

// SetupOf returns the words of any puzzle's board, with its markers.
func SetupOf(b *puzzle.Board) Setup {
	s := Setup{Words: MustParse(puzzle.LogicOf(b.Puzzle).Words(b))}
	if s.From == "" {
		s.Start = new(b.Start)
	}
	if s.To == "" {
		s.Goal = new(b.Goal)
	}
	return s
}

// String spells the words that differ from the defaults, always in one order.
func (w Words) String() string { return Setup{Words: w}.String() }

// String spells the words that differ from the defaults, and the cells given.
func (s Setup) String() string {
	markers := map[string]*puzzle.Cell{"start": s.Start, "goal": s.Goal}
	var fields []string
	for _, w := range vocabulary {
		if c := markers[w.name]; c != nil {
			fields = append(fields, w.name+"="+strconv.Itoa(c.Row)+":"+strconv.Itoa(c.Col))
		} else if value := w.spell(s.Words); value != w.spell(Defaults) {
			fields = append(fields, w.name+"="+value)
		}
	}
	return strings.Join(fields, " ")
}

// CustomID is the ID of the default rules, and begins that of every other mix.
const CustomID = "custom"

// ID names a mix in the characters that a link can hold: custom_turn-500_breaks-1.
func (w Words) ID() string {
	return strings.Map(func(r rune) rune {
		switch r {
		case ' ':
			return '_'
		case '=', ':', ',':
			return '-'
		}
		return r
	}, strings.TrimSpace(CustomID+" "+w.String()))
}

// FromID is the inverse of ID. It takes only the spelling that ID gives.
func FromID(id string) (Words, bool) {
	s := Setup{Words: Defaults}
	fields := strings.SplitN(strings.ToLower(id), "_", len(vocabulary)+1)
	for _, field := range fields[1:] {
		i := slices.IndexFunc(vocabulary, func(w word) bool { return strings.HasPrefix(field, w.name+"-") })
		if i < 0 {
			return Words{}, false
		}
		w, separator := vocabulary[i], ":"
		if w.name == "moves" {
			separator = ","
		}
		if !w.read(&s, strings.ReplaceAll(field[len(w.name)+1:], "-", separator)) {
			return Words{}, false
		}
	}
	return s.Words, s.Check() == nil && s.ID() == id
}

func refuse(cause puzzle.Text) error { return &puzzle.Error{Cause: cause} }

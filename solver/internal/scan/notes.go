package scan

import (
	"slices"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

const (
	// maxNotes is how many of the things passed over are told one by one.
	maxNotes = 12
	// maxShown is how many characters of a user's text a message quotes.
	maxShown = 30
)

// Notes lists what was passed over. It keeps the first few and counts the rest.
type Notes struct {
	first []note
	count int
}

type note struct {
	from, to int
	what     puzzle.Text
	quote    string
}

// Add notes what some lines held. The quote may be empty.
func (n *Notes) Add(from, to int, what puzzle.Text, quote string) {
	n.count++
	if len(n.first) < maxNotes {
		n.first = append(n.first, note{from, to, what, excerpt(quote)})
	}
}

// Any reports whether anything was passed over.
func (n *Notes) Any() bool { return n.count > 0 }

// extend stretches the last note to a later line.
func (n *Notes) extend(to int) {
	if n.count == len(n.first) {
		n.first[n.count-1].to = to
	}
}

// Texts words both lists of notes as one, in the order of the text.
func (n *Notes) Texts(others Notes) (texts []puzzle.Text) {
	all := slices.Concat(n.first, others.first)
	all = all[:min(len(all), maxNotes)]
	slices.SortStableFunc(all, func(a, b note) int { return a.from - b.from })
	for _, note := range all {
		texts = append(texts, note.text())
	}
	more := n.count + others.count - len(all)
	if more > 0 {
		texts = append(texts, t("and %d more", "그 밖에 %d곳").With(more))
	}
	return texts
}

func (n note) text() puzzle.Text {
	what := n.what
	if n.quote != "" {
		what = t("%s, “%s”", "%s “%s”").With(what, n.quote)
	}
	if n.from == n.to {
		return t("line %d: %s", "%d번째 줄: %s").With(n.from, what)
	}
	return t("lines %d–%d: %s", "%d~%d번째 줄: %s").With(n.from, n.to, what)
}

// excerpt shortens a user's text for a message, and keeps control codes out of it.
func excerpt(text string) string {
	var short []rune
	for _, r := range strings.TrimSpace(text) {
		if len(short) == maxShown {
			return string(short) + "…"
		}
		if r < ' ' || r >= 0x7F && r < 0xA0 {
			r = ' '
		}
		short = append(short, r)
	}
	return string(short)
}

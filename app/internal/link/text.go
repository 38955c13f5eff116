package link

import (
	"strings"
	"unicode"
)

// PlainText returns what a link keeps of a title: one trimmed line of at most
// MaxTitle runes, with nothing that could steer a terminal or reorder the text around it.
func PlainText(text string) string {
	var kept []rune
	for _, c := range strings.ToValidUTF8(text, "") {
		if len(kept) == MaxTitle {
			break
		}
		switch {
		case unicode.IsSpace(c):
			if len(kept) > 0 && kept[len(kept)-1] != ' ' {
				kept = append(kept, ' ')
			}
		case unicode.IsControl(c), unicode.Is(unicode.Bidi_Control, c):
		case c == '\uFFFE', c == '\uFFFF': // XML, and so SVG, cannot hold these
		default:
			kept = append(kept, c)
		}
	}
	return strings.TrimSuffix(string(kept), " ")
}

// scripts are the ranges that a rune is written in: the first that holds it.
// A Korean syllable takes at most 16 bits, where UTF-8 takes 24.
var scripts = []span{{0, 128}, {'가', '힣' - '가' + 1}, {0, unicode.MaxRune + 1}}

func writeText(w *writer, text string) {
	runes := []rune(text)
	w.number(len(runes))
	for _, c := range runes {
		for i, s := range scripts {
			if place := int(c) - s.first; place >= 0 && place < s.count {
				w.choice(i, len(scripts))
				w.choice(place, s.count)
				break
			}
		}
	}
}

func readText(r *reader) string { return PlainText(readRunes(r, MaxTitle)) }

func readRunes(r *reader, most int) string {
	runes := make([]rune, r.number(most))
	for i := range runes {
		s := scripts[r.choice(len(scripts))]
		runes[i] = rune(s.first + r.choice(s.count))
	}
	return string(runes)
}

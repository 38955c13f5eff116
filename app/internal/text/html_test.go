package text

import (
	"html"
	"testing"
)

func TestEscapeHTMLIsTheStandardOne(t *testing.T) {
	sample := "&amp; 길"
	for c := range rune(256) {
		sample += string(c)
	}
	if got, want := EscapeHTML(sample), html.EscapeString(sample); got != want {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

package link

import (
	"cmp"
	"iter"
	"strings"

	"github.com/pathpad/pathpad/solver"
)

// Find returns the fragment of the link that a text is or holds: an address or
// a bare fragment, also within Markdown, HTML or a sentence. It takes the first
// whole link, and failing that a damaged one, so that Decode can say what is wrong.
func Find(text string) (fragment string, ok bool) {
	for found := range FindAll(text) {
		if sealed(found) {
			return found, true
		}
		fragment = cmp.Or(fragment, found)
	}
	return fragment, fragment != ""
}

// FindAll yields the fragment of each link in a text, whole or damaged, in time linear in the text.
func FindAll(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		found := false
		for at := nextVersion(text, 0); at >= 0; {
			token := text[at : at+tokenLength(text[at:])]
			// No link ends in punctuation, so that belongs to the sentence.
			fragment := strings.TrimRight(token, "._-")
			if sealed(fragment) || namesPuzzle(fragment) {
				found = true
				if !yield(fragment) {
					return
				}
			}
			at = nextVersion(text, at+len(token))
		}
		lone := loneDamaged(strings.TrimSpace(text))
		if !found && lone != "" {
			yield(lone)
		}
	}
}

// nextVersion returns where the next word such as "v1." begins, or -1.
func nextVersion(text string, from int) int {
	for at := from; ; at++ {
		skipped := strings.IndexByte(text[at:], 'v')
		if skipped < 0 {
			return -1
		}
		at += skipped
		_, _, versioned := cutVersion(text[at:min(at+len("v9999."), len(text))])
		if versioned && startsWord(text[:at]) {
			return at
		}
	}
}

func namesPuzzle(fragment string) bool {
	_, rest, _ := cutVersion(fragment)
	id, _, _ := strings.Cut(rest, ".")
	return solver.Lookup(id) != nil
}

// startsWord reports whether a fragment can begin after the given text.
func startsWord(before string) bool {
	if before == "" || strings.HasSuffix(before, "%23") { // a '#', escaped by a mail or chat app
		return true
	}
	last := before[len(before)-1]
	return digitValue[last] >= checksumDigits // not a letter or a digit
}

// loneDamaged recognises a link whose version or puzzle is cut or unknown.
// Amid other text that could be anything, so it must be the whole text.
func loneDamaged(text string) string {
	if strings.Contains(text, "\n") || strings.Contains(text, " ") {
		return ""
	}
	_, fragment, hashed := strings.Cut(text, "#")
	if !hashed {
		fragment = text
	}
	if tokenLength(fragment) < len(fragment) {
		return ""
	}
	_, rest, versioned := cutVersion(fragment)
	parts := strings.SplitN(fragment, ".", 5)
	shaped := len(parts) == 4 && len(parts[3]) == checksumLength && solver.Lookup(parts[1]) != nil
	if shaped || versioned && (hashed || rest != "") {
		return fragment
	}
	return ""
}

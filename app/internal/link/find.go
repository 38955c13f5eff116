package link

import (
	"strings"

	"github.com/pathpad/pathpad/solver"
)

// Find returns the fragment of the link that a text is or holds: an address or
// a bare fragment, also within Markdown, HTML or a sentence. It takes the first
// whole link, and failing that a damaged one, so that Decode can say what is wrong.
func Find(text string) (fragment string, ok bool) {
	for at := 0; ; {
		skipped := strings.IndexByte(text[at:], 'v')
		if skipped < 0 {
			break
		}
		at += skipped
		if _, _, versioned := cutVersion(text[at:min(at+len("v9999."), len(text))]); !versioned || !startsWord(text[:at]) {
			at++
			continue
		}
		token := text[at : at+tokenLength(text[at:])]
		at += len(token)
		// No link ends in punctuation, so that belongs to the sentence.
		token = strings.TrimRight(token, "._-")
		if sealed(token) {
			return token, true
		}
		_, rest, _ := cutVersion(token)
		if id, _, _ := strings.Cut(rest, "."); fragment == "" && solver.Lookup(id) != nil {
			fragment = token
		}
	}
	if fragment == "" {
		fragment = loneDamaged(strings.TrimSpace(text))
	}
	return fragment, fragment != ""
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

package link

import (
	"hash/crc32"
	"strconv"
	"strings"

	"github.com/pathpad/pathpad/solver"
)

// A fragment is vVERSION.PUZZLE.BODY.CHECKSUM.
const (
	version        = 1
	prefix         = "v1."
	checksumLength = 6
	// checksumDigits leaves out - and _, which chat apps drop from a link's end.
	checksumDigits = 62
)

func seal(puzzleID string, body *writer) string {
	text := make([]byte, 0, len(body.full)*8/bitsPerChar+len(puzzleID)+32)
	text = body.appendTo(append(text, prefix+puzzleID+"."...))
	text = append(text, '.')
	return string(append(text, spell(crc32.ChecksumIEEE(text))...))
}

// Decode returns the state in a fragment, given without its '#'. The board
// passes Check, and the attempt and the focus lie on it. Step and Tie may be
// beyond what the board has. Every error is a *solver.Error.
func Decode(fragment string) (State, error) {
	p, body, err := unseal(fragment)
	if err != nil {
		return State{}, err
	}
	r := reader{text: body}
	var s State
	s.Board, err = readBoard(&r, p)
	if err != nil {
		return State{}, err
	}
	readFields(&r, &s)
	if r.err != nil {
		return State{}, r.err
	}
	return s, nil
}

// Intact reports whether a fragment is whole, in this format and for a known
// puzzle, without unpacking its board.
func Intact(fragment string) bool {
	_, _, err := unseal(fragment)
	return err == nil
}

// URL joins a site's address to a fragment, in place of any that it had.
func URL(base, fragment string) string {
	base, _, _ = strings.Cut(base, "#")
	return base + "#" + fragment
}

func unseal(fragment string) (p *solver.Puzzle, body string, err error) {
	if fragment == "" || fragment == "v" {
		return nil, "", errCut
	}
	claimed, rest, ok := cutVersion(fragment)
	switch {
	case !ok:
		return nil, "", errNotOurs
	case claimed > version && sealed(prefix+rest):
		return nil, "", errVersionAltered
	case claimed > version:
		return nil, "", newerFormat(claimed)
	}
	if end := tokenLength(fragment); end < len(fragment) {
		stray := []rune(fragment[end:min(end+4, len(fragment))])[0]
		return nil, "", strayCharacter(stray, end+1)
	}
	id, rest, _ := strings.Cut(rest, ".")
	body, checksum, _ := strings.Cut(rest, ".")
	switch {
	case len(checksum) < checksumLength:
		return nil, "", errCut
	case len(checksum) > checksumLength || !sealed(fragment):
		return nil, "", errAltered
	}
	p = solver.Lookup(id)
	if p == nil {
		return nil, "", unknownPuzzle(id)
	}
	return p, body, nil
}

// cutVersion splits "v12.rest", which is how every format begins.
func cutVersion(fragment string) (claimed int, rest string, ok bool) {
	head, rest, _ := strings.Cut(fragment, ".")
	number, marked := strings.CutPrefix(head, "v")
	plausible := len(number) >= 1 && len(number) <= 4 && number[0] >= '1' && number[0] <= '9'
	if !marked || !plausible {
		return 0, "", false
	}
	claimed, err := strconv.Atoi(number)
	return claimed, rest, err == nil
}

// sealed reports whether a fragment ends in the checksum of all before it. The
// sum is of the characters, not of their bits, so it covers the padding too.
func sealed(fragment string) bool {
	end := len(fragment) - checksumLength
	return end > 0 && fragment[end:] == spell(crc32.ChecksumIEEE([]byte(fragment[:end])))
}

func spell(sum uint32) string {
	var text [checksumLength]byte
	for i := len(text) - 1; i >= 0; i-- {
		text[i], sum = digits[sum%checksumDigits], sum/checksumDigits
	}
	return string(text[:])
}

// tokenLength counts the characters at the front that a fragment can hold.
func tokenLength(text string) int {
	for i := range len(text) {
		if digitValue[text[i]] == notDigit && text[i] != '.' {
			return i
		}
	}
	return len(text)
}

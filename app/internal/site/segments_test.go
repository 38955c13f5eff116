package site

import (
	"slices"
	"strings"
	"testing"
)

func TestJoinSegments(t *testing.T) {
	const (
		before = wasmHeader + "\x05\x03\x01\x00\x01"
		after  = "\x00\x02\x01x"
		// "cd" at 200, then "ab" at 100, which needs two bytes to stay positive.
		split = before + "\x0b\x11\x02" + "\x00\x41\xc8\x01\x0b\x02cd" + "\x00\x41\xe4\x00\x0b\x02ab" + after
	)
	want := before + "\x0b\x6d\x01" + "\x00\x41\xe4\x00\x0b\x66ab" + strings.Repeat("\x00", 98) + "cd" + after
	if got, err := joinSegments([]byte(split), slices.Clone); err != nil || string(got) != want {
		t.Errorf("got %q, %v\nwant %q", got, err, want)
	}
	for name, program := range map[string]string{
		"cut short":         split[:len(split)-6],
		"a passive segment": before + "\x0b\x05\x01\x01\x02ab",
		"counted segments":  before + "\x0c\x01\x00",
	} {
		if _, err := joinSegments([]byte(program), slices.Clone); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

package main

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
)

// printed runs a command in this process, and requires that it succeeds in silence.
func printed(t *testing.T, args ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	root := newRoot()
	root.SetArgs(args)
	root.SetOut(&stdout)
	root.SetErr(&stderr)
	if code := execute(root); code != exitOK || stderr.Len() > 0 {
		t.Errorf("pathpad %q exits with %d: %s", args, code, &stderr)
	}
	return stdout.String()
}

func TestEveryCaseByCommandAndThroughALink(t *testing.T) {
	var cases []struct{ Puzzle, Input, Answer string }
	data, err := os.ReadFile("../../../solver/testdata/family.json")
	if err == nil {
		err = json.Unmarshal(data, &cases)
	}
	if err != nil || len(cases) == 0 {
		t.Fatal("no cases:", err)
	}
	for _, c := range cases {
		input := inputFile(t, c.Input)
		links := printed(t, "link", c.Puzzle, input)
		ways := map[string][]string{"the input": {c.Puzzle, input}, "its links": {c.Puzzle, inputFile(t, links)}}
		if !strings.Contains(c.Answer, "\n") {
			ways["its link alone"] = []string{strings.TrimSpace(links)}
		}
		if tagged, ok := strings.CutPrefix(c.Input, "# pathpad custom:"); ok {
			words, rows, _ := strings.Cut(tagged, "\n")
			ways["--rules"] = []string{c.Puzzle, inputFile(t, rows), "--rules", words}
		}
		for way, args := range ways {
			if got := printed(t, append([]string{"solve"}, args...)...); got != c.Answer+"\n" {
				t.Errorf("%s %q by %s: got %q, want %q", c.Puzzle, c.Input, way, got, c.Answer)
			}
		}
	}
}

package link

import (
	"slices"
	"strings"
	"testing"
)

func TestFindInSurroundings(t *testing.T) {
	want := goldens(t)[1].fragment
	for _, text := range []string{
		"@", "#@", " \n#@\r\n", "https://example.org/v1.2/pathpad/index.html?v=1#@",
		"Look: https://example.org/#@.", "(https://example.org/#@)", "<https://example.org/#@>", "_#@_", "#@...?!",
		"이거 보세요 https://example.org/#@에서 열려요", "view.@",
		"[![board](board.svg)](https://example.org/#@)",
		"[example.org/#v1.moon.AB…](https://example.org/#@)",
		`<iframe src="https://example.org/#@" width="640"></iframe>`,
		"https://example.com/redirect?to=https%3A%2F%2Fexample.org%2F%23@&from=mail",
	} {
		if got, ok := Find(strings.ReplaceAll(text, "@", want)); !ok || got != want {
			t.Errorf("in %q found %q", text, got)
		}
	}
}

func TestFindHandsOnDamagedLinks(t *testing.T) {
	whole := goldens(t)[0].fragment
	texts := map[string]string{
		"see #" + whole[:12] + " please":      "cut short",
		"see " + resealed("v3.new.AA.") + "!": "newer format",
		"https://example.org/#v2.anything":    "newer format",
		"#x" + whole[1:]:                      "not a Pathpad link",
		"v1.racf" + whole[7:]:                 "damaged",
	}
	for end := len("v1"); end < len(whole); end++ {
		texts["https://example.org/#"+whole[:end]] = "cut short"
	}
	for text, words := range texts {
		fragment, ok := Find(text)
		if !ok {
			t.Fatalf("nothing found in %q", text)
		}
		wantRefusal(t, fragment, words)
	}
}

func TestFindLeavesOtherText(t *testing.T) {
	for _, text := range []string{
		"", "#", "v", "v1", "race", "..#\n#..", "#.#", "[[0,0],[0,0]]", "1.5",
		"# v1.2 of my solution\n2 2\n1 1\n1 1", "v1.push_back({0, 1}); v2.size();", "dev1.race.x",
		"https://school.programmers.co.kr/learn/courses/30/lessons/67259#top",
	} {
		if got, ok := Find(text); ok {
			t.Errorf("in %q found %q", text, got)
		}
	}
}

func TestFindAllGivesEachLink(t *testing.T) {
	first, second := goldens(t)[0].fragment, goldens(t)[1].fragment
	text := "v1.2: #" + first + ", #" + second[:12] + " and\n#" + second + "."
	got := slices.Collect(FindAll(text))
	if want := []string{first, second[:12], second}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzFind(f *testing.F) {
	whole := goldens(f)[0].fragment
	f.Add("see https://example.org/#" + whole[:14])
	f.Add("#v2.x")
	f.Fuzz(func(t *testing.T, text string) {
		if got, ok := Find(text); ok == (got == "") || !strings.Contains(text, got) {
			t.Fatalf("in %q found %q, %v", text, got, ok)
		}
		if got, _ := Find(text + " #" + whole); !sealed(got) {
			t.Fatalf("%q hides a whole link behind %q", text, got)
		}
	})
}

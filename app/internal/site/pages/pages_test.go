package pages

import (
	"bytes"
	"errors"
	"html"
	"image/png"
	"io/fs"
	"net/url"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

var (
	source    = os.DirFS("../../../..")
	buildOnce = sync.OnceValues(func() (map[string][]byte, error) { return Build(source) })
)

func built(t *testing.T) map[string][]byte {
	t.Helper()
	files, err := buildOnce()
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// found gives the text of a pattern's group, for each match in a page.
func found(page []byte, pattern string) (texts []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllSubmatch(page, -1) {
		texts = append(texts, html.UnescapeString(string(match[1])))
	}
	return texts
}

// brokenLinks lists the addresses in a page that lead to no file, to no heading, or out of a sub-path.
func brokenLinks(files map[string][]byte, name string) (broken []string) {
	restOfSite := []string{appFile, previewFile, "icon.svg"}
	for _, address := range found(files[name], `(?: href=| src=| srcset=|"og:(?:image|url)" content=)"([^"]*)"`) {
		u, err := url.Parse(address)
		if err != nil || address == "" || path.IsAbs(address) {
			broken = append(broken, address)
			continue
		}
		target := name
		if u.Path != "" {
			target = path.Join(path.Dir(name), u.Path)
		}
		if u.IsAbs() || slices.Contains(restOfSite, target) {
			continue
		}
		lacksHeading := u.Fragment != "" && !bytes.Contains(files[target], []byte(` id="`+u.Fragment+`"`))
		if files[target] == nil || lacksHeading {
			broken = append(broken, address)
		}
	}
	return broken
}

func TestNoLinkIsBroken(t *testing.T) {
	files := built(t)
	for name := range files {
		if path.Ext(name) != ".html" {
			continue
		}
		if broken := brokenLinks(files, name); broken != nil {
			t.Errorf("%s has broken links: %q", name, broken)
		}
	}
	// Pathpad itself links to these.
	for _, name := range []string{"manual/index.html", "manual/command-line.html", "problems/index.html", "ko/problems/index.html"} {
		if files[name] == nil {
			t.Errorf("%s is missing", name)
		}
	}

	wrong := map[string][]byte{"a/b.html": []byte(`<a href="c.html"> <a href="#d"> <img src="/icon.svg"> <a href="../../index.html">`)}
	if broken := brokenLinks(wrong, "a/b.html"); len(broken) != 4 {
		t.Errorf("of four broken links, only %q were seen", broken)
	}
}

func TestEveryProblemHasItsPages(t *testing.T) {
	files := built(t)
	for _, p := range solver.Problems() {
		for folder, korean := range map[string]bool{"": false, "ko/": true} {
			name := folder + "problems/" + p.ID + "/index.html"
			t.Run(name, func(t *testing.T) {
				expectStatement(t, files[name], p, korean)
				expectButton(t, files[name], p)
				expectTags(t, files, name)
				if !bytes.Contains(files[folder+"problems/index.html"], []byte(`href="`+p.ID+`/index.html"`)) {
					t.Error("the list lacks it")
				}
			})
		}
	}
}

func expectStatement(t *testing.T, page []byte, p *solver.Puzzle, korean bool) {
	t.Helper()
	s := statementOf(p)
	if len(s.Rules) == 0 || len(s.Input) == 0 || len(s.Output) == 0 {
		t.Errorf("a heading has nothing under it: %+v", s)
	}
	words := html.UnescapeString(string(page))
	for _, sentence := range slices.Concat([]solver.Text{p.Name}, s.Rules, s.Input, s.Output) {
		if !strings.Contains(words, ">"+text.In(sentence, korean)+"<") {
			t.Errorf("it lacks %q", text.In(sentence, korean))
		}
	}
}

func expectButton(t *testing.T, page []byte, p *solver.Puzzle) {
	t.Helper()
	fragment := strings.Join(found(page, `class="button" href="[./]+index.html#([^"]+)"`), " ")
	state, err := link.Decode(fragment)
	if err != nil || state.Board.Puzzle != p || !state.Board.Equal(p.Examples[0].Board()) {
		t.Errorf("the button opens %q, which is not the example: %v", fragment, err)
	}
}

func expectTags(t *testing.T, files map[string][]byte, name string) {
	t.Helper()
	target := func(tag string) string {
		return path.Join(path.Dir(name), strings.Join(found(files[name], tag+`="([^"]+)"`), " "))
	}
	english := strings.TrimPrefix(name, "ko/")
	preview := path.Join(path.Dir(english), "preview.png")
	for tag, want := range map[string]string{
		`"canonical" href`: name, `"og:url" content`: name, `"og:image" content`: preview,
		`hreflang="en" href`: english, `hreflang="ko" href`: "ko/" + english,
	} {
		if got := target(tag); got != want {
			t.Errorf("%s leads to %s, want %s", tag, got, want)
		}
	}
	size, err := png.DecodeConfig(bytes.NewReader(files[preview]))
	if err != nil || size.Width != 1200 || size.Height != 630 {
		t.Errorf("the preview is %d by %d: %v", size.Width, size.Height, err)
	}
}

func TestASourceDoesNotRepeatTheName(t *testing.T) {
	for _, c := range []struct{ source, name, want string }{
		{"백준 2178 미로 탐색", "미로 탐색", "백준 2178"},
		{"LeetCode 64, Minimum Path Sum", "Minimum Path Sum", "LeetCode 64"},
		{"백준 17485 진우의 달 여행", "달 여행", "백준 17485 진우의 달 여행"},
	} {
		if got := withoutName(c.source, c.name); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestEachPreviewShowsItsOwnBoard(t *testing.T) {
	files, seen := built(t), map[string]string{}
	for _, p := range solver.Problems() {
		picture := string(files["problems/"+p.ID+"/preview.png"])
		if seen[picture] != "" {
			t.Errorf("%s and %s have the same preview", p.ID, seen[picture])
		}
		seen[picture] = p.ID
	}
}

// manualOf builds a manual from other files than the module's.
func manualOf(t *testing.T, texts map[string]string) (map[string][]byte, error) {
	t.Helper()
	docs := fstest.MapFS{}
	for name, content := range texts {
		docs[name] = &fstest.MapFile{Data: []byte(content)}
	}
	b, err := newBuilder(source)
	if err != nil {
		t.Fatal(err)
	}
	b.source = docs
	return b.files, b.addManual()
}

func TestTheManualsLinksAndPictures(t *testing.T) {
	files, err := manualOf(t, map[string]string{
		"README.md":           "# Top\n\n![A search](app/docs/search.gif)\n\n[a](app/docs/a.md#a) [b](app/docs/b.md) [a](app/docs/a.md)",
		"app/docs/a.md":       "# A\n\n[top](../../README.md) [source](../../Makefile) [out](https://example.org/a.md) `<b>`",
		"app/docs/b.md":       "# B\n\n## 한국어 안내\n\n## `solve`, again\n\n## `solve`, again",
		"app/docs/search.gif": "GIF89a",
	})
	if err != nil {
		t.Fatal(err)
	}
	for name, wanted := range map[string][]string{
		"manual/index.html": {`<img src="search.gif" alt="A search">`, `<a href="a.html#a">a</a>`, ">B</a></li>\n<li><a href=\"a.html\">A<"},
		"manual/a.html":     {`<a href="index.html">top</a> source <a href="https://example.org/a.md">`, "&lt;b&gt;"},
		"manual/b.html":     {`id="한국어-안내" lang="ko">`, `id="solve-again">`, `id="solve-again-1"`},
		"manual/search.gif": {"GIF89a"},
	} {
		for _, want := range wanted {
			if !bytes.Contains(files[name], []byte(want)) {
				t.Errorf("%s lacks %s", name, want)
			}
		}
	}
}

func TestAMissingPictureIsNamed(t *testing.T) {
	_, err := manualOf(t, map[string]string{"README.md": "![A search](app/docs/search.gif)"})
	if !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), "README.md: open app/docs/search.gif") {
		t.Errorf("got %v", err)
	}
}

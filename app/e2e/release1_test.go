package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/link"
)

// release1Data holds what release 1's page stored and exported.
const release1Data = "../internal/release1/testdata/"

// release1Board is a stored record, or a board of an export.
type release1Board struct {
	Name, Answer, Link string
	Shared             bool
}

func (b release1Board) state() link.State { return must(link.Decode(b.Link)) }

func readRelease1[V any](name string) (value V) {
	err := json.Unmarshal(must(os.ReadFile(release1Data+name)), &value)
	return must(value, err)
}

// release1Records lists the stored records of a kind: "draft" or "board".
func release1Records(t *testing.T, kind string) (boards []release1Board) {
	t.Helper()
	for key, record := range readRelease1[map[string]string]("storage.json") {
		if !strings.HasPrefix(key, "pathpad:"+kind+":") {
			continue
		}
		head, fragment, _ := strings.Cut(record, "\n")
		b := release1Board{Link: fragment}
		if err := json.Unmarshal([]byte(head), &b); err != nil {
			t.Fatal(err)
		}
		boards = append(boards, b)
	}
	if len(boards) < 3 {
		t.Fatalf("the fixture has only %d records of kind %s", len(boards), kind)
	}
	slices.SortFunc(boards, func(a, b release1Board) int { return strings.Compare(a.Link, b.Link) })
	return boards
}

// returnFromRelease1 opens today's page on what release 1 left in storage.
func returnFromRelease1(t *testing.T) visitor {
	t.Helper()
	p := chrome.Open(t, siteURL+"icon.svg", browser.Options{Script: withoutServiceWorker})
	p.Run("Object.assign(localStorage, " + string(must(os.ReadFile(release1Data+"storage.json"))) + ")")
	p.Go(siteURL)
	p.Live()
	return visitor{p, t}
}

func (v visitor) waitRelease1Board(b release1Board) {
	v.t.Helper()
	v.waitBoard(b.state().Board)
	v.WaitAnswer(b.Answer)
	if got, want := stateIn(v.URL()).Title, b.state().Title; got != want {
		v.t.Errorf("the title is %q, want %q", got, want)
	}
}

// openFromMyBoards opens the one item that shows b's name, size and answer.
func (v visitor) openFromMyBoards(b release1Board) {
	v.t.Helper()
	board := b.state().Board
	parts := must(json.Marshal([]string{b.Name, fmt.Sprintf("%d×%d", board.Rows, board.Cols), b.Answer}))
	items := fmt.Sprintf("%s.filter((e) => %s.every((part) => e.textContent.includes(part)))", shown(".shelf-item"), parts)
	v.openDialog("library")
	v.WaitFor(items+".length", "1")
	v.click(v.Text(items + "[0].dataset.id"))
	v.waitGone("dialog")
	v.waitRelease1Board(b)
}

func TestRelease1DraftsAndSettingsComeBack(t *testing.T) {
	t.Parallel()
	v := returnFromRelease1(t)
	v.WaitFor("[document.documentElement.lang, document.documentElement.dataset.theme]", "ko,dark")
	v.waitShown(`[data-puzzle="moon"]`)
	for _, draft := range release1Records(t, "draft") {
		if !draft.Shared {
			v.click("puzzle-" + draft.state().Board.Puzzle.ID)
			v.waitRelease1Board(draft)
		}
	}
	v.click("puzzle-moon", debugTab, "debug-code")
	v.waitCode(readRelease1[map[string]string]("storage.json")["pathpad:code:moon"])
}

func TestRelease1BoardsAreAllInMyBoards(t *testing.T) {
	t.Parallel()
	v := returnFromRelease1(t)
	boards := slices.Concat(release1Records(t, "board"), release1Records(t, "draft"))
	for _, b := range boards {
		v.openFromMyBoards(b)
	}
	v.reload()
	v.openDialog("library")
	v.WaitFor(shown(".shelf-item")+".length", fmt.Sprint(len(boards)))
}

func TestRelease1ExportImports(t *testing.T) {
	t.Parallel()
	const name = "pathpad-boards.json"
	boards := readRelease1[struct{ Boards []release1Board }](name).Boards
	v := visit(t, "", desktop)
	v.openDialog("library")
	v.choose("import-all", must(filepath.Abs(release1Data+name)))
	v.WaitFor(shown(".shelf-item")+".length", "3")
	v.closeDialog()
	for _, b := range boards {
		v.openFromMyBoards(b)
	}
}

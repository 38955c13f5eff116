package store

import (
	"maps"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/internal/link"
)

// These are in people's browsers and files. They must stay readable for good.
const (
	goldenLink  = "v1.race.QJkL9FYRA.BW3JPJ"
	goldenBoard = `{"version":1,"name":"첫 보드","rows":3,"cols":3,"answer":"1400","time":1800000001000,"thumb":"` + goldenLink + `"}` + "\n" + goldenLink
	goldenDraft = `{"version":1,"name":"","rows":3,"cols":3,"answer":"1400","time":1800000002000,"shared":true,"thumb":"` + goldenLink + `"}` + "\n" + goldenLink
	goldenFile  = `{
  "format": "pathpad-boards",
  "version": 1,
  "boards": [
    {
      "name": "첫 보드",
      "answer": "1400",
      "time": 1800000001000,
      "link": "` + goldenLink + `"
    }
  ]
}
`
)

func wantImport(t *testing.T, s *Store, export string, want int) error {
	t.Helper()
	added, err := s.Import(export)
	if added != want {
		t.Fatalf("added %d (%v), want %d", added, err, want)
	}
	return err
}

func exportOf(t *testing.T, names ...string) string {
	t.Helper()
	s := newMemory().tab()
	for _, name := range names {
		save(t, s, name)
	}
	export, err := s.Export()
	check(t, err)
	return export
}

func TestGoldenFormats(t *testing.T) {
	st, err := link.Decode(goldenLink)
	check(t, err)
	m := newMemory()
	s, d := m.tab(), NewDraft(true)
	entry, err := saveAs(s, "첫 보드", st, "1400")
	check(t, err)
	_, err = s.SaveDraft(d, st, goldenLink, "1400")
	check(t, err)
	if want := map[string]string{"pathpad:board:" + entry.ID: goldenBoard, "pathpad:draft:" + d.ID: goldenDraft}; !maps.Equal(m.items, want) {
		t.Errorf("stored %q, want %q", m.items, want)
	}

	m.items = map[string]string{"pathpad:board:b": goldenBoard, "pathpad:draft:d": goldenDraft}
	if d, got, err := s.OpenDraft("d"); err != nil || !d.Shared || !got.Board.Equal(st.Board) {
		t.Errorf("the golden draft gave %+v, %v", d, err)
	}
	delete(m.items, "pathpad:draft:d")
	if export, err := s.Export(); export != goldenFile {
		t.Errorf("exported %s, %v", export, err)
	}

	m = newMemory()
	check(t, wantImport(t, m.tab(), goldenFile, 1))
	for _, value := range m.items {
		if value != goldenBoard {
			t.Errorf("imported %q", value)
		}
	}
}

func TestImportAddsNoDuplicates(t *testing.T) {
	export := exportOf(t, "a", "b", "b")
	s := newMemory().tab()
	check(t, wantImport(t, s, "\uFEFF\r\n"+export, 3))
	entries, _, _ := s.Boards()
	check(t, s.Rename(entries[2].ID, "renamed"))
	check(t, wantImport(t, s, export, 0))
	check(t, wantImport(t, s, exportOf(t), 0))
	wantList(t, s.Boards, "b b renamed", 0)
}

func TestImportSaysHowFarItGot(t *testing.T) {
	export := exportOf(t, "a", "b", "c")
	m := newMemory()
	check(t, wantImport(t, m.tab(), export, 3))
	m.quota, m.items = m.used()*5/6, map[string]string{}
	wantError(t, wantImport(t, m.tab(), export, 2), "Added 2 of 3", "stopped at board 3", "full")
	m.quota = 0
	check(t, wantImport(t, m.tab(), export, 1))

	s := newMemory().tab()
	second := link.Encode(titled("moon", "b"))
	wantError(t, wantImport(t, s, strings.Replace(export, second, second[:20], 1), 2), "Added 2 of 3", "board 2", "cut short")
	wantList(t, s.Boards, "c a", 0)
}

func TestImportRefusesOtherFiles(t *testing.T) {
	for export, words := range map[string]string{
		goldenFile[:len(goldenFile)-9]:                          "not a whole export",
		`{"format":"pathpad-boards","version":1}`:               "not a whole export",
		`{"boards":{},"format":"pathpad-boards","version":2}`:   "newer Pathpad",
		`{"format":"pathpad-boards","version":1,"boards":[17]}`: "not a whole export",
	} {
		if !IsExport(export) {
			t.Errorf("%q is not taken for an export", export)
		}
		wantError(t, wantImport(t, newMemory().tab(), export, 0), "Nothing was imported", words)
	}
	for _, other := range []string{"", "{{0,0},{0,0}}", goldenLink, `// "pathpad-boards"`} {
		if IsExport(other) {
			t.Errorf("%q is taken for an export", other)
		}
	}
}

package store

import (
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func release1File(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("../release1/testdata/" + name)
	check(t, err)
	return string(data)
}

// decoded reads JSON with encoding/json, as release 1 does.
func decoded[T any](t *testing.T, text string) (value T) {
	t.Helper()
	check(t, json.Unmarshal([]byte(text), &value))
	return value
}

func TestRecordsOfRelease1AreWrittenBackTheSame(t *testing.T) {
	old, written := newMemory(), newMemory()
	old.items = decoded[map[string]string](t, release1File(t, "storage.json"))
	for _, on := range []shelf{boards, drafts} {
		found, unreadable, err := old.tab().records(on)
		if err != nil || unreadable > 0 || len(found) < 3 {
			t.Fatalf("%s: read %d and not %d: %v", on, len(found), unreadable, err)
		}
		for _, r := range found {
			check(t, written.tab().write(on, r))
		}
	}
	for key, value := range written.items {
		header, fragment, _ := strings.Cut(value, "\n")
		oldHeader, oldFragment, _ := strings.Cut(old.items[key], "\n")
		if fragment != oldFragment || !reflect.DeepEqual(decoded[any](t, header), decoded[any](t, oldHeader)) {
			t.Errorf("%s was %s, and is now %s", key, old.items[key], value)
		}
	}
}

func TestAnExportOfRelease1IsWrittenBackTheSame(t *testing.T) {
	old, s := release1File(t, "pathpad-boards.json"), newMemory().tab()
	check(t, wantImport(t, s, old, 3))
	written, err := s.Export()
	check(t, err)
	if !reflect.DeepEqual(decoded[any](t, written), decoded[any](t, old)) {
		t.Errorf("imported %s\nand exported %s", old, written)
	}
}

func TestExportsAgreeWithEncodingJSON(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		someBoards := rapid.SliceOfN(rapid.Make[exportedBoard](), 1, 3)
		want := exportFile{someBoards.Draw(t, "boards"), someBoards.Draw(t, "drafts")}
		var typed exportFile
		if err := json.Unmarshal([]byte(want.json()), &typed); err != nil || !reflect.DeepEqual(typed, want) {
			t.Fatalf("encoding/json read %s as %+v, %v", want.json(), typed, err)
		}
		if got, err := parseExport(want.json()); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%s was read as %+v, %v", want.json(), got, err)
		}
	})
}

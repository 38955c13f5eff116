package site

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

var (
	older = Site{indexFile: []byte("old page"), "app-1/a.js": []byte("old a"), "app-1/b.js": []byte("old b")}
	newer = Site{indexFile: []byte("new page"), "app-2/a.js": []byte("new a")}
)

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func put(t *testing.T, dir string, files Site) {
	t.Helper()
	for name, data := range files {
		name = filepath.Join(dir, name)
		check(t, os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, data, 0o644))
	}
}

func expect(t *testing.T, dir string, layers ...Site) {
	t.Helper()
	want := Site{}
	for _, layer := range layers {
		maps.Copy(want, layer)
	}
	if got, err := Read(os.DirFS(dir)); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("the directory holds %q (%v), want %q", got, err, want)
	}
}

func TestExportReplacesItsOwnFiles(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not", "yet")
	check(t, older.Export(dir), older.Export(dir), newer.Export(dir))
	expect(t, dir, newer)
	if _, err := os.Stat(filepath.Join(dir, "app-1")); err == nil {
		t.Error("the old release's empty folder is still there")
	}
}

func TestExportKeepsWhatIsTheUsers(t *testing.T) {
	dir := t.TempDir()
	users := Site{"CNAME": []byte("mine"), "app-1/notes.txt": []byte("mine"), "app-1/b.js": []byte("edited")}
	check(t, older.Export(dir))
	put(t, dir, users)
	check(t, newer.Export(dir))
	expect(t, dir, newer, users)
}

func TestExportWritesNothingIfSomethingIsInTheWay(t *testing.T) {
	for name, c := range map[string]struct {
		exported, users Site
		cause           string
	}{
		"their own page":       {nil, Site{indexFile: []byte("mine")}, indexFile},
		"our page, edited":     {older, Site{indexFile: []byte("edited")}, indexFile},
		"a folder for a file":  {nil, Site{indexFile + "/x": []byte("mine")}, indexFile},
		"a file for a folder":  {nil, Site{"app-2": []byte("mine")}, "app-2"},
		"a damaged record":     {older, Site{recordFile: []byte("{")}, recordFile},
		"a newer kind of list": {older, Site{recordFile: []byte(`{"version":2,"files":{}}`)}, recordFile},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			if c.exported != nil {
				check(t, c.exported.Export(dir))
			}
			put(t, dir, c.users)
			before, err := Read(os.DirFS(dir))
			check(t, err)
			if err := newer.Export(dir); err == nil || !strings.Contains(err.Error(), c.cause) {
				t.Errorf("got %v, want an error that names %s", err, c.cause)
			}
			expect(t, dir, before)
		})
	}
}

func TestExportLeavesLinksAndTheirTargets(t *testing.T) {
	for link, target := range map[string]string{indexFile: indexFile, "app-2": "app-1"} {
		dir, elsewhere := t.TempDir(), t.TempDir()
		put(t, elsewhere, older)
		check(t, os.Symlink(filepath.Join(elsewhere, target), filepath.Join(dir, link)))
		if newer.Export(dir) == nil {
			t.Errorf("exported over the link %s", link)
		}
		expect(t, elsewhere, older)
	}
}

func TestExportFinishesAnInterruptedOne(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, older)
	put(t, dir, Site{recordFile: []byte(`{"version":1,"files":{
		"index.html":["` + digest(older[indexFile]) + `","` + digest([]byte("never written")) + `"],
		"app-1/a.js":["` + digest(older["app-1/a.js"]) + `"], "app-1/b.js":["` + digest(older["app-1/b.js"]) + `"], "app-3/a.js":["0"]}}`)})
	check(t, newer.Export(dir))
	expect(t, dir, newer)
}

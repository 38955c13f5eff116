//go:build slow

package site

import (
	"bytes"
	"path/filepath"
	"testing"
)

func TestExtrasComeWithTheirLicences(t *testing.T) {
	root, err := filepath.Abs("../../..")
	if err != nil {
		t.Fatal(err)
	}
	parts := Site{}
	if err := addExtras(t.Context(), root, parts); err != nil {
		t.Fatal(err)
	}
	extras, err := Site{}.placeExtras(parts)
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range append([]string{"editor.js", "watch.js"}, pyodideFiles...) {
		if extras[name].Size == 0 {
			t.Errorf("%s is missing", name)
		}
	}
	for _, want := range []string{"Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "@codemirror/view 6.", "@lezer/javascript 1."} {
		if !bytes.Contains(parts.ExtraNotices(), []byte(want)) {
			t.Errorf("the notices lack %q", want)
		}
	}
}

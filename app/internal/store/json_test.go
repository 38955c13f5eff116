package store

import (
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// Earlier releases wrote and read headers with encoding/json.
func TestHeadersAgreeWithEncodingJSON(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.Make[header]().Draw(t, "header")
		var read header
		if err := json.Unmarshal([]byte(want.json()), &read); err != nil || read != want {
			t.Fatalf("encoding/json read %s as %+v, %v", want.json(), read, err)
		}
		written, err := json.Marshal(map[string]any{
			"version": want.Version, "name": want.Name, "rows": want.Rows, "cols": want.Cols,
			"answer": want.Answer, "time": want.Time, "shared": want.Shared, "thumb": want.Thumb,
		})
		if got, whole := parseHeader(string(written)); err != nil || !whole || got != want {
			t.Fatalf("%s was read as %+v, %v", written, got, err)
		}
	})
}

func TestHeadersThatAreNotWhole(t *testing.T) {
	for _, line := range []string{
		"", "[]", "1", `{"name":1}`, `{"rows":"3"}`, `{"rows":1.5}`, `{"time":99999999999999999999}`, `{"shared":0}`,
		`{"name":"\x"}`, `{"name":"a"} b`, `{"name":` + strings.Repeat("[", 1<<20),
	} {
		if _, whole := parseHeader(line); whole {
			t.Errorf("%.40q was accepted", line)
		}
	}
}

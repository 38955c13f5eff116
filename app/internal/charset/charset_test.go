package charset_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"github.com/pathpad/pathpad/app/internal/charset"
	"github.com/pathpad/pathpad/solver"
)

func cp949(data []byte) (string, bool) {
	text, err := korean.EUCKR.NewDecoder().String(string(data))
	return text, err == nil && !strings.ContainsRune(text, utf8.RuneError)
}

func TestDecode(t *testing.T) {
	const text = "예제 입력 🌙\r\n2 2\r\n1 2\r\n3 4"
	files := []string{text, "\uFEFF" + text}
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		for _, mark := range []unicode.BOMPolicy{unicode.UseBOM, unicode.IgnoreBOM} {
			file, err := unicode.UTF16(order, mark).NewEncoder().String(text)
			if err != nil {
				t.Fatal(err)
			}
			files = append(files, file)
		}
	}
	for _, file := range files {
		if got, err := charset.Decode([]byte(file), nil); got != text || err != nil {
			t.Errorf("%q: got %q, %v", file, got, err)
		}
	}
}

func TestDecodeRefuses(t *testing.T) {
	for file, want := range map[string]string{
		"1 2\n\xff\xff":                       "line 2: the text is not UTF-8",
		"\xff\xfe1\x00\n\x002":                "line 2: the UTF-16 text is cut short",
		"\xff\xfe1\x00\x00\xd8":               "cut short or damaged",
		"\xff\xfe\x00\x001\x00\x00\x00":       "not a text file",
		"PK\x03\x04\x14\x00\x00\x00\x08":      "not a text file",
		strings.Repeat("1", solver.MaxText+1): "64 MiB",
	} {
		if _, err := charset.Decode([]byte(file), cp949); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %q", file, err, want)
		}
	}
}

// TestPastedFiles takes the forms that people really use from bytes to answers.
func TestPastedFiles(t *testing.T) {
	var cases []struct{ File, Puzzle, Answer, Refused string }
	list, err := os.ReadFile("testdata/paste/expected.json")
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(list, &cases); err != nil || len(cases) == 0 {
		t.Fatal("no cases:", err)
	}
	for _, c := range cases {
		data, err := os.ReadFile("testdata/paste/" + c.File)
		if err != nil {
			t.Fatal(err)
		}
		text, err := charset.Decode(data, cp949)
		if err != nil {
			t.Fatalf("%s: %v", c.File, err)
		}
		for _, p := range []*solver.Puzzle{solver.Lookup(c.Puzzle), nil} {
			readings, err := solver.Read(text, p)
			switch {
			case c.Refused != "":
				if err == nil || !strings.Contains(err.Error(), c.Refused) {
					t.Errorf("%s: got %v, want %q", c.File, err, c.Refused)
				}
			case err != nil:
				t.Errorf("%s: %v", c.File, err)
			case readings[0].Puzzle.ID != c.Puzzle && len(readings) == 1:
				t.Errorf("%s: taken for %s", c.File, readings[0].Puzzle.ID)
			default:
				if got := answers(t, readings, c.Puzzle); got != c.Answer {
					t.Errorf("%s: got %q, want %q", c.File, got, c.Answer)
				}
			}
		}
	}
}

func answers(t *testing.T, readings []solver.Reading, id string) string {
	t.Helper()
	var lines []string
	for _, r := range readings {
		for _, b := range r.Boards {
			answer, err := solver.Answer(b)
			if err != nil {
				t.Fatal(err)
			}
			if r.Puzzle.ID == id {
				lines = append(lines, answer)
			}
		}
	}
	return strings.Join(lines, "\n")
}

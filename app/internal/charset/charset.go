// Package charset turns the bytes of a file into text, whichever of the usual
// encodings an editor or a spreadsheet saved it in.
package charset

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/pathpad/pathpad/solver"
)

// Decode returns data as UTF-8 with no byte-order mark. It knows UTF-8, and
// UTF-16 with or without a mark. Anything else goes to legacy, which may be
// nil, to be tried as CP949. Errors are *solver.Error.
func Decode(data []byte, legacy func([]byte) (string, bool)) (string, error) {
	if len(data) > solver.MaxText {
		return "", refuse(0, "the file is larger than 64 MiB", "파일이 64 MiB보다 큽니다")
	}
	if order := utf16Order(data); order != nil {
		return decodeUTF16(data, order)
	}
	data, marked := bytes.CutPrefix(data, []byte("\uFEFF"))
	if bytes.IndexByte(data, 0) >= 0 {
		return "", errBinary()
	}
	if utf8.Valid(data) {
		return string(data), nil
	}
	if legacy != nil && !marked {
		if text, ok := legacy(data); ok {
			return text, nil
		}
	}
	return "", refuse(firstInvalidLine(data),
		"the text is not UTF-8, UTF-16 or CP949; save it as UTF-8",
		"UTF-8, UTF-16, CP949 중 어느 인코딩도 아닙니다. UTF-8로 저장해 주세요")
}

// utf16Order returns nil unless the data is UTF-16. With no mark it goes by the
// zero halves of ASCII characters, which any board is full of.
func utf16Order(data []byte) binary.ByteOrder {
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}):
		return binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}):
		return binary.BigEndian
	case bytes.IndexByte(data, 0) < 0:
		return nil
	}
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch enough := len(data) / 16; {
	case zeros[1] > max(enough, 4*zeros[0]):
		return binary.LittleEndian
	case zeros[0] > max(enough, 4*zeros[1]):
		return binary.BigEndian
	}
	return nil
}

func decodeUTF16(data []byte, order binary.ByteOrder) (string, error) {
	var text strings.Builder
	text.Grow(len(data) / 2)
	for len(data) >= 2 {
		r, size := rune(order.Uint16(data)), 2
		if r == 0 {
			return "", errBinary()
		}
		if utf16.IsSurrogate(r) {
			if len(data) < 4 {
				break
			}
			if r, size = utf16.DecodeRune(r, rune(order.Uint16(data[2:]))), 4; r == utf8.RuneError {
				break
			}
		}
		text.WriteRune(r)
		data = data[size:]
	}
	if len(data) > 0 {
		return "", refuse(strings.Count(text.String(), "\n")+1,
			"the UTF-16 text is cut short or damaged", "UTF-16 텍스트가 잘렸거나 손상되었습니다")
	}
	return strings.TrimPrefix(text.String(), "\uFEFF"), nil
}

func firstInvalidLine(data []byte) int {
	n := 0
	for line := range bytes.Lines(data) {
		if n++; !utf8.Valid(line) {
			break
		}
	}
	return n
}

func errBinary() error {
	return refuse(0, "this is not a text file; save a spreadsheet as CSV, or copy its cells",
		"텍스트 파일이 아닙니다. 스프레드시트라면 CSV로 저장하거나 칸을 복사해 주세요")
}

func refuse(line int, en, ko string) error {
	return &solver.Error{Line: line, Cause: solver.Text{En: en, Ko: ko}}
}

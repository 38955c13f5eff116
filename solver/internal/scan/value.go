package scan

import (
	"strconv"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// value is a whole number or, with the top bit set, a place in the text: 26
// bits of offset and 5 of length. Places stand for what is not a whole number,
// and for digits alone on a line, which may be a number or a packed row.
type value uint32

const (
	placed      value = 1 << 31
	offsetBits        = 26
	digitsAlone       = 31 // in place of a length
	maxShown          = 30
	maxNumber         = 999_999_999
)

func place(offset, length int) value {
	return placed | value(length)<<offsetBits | value(min(offset, 1<<offsetBits-1))
}

func damaged(offset, length int) value { return place(offset, min(length, maxShown)) }

func (v value) length() int { return int(v >> offsetBits & 31) }

// Token returns the text of a value that is no plain number, and otherwise "".
func (d *Doc) Token(index int) string {
	v := d.values[index]
	if v&placed == 0 {
		return ""
	}
	rest := d.text[v&(1<<offsetBits-1):]
	if v.length() == digitsAlone {
		return rest[:countDigits(rest)]
	}
	return strings.ToValidUTF8(rest[:v.length()], "")
}

// Digits returns a row's text if it is two or more digits and nothing else.
func (d *Doc) Digits(r Row) string {
	if r.Width != 1 || d.values[r.First]&placed == 0 || d.values[r.First].length() != digitsAlone {
		return ""
	}
	return d.Token(r.First)
}

// Number returns the value at an index, if it is a whole number.
func (d *Doc) Number(index int) (int, bool) {
	v := d.values[index]
	if v&placed == 0 {
		return int(v), true
	}
	if v.length() != digitsAlone {
		return 0, false
	}
	return whole(d.Token(index))
}

// Copy fills cells with the values from an index on. It returns how many it
// filled before one that is not a whole number up to most.
func (d *Doc) Copy(cells []uint16, index, most int) int {
	values, largest := d.values[index:][:len(cells)], value(0)
	for i, v := range values {
		cells[i], largest = uint16(v), max(largest, v)
	}
	if largest <= value(most) {
		return len(cells)
	}
	for i := range cells {
		n, ok := d.Number(index + i)
		if !ok || n > most {
			return i
		}
		cells[i] = uint16(n)
	}
	return len(cells)
}

// Damage says why the value at an index is not a whole number.
func (d *Doc) Damage(index int) *puzzle.Error {
	token := d.Token(index)
	var cause puzzle.Text
	switch {
	case token == "":
		return EmptyCell(d.Row(d.RowOf(index)).Line)
	case countDigits(token) == len(token):
		cause = t("%s is too large", "너무 큰 수입니다: %s")
	case !numeric(token):
		cause = t("“%s” is not a number", "숫자가 아닙니다: “%s”")
	case token[0] == '-':
		cause = t("%s is negative", "음수는 쓸 수 없습니다: %s")
	case thousands(token):
		cause = t("%s may be a decimal or have a thousands separator; write digits only",
			"소수인지 천 단위 구분인지 알 수 없습니다: %s. 숫자만 적어 주세요")
	default:
		cause = t("%s is not a whole number", "정수가 아닙니다: %s")
	}
	return &puzzle.Error{Line: d.Row(d.RowOf(index)).Line, Cause: cause.With(excerpt(token))}
}

// EmptyCell is the fault of a cell with nothing in it.
func EmptyCell(line int) *puzzle.Error {
	return &puzzle.Error{Line: line, Cause: t("a cell is empty", "비어 있는 칸이 있습니다")}
}

// Numbers counts the whole numbers in a row.
func (d *Doc) Numbers(r Row) (count int) {
	for i := r.First; i < r.End(); i++ {
		if _, ok := d.Number(i); ok {
			count++
		}
	}
	return count
}

// FirstDamage returns the Damage of a row's first value that has any, or nil.
func (d *Doc) FirstDamage(r Row) *puzzle.Error {
	for i := r.First; i < r.End(); i++ {
		if _, ok := d.Number(i); !ok && d.values[i].length() != digitsAlone {
			return d.Damage(i)
		}
	}
	return nil
}

func isDigit(c byte) bool { return c-'0' < 10 }

func isLetter(c byte) bool { return (c|0x20)-'a' < 26 || c == '_' || c >= 0x80 }

func countDigits(s string) (n int) {
	for n < len(s) && isDigit(s[n]) {
		n++
	}
	return n
}

// numeric reports whether a token is a number of any kind, such as -2 or 2,5.
func numeric(token string) bool {
	if token != "" && (token[0] == '-' || token[0] == '+') {
		token = token[1:]
	}
	if token = strings.TrimPrefix(token, "."); token == "" || !isDigit(token[0]) {
		return false
	}
	for i := range len(token) {
		switch c := token[i]; {
		case isDigit(c), c == '.', c == ',':
		case c|0x20 == 'e' && i+1 < len(token):
		case (c == '-' || c == '+') && token[i-1]|0x20 == 'e':
		default:
			return false
		}
	}
	return true
}

// thousands reports whether a token is written as 1.000 or 1,000 are.
func thousands(token string) bool {
	n := countDigits(token)
	return n <= 3 && len(token) == n+4 && token[0] != '0' && countDigits(token[n+1:]) == 3
}

// whole reads a whole number, also spelled as 12.0 or 1.2e1. It works on the
// digits, so it never rounds.
func whole(token string) (n int, ok bool) {
	if digits := countDigits(token); digits == len(token) {
		for i := range digits {
			if n > maxNumber/10 {
				return 0, false
			}
			n = n*10 + int(token[i]-'0')
		}
		return n, digits > 0
	}
	if len(token) > maxShown || !numeric(token) || token[len(token)-1] == '.' {
		return 0, false
	}
	mantissa, exponent, scaled := strings.Cut(strings.ToLower(strings.TrimPrefix(token, "+")), "e")
	integer, fraction, _ := strings.Cut(mantissa, ".")
	shift, err := strconv.Atoi(exponent)
	digits := integer + fraction
	if scaled && (err != nil || shift > 9 || shift < -maxShown) || thousands(token) || countDigits(digits) != len(digits) {
		return 0, false
	}
	point := max(len(integer)+shift, 0) + 1
	digits = "0" + digits + "000000000"
	if strings.Trim(digits[point:], "0") != "" {
		return 0, false
	}
	return whole(digits[:point])
}

// excerpt shortens a user's text for a message, and keeps control codes out of it.
func excerpt(text string) string {
	var short []rune
	for _, r := range strings.TrimSpace(text) {
		if len(short) == maxShown {
			return string(short) + "…"
		}
		if r < ' ' || r >= 0x7F && r < 0xA0 {
			r = ' '
		}
		short = append(short, r)
	}
	return string(short)
}

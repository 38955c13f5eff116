package scan

import (
	"strconv"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

const maxNumber = 999_999_999

// Whole reads a whole number, also spelled as 12.0 or 1.2e1. It works on the
// digits, so it never rounds.
func Whole(cell string) (n int, ok bool) {
	for i := range len(cell) {
		if !isDigit(cell[i]) {
			return wholeDecimal(cell)
		}
		if n > maxNumber/10 {
			return 0, false
		}
		n = n*10 + int(cell[i]-'0')
	}
	return n, cell != ""
}

func wholeDecimal(cell string) (int, bool) {
	if len(cell) > maxShown || !IsNumber(cell) || hasThousands(cell) {
		return 0, false
	}
	mantissa, exponent, scaled := strings.Cut(strings.ToLower(strings.TrimPrefix(cell, "+")), "e")
	shift, err := strconv.Atoi(exponent)
	if scaled && err != nil || shift > 9 {
		return 0, false
	}
	integer, fraction, _ := strings.Cut(mantissa, ".")
	digits := "0" + integer + fraction + "000000000"
	point := max(len(integer)+shift, 0) + 1
	if !allDigits(digits) || strings.Trim(digits[point:], "0") != "" {
		return 0, false
	}
	return Whole(digits[:point])
}

// IsNumber reports whether a cell is a number of any kind, such as -2 or 2,5.
func IsNumber(cell string) bool {
	if allDigits(cell) {
		return true
	}
	mantissa, exponent, scaled := strings.Cut(strings.Replace(cell, "E", "e", 1), "e")
	if scaled && !allDigits(unsigned(exponent)) {
		return false
	}
	mantissa = strings.TrimPrefix(unsigned(mantissa), ".")
	if countDigits(mantissa) == 0 || !isDigit(mantissa[len(mantissa)-1]) {
		return false
	}
	return madeOf(mantissa, "0123456789.,")
}

func unsigned(number string) string {
	if number != "" && oneOf(number[0], "+-") {
		return number[1:]
	}
	return number
}

// hasThousands reports whether a number is written as 1.000 or 1,000 are.
func hasThousands(number string) bool {
	n := countDigits(number)
	if n == 0 || n > 3 || number[0] == '0' {
		return false
	}
	return len(number) == n+4 && oneOf(number[n], ".,") && allDigits(number[n+1:])
}

// Damage says why a cell is not a whole number.
func Damage(cell string) puzzle.Text {
	var cause puzzle.Text
	switch {
	case cell == "":
		return t("a cell is empty", "비어 있는 칸이 있습니다")
	case allDigits(cell):
		cause = t("%s is too large", "너무 큰 수입니다: %s")
	case !IsNumber(cell):
		cause = t("“%s” is not a number", "숫자가 아닙니다: “%s”")
	case cell[0] == '-':
		cause = t("%s is negative", "음수는 쓸 수 없습니다: %s")
	case hasThousands(cell):
		cause = t("%s may be a decimal or have a thousands separator; write digits only",
			"소수인지 천 단위 구분인지 알 수 없습니다: %s. 숫자만 적어 주세요")
	default:
		cause = t("%s is not a whole number", "정수가 아닙니다: %s")
	}
	return cause.With(excerpt(cell))
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func allDigits(text string) bool { return text != "" && countDigits(text) == len(text) }

// countDigits counts the digits that a text begins with.
func countDigits(text string) int {
	n := 0
	for n < len(text) && isDigit(text[n]) {
		n++
	}
	return n
}

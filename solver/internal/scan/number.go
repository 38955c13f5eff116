package scan

import (
	"math"
	"strconv"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

const (
	digits    = "0123456789"
	maxNumber = 999_999_999
)

// plainNumber reads up to nine digits that are written as strconv.Itoa would write them.
func plainNumber(text string) (n int, ok bool) {
	for i := range len(text) {
		if !isDigit(text[i]) {
			return 0, false
		}
		n = n*10 + int(text[i]-'0')
	}
	padded := len(text) > 1 && text[0] == '0'
	return n, text != "" && len(text) <= 9 && !padded
}

// Whole reads a whole number, also spelled as 12.0 or 1.2e1, or returns -1. It never rounds.
func Whole(cell string) int {
	if !IsNumber(cell) || hasThousands(cell) {
		return -1
	}
	value, err := strconv.ParseFloat(cell, 64)
	mantissa, _, _ := strings.Cut(strings.ToLower(cell), "e")
	significant := strings.Trim(mantissa, "+0.")
	// A float64 keeps fifteen digits apart, unless it underflows.
	exact := len(significant) <= 15 && (value >= 1 || significant == "")
	whole := value == math.Trunc(value) && value <= maxNumber
	if err != nil || !exact || !whole {
		return -1
	}
	return int(value)
}

// IsNumber reports whether a cell is a number of any kind, such as -2 or 2,5.
func IsNumber(cell string) bool {
	mantissa, exponent, scaled := strings.Cut(strings.Replace(cell, "E", "e", 1), "e")
	if scaled && !allDigits(unsigned(exponent)) {
		return false
	}
	mantissa = strings.TrimPrefix(unsigned(mantissa), ".")
	return countDigits(mantissa) > 0 && isDigit(mantissa[len(mantissa)-1]) && madeOf(mantissa, digits+".,")
}

func unsigned(number string) string { return strings.TrimPrefix(strings.TrimPrefix(number, "+"), "-") }

// hasThousands reports whether a number is written as 1.000, 1,000 or 1 000 are.
func hasThousands(number string) bool {
	n := countDigits(number)
	firstGroup := n > 0 && n <= 3 && number[0] != '0'
	return firstGroup && len(number) == n+4 && oneOf(number[n], "., ") && allDigits(number[n+1:])
}

// Damage says why a cell is not a whole number.
func Damage(cell string) puzzle.Text {
	var cause puzzle.Text
	switch {
	case cell == "":
		return t("a cell is empty", "비어 있는 칸이 있습니다")
	case allDigits(cell):
		cause = t("%s is too large", "너무 큰 수입니다: %s")
	case hasThousands(cell) && strings.Contains(cell, " "):
		cause = t("%s may be two numbers or have a thousands separator; write digits only",
			"두 수인지 천 단위 구분인지 알 수 없습니다: %s. 숫자만 적어 주세요")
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

// Package strict reads a judge's input exactly as the judge lays it out, in one
// pass and straight into the boards. It explains nothing: any other text, sound
// or not, is left to packages scan and fit.
package strict

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// Read returns the boards of a text that is a puzzle's judge format and nothing
// else, or nil. Each board passes Check.
func Read(text string, p *puzzle.Puzzle) (boards []*puzzle.Board) {
	if problem := grid.Of(p); problem != nil {
		return readFamily(text, p, problem.Format)
	}
	r := reader{text: text, puzzle: p, input: puzzle.LogicOf(p).Input}
	if r.input.Head == 0 { // a list, which is left to package scan
		return nil
	}
	r.skipEmptyLines()
	count := []int{1}
	if p.MaxCases > 1 && !r.line(count) {
		return nil
	}
	for range count[0] {
		b := r.board()
		if b == nil || b.Check() != nil {
			return nil
		}
		boards = append(boards, b)
	}
	if strings.TrimSpace(text[r.pos:]) != "" {
		return nil
	}
	return boards
}

type reader struct {
	text   string
	pos    int
	puzzle *puzzle.Puzzle
	input  puzzle.Input
	total  puzzle.Total
}

func (r *reader) board() *puzzle.Board {
	head := make([]int, r.input.Head)
	if !r.line(head) {
		return nil
	}
	shape := r.input.Shape(head)
	tooShort := int64(shape.Lines)*int64(shape.Width) > int64(len(r.text)-r.pos)
	if tooShort || r.total.Add(shape.Rows, shape.Cols) != nil {
		return nil
	}
	b := puzzle.NewBoard(r.puzzle, shape.Rows, shape.Cols)
	opened := r.input.Open == nil || r.input.Open(b, head) == nil
	if !opened || !r.body(b, shape) {
		return nil
	}
	return b
}

func (r *reader) body(b *puzzle.Board, shape puzzle.Shape) bool {
	if r.input.Line == nil {
		for cells := range slices.Chunk(b.Cells, b.Cols) {
			if !r.row(cells) {
				return false
			}
		}
		return true
	}
	numbers := make([]int, shape.Width)
	for range shape.Lines {
		if !r.line(numbers) || r.input.Line(b, numbers) != nil {
			return false
		}
	}
	return true
}

// line reads a line of exactly as many numbers as fit.
func (r *reader) line(numbers []int) bool {
	for i := range numbers {
		numbers[i] = r.number()
	}
	return !slices.Contains(numbers, -1) && r.endLine()
}

// row reads a line of exactly as many cells as fit.
func (r *reader) row(cells []uint16) bool {
	for i := r.shortNumbers(cells); i < len(cells); i += 1 + r.shortNumbers(cells[i+1:]) {
		r.skipBlanks()
		n := r.number()
		if n < 0 || n > r.puzzle.MaxCell {
			return false
		}
		cells[i] = uint16(n)
	}
	r.skipBlanks()
	return r.endLine()
}

// shortNumbers reads numbers of up to four digits that one space follows, and
// counts them. It takes each from one 64-bit word, because a loop over digits
// mispredicts where their count varies.
func (r *reader) shortNumbers(cells []uint16) (count int) {
	const ones = 0x0101010101010101
	rest := r.text[r.pos:]
	for ; count < len(cells) && len(rest) >= 8; count++ {
		word := binary.LittleEndian.Uint64([]byte(rest[:8])) ^ '0'*ones
		// A digit is now 0 to 9, and adding 0x76 sets the top bit of anything else.
		notDigits := (word + 0x76*ones | word) & (0x80 * ones)
		digitBits := uint(bits.TrailingZeros64(notDigits)) &^ 7
		spaceFollows := byte(word>>(digitBits&63)) == ' '^'0'
		if digitBits == 0 || digitBits > 32 || !spaceFollows {
			break
		}
		digits := uint32(word) << ((32 - digitBits) & 31)
		pairs := digits * (10<<8 + 1) >> 8 & 0x00FF00FF
		cells[count] = uint16(pairs * (100<<16 + 1) >> 16)
		rest = rest[digitBits/8+1:]
	}
	r.pos = len(r.text) - len(rest)
	return count
}

// number reads a number and the blanks behind it, or returns -1.
func (r *reader) number() int {
	n := r.digits()
	r.skipBlanks()
	return n
}

func (r *reader) digits() (n int) {
	const maxDigits = 9
	rest, digits := r.text[r.pos:], 0
	for digits < len(rest) && rest[digits]-'0' < 10 {
		n = n*10 + int(rest[digits]-'0')
		digits++
	}
	r.pos += digits
	if digits == 0 || digits > maxDigits {
		return -1
	}
	return n
}

func (r *reader) endLine() bool {
	ended := r.pos == len(r.text) || r.at('\n') || r.at('\r')
	r.skipEmptyLines()
	return ended
}

func (r *reader) at(c byte) bool { return r.pos < len(r.text) && r.text[r.pos] == c }

// skipEmptyLines stops at a tab that begins a line: to a sheet, that is an empty cell.
func (r *reader) skipEmptyLines() {
	for r.at('\n') || r.at('\r') || r.at(' ') {
		r.pos++
	}
}

func (r *reader) skipBlanks() {
	for r.at(' ') || r.at('\t') {
		r.pos++
	}
}

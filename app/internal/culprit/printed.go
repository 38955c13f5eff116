package culprit

import (
	"slices"
	"strings"
	"unicode"

	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// printedTable is a table as it was pasted: a box of numbers.
type printedTable struct {
	// shape has the length of each axis, and values the numbers with the last axis running fastest.
	shape  []int
	values []int64
}

// item is a number, or else a list.
type item struct {
	value  int64
	items  []*item
	isList bool
	line   int
}

// blanks are the words that people print for a cell with no value.
const blanks = " inf infinity ∞ oo max nan none null nil undefined - -- . _ # x * ? "

// readPrinted takes blocks of lines, lines of numbers and lists in brackets each as an axis.
func readPrinted(printed string) (*printedTable, error) {
	const mostDepth = 10
	blocks := &item{isList: true}
	var open []*item // the block, the line, and the brackets that are open
	push := func(line int) {
		parent := blocks
		if len(open) > 0 {
			parent = open[len(open)-1]
		}
		list := &item{isList: true, line: line}
		parent.items, open = append(parent.items, list), append(open, list)
	}
	for i, line := range strings.Split(printed, "\n") {
		isInBrackets := len(open) > 2
		words := wordsOf(line, isInBrackets)
		if !isInBrackets {
			if len(words) == 0 {
				open = nil
				continue
			}
			open = open[:min(len(open), 1)]
			for len(open) < 2 {
				push(i + 1)
			}
		}
		for _, word := range words {
			value, isValue := valueOf(word)
			switch {
			case word == "[" && len(open) < mostDepth:
				push(i + 1)
			case word == "]" && len(open) > 2:
				open = open[:len(open)-1]
			case isValue:
				last := open[len(open)-1]
				last.items = append(last.items, &item{value: value, line: i + 1})
			default:
				return nil, faultAt(i+1, t("%.20q is not a cost; paste only the table's numbers", "비용이 아닌 내용이 있습니다: %.20q. 표의 숫자만 붙여넣어 주세요").With(word))
			}
		}
	}
	if len(open) > 2 {
		return nil, faultAt(open[2].line, t("a bracket is never closed", "괄호가 닫히지 않았습니다"))
	}
	return boxOf(blocks)
}

func faultAt(line int, cause solver.Text) error { return &solver.Error{Line: line, Cause: cause} }

// wordsOf splits a line, without its label. A heading or a ruler has no words.
func wordsOf(line string, isInBrackets bool) []string {
	// Node puts the type and length before a typed array.
	for strings.Contains(line, "Array(") {
		before, after, _ := strings.Cut(line, "Array(")
		_, after, _ = strings.Cut(after, ")")
		line = strings.TrimRightFunc(before, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) + after
	}
	labelEnd := strings.LastIndexAny(line, ":=")
	var spaced strings.Builder
	for _, r := range line[labelEnd+1:] {
		switch r {
		case '[', '{', '(':
			spaced.WriteString(" [ ")
		case ']', '}', ')':
			spaced.WriteString(" ] ")
		case ',', ';', '|', '\'', '"':
			spaced.WriteByte(' ')
		default:
			spaced.WriteRune(r)
		}
	}
	words := strings.Fields(spaced.String())
	if len(words) == 0 || isInBrackets || words[0] == "[" {
		return words
	}
	_, beginsWithValue := valueOf(words[0])
	isHeading := !beginsWithValue && len(words) <= 3 || labelEnd >= 0 && len(words) == 1
	if isHeading {
		return nil
	}
	return words
}

func valueOf(word string) (value int64, ok bool) {
	whole, fraction, _ := strings.Cut(word, ".")
	if n := number(whole); n != none && strings.Trim(fraction, "0") == "" {
		return n, true
	}
	word = strings.ToLower(word)
	isHuge := word[0] >= '1' && word[0] <= '9' && (len(word) > 18 || strings.Contains(word, "e"))
	return none, isHuge || strings.Contains(blanks, " "+word+" ")
}

// boxOf refuses lists of unequal length.
func boxOf(root *item) (*printedTable, error) {
	table := &printedTable{}
	level := []*item{root}
	for len(level) > 0 && level[0].isList {
		var next []*item
		for _, list := range level {
			if len(list.items) != len(level[0].items) {
				return nil, faultAt(list.line, t("this part has a length of %d, but the first like it has %d",
					"이 부분의 길이는 %d인데, 같은 종류의 첫 부분은 %d입니다").With(len(list.items), len(level[0].items)))
			}
			next = append(next, list.items...)
		}
		table.shape, level = append(table.shape, len(level[0].items)), next
	}
	if len(level) == 0 {
		return nil, text.Fail(t("the text holds no numbers", "숫자가 하나도 없습니다"))
	}
	for _, it := range level {
		if it.isList {
			return nil, faultAt(it.line, t("a list stands among numbers", "숫자들 사이에 리스트가 섞여 있습니다"))
		}
		table.values = append(table.values, it.value)
	}
	// Two axes of length 1 stay, for a board with one row or one column.
	table.shape = append(slices.DeleteFunc(table.shape, func(length int) bool { return length == 1 }), 1, 1)
	return table, nil
}

// layouts lists the ways in which the table may cover a board, the plainest first.
func (p *printedTable) layouts(b *solver.Board) (all []layout) {
	for spare := range 3 {
		for row, height := range p.shape {
			for col, width := range p.shape {
				spareRows, spareCols := height-b.Rows, width-b.Cols
				if row == col || min(spareRows, spareCols) < 0 || max(spareRows, spareCols) != spare {
					continue
				}
				for top := spareRows / 2; top <= min(spareRows, 1); top++ {
					for left := spareCols / 2; left <= min(spareCols, 1); left++ {
						all = append(all, layout{row: row, col: col, top: int64(top), left: int64(left)})
					}
				}
			}
		}
	}
	if axis := slices.Index(p.shape, len(b.Cells)); axis >= 0 {
		all = append(all, layout{row: axis, col: axis})
	}
	return all
}

// byCell sorts the values by cell, in the order of Board.Cells.
func (p *printedTable) byCell(b *solver.Board, l layout) [][]int64 {
	cells := make([][]int64, len(b.Cells))
	indices := make([]int64, len(p.shape))
	for i, value := range p.values {
		for axis := len(p.shape) - 1; axis >= 0; axis-- {
			indices[axis], i = int64(i%p.shape[axis]), i/p.shape[axis]
		}
		if c, ok := l.cell(b, indices); ok {
			cells[b.Index(c)] = append(cells[b.Index(c)], value)
		}
	}
	return cells
}

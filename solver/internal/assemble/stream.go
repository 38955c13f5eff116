package assemble

import (
	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/scan"
)

// maxStreams is how often one block is tried as a stream of numbers.
const maxStreams = 4

// owedCases is a count of cases, and how many of them have been read.
type owedCases struct {
	line, announced, found int
}

func (o owedCases) pending() bool { return o.found < o.announced }

func (o owedCases) settled() error {
	if !o.pending() {
		return nil
	}
	return fault(o.line, t("%d cases are announced and %d follow", "테스트 케이스가 %d개라고 적혀 있는데 %d개만 있습니다").With(o.announced, o.found))
}

// cases reads at row i the input of a judge whose cases have a head of their
// own, with or without their count.
func (l *lines) cases(i int) (int, error) {
	row := l.doc.Row(i)
	if row.Lone() && i+1 == l.To && i > l.From && !l.owed.pending() && row.Gap != scan.Adjacent {
		l.skipRow(i)
		return i + 1, nil
	}
	before := *l.Plan
	next, tidyErr := l.tidyCases(i)
	if next > 0 && tidyErr == nil {
		l.form |= judged
		l.claim(ownForm)
		return next, nil
	}
	*l.Plan = before
	next, err := l.stream(i)
	switch {
	case next > 0:
		return next, err
	case tidyErr != nil:
		if l.opensCase(i) {
			l.claim(begins)
		}
		return 0, tidyErr
	case i > l.From && i == l.boardEnd:
		return 0, l.leftOver(row)
	case err != nil && l.rectangleWidth(i) == 0 && l.doc.Row(l.To-1).End()-row.First >= l.input.Head:
		return 0, err
	}
	return 0, l.notJudgeInput(row.Line)
}

// opensCase reports whether the rows at i are shaped as only this judge's input is.
func (l *lines) opensCase(i int) bool {
	row := l.doc.Row(i)
	if i+1 == l.To {
		return row.Separator == scan.Spaces
	}
	return l.doc.Row(i+1).Width != row.Width && !l.hasRulers(i, l.To)
}

// tidyCases reads cases laid out as the judge does. It returns 0 and no error
// if row i does not begin that way.
func (l *lines) tidyCases(i int) (next int, err error) {
	isHead := func(k int) bool {
		return k < l.To && l.doc.Row(k).Width == l.input.Head && l.doc.Row(k).Separator != scan.Drawn
	}
	counted := l.Puzzle.MaxCases > 1 && l.doc.Row(i).Lone() && isHead(i+1)
	if !counted && !isHead(i) || l.doc.Row(i).Separator == scan.Commas && l.rectangleWidth(i) > 0 ||
		l.doc.Row(i).Separator == scan.Commas && l.To-l.From == 1 {
		return 0, nil
	}
	if counted {
		if err := l.openCount(l.doc.Row(i).First); err != nil {
			return 0, err
		}
		i++
	}
	for ; isHead(i); i = next {
		head := l.doc.Row(i)
		board, shape, err := l.head(head.First)
		if err == nil {
			err = l.addCase(board)
		}
		if err == nil {
			next, err = l.matchLines(i, shape, false)
		}
		if err != nil {
			return 0, err
		}
	}
	// Anything but a new count or text shows that the line breaks are not the judge's.
	if i < l.To {
		if row := l.doc.Row(i); !row.Suspect && (!row.Lone() || row.Gap == scan.Adjacent && !isHead(i+1) || l.owed.pending()) {
			return 0, l.leftOver(row)
		}
	}
	return i, nil
}

func (l *lines) openCount(index int) error {
	if err := l.owed.settled(); err != nil {
		return err
	}
	count, ok := l.doc.Number(index)
	if !ok {
		return l.doc.Damage(index)
	}
	line := l.lineOf(index)
	if count == 0 {
		return fault(line, t("the count of cases is 0", "테스트 케이스 수가 0입니다"))
	}
	l.owed = owedCases{line: line, announced: count}
	return nil
}

func (l *lines) addCase(board planned) error {
	if l.owed.announced > 0 && !l.owed.pending() && l.owed.line >= l.doc.Row(l.From).Line {
		return fault(board.line, t("more cases follow than the %d that line %d announces",
			"%[2]d번째 줄에 적힌 %[1]d개보다 테스트 케이스가 더 많습니다").With(l.owed.announced, l.owed.line))
	}
	l.owed.found++
	return l.add(board)
}

func (pl *Plan) lineOf(index int) int { return pl.doc.Row(pl.doc.RowOf(index)).Line }

// numbers fills dst with the values from an index on.
func (pl *Plan) numbers(dst []int, index int) error {
	for i := range dst {
		var ok bool
		if dst[i], ok = pl.doc.Number(index + i); !ok {
			return pl.doc.Damage(index + i)
		}
	}
	return nil
}

// streamInput is the format that bare numbers are read in. Where the judge
// takes a list, people write the size first.
func (pl *Plan) streamInput() puzzle.Input {
	if pl.input.Head == 0 {
		return puzzle.SizedGrid
	}
	return pl.input
}

// head plans the case whose head is at an index.
func (l *lines) head(index int) (planned, puzzle.Shape, error) {
	input := l.streamInput()
	head := make([]int, input.Head)
	if err := l.numbers(head, index); err != nil {
		return planned{}, puzzle.Shape{}, err
	}
	shape := input.Shape(head)
	board := planned{rows: shape.Rows, cols: shape.Cols, line: l.lineOf(index), body: index, streamed: true}
	return board, shape, puzzle.OnLine(board.line, puzzle.CheckSize(shape.Rows, shape.Cols))
}

// stream reads the rest of the block as the judge's numbers with any line
// breaks. It returns 0 and the reason unless they count up exactly.
func (l *lines) stream(i int) (next int, err error) {
	first := l.doc.Row(i)
	if l.streamTried++; l.streamTried > maxStreams || first.Separator >= scan.Commas || l.lacksFirstCell(i) || l.laidOutInLines(i) {
		return 0, nil
	}
	end := i + 1
	for end < l.To && !l.doc.Row(end).Suspect && l.doc.Row(end).Separator != scan.Drawn && l.doc.Row(end).Commented == first.Commented {
		end++
	}
	tries := []bool{false}
	if l.Puzzle.MaxCases > 1 && !l.owed.pending() {
		tries = []bool{true, false}
	}
	for _, counted := range tries {
		before := *l.Plan
		streamErr := l.streamCases(i, end, counted)
		if streamErr == nil {
			return end, l.claimStream(i, l.boards[len(before.boards)])
		}
		if *l.Plan = before; err == nil {
			err = streamErr
		}
	}
	if next := l.squareStream(i, end); next > 0 {
		return next, l.add(l.squareAt(i))
	}
	return 0, err
}

// laidOutInLines reports whether the line breaks from row i on are plainly
// meant, so that a count that adds up across them would be chance: a grid with
// one row a cell short or long, or nothing but heads and their lines.
func (l *lines) laidOutInLines(i int) bool {
	if l.To-i < 3 {
		return false
	}
	if !l.gridIsBoard() {
		width, full := l.input.Shape(make([]int, l.input.Head)).Width, 0
		for k := i; k < l.To; k++ {
			if row := l.doc.Row(k); row.Width == width && k > i {
				full++
			} else if row.Width != l.input.Head && (k > i || !row.Lone()) {
				return false
			}
		}
		return full > 1 || l.doc.Row(i).Lone() && l.doc.Row(i+1).Width == l.input.Head
	}
	width, odd := l.usualWidth(i, l.To, false), 0
	for k := i; k < l.To; k++ {
		switch w := l.doc.Row(k).Width; {
		case w == width:
		case k == i && w <= 2, k == l.To-1 && w < width, w != width-1 && w != width+1:
			return false
		default:
			odd++
		}
	}
	return odd == 1 && width > 2
}

func (l *lines) streamCases(from, to int, counted bool) error {
	at, end := l.doc.Row(from).First, l.doc.Row(to-1).End()
	if counted {
		if err := l.openCount(at); err != nil {
			return err
		}
		at++
	}
	for at < end {
		headSize := l.streamInput().Head
		if end-at < headSize {
			return l.endsEarly(to, headSize, int64(end-at))
		}
		board, shape, err := l.head(at)
		if err != nil {
			return err
		}
		if want := int64(shape.Lines) * int64(shape.Width); want > int64(end-at-headSize) {
			return l.endsEarly(to, int(min(want, 1<<31-1)), int64(end-at-headSize))
		}
		if err := l.addCase(board); err != nil {
			return err
		}
		if at, err = l.afterStreamed(at, at+headSize+shape.Lines*shape.Width, to, shape); err != nil {
			return err
		}
	}
	if counted {
		return l.owed.settled()
	}
	return nil
}

func (l *lines) endsEarly(to, want int, have int64) error {
	return fault(l.doc.Row(to-1).Line, t("the input is cut short: %d more numbers are expected and %d follow",
		"입력이 중간에 잘렸습니다. 숫자가 %d개 더 필요한데 %d개만 있습니다").With(want, have))
}

// afterStreamed checks how a case from start up to at ends, passes an answer
// after it, and returns where the next one begins.
func (l *lines) afterStreamed(start, at, to int, shape puzzle.Shape) (int, error) {
	i, j := l.doc.RowOf(start), l.doc.RowOf(at-1)
	last := l.doc.Row(j)
	if l.Puzzle.MaxCases > 1 {
		return at, nil
	}
	if at != last.End() || l.answerFillsIn(i, j, shape) {
		return 0, l.leftOver(last)
	}
	if j+1 == to {
		return at, nil
	}
	below := l.doc.Row(j + 1)
	if below.Lone() && (j+2 == to || !l.doc.Row(j+2).Lone()) && (!last.Lone() || below.Gap != last.Gap) {
		l.skipRow(j + 1)
		return at + 1, nil
	}
	if below.Gap == scan.Adjacent && i != j {
		return 0, l.leftOver(below)
	}
	return at, nil
}

// answerFillsIn reports whether the rows i to j only count up because an
// answer below them makes up for a missing cell.
func (l *lines) answerFillsIn(i, j int, shape puzzle.Shape) bool {
	last := l.doc.Row(j)
	if j-i < 2 || !last.Lone() {
		return false
	}
	if last.Gap != scan.Adjacent && l.doc.Row(j-1).Gap == scan.Adjacent {
		return true
	}
	if l.doc.Row(i).Width != 2 || j-i != shape.Lines+1 || shape.Lines < 2 {
		return false
	}
	full := 0
	for k := i + 1; k < j; k++ {
		if l.doc.Row(k).Width == shape.Width {
			full++
		}
	}
	return full == shape.Lines-1
}

// claimStream weighs numbers that count up, and refuses them where their
// layout says something else just as well.
func (l *lines) claimStream(i int, board planned) error {
	head := l.doc.Row(i)
	width := l.rectangleWidth(i)
	l.form |= judged
	switch {
	case width > 0 && !l.gridIsBoard():
		l.claim(fits)
	case l.walls():
		if i+1 < l.To && l.mostlyFits(i+1, l.To) {
			l.claim(countsUp)
		}
	case width > 0:
		l.claim(begins)
		return fault(head.Line, t(
			"this is ambiguous: the numbers may be rows of %d, or a %d×%d board after its size; put the size on a line of its own, and each row on one line",
			"숫자 %d개씩의 행인지, 크기 뒤에 이어지는 %d×%d 보드인지 알 수 없습니다. 크기를 첫 줄에 따로 적고 한 줄에 한 행씩 적어 주세요",
		).With(width, board.rows, board.cols))
	case l.gridIsBoard() && head.Width == 2 && min(board.rows, board.cols) > 1 && l.rowsBelow(i) == board.cols && l.doc.Row(i+1).Width == board.rows:
		l.claim(begins)
		return fault(head.Line, t("the size says %d rows of %d, but %[2]d rows of %[1]d follow",
			"크기는 %d행 %d열인데 %[2]d행 %[1]d열이 이어집니다").With(board.rows, board.cols))
	default:
		l.claim(countsUp)
	}
	return nil
}

// rectangleWidth returns the width of the rows from i on, if there are several
// and all are as wide, up to a blank line or some text. Otherwise it is 0.
func (l *lines) rectangleWidth(i int) int {
	width, k := l.doc.Row(i).Width, i+1
	for k < l.To && k-i <= puzzle.MaxSide && l.doc.Row(k).Width == width {
		k++
	}
	if width < 2 || k-i < 2 || k < l.To && !l.doc.Row(k).Suspect && l.doc.Row(k).Gap == scan.Adjacent {
		return 0
	}
	return width
}

// squareStream matches a side and its square of walls, with any line breaks.
func (l *lines) squareStream(i, end int) (next int) {
	first := l.doc.Row(i).First
	side, _ := l.doc.Number(first)
	if !l.walls() || l.input.Head > 0 || side < 2 || side > puzzle.MaxSide || l.doc.Row(end-1).End()-first != 1+side*side {
		return 0
	}
	for index := first + 1; index <= first+side*side; index++ {
		if n, _ := l.doc.Number(index); n > l.Puzzle.MaxCell {
			return 0
		}
	}
	l.form |= withSize
	l.claim(countsUp)
	return end
}

// squareAt plans what squareStream matched. Its head is one value short of a
// SizedGrid's, so the cells lie where they would if it began one earlier.
func (l *lines) squareAt(i int) planned {
	row := l.doc.Row(i)
	side, _ := l.doc.Number(row.First)
	return planned{rows: side, cols: side, line: row.Line, body: row.First - 1, streamed: true}
}

package stamina

import (
	"slices"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// slip is the usual search with a visited table, with one fault in it.
type slip struct {
	fault fault
	order [4]int
}

type fault int

const (
	checksLate fault = iota
	chargesRise
	chargesRiseAndStep
	refusesEmptyArrival
	movesWhenEmpty
	checksClimbsOnly
	swapsAll
	swapsHeights
	swapsMarkers
	swapsAndOverruns // its tables are no larger than the board
	recurses
	usesStack
	keepsVisited
	keepsHeights
	printsTitle
)

type visit struct{ row, col, left, parent int32 }

func (v visit) cell() puzzle.Cell { return puzzle.Cell{Row: int(v.row), Col: int(v.col)} }

// walk is a slip's search of one board.
type walk struct {
	visits []visit
	// marked holds 1 + the visit that marked each cell, or leftOver.
	marked []int32
	// end is the visit that reached the goal, or -1.
	end int32
}

const leftOver = -1

func (s slip) Run(b *puzzle.Board, earlier []*puzzle.Board, right *puzzle.Solution) puzzle.Wrong {
	if len(b.Cells) > puzzle.MaxSlipCells {
		return puzzle.TooLarge()
	}
	if s.fault == swapsAndOverruns && overruns(b) {
		return puzzle.Wrong{}
	}
	seen := s.misread(b, earlier)
	k := s.search(seen, s.leftMarked(b, earlier))
	w := puzzle.Wrong{Output: failure}
	if k.end >= 0 {
		w.Output = success
	} else if s.fault == printsTitle {
		w.Output = "인성 문제 있어??"
	}
	if right != nil {
		s.explain(b, k, right, &w)
	}
	return w
}

func swap(c puzzle.Cell) puzzle.Cell { return puzzle.Cell{Row: c.Col, Col: c.Row} }

// eachCell calls f with every cell of a board and its place in Cells.
func eachCell(b *puzzle.Board, f func(c puzzle.Cell, i int)) {
	for i := range b.Cells {
		f(puzzle.Cell{Row: i / b.Cols, Col: i % b.Cols}, i)
	}
}

func overruns(b *puzzle.Board) bool {
	off := !b.Contains(swap(b.Start))
	eachCell(b, func(c puzzle.Cell, i int) { off = off || b.Cells[i] != 0 && !b.Contains(swap(c)) })
	return off
}

// misread returns the board as the code holds it. Its markers may be off it.
func (s slip) misread(b *puzzle.Board, earlier []*puzzle.Board) *puzzle.Board {
	swaps := s.fault >= swapsAll && s.fault <= swapsAndOverruns
	if !swaps && s.fault != keepsHeights {
		return b
	}
	seen := b.Clone()
	if swaps && s.fault != swapsHeights {
		seen.Start, seen.Goal = swap(b.Start), swap(b.Goal)
	}
	eachCell(b, func(c puzzle.Cell, i int) {
		if swaps && s.fault != swapsMarkers {
			seen.Cells[i] = uint16(heightOr0(b, swap(c)))
		}
		for j := len(earlier) - 1; !swaps && j >= 0 && seen.Cells[i] == 0; j-- {
			seen.Cells[i] = uint16(heightOr0(earlier[j], c))
		}
	})
	return seen
}

func heightOr0(b *puzzle.Board, c puzzle.Cell) int {
	if !b.Contains(c) {
		return 0
	}
	return b.At(c)
}

// leftMarked returns the visited table that the code starts a board with.
func (s slip) leftMarked(b *puzzle.Board, earlier []*puzzle.Board) []int32 {
	if s.fault != keepsVisited || len(earlier) == 0 {
		return make([]int32, len(b.Cells))
	}
	stride, rows := b.Cols, b.Rows
	for _, e := range earlier {
		stride, rows = max(stride, e.Cols), max(rows, e.Rows)
	}
	table := make([]bool, rows*stride)
	load := func(b *puzzle.Board) []int32 {
		marked := make([]int32, len(b.Cells))
		eachCell(b, func(c puzzle.Cell, i int) {
			if table[c.Row*stride+c.Col] {
				marked[i] = leftOver
			}
		})
		return marked
	}
	for _, e := range earlier {
		marked := s.search(e, load(e)).marked
		eachCell(e, func(c puzzle.Cell, i int) { table[c.Row*stride+c.Col] = marked[i] != 0 })
	}
	return load(b)
}

func (s slip) search(b *puzzle.Board, marked []int32) walk {
	start := visit{int32(b.Start.Row), int32(b.Start.Col), int32(b.Params[startingStamina]), -1}
	k := walk{visits: []visit{start}, marked: marked, end: -1}
	// Recursion is a stack that marks a cell on entering it, not on seeing it.
	marksLate := s.fault == recurses
	if b.Contains(b.Start) && !marksLate {
		marked[b.Index(b.Start)] = 1
	}
	for waiting := []int32{0}; len(waiting) > 0; {
		var i int32
		if last := len(waiting) - 1; marksLate || s.fault == usesStack {
			i, waiting = waiting[last], waiting[:last]
		} else {
			i, waiting = waiting[0], waiting[1:]
		}
		at, left := k.visits[i].cell(), int(k.visits[i].left)
		if marksLate {
			if marked[b.Index(at)] != 0 {
				continue
			}
			marked[b.Index(at)] = i + 1
		}
		if at == b.Goal && (left > 0 || s.fault != refusesEmptyArrival) {
			k.end = i
			break
		}
		for n, d := range s.order {
			if marksLate {
				d = s.order[3-n]
			}
			to := puzzle.Add(at, puzzle.Neighbours[d])
			if !b.Contains(to) || marked[b.Index(to)] != 0 {
				continue
			}
			if cost, ok := s.move(left, b.At(to)-heightOr0(b, at)); ok {
				waiting = append(waiting, int32(len(k.visits)))
				k.visits = append(k.visits, visit{int32(to.Row), int32(to.Col), int32(left - cost), i})
				if !marksLate {
					marked[b.Index(to)] = int32(len(k.visits))
				}
			}
		}
	}
	return k
}

// move returns what the code charges for a move, and whether it allows it.
func (s slip) move(left, rise int) (cost int, ok bool) {
	switch s.fault {
	case checksLate:
		return 1, left-1 >= max(rise, 0)
	case chargesRise:
		return max(rise, 1), left >= max(rise, 1)
	case chargesRiseAndStep:
		return max(rise, 0) + 1, left > max(rise, 0)
	case movesWhenEmpty:
		return 1, left >= max(rise, 0)
	case checksClimbsOnly:
		return 1, left >= rise
	}
	return 1, left >= max(rise, 1)
}

func (k walk) routeTo(b *puzzle.Board, i int32) (route []puzzle.Cell) {
	for ; i >= 0 && b.Contains(k.visits[i].cell()); i = k.visits[i].parent {
		route = append(route, k.visits[i].cell())
	}
	slices.Reverse(route)
	return route
}

// explain adds the code's route, and the first cell that it enters against the
// rules, or where it falls behind the right route.
func (s slip) explain(b *puzzle.Board, k walk, right *puzzle.Solution, w *puzzle.Wrong) {
	stamina := b.Params[startingStamina]
	w.Route = k.routeTo(b, k.end)
	switch {
	case s.fault == printsTitle:
		goal := b.Goal
		w.Astray, w.Note = &goal, t("It rightly finds the goal out of reach, but prints one space too many.",
			"도착할 수 없다는 판단은 맞지만, 공백을 하나 더 출력합니다.")
	case s.fault >= swapsAll && s.fault <= swapsAndOverruns:
		s.explainSwap(b, w)
	case k.end >= 0:
		for i := 1; i < len(w.Route) && w.Astray == nil; i++ {
			if i > stamina {
				at := w.Route[i]
				w.Astray, w.Note = &at, t("It steps here with no stamina left.", "남은 체력이 없는데도 여기로 이동합니다.")
			}
		}
	default:
		s.explainLoss(b, k, right.Route, w)
	}
}

func (s slip) explainSwap(b *puzzle.Board, w *puzzle.Wrong) {
	var moved []puzzle.Cell
	if s.fault != swapsHeights {
		moved = append(moved, b.Goal, b.Start)
	}
	eachCell(b, func(c puzzle.Cell, i int) {
		if len(moved) < 3 && b.Cells[i] != 0 && b.At(c) != heightOr0(b, swap(c)) {
			moved = append(moved, c)
		}
	})
	if i := slices.IndexFunc(moved, func(c puzzle.Cell) bool { return c.Row != c.Col }); i >= 0 {
		w.Astray, w.Note = &moved[i], t("It takes this cell, row %[1]d and column %[2]d, for row %[2]d and column %[1]d.",
			"%[1]d행 %[2]d열인 이 칸을 %[2]d행 %[1]d열로 읽습니다.").With(moved[i].Row+1, moved[i].Col+1)
	}
}

func (s slip) explainLoss(b *puzzle.Board, k walk, best []puzzle.Cell, w *puzzle.Wrong) {
	for i, at := range best {
		left, mark := b.Params[startingStamina]-i, k.marked[b.Index(at)]
		if mark > 0 {
			w.Route = k.routeTo(b, mark-1)
		}
		switch {
		case mark == leftOver:
			w.Note = t("Given this board twice in one input, it finds this cell still marked as visited the second time.",
				"한 입력에 이 보드가 두 번 나오면, 두 번째에는 이 칸이 이미 방문한 칸으로 남아 있습니다.")
		case mark == 0:
			w.Note = t("It refuses this climb of %d, though %d stamina is enough.", "높이 차 %d, 남은 체력 %d이므로 오를 수 있는데도 포기합니다.").
				With(b.At(at)-b.At(best[i-1]), left+1)
		case int(k.visits[mark-1].left) < left:
			w.Note = t("It gets here with %d stamina, where %d is possible.", "여기에 도착했을 때 체력이 %[2]d일 수 있는데 %[1]d만 남깁니다.").
				With(k.visits[mark-1].left, left)
		case at == b.Goal:
			w.Note = t("It reaches the goal with 0 left, and calls that a failure.", "체력 0으로 도착하고는 실패로 처리합니다.")
		default:
			continue
		}
		w.Astray = &at
		return
	}
}

// unmarkedClimbs is a breadth-first search that marks a cell only on a level or
// downward move. Equal entries in its queue are kept as one, with their number.
type unmarkedClimbs struct{}

func (unmarkedClimbs) Run(b *puzzle.Board, _ []*puzzle.Board, _ *puzzle.Solution) puzzle.Wrong {
	const tooMany = 10_000_000
	type entry struct {
		cell   puzzle.Cell
		copies int
	}
	if len(b.Cells) > puzzle.MaxSlipCells {
		return puzzle.TooLarge()
	}
	marked := make([]bool, len(b.Cells))
	// place is 1 + a cell's place in the next layer.
	place := make([]int32, len(b.Cells))
	marked[b.Index(b.Start)] = true
	layer, total := []entry{{b.Start, 1}}, 0
	for left := b.Params[startingStamina]; len(layer) > 0; left-- {
		var next []entry
		for _, e := range layer {
			if total += e.copies; total > tooMany {
				return puzzle.Wrong{Slow: true, Astray: &e.cell, Note: t(
					"It queues this cell %d times over, and has passed ten million entries in all.",
					"이 칸 하나를 큐에 %d번 넣고, 전체로는 천만 번을 넘깁니다.").With(e.copies)}
			}
			if e.cell == b.Goal {
				return puzzle.Wrong{Output: success}
			}
			for _, step := range puzzle.Neighbours {
				to := puzzle.Add(e.cell, step)
				if !b.Contains(to) || marked[b.Index(to)] || left < max(b.At(to)-b.At(e.cell), 1) {
					continue
				}
				i, copies := b.Index(to), e.copies
				if b.At(to) <= b.At(e.cell) {
					marked[i], copies = true, 1
				}
				if place[i] == 0 {
					next = append(next, entry{cell: to})
					place[i] = int32(len(next))
				}
				next[place[i]-1].copies += copies
			}
		}
		for _, e := range next {
			place[b.Index(e.cell)] = 0
		}
		layer = next
	}
	return puzzle.Wrong{Output: failure}
}

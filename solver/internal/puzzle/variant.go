package puzzle

// Variant is one way of writing a mistake: a real, wrong solver. Each call is
// given a board and the cases before it in the same input.
type Variant interface {
	// Run gives Output and Slow alone, quickly.
	Run(b *Board, earlier []*Board) Wrong
	// Explain gives all of Wrong, by comparing the code with the board's right
	// solution. Its Astray and Note are ignored where its output is right.
	Explain(b *Board, earlier []*Board, right Solution) Wrong
	// Record keeps all that the code does on a small board, and all that it does once mended.
	Record(b *Board, earlier []*Board) (wrong, right *Trace)
}

// WithVariants completes a mistake with its variants, the most usual first.
func WithVariants[V Variant](m Mistake, variants ...V) Mistake {
	for _, v := range variants {
		m.variants = append(m.variants, v)
		m.Variants = append(m.Variants, v.Run)
	}
	m.Run = m.explainFirstWrong
	return m
}

// MaxFollowedCells is the largest board on which a variant that searches is
// followed. Such a search takes some hundred bytes a cell, and the page may be waiting.
const MaxFollowedCells = 1 << 18

// TooLarge is what a variant returns for a board on which it gives up.
func TooLarge() Wrong {
	return Wrong{Slow: true, Note: T(
		"This board is too large to follow such code to its end.", "보드가 너무 커서 이 코드를 끝까지 따라갈 수 없습니다.")}
}

// Affordable returns the variants of a mistake that are worth trying on a board: all
// of them on a small one, the usual ones on most, and very few on a large one.
func Affordable[V any](variants []V, b *Board) []V {
	const (
		usual, few              = 24, 2
		statesForAll            = 120_000
		largeCells, largeStates = 40_000, 50_000
	)
	states := len(b.Cells) * LanesOf(b).Len()
	count := max(usual, statesForAll/states)
	if len(b.Cells) > largeCells || states > largeStates {
		count = few
	}
	return variants[:min(len(variants), count)]
}

// UsualOrders counts the usual ones, which Orders begins with.
const UsualOrders = 8

// Orders are the orders in which code can try the four Neighbours.
var Orders = [][4]int{
	{0, 2, 3, 1}, {1, 2, 3, 0}, {2, 1, 0, 3}, {1, 3, 2, 0}, {0, 1, 2, 3}, {2, 0, 1, 3}, {3, 1, 0, 2}, {0, 3, 2, 1},
	{0, 1, 3, 2}, {0, 2, 1, 3}, {0, 3, 1, 2}, {1, 0, 2, 3}, {1, 0, 3, 2}, {1, 2, 0, 3}, {1, 3, 0, 2}, {2, 0, 3, 1},
	{2, 1, 3, 0}, {2, 3, 0, 1}, {2, 3, 1, 0}, {3, 0, 1, 2}, {3, 0, 2, 1}, {3, 1, 2, 0}, {3, 2, 0, 1}, {3, 2, 1, 0},
}

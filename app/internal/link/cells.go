package link

import (
	"slices"

	"github.com/pathpad/pathpad/solver"
)

// packing is a way to write a board's cells. Links hold these numbers.
type packing int

const (
	flat   packing = iota // every cell
	sparse                // the cells that differ from a background, and the gaps between
	runs                  // each stretch of equal cells, and its length
)

const (
	packingBits = 2
	// orders counts the Golomb orders on offer for gaps and lengths.
	orders = 16
)

// plan is one way to write the cells, and the most bits that it takes.
type plan struct {
	packing packing
	palette palette
	order   uint
	size    int
	// background is the value that sparse leaves out.
	background uint16
}

func planCells(b *solver.Board) plan { return surveyCells(b.Cells, b.Puzzle.MaxCell).shortest() }

func writeCells(w *writer, cells []uint16, best plan) {
	w.full = slices.Grow(w.full, best.size/8+64)
	for _, number := range best.palette.numbers() {
		w.number(number)
	}
	values := best.palette.values()
	if len(values) == 1 {
		return
	}
	places := make([]int, int(values[len(values)-1])+1)
	for place, v := range values {
		places[v] = place
	}
	w.bits(uint64(best.packing), packingBits)
	switch best.packing {
	case sparse:
		writeSparse(w, cells, places, len(values), best.background, best.order)
	case runs:
		writeRuns(w, cells, places, len(values), best.order)
	default:
		writeFlat(w, cells, values)
	}
}

func readCells(r *reader, cells []uint16) {
	values := readPalette(r)
	if len(values) == 1 {
		fill(cells, values[0])
		return
	}
	switch packing(r.bits(packingBits)) {
	case flat:
		readFlat(r, cells, values)
	case sparse:
		readSparse(r, cells, values)
	case runs:
		readRuns(r, cells, values)
	default:
		r.fail(errNewerPart)
	}
}

func writeSparse(w *writer, cells []uint16, places []int, options int, background uint16, order uint) {
	w.choice(int(order), orders)
	w.choice(places[background], options)
	for at := 0; at < len(cells); at++ {
		gap := leading(cells[at:], background)
		w.golomb(gap, order)
		at += gap
		if at < len(cells) {
			w.other(places[cells[at]], places[background], options)
		}
	}
}

func readSparse(r *reader, cells, values []uint16) {
	order := uint(r.choice(orders))
	background := r.choice(len(values))
	fill(cells, values[background])
	for at := 0; at < len(cells) && r.err == nil; at++ {
		at += r.golomb(order, len(cells)-at)
		if at < len(cells) {
			cells[at] = values[r.other(background, len(values))]
		}
	}
}

func writeRuns(w *writer, cells []uint16, places []int, options int, order uint) {
	w.choice(int(order), orders)
	w.choice(places[cells[0]], options)
	for len(cells) > 0 {
		v := cells[0]
		length := leading(cells, v)
		w.golomb(length-1, order)
		cells = cells[length:]
		if len(cells) > 0 {
			w.other(places[cells[0]], places[v], options)
		}
	}
}

func readRuns(r *reader, cells, values []uint16) {
	order := uint(r.choice(orders))
	place := r.choice(len(values))
	for len(cells) > 0 && r.err == nil {
		length := r.golomb(order, len(cells)-1) + 1
		fill(cells[:length], values[place])
		cells = cells[length:]
		if len(cells) > 0 {
			place = r.other(place, len(values))
		}
	}
}

// other writes a choice that is known not to be `not`: with two options, nothing.
func (w *writer) other(v, not, options int) {
	if v > not {
		v--
	}
	w.choice(v, options-1)
}

func (r *reader) other(not, options int) int {
	v := r.choice(options - 1)
	if v >= not {
		v++
	}
	return v
}

// leading counts the cells at the front that hold v.
func leading(cells []uint16, v uint16) int {
	n := 0
	// Four at a time spares most of the bounds checks.
	for rest := cells; len(rest) >= 4 && allFour(rest, v); rest = rest[4:] {
		n += 4
	}
	for n < len(cells) && cells[n] == v {
		n++
	}
	return n
}

func allFour(cells []uint16, v uint16) bool {
	return cells[0] == v && cells[1] == v && cells[2] == v && cells[3] == v
}

func fill(cells []uint16, v uint16) {
	for i := range cells {
		cells[i] = v
	}
}

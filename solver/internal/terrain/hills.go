package terrain

import "math/rand/v2"

// HillTop is the greatest height that Hills gives.
const HillTop = 1 << 10

// Hills fills cells, in rows of cols, with a smooth landscape from 0 to HillTop.
// It uses whole numbers only, so a seed gives the same board on every machine.
func Hills(cells []uint16, cols int, r *rand.Rand) {
	rows := len(cells) / cols
	clear(cells)
	// Each layer of bumps is half as wide and half as high as the one before.
	spacing, height := max(3, max(rows, cols)/5), 1<<14
	for spacing >= 2 && height >= 1<<11 {
		addBumps(cells, rows, cols, spacing, height, r)
		spacing, height = spacing/2, height/2
	}
	low, high := cells[0], cells[0]
	for _, v := range cells {
		low, high = min(low, v), max(high, v)
	}
	for i, v := range cells {
		cells[i] = uint16(int(v-low) * HillTop / max(int(high-low), 1))
	}
}

// addBumps blends between random heights on a lattice.
func addBumps(cells []uint16, rows, cols, spacing, height int, r *rand.Rand) {
	const whole = 1 << 10
	width := cols/spacing + 2
	lattice := make([]int, (rows/spacing+2)*width)
	for i := range lattice {
		lattice[i] = r.IntN(height)
	}
	ease := make([]int, spacing)
	for i := range ease {
		x := i * whole / spacing
		ease[i] = x * x / whole * (3*whole - 2*x) / whole
	}
	blend := func(a, b, part int) int { return a + (b-a)*part/whole }
	for row := range rows {
		above, below, down := lattice[row/spacing*width:], lattice[(row/spacing+1)*width:], ease[row%spacing]
		for k := 0; k*spacing < cols; k++ {
			left, right := blend(above[k], below[k], down), blend(above[k+1], below[k+1], down)
			span := cells[row*cols+k*spacing : row*cols+min((k+1)*spacing, cols)]
			for i := range span {
				span[i] += uint16(blend(left, right, ease[i]))
			}
		}
	}
}

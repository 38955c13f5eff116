package puzzle

import "unsafe"

// FirstOutside returns the index of the first cell that is not in low to high,
// or -1. Both bounds must be below 1<<15.
//
// Every solve starts with this pass, so it tests four cells to a word: a cell
// outside the range sets its top bit in one of three sums.
func FirstOutside(cells []uint16, low, high int) int {
	const (
		block = 32
		ones  = 0x0001_0001_0001_0001
	)
	outside := func(v uint16) bool { return int(v) < low || int(v) > high }
	i := 0
	for ; i < len(cells) && uintptr(unsafe.Pointer(&cells[i]))%8 != 0; i++ {
		if outside(cells[i]) {
			return i
		}
	}
	down, up := uint64(low)*ones, uint64(1<<15-1-high)*ones
	bits := func(w uint64) uint64 { return w | (w - down) | (w + up) }
	for ; i+block <= len(cells); i += block {
		w := (*[block / 4]uint64)(unsafe.Pointer(&cells[i]))
		if (bits(w[0])|bits(w[1])|bits(w[2])|bits(w[3])|bits(w[4])|bits(w[5])|bits(w[6])|bits(w[7]))&(ones<<15) != 0 {
			break
		}
	}
	for ; i < len(cells); i++ {
		if outside(cells[i]) {
			return i
		}
	}
	return -1
}

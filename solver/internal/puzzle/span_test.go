package puzzle

import "testing"

func TestFirstOutsideAtEveryPlaceAndAlignment(t *testing.T) {
	const low, high = 1, 100
	for skip := range 4 {
		cells := make([]uint16, 110)[skip:]
		for i := range cells {
			cells[i] = []uint16{low, high, 50}[i%3]
		}
		if got := FirstOutside(cells, low, high); got != -1 {
			t.Fatalf("cell %d is said to be outside", got)
		}
		for i, was := range cells {
			for _, cells[i] = range []uint16{low - 1, high + 1, 1<<15 - 1, 1 << 15, 1<<15 + high, 1<<16 - 1} {
				if got := FirstOutside(cells, low, high); got != i {
					t.Fatalf("%d at %d is found at %d", cells[i], i, got)
				}
			}
			cells[i] = was
		}
	}
}

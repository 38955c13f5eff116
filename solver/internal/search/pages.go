package search

const pageSize = 256

// pages is an array of counts that takes memory only where they are not 0. On
// most boards few states lie on a best route.
type pages []*[pageSize]uint64

// resized returns room for n counts, with any contents.
func (p pages) resized(n int) pages {
	need := (n + pageSize - 1) / pageSize
	if need > len(p) {
		return append(p, make(pages, need-len(p))...)
	}
	clear(p[need:])
	return p[:need]
}

func (p pages) clearPageOf(i int) {
	if page := p[i/pageSize]; page != nil {
		clear(page[:])
	}
}

func (p pages) at(i int) uint64 {
	if page := p[i/pageSize]; page != nil {
		return page[i%pageSize]
	}
	return 0
}

func (p pages) set(i int, count uint64) {
	if p[i/pageSize] == nil {
		p[i/pageSize] = new([pageSize]uint64)
	}
	p[i/pageSize][i%pageSize] = count
}

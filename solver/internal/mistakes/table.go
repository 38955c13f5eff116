package mistakes

// table holds an arrival, or none, for each place. It takes memory a page at a
// time, since a search of a board with many lanes meets few of them.
type table []*[pageSize]int32

const pageSize = 128

func newTable(places int) table { return make(table, places/pageSize+1) }

func (t table) at(place int32) int32 {
	if page := t[place/pageSize]; page != nil {
		return page[place%pageSize] - 1
	}
	return none
}

func (t table) set(place, arrival int32) {
	page := &t[place/pageSize]
	if *page == nil {
		*page = new([pageSize]int32)
	}
	(*page)[place%pageSize] = arrival + 1
}

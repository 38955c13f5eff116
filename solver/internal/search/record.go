package search

// record packs a cost above a smaller number, and so sorts by cost first. In a
// queue that number is a slot, and in the table 1 + the step that first queued
// the state. It has room for 33 million states, and for costs below 1<<39.
type record uint64

// unseen is the table's record for a state that has no value yet.
const unseen record = 0

const lowBits = 25

func pack(spent int64, low int) record { return record(spent)<<lowBits | record(low) }
func (r record) spent() int64          { return int64(r >> lowBits) }
func (r record) low() int              { return int(r & (1<<lowBits - 1)) }

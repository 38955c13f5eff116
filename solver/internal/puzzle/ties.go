package puzzle

import "strconv"

// MaxTies is the largest number of best routes that is counted exactly.
const MaxTies = 1_000_000_000_000_000_000

// AddTies adds two counts of routes. Any sum above MaxTies is MaxTies+1.
func AddTies(a, b uint64) uint64 { return min(a+b, MaxTies+1) }

// TiesText gives such a count in digits, or as "more than" MaxTies.
func TiesText(ties uint64) string {
	if ties > MaxTies {
		return "more than " + strconv.FormatUint(MaxTies, 10)
	}
	return strconv.FormatUint(ties, 10)
}

package stamina

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// variant is the usual search with a visited table, with one fault in it.
type variant struct {
	fault fault
	// order is the order in which it tries the four directions.
	order [4]int
}

type fault int

const (
	checksLate           fault = iota // pays for a move before it checks the climb
	chargesRise                       // a climb costs its rise
	chargesRiseAndStep                // a climb costs its rise and 1
	refusesEmptyArrival               // the goal counts only with stamina left
	movesWhenEmpty                    // moves on the level or downhill with 0
	checksClimbsOnly                  // goes on downhill even below 0
	swapsAll                          // X is the column everywhere
	swapsHeights                      // only in the lines of heights
	swapsMarkers                      // only in the start and the goal
	swapsAndOverruns                  // everywhere, in tables no larger than the board
	recurses                          // depth first, marking a cell on entering it
	usesStack                         // depth first, marking a cell on seeing it
	keepsVisited                      // never clears the visited table between cases
	keepsHeights                      // nor the heights
	printsTitle                       // prints titleSpacing for a failure
	leavesClimbsUnmarked              // as unmarkedClimbs, but with an entry for each copy
	faultless
)

// titleSpacing is the failure as the problem's title spells it.
const titleSpacing = "인성 문제 있어??"

func (f fault) swapsAxes() bool {
	switch f {
	case swapsAll, swapsHeights, swapsMarkers, swapsAndOverruns:
		return true
	}
	return false
}

// move returns what the code charges for a move, and whether it allows it.
func (f fault) move(left, rise int) (cost int, allowed bool) {
	switch f {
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

func (v variant) Run(b *puzzle.Board, earlier []*puzzle.Board) puzzle.Wrong {
	w, _ := v.follow(b, earlier)
	return w
}

// follow also returns the search behind the output, or nil if there is no output.
func (v variant) follow(b *puzzle.Board, earlier []*puzzle.Board) (puzzle.Wrong, *run) {
	if len(b.Cells) > puzzle.MaxFollowedCells {
		return puzzle.TooLarge(), nil
	}
	if v.crashes(b) {
		return puzzle.Wrong{}, nil
	}
	r := v.search(v.misread(b, earlier), v.firstMarks(b, earlier), nil)
	return puzzle.Wrong{Output: r.output()}, r
}

func (v variant) crashes(b *puzzle.Board) bool { return v.fault == swapsAndOverruns && overruns(b) }

func (r *run) output() string {
	switch {
	case r.end != none:
		return success
	case r.fault == printsTitle:
		return titleSpacing
	}
	return failure
}

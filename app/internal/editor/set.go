package editor

import (
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

// Set is the set that is being played, or nil.
func (d *Doc) Set() *link.Set {
	if d.Play == nil {
		return nil
	}
	return d.Play.Set
}

// PlaySet makes a set of some boards, and starts on the first.
func PlaySet(title string, members []link.Member) Action {
	return func(e *Editor) error {
		set, err := link.NewSet(title, members)
		if err != nil {
			return err
		}
		return e.openMember(set)
	}
}

func (e *Editor) openMember(set *link.Set) error {
	return Open(Source{State: set.State(), Origin: Challenge})(e)
}

// PlayImported plays the boards of the last import as a set.
func PlayImported(e *Editor) error {
	if e.Batch == nil {
		return nil // a click on a list that has just gone
	}
	var members []link.Member
	for _, b := range e.Batch.Boards {
		members = append(members, link.Member{Board: b})
	}
	return PlaySet(e.Batch.Title, members)(e)
}

// CanGoOn reports whether the player has finished with a board that another follows.
func (d *Doc) CanGoOn() bool {
	return d.Set() != nil && !d.Set().IsLast() && d.Outcome() != Undecided && !d.Play.ByFriend
}

// NextInSet goes on to the set's next board.
func NextInSet(e *Editor) error {
	if !e.CanGoOn() {
		return nil
	}
	return e.openMember(e.Set().Next(e.Outcome() == Won))
}

// RestartSet plays the set from its first board.
func RestartSet(e *Editor) error {
	if e.Set() == nil {
		return nil
	}
	return e.openMember(e.Set().Restarted())
}

// SharedTitle is the title of the set that is being played, or else of the board.
func (d *Doc) SharedTitle() string {
	if set := d.Set(); set != nil {
		return set.Title
	}
	return d.Title
}

// SetSharedTitle changes what SharedTitle gives.
func SetSharedTitle(title string) Action {
	return func(e *Editor) error {
		if e.Set() == nil {
			return SetTitle(title)(e)
		}
		e.Play.Set = e.Set().Titled(title)
		return nil
	}
}

// Standing says of each board of the set that is finished whether it was solved.
func (d *Doc) Standing() (solved []bool) {
	set := d.Set()
	for _, m := range set.Members[:set.At] {
		solved = append(solved, m.Solved)
	}
	if d.Outcome() != Undecided {
		solved = append(solved, d.Outcome() == Won)
	}
	return solved
}

// Score says how far a set has got, or at its end and in a friend's result, how it went.
func (d *Doc) Score() solver.Text {
	set, standing := d.Set(), d.Standing()
	solved := 0
	for _, isSolved := range standing {
		if isSolved {
			solved++
		}
	}
	switch {
	case d.Play.ByFriend:
		return t("Your friend solved %d of %d", "친구는 %[2]d문제 중 %[1]d문제를 풀었습니다").With(solved, len(set.Members))
	case len(standing) == len(set.Members):
		return t("You solved %d of %d", "%[2]d문제 중 %[1]d문제를 풀었습니다").With(solved, len(set.Members))
	}
	return t("Board %d of %d", "%[2]d문제 중 %[1]d번째").With(set.At+1, len(set.Members))
}

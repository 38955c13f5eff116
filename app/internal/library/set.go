package library

import (
	"slices"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/text"
)

// Pick adds an item to the end of the set that is being made, or takes it out again.
func (l *Library) Pick(item Item) {
	if place := l.Place(item); place > 0 {
		l.picked = slices.Delete(l.picked, place-1, place)
	} else {
		l.picked = append(l.picked, item)
	}
	l.Err = nil
}

// Place is an item's place in the set that is being made, from 1, or 0 if it is not in it.
func (l *Library) Place(item Item) int {
	return 1 + slices.IndexFunc(l.picked, func(p Item) bool { return p.ID == item.ID && p.Draft == item.Draft })
}

// Picked counts the items of the set that is being made.
func (l *Library) Picked() int { return len(l.picked) }

// OpenSet starts on the set of the picked items, or says in Err why it cannot.
func (l *Library) OpenSet() (opened bool) {
	var members []link.Member
	for _, item := range l.picked {
		st := l.stateOf(item)
		if st.Board == nil {
			l.Fail(text.Fail(t("“%s” could not be opened.", "보드를 열지 못했습니다: %s").With(item.Label())))
			return false
		}
		members = append(members, link.Member{Board: st.Board, Title: st.Title})
	}
	if _, err := link.NewSet("", members); err != nil {
		l.Fail(err)
		return false
	}
	l.editor.Do(editor.PlaySet("", members))
	return true
}

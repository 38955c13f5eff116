//go:build js && wasm

package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/library"
	"github.com/pathpad/pathpad/app/internal/paint"
)

// makeSet opens My boards to pick the boards of a set.
func (p *page) makeSet() { p.showLibrary().picking = true }

func (d *libraryDialog) setView(o paint.Options) app.UI {
	lib := d.library
	advice := d.t("Pick boards in the order in which they are to be played.", "풀 순서대로 보드를 고르세요.")
	if len(lib.Saved)+len(lib.Drafts) < 2 {
		advice = d.t("A set needs two boards or more. Each board that you edit or save in My boards is listed here.",
			"세트에는 보드가 두 개 이상 필요합니다. 편집했거나 ‘내 보드’에 저장한 보드가 여기에 나옵니다.")
	}
	return d.frame.around(d.Language, d.t("Make a set", "세트 만들기"),
		words("p.note", advice),
		d.shelves(o),
		when(lib.Err != nil, feedback(d.Language, lib.News, lib.Err, nothing())),
		primary(button("open-set", "share", d.t("Share the set", "세트 공유하기"), d.openSet)).Attr("disabled", lib.Picked() < 2))
}

func (d *libraryDialog) pickRow(item library.Item, face node) app.UI {
	place := d.library.Place(item)
	number := ""
	if place > 0 {
		number = strconv.Itoa(place)
	}
	pick := clickable(face, "pick-"+item.ID, func() { d.library.Pick(item) }).Attr("aria-pressed", place > 0)
	return el("li.picking", pick, words("span.place", number))
}

func (d *libraryDialog) openSet() {
	if d.library.OpenSet() {
		d.shareSet()
	}
}

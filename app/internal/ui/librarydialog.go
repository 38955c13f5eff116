//go:build js && wasm

package ui

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/importing"
	"github.com/pathpad/pathpad/app/internal/library"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/remote/eventloop"
	"github.com/pathpad/pathpad/solver"
)

// shelfPage is how many more items a shelf lists at a time.
const shelfPage = 50

// libraryDialog is My boards: those saved under a name, and the drafts.
type libraryDialog struct {
	Language
	frame   modalFrame
	library *library.Library
	saver   *saver
	storage *localStorage
	// shown is the name of the board on show, which may be large.
	shown  solver.Text
	large  bool
	saving eventloop.Timer
	focus  func(id string)
	settle func()

	shareSet func()

	// picking is true while boards are being picked for a set.
	picking    bool
	listed     int
	renaming   string
	thumbnails map[thumbnailKey]string
}

type thumbnailKey struct {
	id   string
	time int64
}

func (p *page) openLibrary() { p.showLibrary() }

// importBoards adds the boards of an exported file, and shows them.
func (p *page) importBoards(export string) { p.showLibrary().library.Import(export) }

func (p *page) showLibrary() *libraryDialog {
	if open, ok := p.dialogs.current.(*libraryDialog); ok {
		return open
	}
	desk := p.desk
	desk.do(editor.FinishEntry)
	d := &libraryDialog{
		frame: p.dialogs.frame("library", "library"), library: library.Open(desk.store, desk.keeper, desk.editor),
		saver: p.saver, storage: desk.storage, shown: desk.editor.Name(), focus: p.screen.focusAfterRender, settle: desk.settle,
		large: isLarge(desk.editor.Board), shareSet: p.shareChallenge, listed: shelfPage, thumbnails: map[thumbnailKey]string{},
	}
	desk.storage.ask("persisted", p.screen.render)
	p.dialogs.open(d)
	return d
}

func (d *libraryDialog) view(o paint.Options) app.UI {
	d.Language = languageOf(o)
	if d.picking {
		return d.setView(o)
	}
	lib := d.library
	empty := len(lib.Saved)+len(lib.Drafts) == 0
	name := el("input").Attr("data-id", "save-name").Attr("placeholder", d.say(d.shown)).Attr("maxlength", link.MaxTitle).
		Attr("autocomplete", "off").Attr("autofocus", !onPhone()) // a phone's keyboard would cover the list
	undo := when(lib.CanRestore(), button("undo-delete", "undo", d.t("Undo", "되돌리기"), lib.Restore))
	return d.frame.around(d.Language, d.t("My boards", "내 보드"),
		form("form.snippet", "save-form", d.save, labelled(d.t("Save this board as", "지금 보드를 저장할 이름"), name), submitButton(d.t("Save", "저장"))),
		feedback(d.Language, lib.News, lib.Err, undo),
		d.shelves(o),
		words("p.note", d.safety()).Attr("data-id", "safety"),
		el("div.dialog-foot",
			fileButton("import-all", d.t("Import all", "묶음 가져오기"), d.importAll),
			button("export-all", "import", d.t("Export all", "모두 내보내기"), d.exportAll).Attr("disabled", empty)),
		d.saver.otherWays(d.Language),
	)
}

func (d *libraryDialog) shelves(o paint.Options) app.UI {
	lib := d.library
	unreadable := t("Stored items that this version cannot read: %d. They are left untouched.",
		"이 버전에서 읽을 수 없는 항목이 %d개 있습니다. 지우지 않고 그대로 둡니다.").With(lib.Unreadable)
	return el("div.shelves",
		section(d.t("Saved", "저장한 보드"), d.shelf(lib.Saved, o),
			when(len(lib.Saved) == 0, words("p.note", d.t("Nothing yet.", "아직 없습니다.")))),
		when(len(lib.Drafts) > 0, section(d.t("Drafts: every board that you have edited", "초안: 편집한 모든 보드"), d.shelf(lib.Drafts, o))),
		when(max(len(lib.Saved), len(lib.Drafts)) > d.listed, button("list-more", "", d.t("Show more", "더 보기"), func() { d.listed += shelfPage })),
		when(lib.Unreadable > 0, words("p.card.warn", d.say(unreadable))))
}

// safety says how far the browser can be trusted with the boards.
func (d *libraryDialog) safety() string {
	if d.storage.persistent {
		return d.t("Boards are kept in this browser only. Export all makes a copy.", "보드는 이 브라우저에만 저장됩니다. ‘모두 내보내기’로 사본을 만들 수 있습니다.")
	}
	return d.t("Boards are kept in this browser only, which may clear them: Safari does after seven days without a visit. Export all makes a copy.",
		"보드는 이 브라우저에만 저장되며, 브라우저가 지울 수도 있습니다. Safari는 7일 동안 방문하지 않으면 지웁니다. ‘모두 내보내기’로 사본을 만들어 두세요.")
}

// save gives the storing of a large board a task of its own, apart from the click's render.
func (d *libraryDialog) save() {
	field, name := byID("save-name"), fieldValue("save-name")
	store := func() {
		d.library.Save(name, d.say(d.shown))
		if d.library.Err == nil {
			field.Set("value", "")
		}
		d.settle()
	}
	if d.large {
		d.saving.Once(afterFrame, store)
		return
	}
	store()
}

func (d *libraryDialog) importAll(b importing.Brought) {
	if b.Err != nil {
		d.library.Fail(b.Err)
	} else {
		d.library.Import(b.Content)
	}
	d.settle()
}

func (d *libraryDialog) exportAll() {
	if content, ok := d.library.Export(); ok {
		d.saver.saveText("pathpad-boards.json", "application/json", content)
	}
}

func (d *libraryDialog) shelf(items []library.Item, o paint.Options) app.UI {
	var rows []app.UI
	for _, item := range items[:min(len(items), d.listed)] {
		if d.renaming == item.ID && !item.Draft {
			rows = append(rows, el("li", d.renameForm(item)))
		} else {
			rows = append(rows, d.row(item, o))
		}
	}
	return el("ul.shelf", rows...)
}

func (d *libraryDialog) row(item library.Item, o paint.Options) app.UI {
	name := item.Label()
	face := el("button.shelf-item",
		el("span.thumbnail", app.Raw(d.thumbnail(item, o))),
		el("span.about", words("strong", d.say(name)), el("small", d.about(item)...)),
		words("span.result", item.Answer))
	if d.picking {
		return d.pickRow(item, face)
	}
	open := func() {
		d.frame.close()
		d.library.Open(item)
		d.settle()
	}
	rename := func() {
		d.renaming = item.ID
		d.focus("new-name")
	}
	remove := func() {
		d.library.Delete(item)
		d.focus("undo-delete")
		d.settle()
	}
	return el("li",
		clickable(face, "open-"+item.ID, open),
		when(!item.Draft, iconButton("rename-"+item.ID, "draw", d.say(t("Rename %s", "%s 이름 바꾸기").With(name)), rename)),
		iconButton("delete-"+item.ID, "trash", d.say(t("Delete %s", "%s 삭제").With(name)), remove),
	)
}

func (d *libraryDialog) thumbnail(item library.Item, o paint.Options) string {
	key := thumbnailKey{item.ID, item.Time.UnixMilli()}
	if d.thumbnails[key] == "" {
		d.thumbnails[key] = paint.Thumbnail(item.Thumb, o)
	}
	return d.thumbnails[key]
}

// about gives each fact an element of its own, so that no line breaks within one.
func (d *libraryDialog) about(item library.Item) (facts []app.UI) {
	parts := []string{sizeOf(item.Rows, item.Cols), item.Time.Local().Format("2006-01-02 15:04")}
	if item.Name != "" {
		parts = slices.Insert(parts, 0, d.say(item.Puzzle.Name))
	}
	if item.Shared {
		parts = append(parts, d.t("from a link", "링크에서"))
	}
	for i, part := range parts {
		facts = append(facts, when(i > 0, app.Text(" · ")), words("span", part))
	}
	return facts
}

func (d *libraryDialog) renameForm(item library.Item) app.UI {
	field := el("input").Attr("data-id", "new-name").Attr("value", item.Name).Attr("maxlength", link.MaxTitle).Attr("aria-label", d.t("New name", "새 이름"))
	rename := func() {
		d.library.Rename(item, fieldValue("new-name"))
		d.renaming = ""
	}
	return form("form.snippet", "rename-form", rename,
		field, submitButton(d.t("Rename", "바꾸기")), iconButton("cancel-rename", "close", d.t("Cancel", "취소"), func() { d.renaming = "" }))
}

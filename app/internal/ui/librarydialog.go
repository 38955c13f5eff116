//go:build js && wasm

package ui

import (
	"errors"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/store"
	"github.com/pathpad/pathpad/solver"
)

// libraryDialog is My boards: those saved under a name, and recent drafts.
type libraryDialog struct {
	app.Compo
	*session
	Tick int

	feedback
	incoming       string
	boards, drafts []store.Entry
	unreadable     int
	thumbnails     map[*solver.Board]string
	renaming       string
	undo           func() error
}

// openLibrary first adds the boards of an exported file, if one is given.
func (s *session) openLibrary(exported string) {
	s.Flush()
	s.openDialog(func(tick int) app.UI { return &libraryDialog{session: s, Tick: tick, incoming: exported} })
}

func (d *libraryDialog) OnInit() {
	if d.incoming != "" {
		d.importAll("", d.incoming, nil)
		return
	}
	d.done(solver.Text{}, nil)
}

// done reports on a change, and lists again what is stored.
func (d *libraryDialog) done(news solver.Text, err error) {
	boards, badBoards, boardsErr := d.Store.Boards()
	drafts, badDrafts, draftsErr := d.Store.Drafts()
	d.boards, d.drafts, d.unreadable = boards, drafts, badBoards+badDrafts
	d.renaming, d.undo, d.thumbnails = "", nil, map[*solver.Board]string{}
	d.report(news, errors.Join(err, boardsErr, draftsErr))
}

func (d *libraryDialog) defaultName() string {
	if d.Title != "" {
		return d.Title
	}
	return d.say(d.Board.Puzzle.Name) + " " + sizeOf(d.Board.Rows, d.Board.Cols)
}

func (d *libraryDialog) save() {
	name := strings.TrimSpace(fieldValue("save-name"))
	if name == "" {
		name = d.defaultName()
	}
	d.do(editor.Finish)
	answer, _ := d.Answer()
	_, err := d.Store.Save(name, link.State{Board: d.Board, Title: d.Title}, answer)
	if d.done(t("Saved “%s”.", "저장했습니다: %s").With(name), err); err == nil {
		byID("save-name").Set("value", "")
	}
}

func (d *libraryDialog) importAll(_, content string, err error) {
	added := 0
	if err == nil {
		added, err = d.Store.Import(content)
	}
	d.done(t("Boards added: %d.", "보드 %d개를 추가했습니다.").With(added), err)
}

func (d *libraryDialog) exportAll() {
	content, err := d.Store.Export()
	if d.report(solver.Text{}, err); err == nil {
		downloadText("pathpad-boards.json", "application/json", content)
	}
}

func (d *libraryDialog) Render() app.UI {
	name := el("input").Attr("data-id", "save-name").Attr("placeholder", d.defaultName()).Attr("maxlength", link.MaxTitle).Attr("autocomplete", "off")
	undo := when(d.undo != nil, d.button("undo-delete", "undo", d.t("Undo", "되돌리기"), func() { d.done(t("Restored.", "되살렸습니다."), d.undo()) }))
	return d.modal("library", d.t("My boards", "내 보드"),
		d.form("form.snippet", "save-form", d.save, labelled(d.t("Save this board as", "지금 보드를 저장할 이름"), name), submitButton(d.t("Save", "저장"))),
		d.showFeedback(d.feedback, undo),
		el("div.shelves",
			section(d.t("Saved", "저장한 보드"), d.shelf(d.boards, true),
				when(len(d.boards) == 0, words("p.note", d.t("Nothing yet. Boards are kept in this browser only.", "아직 없습니다. 보드는 이 브라우저에만 저장됩니다.")))),
			when(len(d.drafts) > 0, section(d.t("Recent drafts", "최근 초안"), d.shelf(d.drafts, false))),
			when(d.unreadable > 0, words("p.card.warn", d.say(t("Stored items that this version cannot read: %d. They are left untouched.",
				"이 버전에서 읽을 수 없는 항목이 %d개 있습니다. 지우지 않고 그대로 둡니다.").With(d.unreadable))))),
		el("div.dialog-foot",
			d.fileButton("import-all", d.t("Import all", "묶음 가져오기"), d.importAll),
			d.button("export-all", "import", d.t("Export all", "모두 내보내기"), d.exportAll).Attr("disabled", len(d.boards) == 0)),
	)
}

func (d *libraryDialog) shelf(entries []store.Entry, saved bool) app.UI {
	var rows []app.UI
	for _, e := range entries {
		if d.renaming == e.ID && saved {
			rows = append(rows, el("li", d.renameForm(e)))
			continue
		}
		name := e.Name
		if name == "" {
			name = d.say(e.Puzzle.Name)
		}
		remove := d.Store.DeleteDraft
		if saved {
			remove = d.Store.Delete
		}
		rows = append(rows, el("li",
			d.clickable(el("button.shelf-item", d.thumbnail(e), el("span.about", words("strong", name), words("small", d.about(e, saved))), words("span.result", e.Answer)),
				"open-"+e.ID, func() { d.open(e, saved) }),
			when(saved, d.iconButton("rename-"+e.ID, "draw", d.say(t("Rename %s", "%s 이름 바꾸기").With(name)), func() { d.renaming, d.focusNext = e.ID, "new-name" })),
			d.iconButton("delete-"+e.ID, "trash", d.say(t("Delete %s", "%s 삭제").With(name)), func() {
				undo, err := remove(e.ID)
				d.done(t("Deleted “%s”.", "삭제했습니다: %s").With(name), err)
				d.undo, d.focusNext = undo, "undo-delete"
			}),
		))
	}
	return el("ul.shelf", rows...)
}

func (d *libraryDialog) thumbnail(e store.Entry) app.UI {
	if d.thumbnails[e.Thumb] == "" {
		d.thumbnails[e.Thumb] = paint.Thumbnail(e.Thumb, d.Options)
	}
	return el("span.thumbnail", app.Raw(d.thumbnails[e.Thumb]))
}

func (d *libraryDialog) about(e store.Entry, saved bool) string {
	parts := []string{sizeOf(e.Rows, e.Cols), e.Time.Local().Format("2006-01-02 15:04")}
	if saved || e.Name != "" {
		parts = append([]string{d.say(e.Puzzle.Name)}, parts...)
	}
	if e.Shared {
		parts = append(parts, d.t("from a link", "링크에서"))
	}
	return strings.Join(parts, " · ")
}

func (d *libraryDialog) renameForm(e store.Entry) app.UI {
	field := el("input").Attr("data-id", "new-name").Attr("value", e.Name).Attr("maxlength", link.MaxTitle).Attr("aria-label", d.t("New name", "새 이름"))
	return d.form("form.snippet", "rename-form", func() {
		d.done(t("Renamed.", "이름을 바꿨습니다."), d.Store.Rename(e.ID, fieldValue("new-name")))
	},
		field, submitButton(d.t("Rename", "바꾸기")), d.iconButton("cancel-rename", "close", d.t("Cancel", "취소"), func() { d.renaming = "" }))
}

func (d *libraryDialog) open(e store.Entry, saved bool) {
	d.closeDialog()
	defer d.settle()
	if !saved {
		d.OpenDraft(e.ID)
		return
	}
	st, err := d.Store.Load(e.ID)
	if err != nil {
		d.Do(editor.Fail(err))
		return
	}
	d.Switching(editor.Open(st, &store.Draft{}))
}

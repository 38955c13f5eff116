package store

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pathpad/pathpad/app/internal/link"
)

const (
	exportFormat  = "pathpad-boards"
	exportVersion = 1
)

type exportFile struct{ Boards, Drafts []exportedBoard }

func (f exportFile) json() string {
	members := []member{textMember("format", exportFormat), numberMember("version", exportVersion), boardsMember("boards", f.Boards)}
	if len(f.Drafts) > 0 {
		members = append(members, boardsMember("drafts", f.Drafts))
	}
	return indentedObject(members)
}

func boardsMember(name string, listed []exportedBoard) member {
	var items []string
	for _, b := range listed {
		items = append(items, indentedObject(slices.Concat(
			[]member{textMember("name", b.Name), textMember("answer", b.Answer), numberMember("time", b.Time)},
			flagMembers("shared", b.Shared), []member{textMember("link", b.Link)},
		)))
	}
	return member{name, indented("[", items, "]")}
}

type exportedBoard struct {
	Name   string
	Answer string
	Time   int64
	Shared bool
	Link   string
}

// Export returns all that Boards and Drafts list, as the text of one file.
func (s *Store) Export() (string, error) {
	saved, savedErr := s.exportShelf(boards)
	edited, editedErr := s.exportShelf(drafts)
	if err := cmp.Or(savedErr, editedErr); err != nil {
		return "", failed(notExported, err)
	}
	return exportFile{saved, edited}.json() + "\n", nil
}

func (s *Store) exportShelf(from shelf) ([]exportedBoard, error) {
	found, _, err := s.records(from)
	var listed []exportedBoard
	for _, r := range found {
		listed = append(listed, exportedBoard{Name: r.Name, Answer: r.Answer, Time: r.Time, Shared: r.Shared, Link: r.fragment})
	}
	return listed, err
}

// IsExport reports whether a text is meant for Import, even if it is damaged.
// Ask this before link.Find, since an export holds links.
func IsExport(text string) bool {
	return strings.HasPrefix(trimFront(text), "{") && strings.Contains(text, `"`+exportFormat+`"`)
}

func trimFront(text string) string { return strings.TrimLeft(text, "\uFEFF \t\r\n") }

// Import adds an export's boards and drafts, less those already stored. It
// passes over a board that it cannot read and stops when the storage refuses
// one; either way what was added stays, and the error says how far it got.
func (s *Store) Import(export string) (added int, err error) {
	file, err := parseExport(export)
	if err != nil {
		return 0, failed(notImported, err)
	}
	count := tally{total: len(file.Boards) + len(file.Drafts)}
	if err := s.importShelf(boards, file.Boards, &count); err != nil {
		return count.added, err
	}
	if err := s.importShelf(drafts, file.Drafts, &count); err != nil {
		return count.added, err
	}
	if count.unread == 0 {
		return count.added, nil
	}
	return count.added, failed(text(
		"Added %d of %d boards; %d could not be read, first board %d",
		"보드 %[2]d개 중 %[1]d개를 가져왔고, %[4]d번째 보드를 비롯한 %[3]d개는 읽지 못했습니다",
	).With(count.added, count.total, count.unread, count.firstUnread), count.firstFault)
}

// tally is how far an import has got. Boards are numbered from 1.
type tally struct {
	total, reached, added int
	unread, firstUnread   int
	firstFault            error
}

func (s *Store) importShelf(to shelf, listed []exportedBoard, count *tally) error {
	stored, _, err := s.records(to)
	if err != nil {
		return failed(notImported, err)
	}
	byLink := map[string][]record{}
	for _, r := range stored {
		byLink[r.fragment] = append(byLink[r.fragment], r)
	}
	seen := map[exportedBoard]bool{}
	for _, board := range listed {
		count.reached++
		if seen[board] || slices.ContainsFunc(byLink[board.Link], board.storedAs) {
			continue
		}
		seen[board] = true
		r, err := board.record(to)
		if err != nil {
			count.unread++
			count.firstUnread, count.firstFault = cmp.Or(count.firstUnread, count.reached), cmp.Or(count.firstFault, err)
			continue
		}
		if err := s.write(to, r); err != nil {
			return failed(text(
				"Added %d of %d boards, and stopped at board %d",
				"보드 %[2]d개 중 %[1]d개를 가져오고 %[3]d번째 보드에서 멈췄습니다").With(count.added, count.total, count.reached), err)
		}
		count.added++
	}
	return nil
}

func (b exportedBoard) record(on shelf) (record, error) {
	st, err := link.Decode(b.Link)
	if err != nil {
		return record{}, err
	}
	name := b.Name
	if on == boards {
		name = nameFor(name, st)
	}
	r := newRecord(name, st.Board, b.Link, b.Answer, b.Time)
	r.Shared = b.Shared
	return r, nil
}

// storedAs reports whether a record with the same link is this board. Its time
// tells it even after a rename.
func (b exportedBoard) storedAs(r record) bool { return r.Time == b.Time || r.Name == b.Name }

func parseExport(export string) (exportFile, error) {
	o := parseObject(trimFront(export))
	ours, version := o.text("format") == exportFormat, o.number("version")
	file := exportFile{Boards: parseBoards(o, "boards"), Drafts: parseBoards(o, "drafts")}
	whole := !o.spoiled && o.hasList("boards")
	switch {
	case ours && version > exportVersion:
		return file, errNewer
	case ours && whole && version == exportVersion:
		return file, nil
	}
	return file, errNotExport
}

func parseBoards(file *object, name string) (listed []exportedBoard) {
	for _, item := range file.list(name) {
		o := objectOf(item)
		listed = append(listed, exportedBoard{
			Name: o.text("name"), Answer: o.text("answer"), Time: o.number("time"), Shared: o.flag("shared"), Link: o.text("link"),
		})
		file.spoiled = file.spoiled || o.spoiled
	}
	return listed
}

package store

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

const recordVersion = 1

// Entry is what a list shows of a draft or a saved board.
type Entry struct {
	ID, Name   string
	Puzzle     *solver.Puzzle
	Rows, Cols int
	Answer     string
	Time       time.Time
	// Shared marks a draft that began as someone's link.
	Shared bool
	// Thumb is the board's cells, sampled down to at most 24×24.
	Thumb *solver.Board
}

// header is a record's first line, and all that a list needs to unpack.
type header struct {
	Version int64
	Name    string
	Rows    int
	Cols    int
	Answer  string
	Time    int64
	Shared  bool
	Thumb   string
}

func (h header) json() string {
	return compactObject(slices.Concat([]member{
		numberMember("version", h.Version), textMember("name", h.Name),
		numberMember("rows", int64(h.Rows)), numberMember("cols", int64(h.Cols)),
		textMember("answer", h.Answer), numberMember("time", h.Time),
	}, flagMembers("shared", h.Shared), []member{textMember("thumb", h.Thumb)}))
}

// parseHeader fills in the version even where a newer header's other fields do not fit.
func parseHeader(line string) (h header, whole bool) {
	o := parseObject(line)
	h = header{
		Version: o.number("version"), Name: o.text("name"), Rows: int(o.number("rows")), Cols: int(o.number("cols")),
		Answer: o.text("answer"), Time: o.number("time"), Shared: o.flag("shared"), Thumb: o.text("thumb"),
	}
	return h, !o.spoiled
}

// record is stored as its header in JSON, a line break, and a link's fragment.
type record struct {
	header
	id       string
	fragment string
	thumb    *solver.Board
}

func newRecord(name string, b *solver.Board, fragment, answer string, stamp int64) record {
	thumb := thumbnail(b)
	return record{
		header: header{
			Version: recordVersion, Name: link.PlainText(name), Rows: b.Rows, Cols: b.Cols,
			Answer: link.PlainText(answer), Time: stamp, Thumb: link.Encode(link.State{Board: thumb}),
		},
		id: newID(), fragment: fragment, thumb: thumb,
	}
}

func (r record) entry() Entry {
	return Entry{
		ID: r.id, Name: r.Name, Puzzle: r.thumb.Puzzle, Rows: r.Rows, Cols: r.Cols,
		Answer: r.Answer, Time: time.UnixMilli(r.Time), Shared: r.Shared, Thumb: r.thumb,
	}
}

func (s *Store) parseRecord(id, value string) (record, error) {
	line, fragment, _ := strings.Cut(value, "\n")
	h, whole := parseHeader(line)
	r := record{header: h, id: id, fragment: fragment}
	if r.Version > recordVersion {
		return record{}, errNewer
	}
	intact := fragment != "" && fragment == s.lastWritten || link.Intact(fragment)
	if !whole || r.Version != recordVersion || !intact {
		return record{}, errDamaged
	}
	thumb, err := link.Decode(r.Thumb)
	if err != nil || max(thumb.Board.Rows, thumb.Board.Cols) > thumbSide {
		return record{}, errDamaged
	}
	r.thumb = thumb.Board
	return r, nil
}

func (s *Store) write(to shelf, r record) error {
	s.lastWritten = r.fragment
	if err := s.kv.Set(to.key(r.id), r.json()+"\n"+r.fragment); err != nil {
		return err
	}
	s.kv.Persist()
	return nil
}

func (s *Store) read(from shelf, id string) (record, error) {
	value, ok, err := s.kv.Get(from.key(id))
	switch {
	case err != nil:
		return record{}, err
	case !ok:
		return record{}, errMissing
	}
	return s.parseRecord(id, value)
}

// open reads a record and unpacks its board.
func (s *Store) open(from shelf, id string) (record, link.State, error) {
	r, err := s.read(from, id)
	if err != nil {
		return record{}, link.State{}, failed(notOpened, err)
	}
	st, err := link.Decode(r.fragment)
	return r, st, failed(notOpened, err)
}

// records returns a shelf's readable records, the newest first, and counts the rest.
func (s *Store) records(from shelf) (found []record, unreadable int, err error) {
	keys, err := s.kv.Keys()
	if err != nil {
		return nil, 0, err
	}
	for _, key := range keys {
		id, ours := strings.CutPrefix(key, string(from))
		if !ours {
			continue
		}
		value, ok, err := s.kv.Get(key)
		if err != nil {
			return nil, 0, err
		}
		if r, err := s.parseRecord(id, value); err == nil {
			found = append(found, r)
		} else if ok { // or else another tab has just deleted it
			unreadable++
		}
	}
	slices.SortFunc(found, func(a, b record) int { return cmp.Or(cmp.Compare(b.Time, a.Time), cmp.Compare(a.id, b.id)) })
	return found, unreadable, nil
}

func (s *Store) entries(from shelf) (entries []Entry, unreadable int, err error) {
	found, unreadable, err := s.records(from)
	for _, r := range found {
		entries = append(entries, r.entry())
	}
	return entries, unreadable, failed(notListed, err)
}

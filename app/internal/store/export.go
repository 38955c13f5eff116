package store

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/pathpad/pathpad/app/internal/link"
)

const (
	exportFormat  = "pathpad-boards"
	exportVersion = 1
)

type exportFile struct {
	Format  string          `json:"format"`
	Version int             `json:"version"`
	Boards  []exportedBoard `json:"boards"`
}

type exportedBoard struct {
	Name   string `json:"name"`
	Answer string `json:"answer"`
	Time   int64  `json:"time"`
	Link   string `json:"link"`
}

// Export returns every board that Boards lists, as the text of one file.
func (s *Store) Export() (string, error) {
	found, _, err := s.records(boards)
	if err != nil {
		return "", failed(notExported, err)
	}
	file := exportFile{Format: exportFormat, Version: exportVersion, Boards: []exportedBoard{}}
	for _, r := range found {
		file.Boards = append(file.Boards, exportedBoard{Name: r.Name, Answer: r.Answer, Time: r.Time, Link: r.fragment})
	}
	data, err := json.MarshalIndent(file, "", "  ")
	if err != nil {
		return "", failed(notExported, err)
	}
	return string(data) + "\n", nil
}

// IsExport reports whether a text is meant for Import, even if it is damaged.
// Ask this before link.Find, since an export holds links.
func IsExport(text string) bool {
	return strings.HasPrefix(trimFront(text), "{") && strings.Contains(text, `"`+exportFormat+`"`)
}

func trimFront(text string) string { return strings.TrimLeft(text, "\uFEFF \t\r\n") }

// Import adds an export's boards, less those already stored. It passes over a
// board that it cannot read and stops when the storage refuses one; either way
// what was added stays, and the error says how far it got.
func (s *Store) Import(export string) (added int, err error) {
	listed, err := parseExport(export)
	if err != nil {
		return 0, failed(notImported, err)
	}
	stored, _, err := s.records(boards)
	if err != nil {
		return 0, failed(notImported, err)
	}
	var unread []int
	var firstFault error
	seen := map[exportedBoard]bool{}
	for i, board := range listed {
		if seen[board] || slices.ContainsFunc(stored, board.storedAs) {
			continue
		}
		seen[board] = true
		st, err := link.Decode(board.Link)
		if err != nil {
			if unread = append(unread, i+1); firstFault == nil {
				firstFault = err
			}
			continue
		}
		r := newRecord(nameFor(board.Name, st), st.Board, board.Link, board.Answer, board.Time)
		if err := s.write(boards, r); err != nil {
			return added, failed(text(
				"Added %d of %d boards, and stopped at board %d",
				"보드 %[2]d개 중 %[1]d개를 가져오고 %[3]d번째 보드에서 멈췄습니다").With(added, len(listed), i+1), err)
		}
		added++
	}
	if firstFault != nil {
		return added, failed(text(
			"Added %d of %d boards; %d could not be read, first board %d",
			"보드 %[2]d개 중 %[1]d개를 가져왔고, %[4]d번째 보드를 비롯한 %[3]d개는 읽지 못했습니다",
		).With(added, len(listed), len(unread), unread[0]), firstFault)
	}
	return added, nil
}

// storedAs reports whether r is this board. Its time tells it even after a rename.
func (b exportedBoard) storedAs(r record) bool {
	return (r.Time == b.Time || r.Name == b.Name) && r.fragment == b.Link
}

func parseExport(export string) ([]exportedBoard, error) {
	var file exportFile
	err := json.Unmarshal([]byte(trimFront(export)), &file)
	switch {
	case file.Format == exportFormat && file.Version > exportVersion:
		return nil, errNewer
	case err != nil || file.Format != exportFormat || file.Version != exportVersion || file.Boards == nil:
		return nil, errNotExport
	}
	return file.Boards, nil
}

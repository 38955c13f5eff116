package site

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/pathpad/pathpad/solver"
)

// recordFile lists what exports wrote in a directory, so that a later one can
// tell its own files from the user's.
const recordFile = ".pathpad-export.json"

const recordVersion = 1

type record struct {
	Version int `json:"version"`
	// Files holds the SHA-256 of what was written at each path. A path has
	// several only while an export runs, or after one was interrupted.
	Files map[string][]string `json:"files"`
}

func (r record) wrote(name string, data []byte) bool {
	return slices.Contains(r.Files[name], digest(data))
}

// Export writes the site into dir, creating it if need be. It replaces and
// removes only files that an earlier export wrote and nobody changed since. If
// any other file is in the way, it writes nothing.
func (s Site) Export(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()

	old, err := readRecord(root)
	if err != nil {
		return fmt.Errorf("nothing was written to %s: %w", dir, err)
	}
	var foreign []string
	for _, name := range s.Names() {
		if !s.mayWrite(root, old, name) {
			foreign = append(foreign, name)
		}
	}
	if foreign != nil {
		return &solver.Error{Cause: solver.Text{
			En: "nothing was written to %s: it would overwrite %s, which Pathpad did not write or which changed since; move what is in the way, or choose another directory",
			Ko: "%s에 아무것도 저장하지 않았습니다. Pathpad가 만들지 않았거나 그 뒤에 수정된 파일(%s)을 덮어쓰게 됩니다. 그 파일을 옮기거나 다른 디렉터리를 고르세요",
		}.With(dir, strings.Join(foreign, ", "))}
	}

	written := record{recordVersion, map[string][]string{}}
	both := record{recordVersion, maps.Clone(old.Files)}
	for name, data := range s {
		written.Files[name] = []string{digest(data)}
		both.Files[name] = append(both.Files[name], digest(data))
	}
	if err := writeRecord(root, both); err != nil {
		return err
	}
	for _, name := range s.writingOrder() {
		if err := replaceFile(root, name, s[name]); err != nil {
			return err
		}
	}
	if err := s.removeStale(root, old); err != nil {
		return err
	}
	return writeRecord(root, written)
}

// writingOrder puts last the files that name others, as dir may be served meanwhile.
func (s Site) writingOrder() []string {
	last := []string{loaderFile, indexFile, workerFile}
	names := s.Names()
	slices.SortStableFunc(names, func(a, b string) int { return slices.Index(last, a) - slices.Index(last, b) })
	return names
}

func (s Site) mayWrite(root *os.Root, old record, name string) bool {
	data, err := readRegular(root, name)
	if err != nil {
		return errors.Is(err, fs.ErrNotExist)
	}
	return old.wrote(name, data) || slices.Equal(data, s[name])
}

func (s Site) removeStale(root *os.Root, old record) error {
	for name := range old.Files {
		if _, current := s[name]; current {
			continue
		}
		data, err := readRegular(root, name)
		if err != nil || !old.wrote(name, data) {
			continue
		}
		if err := root.Remove(name); err != nil {
			return err
		}
		if dir := path.Dir(name); isFolder(root, dir) && strings.HasPrefix(dir, releasePrefix) {
			_ = root.Remove(dir) // Fails, rightly, while anything is left in it.
		}
	}
	return nil
}

func isFolder(root *os.Root, name string) bool {
	info, err := root.Lstat(name)
	return err == nil && info.IsDir()
}

// readRegular refuses links and folders, which no export writes at a file's path.
func readRegular(root *os.Root, name string) ([]byte, error) {
	info, err := root.Lstat(name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a plain file", name)
	}
	return root.ReadFile(name)
}

func readRecord(root *os.Root) (record, error) {
	data, err := readRegular(root, recordFile)
	if errors.Is(err, fs.ErrNotExist) {
		return record{Files: map[string][]string{}}, nil
	}
	if err != nil {
		return record{}, err
	}
	var r record
	err = json.Unmarshal(data, &r)
	if err != nil || r.Version != recordVersion || r.Files == nil {
		return r, fmt.Errorf("%s is damaged, or comes from a newer Pathpad", recordFile)
	}
	return r, nil
}

func writeRecord(root *os.Root, r record) error {
	data, err := json.MarshalIndent(r, "", "\t")
	if err != nil {
		return err
	}
	return replaceFile(root, recordFile, append(data, '\n'))
}

// replaceFile never leaves half a file under name.
func replaceFile(root *os.Root, name string, data []byte) error {
	if err := root.MkdirAll(path.Dir(name), 0o755); err != nil {
		return err
	}
	temporary := fmt.Sprintf("%s.%d.tmp", name, os.Getpid())
	file, err := root.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	err = errors.Join(err, file.Close())
	if err == nil {
		err = root.Rename(temporary, name)
	}
	if err != nil {
		_ = root.Remove(temporary)
	}
	return err
}

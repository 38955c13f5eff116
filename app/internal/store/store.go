// Package store keeps drafts, saved boards and settings in the browser's
// storage. app/docs/links.md has the formats.
//
// Each item is one key, written in one call, and nothing is cached: there is no
// shared index for two tabs to fight over, and a failed write changes nothing.
// Every error is a *solver.Error that says what was not done, and why.
package store

import (
	"errors"
	"math/rand/v2"
	"strconv"
	"time"
)

// KV is the storage, such as localStorage. Other apps on the origin share it.
type KV interface {
	Get(key string) (value string, ok bool, err error)
	// Set leaves the old value if it fails.
	Set(key, value string) error
	Remove(key string) error
	Keys() ([]string, error)
	// Persist asks that the storage never be cleared to make room, or for
	// want of use. It is called whenever a board has been stored.
	Persist()
}

// ErrFull is what KV.Set returns, or wraps, when there is no room. Any other
// error counts as blocked storage.
var ErrFull = errors.New("storage is full")

// shelf is the prefix of the keys of one kind of record.
type shelf string

const (
	namespace       = "pathpad:"
	drafts    shelf = namespace + "draft:"
	boards    shelf = namespace + "board:"
)

func (s shelf) key(id string) string { return string(s) + id }

// Store is one tab's way to the storage. It is not for concurrent use.
type Store struct {
	kv        KV
	now       func() time.Time
	lastStamp int64
	// lastWritten is a fragment known to be whole, which spares each save of a
	// large draft the checking of the one before.
	lastWritten string
}

// Open returns a Store over kv. It touches nothing until asked.
func Open(kv KV, now func() time.Time) *Store { return &Store{kv: kv, now: now} }

// Setting returns a setting, or "" if it is unset or the storage is blocked.
func (s *Store) Setting(key string) string {
	value, _, err := s.kv.Get(namespace + key)
	if err != nil {
		return ""
	}
	return value
}

// SetSetting keeps a setting as plain text, which the loader can read before Go runs.
func (s *Store) SetSetting(key, value string) error {
	return failed(settingNotSaved, s.kv.Set(namespace+key, value))
}

// stamp gives the time in milliseconds, and never the same twice: browsers
// coarsen their clocks, and "newest" must still mean the last written.
func (s *Store) stamp() int64 {
	s.lastStamp = max(s.now().UnixMilli(), s.lastStamp+1)
	return s.lastStamp
}

// newID is random, because tabs cannot share a counter safely.
func newID() string { return strconv.FormatUint(rand.Uint64(), 36) }

// remove deletes a record, and returns a way to put it back.
func (s *Store) remove(from shelf, id string) (undo func() error, err error) {
	value, ok, err := s.kv.Get(from.key(id))
	if err == nil && !ok {
		err = errMissing
	}
	if err == nil {
		err = s.kv.Remove(from.key(id))
	}
	if err != nil {
		return nil, failed(notDeleted, err)
	}
	restored := false
	return func() error {
		if restored {
			return nil
		}
		err := s.restore(from, id, value)
		restored = err == nil
		return failed(notRestored, err)
	}, nil
}

// restore puts a value back, beside whatever has taken its key since.
func (s *Store) restore(to shelf, id, value string) error {
	current, taken, err := s.kv.Get(to.key(id))
	if err != nil || current == value {
		return err
	}
	if taken {
		id = newID()
	}
	return s.kv.Set(to.key(id), value)
}

// Package json stands in for encoding/json in the page's copy of go-app, which
// needs it only for states, storage and notifications. The page uses none of them.
package json

import "errors"

var errTrimmed = errors.New("the page is built without encoding/json")

// RawMessage is encoded JSON.
type RawMessage []byte

// Marshal fails.
func Marshal(any) ([]byte, error) { return nil, errTrimmed }

// MarshalIndent fails.
func MarshalIndent(_ any, _, _ string) ([]byte, error) { return nil, errTrimmed }

// Unmarshal fails.
func Unmarshal([]byte, any) error { return errTrimmed }

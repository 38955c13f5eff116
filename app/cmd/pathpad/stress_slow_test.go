//go:build slow

package main

import (
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestSlowScripts runs the scripts that need python3.
func TestSlowScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/slow",
		RequireExplicitExec: true,
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

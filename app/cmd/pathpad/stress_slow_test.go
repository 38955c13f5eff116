//go:build slow

package main

import "testing"

// TestSlowScripts runs the scripts that need python3, or a long search.
func TestSlowScripts(t *testing.T) { runScripts(t, "testdata/slow") }

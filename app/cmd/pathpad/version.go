package main

import "runtime/debug"

// version is set by the Makefile's builds.
var version string

// currentVersion falls back on what `go install` records.
func currentVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}

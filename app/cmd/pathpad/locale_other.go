//go:build !windows

package main

// systemLanguages is empty, since here a terminal puts the language in the environment.
func systemLanguages() []string { return nil }

package main

import "golang.org/x/sys/windows"

// systemLanguages are those that the user chose for Windows itself.
func systemLanguages() []string {
	languages, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // none means English
	return languages
}

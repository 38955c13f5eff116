package main

import (
	"cmp"
	"errors"
	"io/fs"
	"strings"
	"syscall"

	"golang.org/x/text/width"

	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// korean is whether to speak Korean to people. What programs read never depends on it.
var korean bool

// t picks one of a message's two languages.
func t(en, ko string) string { return say(text.T(en, ko)) }

func say(message solver.Text) string { return text.In(message, korean) }

// prefersKorean reads the environment as gettext does. Where that names no
// locale, it goes by the system's languages, of which the first is the best liked.
func prefersKorean(getenv func(string) string, system []string) bool {
	locale := cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG"))
	if locale == "C" || locale == "POSIX" {
		return false
	}
	wishes := append(strings.Split(getenv("LANGUAGE"), ":"), locale)
	if locale == "" {
		wishes = append(wishes, system...)
	}
	for _, wish := range wishes {
		switch languageOf(wish) {
		case "ko", "korean":
			return true
		case "en", "c":
			return false
		}
	}
	return false
}

// languageOf gives the "ko" of ko_KR.UTF-8 or ko-KR.
func languageOf(locale string) string {
	end := strings.IndexAny(locale+".", "_-.@")
	return strings.ToLower(locale[:end])
}

// systemFaults are the Korean for what the system most often has against a file or an address.
var systemFaults = map[error]string{
	fs.ErrNotExist:     "그런 파일이나 디렉터리가 없습니다",
	fs.ErrPermission:   "권한이 없습니다",
	syscall.ENOTDIR:    "디렉터리가 아닙니다",
	syscall.ENOSPC:     "디스크에 남은 공간이 없습니다",
	syscall.EADDRINUSE: "이미 사용 중인 주소입니다",
}

// messageOf gives an error's message. What wraps a cause is in the user's
// language already, but the cause, which comes from another package, is in English.
func messageOf(err error) string {
	message := err.Error()
	if known, ok := errors.AsType[*solver.Error](err); ok {
		return strings.Replace(message, known.Error(), say(known.Message()), 1)
	}
	errno, fromSystem := errors.AsType[syscall.Errno](err)
	for fault, translation := range systemFaults {
		if korean && fromSystem && errors.Is(errno, fault) {
			return strings.Replace(message, errno.Error(), translation, 1)
		}
	}
	return message
}

// padded fills a text out to so many columns of a terminal, where Hangul takes two.
func padded(s string, columns int) string {
	for _, c := range s {
		columns--
		if width.LookupRune(c).Kind() == width.EastAsianWide {
			columns--
		}
	}
	return s + strings.Repeat(" ", max(0, columns))
}

package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pathpad/pathpad/app/internal/intake"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

const (
	stdinPath = "-"
	// pipeRoom holds the largest input of any judge. Memory that is reserved
	// but never written costs nothing, whereas growing would copy.
	pipeRoom = 4 << 20
)

var errTooLarge = text.Fail(text.T("the input is larger than 64 MiB", "입력이 64 MiB보다 큽니다"))

func sourceName(path string) string {
	if path == stdinPath {
		return t("standard input", "표준 입력")
	}
	if path == "" || link.PlainText(path) != path {
		return fmt.Sprintf("%.200q", path)
	}
	return path
}

// readText returns the text of a file of boards. Its errors do not name the file.
func readText(cmd *cobra.Command, path string) (string, error) {
	raw, err := readRaw(cmd, path)
	if err != nil {
		return "", err
	}
	return intake.TextOf(raw)
}

func readRaw(cmd *cobra.Command, path string) (string, error) {
	raw, err := readPath(cmd, path)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return raw, err
}

func readPath(cmd *cobra.Command, path string) (string, error) {
	if path == stdinPath {
		askToPaste(cmd, t("a board", "보드를"))
		return readCapped(os.Stdin)
	}
	file, err := os.Open(path)
	if err != nil {
		// A link in FILE's place is its own text. A missing v1.txt is still a missing file.
		if _, ok := link.Find(path); ok && (strings.Contains(path, "#") || link.Intact(path)) {
			return path, nil
		}
		return "", err
	}
	defer func() { _ = file.Close() }()
	return readCapped(file)
}

func askToPaste(cmd *cobra.Command, what string) {
	if onTerminal(os.Stdin) && onTerminal(os.Stderr) {
		notef(cmd, t("paste %s, then press Ctrl+D on an empty line (on Windows, Ctrl+Z and Enter)",
			"%s 붙여 넣고 빈 줄에서 Ctrl+D를 누르세요(Windows에서는 Ctrl+Z 다음 Enter)"), what)
	}
}

// readCapped refuses a large file by its size, and a stream as soon as it has given too much.
func readCapped(file *os.File) (string, error) {
	room := pipeRoom
	if info, err := file.Stat(); err == nil {
		switch {
		case info.IsDir():
			return "", errors.New(t("this is a directory, not a file", "파일이 아니라 디렉터리입니다"))
		case info.Size() > solver.MaxText:
			return "", errTooLarge
		case info.Mode().IsRegular():
			room = int(info.Size())
		}
	}
	var read strings.Builder
	read.Grow(room)
	chunk := make([]byte, 64<<10)
	for {
		n, err := file.Read(chunk)
		if read.Len()+n > solver.MaxText {
			return "", errTooLarge
		}
		read.Grow(n) // doubles, where Write alone would grow by a quarter
		read.Write(chunk[:n])
		if errors.Is(err, io.EOF) {
			return read.String(), nil
		}
		if err != nil {
			return "", err
		}
	}
}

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
	"github.com/pathpad/pathpad/solver"
)

const (
	stdinPath = "-"
	// pipeRoom holds the largest input of any judge. Memory that is reserved
	// but never written costs nothing, whereas growing would copy.
	pipeRoom = 4 << 20
)

var errTooLarge = errors.New("the input is larger than 64 MiB")

func sourceName(path string) string {
	if path == stdinPath {
		return "standard input"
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
		if onTerminal(os.Stdin) && onTerminal(os.Stderr) {
			notef(cmd, "paste a board, then press Ctrl+D on an empty line (on Windows, Ctrl+Z and Enter)")
		}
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

// readCapped refuses a large file by its size, and a stream as soon as it has given too much.
func readCapped(file *os.File) (string, error) {
	room := pipeRoom
	if info, err := file.Stat(); err == nil {
		switch {
		case info.IsDir():
			return "", errors.New("this is a directory, not a file")
		case info.Size() > solver.MaxText:
			return "", errTooLarge
		case info.Mode().IsRegular():
			room = int(info.Size())
		}
	}
	var text strings.Builder
	text.Grow(room)
	chunk := make([]byte, 64<<10)
	for {
		n, err := file.Read(chunk)
		if text.Len()+n > solver.MaxText {
			return "", errTooLarge
		}
		text.Grow(n) // doubles, where Write alone would grow by a quarter
		text.Write(chunk[:n])
		if errors.Is(err, io.EOF) {
			return text.String(), nil
		}
		if err != nil {
			return "", err
		}
	}
}

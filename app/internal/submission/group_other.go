//go:build !unix && !windows

package submission

import (
	"errors"
	"os/exec"
)

func startGroup(*exec.Cmd) (killAll func(), err error) { return nil, errors.ErrUnsupported }

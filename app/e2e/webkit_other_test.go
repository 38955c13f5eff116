//go:build !linux

package e2e

import "testing"

func TestMainJobsInWebKit(t *testing.T) {
	t.Skip("WebKitGTK's driver runs only on Linux, as `make tools` says")
}

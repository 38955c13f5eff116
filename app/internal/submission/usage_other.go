//go:build !linux

package submission

// usageSoFar has no means here, so a process is measured only once it has ended.
func usageSoFar(int) (used usage, known bool) { return usage{}, false }

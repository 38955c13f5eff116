package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/site"
)

const axeVersion = "4.14.1"

// axeSource returns axe-core, which npm installs under bin/ the first time.
var axeSource = sync.OnceValues(func() ([]byte, error) {
	root, err := site.Root()
	if err != nil {
		return nil, err
	}
	dir := filepath.Join(root, "bin", "axe-core-"+axeVersion)
	script := filepath.Join(dir, "node_modules", "axe-core", "axe.min.js")
	if source, err := os.ReadFile(script); err == nil {
		return source, nil
	}
	install := exec.Command("npm", "install", "--prefix", dir, "--no-save", "--ignore-scripts", "--no-audit", "--no-fund", "axe-core@"+axeVersion)
	if output, err := install.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("installing axe-core (`make tools` provides npm): %w\n%s", err, output)
	}
	return os.ReadFile(script)
})

const axeFaults = `(await axe.run({resultTypes: ["violations"], preload: false})).violations
	.flatMap((fault) => fault.nodes.map((node) => fault.id + " at " + node.target + ": " + node.failureSummary)).join("\n")`

func TestEveryScreenPassesAxeAndFitsAPhone(t *testing.T) {
	t.Parallel()
	source, err := axeSource()
	if err != nil {
		t.Fatal(err)
	}
	for name, o := range map[string]browser.Options{
		"desktop light": {},
		"desktop dark":  {Dark: true, Language: "ko-KR"},
		"phone light":   {Width: phone.Width, Height: phone.Height, Touch: true, Language: "ko-KR"},
		"phone dark":    {Width: phone.Width, Height: phone.Height, Touch: true, Dark: true},
		"sideways":      sideways,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			loaded := false
			tour(t, o, func(v visitor, place string) {
				if !loaded {
					loaded = browser.Eval[bool](v.Page, string(source)+"\n;true")
					expectAxeSeesAFault(v)
				}
				if faults := v.Text(axeFaults); faults != "" {
					t.Errorf("%s:\n%s", place, faults)
				}
				if o.Touch {
					v.expectFitsAPhone(place)
				}
			})
		})
	}
}

func expectAxeSeesAFault(v visitor) {
	v.t.Helper()
	v.Run(`window.nameless = document.body.appendChild(document.createElement("button"))`)
	v.waitHolds(axeFaults, "button-name")
	v.Run("nameless.remove()")
}

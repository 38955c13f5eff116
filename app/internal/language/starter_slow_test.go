//go:build slow

package language

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/solver"
)

// read is what a starter has read by the time that it comes to the search.
type read struct {
	Grid        []any
	Side        int
	Start, Goal []int
	Param       *int
}

// telling makes a starter print what it has read, and calls it if its judge would.
func telling(p *solver.Puzzle, l Language, input string) string {
	call := hunt.CallOf(p)
	variables := map[string]string{"Grid": "grid", "Side": "side", "Start": "start", "Goal": "goal"}
	var params []string
	if p.Function {
		variables, params = map[string]string{"Grid": call.Params[0]}, call.Params[1:]
	} else if len(p.Params) > 0 {
		params = []string{p.Params[0].ID}
	}
	if len(params) > 0 {
		variables["Param"] = params[0]
	}
	var python, javaScript string
	for field, name := range variables {
		python += fmt.Sprintf("%q: locals().get(%q), ", field, name)
		javaScript += fmt.Sprintf("%s: typeof %s === 'undefined' ? null : %[2]s, ", field, name)
	}
	code := strings.NewReplacer(
		"# "+searchHere, `print(__import__("json").dumps({`+python+"}))",
		"// "+searchHere, "console.log(JSON.stringify({"+javaScript+"}));",
	).Replace(Starter(p, l))

	called := call.Name + "(" + strings.ReplaceAll(strings.TrimSpace(input), "\n", ", ") + ")"
	switch {
	case !p.Function:
		return code
	case l == JavaScript:
		return code + "console.log(" + called + ")"
	case call.Class != "":
		called = call.Class + "()." + called
	}
	return code + "print(" + called + ")"
}

func TestStartersReadTheJudgesInput(t *testing.T) {
	commands := map[Language][]string{Python: {"python3", "-X", "utf8", "-c"}, JavaScript: {"node", "-e"}}
	for _, p := range everyKindOfPuzzle(t) {
		boards := slices.Repeat([]*solver.Board{p.Examples[0].Board()}, min(p.MaxCases, 2))
		input, _, err := solver.Write(solver.Judge, "", boards...)
		if err != nil {
			t.Fatal(err)
		}
		for l, command := range commands {
			t.Run(p.ID+"/"+string(l), func(t *testing.T) {
				cmd := exec.CommandContext(t.Context(), command[0], slices.Concat(command[1:], []string{telling(p, l, input)})...)
				cmd.Stdin = strings.NewReader(input)
				out, err := cmd.CombinedOutput()
				lines := strings.Split(strings.TrimSpace(string(out)), "\n")
				if err != nil || len(lines) != 2*len(boards) {
					t.Fatalf("%v\n%s\n%s", err, out, Starter(p, l))
				}
				for i, b := range boards {
					checkRead(t, lines[2*i], b)
					want := p.InCase("", i+1) + solver.OutlineOf(p).NoRoute
					if lines[2*i+1] != want {
						t.Errorf("printed %q, want %q", lines[2*i+1], want)
					}
				}
			})
		}
	}
}

func checkRead(t *testing.T, printed string, b *solver.Board) {
	t.Helper()
	var got read
	if err := json.Unmarshal([]byte(printed), &got); err != nil {
		t.Fatal(err)
	}
	rows := max(len(got.Grid), got.Side)
	if rows != b.Rows {
		t.Fatalf("read %d rows, want %d", rows, b.Rows)
	}
	for row, cells := range got.Grid {
		checkRow(t, cells, b, row)
	}
	if got.Start != nil && !slices.Equal(got.Start, []int{b.Start.Row, b.Start.Col}) {
		t.Errorf("read the start %v, want %v", got.Start, b.Start)
	}
	if got.Goal != nil && !slices.Equal(got.Goal, []int{b.Goal.Row, b.Goal.Col}) {
		t.Errorf("read the goal %v, want %v", got.Goal, b.Goal)
	}
	if got.Param != nil && *got.Param != b.Params[0] {
		t.Errorf("read the parameter %d, want %d", *got.Param, b.Params[0])
	}
}

func checkRow(t *testing.T, cells any, b *solver.Board, row int) {
	t.Helper()
	text, _ := cells.(string)
	values, _ := cells.([]any)
	if len(text)+len(values) != b.Cols {
		t.Fatalf("row %d is %v, want %d cells", row, cells, b.Cols)
	}
	if b.Puzzle.Look == solver.Walls {
		return // Each judge has its own numbers for tiles.
	}
	for col, value := range values {
		number, isNumber := value.(float64)
		if !isNumber {
			number = float64(b.Puzzle.MaxCell) // A wall.
		}
		want := b.At(solver.Cell{Row: row, Col: col})
		if int(number) != want {
			t.Errorf("%d:%d is %v, want %d", row, col, value, want)
		}
	}
}

package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pathpad/pathpad/solver"
)

// The ranges of the words' numbers. A test holds them to the solver's.
const (
	mostNumber = 9999
	mostBudget = 10_000_000
)

// writer gathers the sentences of one board.
type writer struct {
	board *solver.Board
	words Words
	rules []Rule
}

// Of lists a board's rules: how a move goes and what it costs, and any other word that is in use.
func Of(b *solver.Board) []Rule {
	w := &writer{board: b, words: WordsOf(b)}
	w.cells()
	w.moves()
	w.ends()
	w.prices()
	w.steering()
	w.allowances()
	return w.rules
}

func (w *writer) add(word, off string, sentence solver.Text, values ...Value) {
	w.rules = append(w.rules, Rule{Word: word, Off: off, Sentence: sentence, Values: values})
}

// simply gives the last rule a plainer sentence.
func (w *writer) simply(sentence solver.Text) { w.rules[len(w.rules)-1].Simply = sentence }

// inUse also counts a parameter of the problem, which stays in sight at 0.
func (w *writer) inUse(word string) bool {
	return w.words.Has(word) || ParamOf(w.board.Puzzle, word) >= 0
}

// ParamOf is the place of the parameter that gives a word's value, or -1.
func ParamOf(p *solver.Puzzle, word string) int {
	return slices.IndexFunc(p.Params, func(param solver.Param) bool { return param.Word == word })
}

func (w *writer) number(word string, name solver.Text, unset, most int) Value {
	if i := ParamOf(w.board.Puzzle, word); i >= 0 {
		param := w.board.Puzzle.Params[i]
		return Value{ID: "param-" + param.ID, Name: param.Name, Number: w.board.Params[i], Min: param.Min, Max: param.Max}
	}
	n, err := strconv.Atoi(w.words[word])
	if err != nil {
		n = unset
	}
	return Value{ID: "rule-" + word, Name: name, Number: n, Max: most, Words: word + "=%d"}
}

// choice marks the option that has an ID, which is the value of its word unless it has Words.
func choice(word string, name solver.Text, chosen string, options ...Option) Value {
	for i := range options {
		options[i].Words = cmp.Or(options[i].Words, word+"="+options[i].ID)
		options[i].Chosen = options[i].ID == chosen
	}
	return Value{ID: "choice-" + word, Name: name, Options: options}
}

func (w *writer) cells() {
	if w.words.Has("cells") || IsCustom(w.board.Puzzle) {
		w.add("cells", "", t("Each cell holds {}.", "각 칸에는 {} 있습니다."), choice("cells", t("what a cell holds", "칸에 든 것"), cmp.Or(w.words["cells"], "tiles"),
			Option{ID: "tiles", Name: t("a tile", "타일이"), Words: "cells=tiles climb=none"},
			Option{ID: "costs", Name: t("a cost", "비용이"), Words: "cells=costs climb=none"},
			Option{ID: "heights", Name: t("a height", "높이가")}))
	}
}

func (w *writer) moves() {
	chosen := cmp.Or(w.words["moves"], "sides")
	isList := chosen != strings.ToLower(chosen)
	var toggles []Option
	if isList {
		chosen, toggles = "list", togglesOf(strings.Split(chosen, ","))
	}
	w.add("moves", "", t("Move {}", "{} 움직입니다"), choice("moves", t("how a move goes", "이동 방법"), chosen,
		Option{ID: "sides", Name: t("up, down, left or right", "상하좌우로 한 칸씩")},
		Option{ID: "king", Name: t("to any of 8 neighbours", "여덟 방향으로 한 칸씩")},
		Option{ID: "knight", Name: t("like a chess knight", "체스의 나이트처럼")},
		Option{ID: "slide", Name: t("by sliding until stopped", "막힐 때까지 미끄러져")},
		Option{ID: "list", Name: t("only these ways", "고른 방향으로만"), Words: "moves=E,S"}))
	w.rules[len(w.rules)-1].Toggles = toggles
}

// togglesOf gives each direction of the Compass the words that switch it. The last one left has none.
func togglesOf(chosen []string) (toggles []Option) {
	for _, d := range Compass {
		after := append(slices.Clone(chosen), d.Letters)
		isOn := slices.Contains(chosen, d.Letters)
		if isOn {
			after = slices.DeleteFunc(after, func(letters string) bool { return letters == d.Letters })
		}
		toggle := Option{ID: "way-" + d.Letters, Name: d.Name, Chosen: isOn}
		if len(after) > 0 {
			toggle.Words = "moves=" + strings.Join(after, ",")
		}
		toggles = append(toggles, toggle)
	}
	return toggles
}

func (w *writer) ends() {
	b := w.board
	edges := func(more ...Option) []Option {
		return append([]Option{
			{ID: "top", Name: t("any top cell", "맨 윗줄의 아무 칸")}, {ID: "bottom", Name: t("any bottom cell", "맨 아랫줄의 아무 칸")},
			{ID: "left", Name: t("any leftmost cell", "맨 왼쪽의 아무 칸")}, {ID: "right", Name: t("any rightmost cell", "맨 오른쪽의 아무 칸")},
		}, more...)
	}
	if from := b.Puzzle.From; from != "" {
		w.add("start", "start=0:0", t("Start from {}.", "{}에서 출발합니다."), choice("start", t("where a route starts", "출발하는 곳"), from, edges()...))
	}
	if to := b.Puzzle.To; to != "" {
		w.add("goal", fmt.Sprintf("goal=%d:%d", b.Rows-1, b.Cols-1), t("End at {}.", "{}에 도착하면 끝납니다."),
			choice("goal", t("where a route ends", "도착하는 곳"), to, edges(Option{ID: "exits", Name: t("any exit", "아무 출구")})...))
	}
}

func (w *writer) prices() {
	step := t("Each move costs {}.", "한 번 움직이는 비용은 {}입니다.")
	if w.board.Puzzle.Look == solver.Numbers {
		step = t("Each move costs {} plus the cell entered.", "한 번 움직이는 비용은 {} + 들어가는 칸의 값입니다.")
	}
	w.add("step", "", step, w.number("step", t("step cost", "이동 비용"), 1, mostNumber))
	if w.board.Puzzle.Look == solver.Numbers && w.words["step"] == "0" {
		w.simply(t("Pay for each cell that you enter.", "들어가는 칸의 값만큼 비용이 듭니다."))
	}
	if w.inUse("pay-start") {
		w.add("pay-start", "pay-start=no", t("The first cell is paid for too.", "출발하는 칸의 비용도 냅니다."))
	}
	if w.inUse("turn") {
		w.add("turn", "turn=0", t("Each turn adds {}.", "방향을 바꿀 때마다 {}씩 더 듭니다."), w.number("turn", t("turn cost", "회전 비용"), 0, mostNumber))
	}
}

func (w *writer) steering() {
	if w.inUse("facing") {
		var ways []Option
		for _, d := range Compass {
			ways = append(ways, Option{ID: d.Letters, Name: d.Name})
		}
		w.add("facing", "facing=none", t("A route begins facing {}.", "처음에는 {} 방향을 보고 있습니다."), choice("facing", t("first heading", "처음 방향"), w.words["facing"], ways...))
	}
	if leastText, mostText, limited := strings.Cut(w.words["straight"], ":"); limited {
		least, _ := strconv.Atoi(leastText) // the solver spelled both
		most, _ := strconv.Atoi(mostText)
		w.add("straight", "straight=none", t("Go straight {} to {} times in a row.", "같은 방향으로는 연속 {} ~ {}번 갑니다."),
			Value{
				ID: "rule-least-run", Name: t("shortest run", "최소 직진 횟수"), Number: least, Min: 1, Max: solver.MaxSide,
				Words: "straight=%d:" + mostText, WordsAbove: "straight=%[1]d:%[1]d", Ceiling: most,
			},
			Value{ID: "rule-most-run", Name: t("longest run", "최대 직진 횟수"), Number: most, Min: least, Max: solver.MaxSide, Words: "straight=" + leastText + ":%d"})
		if most == 1 {
			w.simply(t("Never move the same way twice in a row.", "같은 방향으로 두 번 연속 갈 수 없습니다."))
		}
	}
	if w.inUse("reverse") {
		w.add("reverse", "reverse=yes", t("Never turn straight back.", "왔던 방향으로 바로 되돌아갈 수 없습니다."))
	}
}

func (w *writer) allowances() {
	w.breaks()
	if w.inUse("jumps") {
		count := w.number("jumps", t("number of jumps", "점프 횟수"), 0, mostNumber)
		w.add("jumps", "jumps=0", counting(count, t("Jump as a knight at most {} times.", "나이트처럼 {}번까지 점프할 수 있습니다.")), count)
	}
	w.climb()
	if w.inUse("budget") {
		off := "budget=none"
		if w.words["climb"] == "budget" {
			off += " climb=none"
		}
		w.add("budget", off, t("The budget for the route is {}.", "경로 전체의 예산은 {}입니다."), w.number("budget", t("budget", "예산"), 0, mostBudget))
		if p := w.board.Puzzle; p.Budget {
			w.simply(t("You start with %[2]d %[1]s.", "처음 %[1]s: %[2]d.").With(p.Params[0].Name, w.board.Params[0]))
		}
	}
}

// counting makes the noun that ends an English sentence agree with a count.
func counting(count Value, sentence solver.Text) solver.Text {
	if count.Number == 1 {
		sentence.En = strings.TrimSuffix(sentence.En, "s.") + "."
	}
	return sentence
}

func (w *writer) breaks() {
	const off = "breaks=0 break=0"
	kind := func(chosen string) Value {
		return choice("breaks", t("limit on breaks", "부수기 제한"), chosen,
			Option{ID: "1", Name: t("at most", "최대")}, Option{ID: "any", Name: t("any number of", "얼마든지")})
	}
	switch {
	case w.words["breaks"] == "any":
		w.add("breaks", off, t("Break {} walls.", "벽을 {} 부술 수 있습니다."), kind("any"))
	case w.inUse("breaks"):
		count := w.number("breaks", t("number of breaks", "부수기 횟수"), 0, mostNumber)
		w.add("breaks", off, counting(count, t("Break {} {} walls.", "벽을 {} {}번 부술 수 있습니다.")), kind("1"), count)
	}
	if w.inUse("break") {
		w.add("break", "break=0", t("Each break adds {}.", "벽을 부술 때마다 {}씩 더 듭니다."), w.number("break", t("break cost", "부수기 비용"), 0, mostNumber))
	}
}

func (w *writer) climb() {
	byBudget := Option{ID: "budget", Name: t("at most the budget left", "남은 예산만큼")}
	if !w.inUse("budget") {
		byBudget.Words = "climb=budget budget=20"
	}
	kind := func(chosen string) Value {
		return choice("climb", t("limit on the climb", "오르기 제한"), chosen, Option{ID: "1", Name: t("at most", "최대")}, byBudget)
	}
	switch {
	case w.words["climb"] == "budget":
		w.add("climb", "climb=none", t("A move climbs {}.", "한 번에 {} 오를 수 있습니다."), kind("budget"))
		if p := w.board.Puzzle; p.Budget {
			w.simply(t("You cannot climb more than the %s that you have left.", "남은 %s보다 높이 오를 수는 없습니다.").With(p.Params[0].Name))
		}
	case w.inUse("climb"):
		w.add("climb", "climb=none", t("A move climbs {} {}.", "한 번에 {} {}만큼 오를 수 있습니다."), kind("1"), w.number("climb", t("highest climb", "오를 수 있는 높이"), 0, mostNumber))
	}
}

package rules

import "github.com/pathpad/pathpad/solver"

// Additions lists the rules that a board could take on, each with a fitting first
// value. Some make a mix that is refused, and the refusal then says why.
func Additions(b *solver.Board) (options []Option) {
	p, words := b.Puzzle, WordsOf(b)
	offer := func(applies bool, id string, name solver.Text, change string) {
		if applies {
			options = append(options, Option{ID: "add-" + id, Name: name, Words: change})
		}
	}
	unused := func(word string, name solver.Text, change string) {
		offer(!words.Has(word) && ParamOf(p, word) < 0, word, name, change)
	}
	unused("breaks", t("Break walls", "벽 부수기"), "breaks=1")
	offer(words.Has("breaks") && !words.Has("break"), "break", t("Breaks cost more", "부수기 비용"), "break=1")
	unused("jumps", t("Knight's jumps", "나이트 점프"), "jumps=1")
	unused("turn", t("Turns cost more", "회전 비용"), "turn=5")
	unused("straight", t("Limit on straight runs", "직진 횟수 제한"), "straight=1:3")
	unused("reverse", t("No turning back", "되돌아가기 금지"), "reverse=no")
	offer(words.Has("turn", "reverse") && !words.Has("facing"), "facing", t("A first heading", "처음 방향"), "facing=E")
	unused("pay-start", t("Pay for the first cell", "출발 칸도 비용 내기"), "pay-start=yes")
	unused("budget", t("A budget", "예산"), "budget=100")
	offer(p.Look == solver.Heights && !words.Has("climb"), "climb", t("Limit on climbs", "오르기 제한"), "climb=1")
	offer(p.From == "", "start", t("Start from an edge", "가장자리에서 출발"), "start=top")
	offer(p.To == "", "goal", t("End at an edge", "가장자리에 도착"), "goal=bottom")
	offer(p.To == "" && p.Look == solver.Walls, "exits", t("Several exits", "출구 여러 개"), "goal=exits")
	if IsCustom(p) {
		return options
	}
	offer(p.Look == solver.Walls, "tiles", t("Keys, doors, lever, sword", "열쇠·문·레버·검"), "")
	offer(p.Look != solver.Walls, "walls", t("Walls", "벽"), "")
	offer(p.Look == solver.Walls, "costs", t("Cells have costs", "칸마다 비용"), "cells=costs")
	offer(p.Look == solver.Walls, "heights", t("Cells have heights", "칸마다 높이"), "cells=heights climb=1")
	return options
}

// Suggestion is the one change that is a click away. It is zero where none is left.
func Suggestion(b *solver.Board) Option {
	words := WordsOf(b)
	mayBreak := b.Puzzle.Look == solver.Walls && !words.Slides()
	switch breaks := words["breaks"]; {
	case mayBreak && breaks != "2":
		return Option{ID: "suggestion", Name: t("What if I could break two walls?", "벽을 두 번 부술 수 있다면?"), Words: "breaks=2"}
	case words.Slides():
		return Option{ID: "suggestion", Name: t("What if I could stop anywhere?", "아무 칸에서나 멈출 수 있다면?"), Words: "moves=sides"}
	case words["moves"] != "king":
		return Option{ID: "suggestion", Name: t("What if I could move all eight ways?", "여덟 방향으로 움직일 수 있다면?"), Words: "moves=king"}
	}
	return Option{}
}

package problems

import (
	"runtime"
	"sync"
	"weak"

	"github.com/pathpad/pathpad/solver/internal/generate"
	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// customs has one puzzle for each mix, since puzzles are compared by address. It
// lets go of those that nothing else holds, or a server would keep every mix that it saw.
var customs = struct {
	sync.Mutex
	byWords map[grid.Words]weak.Pointer[puzzle.Puzzle]
}{byWords: map[grid.Words]weak.Pointer[puzzle.Puzzle]{}}

// Custom returns the puzzle of a mix that has passed Check.
func Custom(words grid.Words) *puzzle.Puzzle {
	customs.Lock()
	defer customs.Unlock()
	if p := customs.byWords[words].Value(); p != nil {
		return p
	}
	p := defineCustom(words)
	customs.byWords[words] = weak.Make(p)
	runtime.AddCleanup(p, forget, words)
	return p
}

func forget(words grid.Words) {
	customs.Lock()
	defer customs.Unlock()
	if customs.byWords[words].Value() == nil {
		delete(customs.byWords, words)
	}
}

func defineCustom(words grid.Words) *puzzle.Puzzle {
	data := problem{
		id: words.ID(), name: t("Your own rules", "나만의 규칙"),
		ideas:   t("custom mix", "사용자 정의 조합"),
		maxCell: puzzle.WallAmongNumbers, tiles: puzzle.TileSymbols[puzzle.FirstKey:], walledEnds: true,
		format: grid.Format{Layout: grid.Tagged},
		limits: grid.Limits{Ends: grid.Anywhere},
		statement: []puzzle.Text{
			t("Input: a line such as “# pathpad custom: turn=5 goal=2:3”, which gives the rules as words, then a line for each row. Tiles are packed, and numbers have spaces between them. Rows and columns count from 0.",
				"입력: 첫 줄에 “# pathpad custom: turn=5 goal=2:3”처럼 규칙 단어가 주어지고, 이어서 한 줄에 한 행씩 주어집니다. 타일은 붙여 쓰고 숫자는 공백으로 구분합니다. 행과 열은 0부터 셉니다."),
			t("Output: the least cost, or -1 if there is no route.", "출력: 최소 비용을 출력합니다. 경로가 없으면 -1을 출력합니다."),
		},
	}
	if words.Gait == grid.Sliding {
		data.tiles = ""
	}
	p := data.define(words)
	p.Examples = []puzzle.Example{{Name: t("An example", "예제"), Board: func() *puzzle.Board { return generate.Example(p) }}}
	return p
}

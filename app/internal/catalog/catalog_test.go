package catalog

import (
	"slices"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

func ids(query string) (found []string) {
	for _, p := range Search(query) {
		found = append(found, p.ID)
	}
	return found
}

func TestTheBestMatchComesFirst(t *testing.T) {
	for query, want := range map[string]string{
		"2206": "break-wall", "백준 2206번": "break-wall", "BOJ 1194": "keys", "벽부수고 이동하기 2": "break-walls", " 벽 부수고 이동하기 ": "break-wall",
		"maze": "maze", "Crucible": "crucible", "leetcode 64": "path-sum", "인성": "stamina", "keys": "keys", "custom": "custom", "chiton": "risk",
		"boj2206": "break-wall", "백준2206": "break-wall", "https://www.acmicpc.net/problem/2206": "break-wall",
		"https://leetcode.com/problems/minimum-path-sum/description/": "path-sum", "https://adventofcode.com/2023/day/17": "crucible",
		"https://school.programmers.co.kr/learn/courses/30/lessons/1844?language=java": "game-map",
	} {
		if found := ids(query); len(found) == 0 || found[0] != want {
			t.Errorf("%q finds %v, want %s first", query, found, want)
		}
	}
}

func TestJudgesAndIdeas(t *testing.T) {
	for query, want := range map[string]string{
		"turns": "race laser reindeer", "회전": "race laser reindeer", "열쇠": "keys", "programmers": "race game-map ricochet lever", "advent": "risk hill",
	} {
		found := ids(query)
		for id := range strings.FieldsSeq(want) {
			if !slices.Contains(found, id) || slices.Contains(found, "moon") {
				t.Errorf("%q finds %v, want %s among them and no moon", query, found, id)
			}
		}
	}
}

func TestNoQueryListsAllAndNonsenseNone(t *testing.T) {
	if all := Search(" ?"); len(all) != len(solver.Problems())+1 || all[0] != solver.Puzzles()[0] {
		t.Errorf("no query finds %d", len(all))
	}
	if found := ids("zzzz"); found != nil {
		t.Errorf("nonsense finds %v", found)
	}
}

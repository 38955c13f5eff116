// Package catalog finds problems by what people know of them.
package catalog

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/solver"
)

// Search lists the problems, and last the custom rules, that have every word of a
// query in their number, names, judge or ideas. Those that it names come first.
func Search(query string) []*solver.Puzzle {
	terms := termsOf(query)
	var exact, named, related []*solver.Puzzle
	for _, p := range append(solver.Problems(), rules.Custom()) {
		names := wordsOf(p.ID, p.Name.En, p.Name.Ko, p.Source.En, p.Source.Ko)
		switch {
		case isName(query, p):
			exact = append(exact, p)
		case hasAll(names, terms):
			named = append(named, p)
		case hasAll(append(names, wordsOf(p.Ideas.En, p.Ideas.Ko)...), terms):
			related = append(related, p)
		}
	}
	return slices.Concat(exact, named, related)
}

// termsOf parts a judge from its number, as in boj2206.
func termsOf(query string) (terms []string) {
	if _, address, isAddress := strings.Cut(query, "://"); isAddress {
		return termsOfAddress(address)
	}
	for _, word := range wordsOf(query) {
		if i := strings.IndexFunc(word, unicode.IsDigit); i > 0 {
			terms, word = append(terms, word[:i]), word[i:]
		}
		terms = append(terms, word)
	}
	return terms
}

// termsOfAddress are a problem's slug, its year and day, or its number.
func termsOfAddress(address string) []string {
	address, _, _ = strings.Cut(address, "?")
	if _, rest, hasSlug := strings.Cut(address, "/problems/"); hasSlug {
		slug, _, _ := strings.Cut(rest, "/")
		return wordsOf(slug)
	}
	if year, day, isEvent := strings.Cut(address, "/day/"); isEvent {
		return wordsOf(path.Base(year), day)
	}
	return wordsOf(path.Base(address))
}

func wordsOf(texts ...string) []string {
	isGap := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.FieldsFunc(strings.ToLower(strings.Join(texts, " ")), isGap)
}

// squeezed drops the spaces, which Korean is often typed without.
func squeezed(texts ...string) string { return strings.Join(wordsOf(texts...), "") }

func isName(query string, p *solver.Puzzle) bool {
	return slices.Contains([]string{squeezed(p.ID), squeezed(p.Name.En), squeezed(p.Name.Ko)}, squeezed(query))
}

func hasAll(words, terms []string) bool {
	return !slices.ContainsFunc(terms, func(term string) bool { return !has(words, term) })
}

func has(words []string, term string) bool {
	if term[0] > unicode.MaxASCII {
		return strings.Contains(squeezed(words...), term)
	}
	const shortestPlural = 4
	if len(term) >= shortestPlural {
		term = strings.TrimSuffix(term, "s")
	}
	term = strings.TrimSuffix(term, "번") // as in 2206번
	return slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, term) })
}

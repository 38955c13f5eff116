package generate_test

import (
	"testing"

	"github.com/pathpad/pathpad/solver"
	"github.com/pathpad/pathpad/solver/internal/problems"
)

// BenchmarkGenerate makes boards of a million cells, or half as many where the states allow no more.
func BenchmarkGenerate(b *testing.B) {
	for _, p := range problems.All {
		for i, name := range []string{"scatter", "maze"} {
			b.Run(p.ID+"/"+name, func(b *testing.B) {
				for b.Loop() {
					_, err := solver.Generate(p, 1000, 1000, styles[i], 1)
					if err != nil {
						_, err = solver.Generate(p, 690, 690, styles[i], 1)
					}
					if err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

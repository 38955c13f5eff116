package language

// phrases are the pieces of one language's starters. A word that starts with $
// is a blank for the starter to fill, and $it is what its phrase is about.
type phrases struct {
	indent string
	// $search is the body that is left to finish, which measure opens where there are cells.
	function, method, program string
	measure, search           string

	// A loop over cases indents all that follows it, up to endCases.
	countedCases, endlessCases, stopAtZero, endCases string
	// beforeHead comes once in a program that has a head.
	beforeHead, oneNumber, numbers string
	// row and col end the names of a marker's numbers.
	row, col                          string
	headMarker, tagLine, taggedMarker string
	// These read the cells by their layout, where a head has given the rows, and where none has.
	sizedCells, cellsToTheEnd cellPhrases
	print, printLabelled      string
	caseNumber                string
}

// cellPhrases read a grid, one for each layout of solver.Outline.Cells.
type cellPhrases struct{ symbols, digits, numbers, listed string }

func (c *cellPhrases) of(layout string) string {
	switch layout {
	case "symbols":
		return c.symbols
	case "digits":
		return c.digits
	case "listed":
		return c.listed
	}
	return c.numbers
}

// searchHere has both of the page's languages, since code outlasts the choice of one.
const searchHere = "Write the search here. 여기에 탐색을 작성하세요."

var python = phrases{
	indent:   "    ",
	function: "def $name($params):\n    $search",
	method:   "class $class:\n    def $name(self, $params):\n        $search",
	program:  "import sys\n\ninput = sys.stdin.readline\n\n\ndef solve($params):\n    $search\n\n",
	measure:  "rows, cols = len($grid), len($grid[0])\n",
	search:   "# " + searchHere + "\nreturn $noRoute",

	countedCases: "for case in range(1, int(input()) + 1):",
	endlessCases: "case = 0\nwhile True:\n    case += 1",
	stopAtZero:   "if $it == 0:\n    break",
	oneNumber:    "$it = int(input())",
	numbers:      "$it = map(int, input().split())",

	row:          "_row",
	col:          "_col",
	headMarker:   "$it = ($it_row$shift, $it_col$shift)",
	tagLine:      `words = dict(word.split("=") for word in input().split() if "=" in word)`,
	taggedMarker: `$it = tuple(map(int, words["$it"].split(":")))`,

	sizedCells: cellPhrases{
		symbols: "grid = [input().strip() for _ in range($rows)]",
		digits:  "grid = [list(map(int, input().strip())) for _ in range($rows)]",
		numbers: "grid = [list(map(int, input().split())) for _ in range($rows)]",
		listed: `grid = [[0] * $cols for _ in range($rows)]
for _ in range(listed):
    row, col, value = map(int, input().split())
    grid[row$shift][col$shift] = value`,
	},
	cellsToTheEnd: cellPhrases{
		symbols: "grid = [line.strip() for line in sys.stdin if line.strip()]",
		digits:  "grid = [list(map(int, line.strip())) for line in sys.stdin if line.strip()]",
		numbers: `grid = [[None if cell == "#" else int(cell) for cell in line.split()] for line in sys.stdin if line.strip()]`,
	},
	print:         "print(solve($params))",
	printLabelled: `print(f"$it{solve($params)}")`,
	caseNumber:    "{case}",
}

var javaScript = phrases{
	indent:   "  ",
	function: "function $name($params) {\n  $search\n}",
	// A judge that wants a method in Python gives JavaScript this form.
	method: "var $name = function ($params) {\n  $search\n};",
	program: "function solve($params) {\n  $search\n}\n\n" +
		`const lines = require("fs").readFileSync(0, "utf8").trim().split(/\r?\n/);`,
	measure: "const rows = $grid.length, cols = $grid[0].length;\n",
	search:  "// " + searchHere + "\nreturn $noRoute;",

	countedCases: "const [tests] = readNumbers();\nfor (let test = 1; test <= tests; test++) {",
	endlessCases: "for (let test = 1; ; test++) {",
	stopAtZero:   "if ($it === 0) break;",
	endCases:     "}",
	beforeHead:   "let next = 0;\nconst readNumbers = () => lines[next++].trim().split(\" \").map(Number);\n",
	oneNumber:    "const [$it] = readNumbers();",
	numbers:      "const [$it] = readNumbers();",

	row:        "Row",
	col:        "Col",
	headMarker: "const $it = [$itRow$shift, $itCol$shift];",
	tagLine: `const pairs = lines.shift().split(" ").filter((word) => word.includes("="));
const words = Object.fromEntries(pairs.map((word) => word.split("=")));`,
	taggedMarker: `const $it = words.$it.split(":").map(Number);`,

	sizedCells: cellPhrases{
		symbols: "const grid = Array.from({ length: $rows }, () => lines[next++].trim());",
		digits:  "const grid = Array.from({ length: $rows }, () => Array.from(lines[next++].trim(), Number));",
		numbers: "const grid = Array.from({ length: $rows }, () => readNumbers());",
		listed: `const grid = Array.from({ length: $rows }, () => new Array($cols).fill(0));
for (let i = 0; i < listed; i++) {
  const [row, col, value] = readNumbers();
  grid[row$shift][col$shift] = value;
}`,
	},
	cellsToTheEnd: cellPhrases{
		symbols: "const grid = lines.map((line) => line.trim());",
		digits:  "const grid = lines.map((line) => Array.from(line.trim(), Number));",
		numbers: `const grid = lines.map((line) => line.split(" ").map((cell) => (cell === "#" ? null : Number(cell))));`,
	},
	print:         "console.log(solve($params));",
	printLabelled: "console.log(`$it${solve($params)}`);",
	caseNumber:    "${test}",
}

package scan

import (
	"regexp"
	"slices"
	"sync"
)

// pattern is a regular expression that is compiled on first use, since most runs need none.
type pattern struct {
	source   string
	once     sync.Once
	compiled *regexp.Regexp
}

// The shapes of text that the scanner knows.
var (
	// What may stand before a row's bracket: "new int[] {", "[]int{", "vec![" or "Arrays.asList(".
	constructor = pattern{source: `^(?:new ?)?(?:\[\d*\])?` + typeName + `(?:\[\d*\]|\(\))? *\{|^(?:new )?` + typeName + ` *[(\[]`}
	// What makes a list of the bracket behind it: "listOf", "listOf<Int>", "Array" or R's "c".
	listMaker  = pattern{source: `^.*(?:Of|Of<[^<]*>|\b(?i:array|list|aslist|of|seq|vector|tuple|c))$`}
	arithmetic = pattern{source: `^ *(?:\* *[^*/ ]|\+ ?\[)`}
	statement  = pattern{source: `^[ \t#]*(?:for.*[(:{]|(?:def|return|while|elif|function|func|fun|fn|import|include)(?:[ (]|$))`}
	// The name that is assigned to, less any type and any number at its end.
	variable      = pattern{source: `^[^=:]*?([\pL_][\pL\w]*?)[\[\]\d \t]*(?::[^=]*)?=`}
	callWithName  = pattern{source: `(\w+)\(([\pL_][\pL\w]*?)\d*\)`}
	stringLiteral = pattern{source: `["'][^"']*["']?`}
	// A setting below a tag: "stamina = 5", "start=1:1" or "goal2 = (2, 3)".
	assignment = pattern{source: `([A-Za-z_]+)\d*[ \t]*=([^=]*$|[^=]*[ \t,;]|)`}

	// A remark behind numbers. A # with no word behind it is a damaged cell instead.
	remarkMark = pattern{source: `(?://|/\*|<-|->|=>|←|→|(?: #|\t# ).*\pL| \(.*\pL.*\)[ \t]*$).*`}
	// The mark of a comment or quotation; a # with no space may be a wall, or a caption such as #1.
	leaderMark = pattern{source: `^[ \t]*(?:(/\*+|//+|>+|%+)|(--|\*+|#+)(?:[ \t]|$)|(#+).*?[ ,\t\[{(])`}
	codeFence  = pattern{source: "^[ \t]*(?:```|~~~)\\D*$"}
	sheetError = pattern{source: `^[ \t]*#[A-Z]+[!/?]`}
	// The number of an example, as in "1." or "#1", or a size such as "4x4".
	caption = pattern{source: `^#?\d+[.):]*$|^\d*[2-9]\d*[xX]\d+$|^\d+[xX]\d*[2-9]\d*$`}
	tagLine = pattern{source: `^[ \t"#/>]*pathpad ([\w-]+):([^\[{\v]*)$`}
)

const typeName = `(?:[\pL_&<@](?:[\pL\w.<>:!&@]*[\pL\w<>!&@])?)?`

func (p *pattern) regexp() *regexp.Regexp {
	p.once.Do(func() { p.compiled = regexp.MustCompile(p.source) })
	return p.compiled
}

func (p *pattern) matches(text string) bool { return p.regexp().MatchString(text) }

// group returns the one group that took part in the match, or "".
func (p *pattern) group(text string) string {
	match := p.regexp().FindStringSubmatch(text)
	if match == nil {
		return ""
	}
	return slices.Max(match[1:])
}

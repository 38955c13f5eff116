package culprit

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// none is a field that is no number: infinity, a null, or a word.
const none = math.MinInt64

// write is one change to an entry.
type write struct {
	// order counts the records before it.
	line, order int
	// isPush is true where the record is no change, but a push that follows no store.
	isPush bool
	// key names the entry, and indices are its fields.
	key     string
	indices []int64
	value   string
	// slot is the key, apart from the same key in a table that is made again.
	slot string
	// columns holds all that may tell of the route that made the write: its own key and
	// value, the variables in scope, and what was pushed just before and after.
	columns map[string]string
}

// ownValue is the column of the value written.
const ownValue = "=0"

// ownKey begins the columns of the key.
const ownKey = "@"

// table is what one container held at first, and how it changed.
type table struct {
	fill   string
	first  map[string]string
	writes []*write
	// earlier holds the writes of an input's earlier cases, unless the table was made anew.
	earlier []*write
	// madeAt is the number of writes before the table was last made.
	madeAt int
	// isErased is true if a line put an entry that it had written back to what it held at first.
	isErased bool
}

// held is what an entry held before any write.
func (t *table) held(key string) string {
	if value, ok := t.first[key]; ok {
		return value
	}
	return t.fill
}

// output is a return or a print.
type output struct {
	line    int
	value   string
	isPrint bool
}

type trace struct {
	tables map[string]*table
	// idle holds the lines that write, and that once ran without changing anything.
	idle map[int]bool
	// unwritten lists those runs, and the pushes that follow no store. They have columns, but no key.
	unwritten []*write
	outputs   []output
	isWhole   bool
	// hasQueue is true if the code pushed anything.
	hasQueue bool
}

// parseTrace passes over what it cannot read, since the code under test can spoil its own trace.
func parseTrace(text string) *trace {
	tr := &trace{tables: map[string]*table{}, idle: map[int]bool{}}
	var lastPush string
	unpushed := map[*table]*write{} // each table's last write, until a push follows it
	var lastStore *write            // until a push follows it
	for order, record := range strings.Split(text, "\n") {
		words := strings.Fields(record)
		word := func(i int) string {
			if i < len(words) {
				return words[i]
			}
			return ""
		}
		lineAt := func(i int) int {
			line, _ := strconv.Atoi(word(i))
			return line
		}
		t := tr.tables[word(1)]
		switch kind := word(0); {
		case kind == "table":
			tr.begin(word(1), word(3))
		case kind == "has" && t != nil:
			t.first[word(3)] = word(4)
		case kind == "set" && t != nil && len(words) >= 5 && lineAt(2) > 0:
			w := newWrite(lineAt(2), word(3), word(4), words[5:])
			w.slot = w.key + " " + strconv.Itoa(t.madeAt)
			w.addColumns("<", lastPush)
			t.writes, unpushed[t] = append(t.writes, w), w
			w.order, lastStore = order, w
		case kind == "push":
			lastPush, tr.hasQueue = word(3), true
			for _, w := range unpushed {
				w.addColumns(">", lastPush)
			}
			clear(unpushed)
			if lastStore == nil {
				lastStore = tr.addUnwritten(lineAt(2), order, nil)
				lastStore.isPush = true
				lastStore.addColumns("<", lastPush)
			}
			lastStore.addColumns(">", lastPush)
			lastStore = nil
		case kind == "same" && len(words) >= 2:
			tr.idle[lineAt(1)] = true
			lastStore = tr.addUnwritten(lineAt(1), order, words[2:])
		case kind == "return" || kind == "print":
			tr.outputs = append(tr.outputs, output{line: lineAt(1), value: word(2), isPrint: kind == "print"})
		case kind == "end":
			tr.isWhole = true
		}
	}
	return tr
}

func (tr *trace) addUnwritten(line, order int, variables []string) *write {
	w := &write{line: line, order: order, columns: map[string]string{}}
	w.addVariables(variables)
	tr.unwritten = append(tr.unwritten, w)
	return w
}

// begin notes a new container. One that takes the name of another goes on with its writes.
func (tr *trace) begin(name, fill string) {
	if tr.tables[name] == nil {
		tr.tables[name] = &table{}
	}
	t := tr.tables[name]
	t.fill, t.first, t.madeAt = fill, map[string]string{}, len(t.writes)
}

func newWrite(line int, key, value string, variables []string) *write {
	w := &write{line: line, key: key, indices: indicesOf(key), value: value, columns: map[string]string{}}
	w.addColumns("=", value)
	w.addColumns(ownKey, key)
	w.addVariables(variables)
	return w
}

func (w *write) addVariables(variables []string) {
	for _, variable := range variables {
		name, spelled, _ := strings.Cut(variable, "=")
		w.addColumns(name+".", spelled)
	}
}

func (w *write) addColumns(prefix, spelled string) {
	for i, field := range strings.Split(spelled, ",") {
		w.columns[prefix+strconv.Itoa(i)] = field
	}
}

// indicesOf finds the numbers in a key, which may be a string such as "3-4" or "(3, 4)".
func indicesOf(key string) (indices []int64) {
	isDigit := func(i int) bool { return i >= 0 && i < len(key) && key[i] >= '0' && key[i] <= '9' }
	for i := 0; i < len(key); i++ {
		if !isDigit(i) {
			continue
		}
		first := i
		if i > 0 && key[i-1] == '-' && !isDigit(i-2) {
			first--
		}
		for isDigit(i + 1) {
			i++
		}
		indices = append(indices, number(key[first:i+1]))
	}
	return indices
}

func number(field string) int64 {
	n, err := strconv.ParseInt(field, 10, 64)
	if err != nil {
		return none
	}
	return n
}

// dropEarlier sets aside the writes that a run on the earlier cases alone has too.
func (tr *trace) dropEarlier(earlier *trace) {
	tr.unwritten = tr.unwritten[min(len(earlier.unwritten), len(tr.unwritten)):]
	for name, t := range tr.tables {
		if earlier.tables[name] == nil {
			continue
		}
		n := min(len(earlier.tables[name].writes), len(t.writes))
		t.earlier, t.writes = t.writes[min(t.madeAt, n):n], t.writes[n:]
	}
}

// dropFilling takes a sweep that only readies the table for what it held at first.
func (t *table) dropFilling(cells int) {
	for {
		n := t.sweepLength()
		if n < cells || !isFilling(t.writes[:n], t.writes[n:]) {
			break
		}
		for _, w := range t.writes[:n] {
			t.first[w.key] = w.value
		}
		t.writes = t.writes[n:]
	}
	restores := func(w *write) bool { return w.value == t.held(w.key) }
	writers := map[string]int{}
	for _, w := range t.writes {
		t.isErased = t.isErased || restores(w) && writers[w.slot] == w.line
		writers[w.slot] = w.line
	}
	t.writes = slices.DeleteFunc(t.writes, restores)
}

// sweepLength counts the first writes that one line makes in the order of their keys.
func (t *table) sweepLength() int {
	for i := 1; i < len(t.writes); i++ {
		w, before := t.writes[i], t.writes[i-1]
		if w.line != before.line || slices.Compare(w.indices, before.indices) <= 0 {
			return i
		}
	}
	return len(t.writes)
}

func isFilling(sweep, later []*write) bool {
	isRewritten := func(w *write) bool {
		return slices.ContainsFunc(later, func(l *write) bool { return l.key == w.key && l.line != w.line })
	}
	return slices.ContainsFunc(sweep, isRewritten)
}

// answerLine is the line that gave an answer, or 0 where that is in doubt.
func (tr *trace) answerLine(answer string, isFunction bool) (line int) {
	outputs := tr.outputs
	if isFunction {
		outputs = slices.DeleteFunc(slices.Clone(outputs), func(o output) bool { return o.isPrint })
	} else {
		for len(outputs) > 0 && !outputs[len(outputs)-1].isPrint {
			outputs = outputs[:len(outputs)-1]
		}
	}
	spelled := strings.ReplaceAll(answer, " ", ",")
	handsItOut := func(o output) bool {
		return !o.isPrint && (o.value == spelled || strings.HasSuffix(spelled, ":,"+o.value))
	}
	if len(outputs) == 0 {
		return 0
	}
	outermost := outputs[len(outputs)-1].line
	line = outermost
	for _, o := range slices.Backward(outputs) {
		if !handsItOut(o) && o.line != line {
			break
		}
		line = o.line
	}
	// The answer may be the least of several returns, or equal an earlier one by chance.
	isEarlierReturn := func(o output) bool { return handsItOut(o) && o.line != line }
	if line == outermost && slices.ContainsFunc(outputs, isEarlierReturn) {
		return 0
	}
	return line
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

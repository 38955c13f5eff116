package store

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/valyala/fastjson"
)

// Records and exports are JSON. They are read with fastjson and written field by
// field, since encoding/json would add some 60 kB to the page's first load.

// object is a JSON object that is being read. As in encoding/json, a field that
// is missing or null is zero, and so is one of another type, which also spoils the object.
type object struct {
	value   *fastjson.Value
	spoiled bool
}

func parseObject(text string) *object {
	// Parse limits the depth, and Validate is the stricter about the rest.
	value, err := fastjson.Parse(text)
	if err != nil || fastjson.Validate(text) != nil {
		return &object{spoiled: true}
	}
	return objectOf(value)
}

func objectOf(value *fastjson.Value) *object {
	return &object{value: value, spoiled: value.Type() != fastjson.TypeObject}
}

func field[T any](o *object, name string, read func(*fastjson.Value) (T, error)) (content T) {
	value := o.value.Get(name)
	if value == nil || value.Type() == fastjson.TypeNull {
		return content
	}
	content, err := read(value)
	o.spoiled = o.spoiled || err != nil
	return content
}

func (o *object) text(name string) string {
	return string(field(o, name, (*fastjson.Value).StringBytes))
}

func (o *object) number(name string) int64 { return field(o, name, (*fastjson.Value).Int64) }

func (o *object) flag(name string) bool { return field(o, name, (*fastjson.Value).Bool) }

func (o *object) list(name string) []*fastjson.Value { return field(o, name, (*fastjson.Value).Array) }

func (o *object) hasList(name string) bool {
	value := o.value.Get(name)
	return value != nil && value.Type() == fastjson.TypeArray
}

// member is a field of an object that is being written. Its value is JSON.
type member struct{ name, value string }

// textMember does its own quoting, as fastjson's is Go's and not always JSON.
func textMember(name, value string) member {
	var escaped strings.Builder
	for _, r := range value {
		switch {
		case r == '"' || r == '\\':
			escaped.WriteString(`\` + string(r))
		case r < ' ':
			fmt.Fprintf(&escaped, `\u%04x`, r)
		default:
			escaped.WriteRune(r)
		}
	}
	return member{name, `"` + escaped.String() + `"`}
}

func numberMember(name string, value int64) member { return member{name, strconv.FormatInt(value, 10)} }

// flagMembers leaves out a flag that is not set.
func flagMembers(name string, set bool) []member {
	if !set {
		return nil
	}
	return []member{{name, "true"}}
}

func compactObject(members []member) string {
	var fields []string
	for _, m := range members {
		fields = append(fields, `"`+m.name+`":`+m.value)
	}
	return "{" + strings.Join(fields, ",") + "}"
}

func indentedObject(members []member) string {
	var fields []string
	for _, m := range members {
		fields = append(fields, `"`+m.name+`": `+m.value)
	}
	return indented("{", fields, "}")
}

// indented puts each item on lines of its own between the brackets.
func indented(opening string, items []string, closing string) string {
	if len(items) == 0 {
		return opening + closing
	}
	inside := "\n" + strings.Join(items, ",\n")
	return opening + strings.ReplaceAll(inside, "\n", "\n  ") + "\n" + closing
}

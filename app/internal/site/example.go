package site

import "html/template"

// exampleSVG draws the board that the page opens on, for the loading frame.
func exampleSVG() (template.HTML, error) {
	return "", nil
}

//go:build js && wasm

// Command wasm is the page, compiled to WebAssembly.
package main

import "github.com/pathpad/pathpad/app/internal/ui"

func main() { ui.Run() }

//go:build js

package main

// The task that reads a folder of pictures needs a decoder that the page's own program leaves out.
import _ "image/jpeg"

//go:build !js

package pictures

// In a browser, cmd/worker has this decoder, and the page's own program is spared its size.
import _ "image/jpeg"

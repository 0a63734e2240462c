//go:build !js

package pictures

import (
	// In a browser, cmd/worker has this decoder, and the page's own program is spared its size.
	_ "image/jpeg"
)

//go:build !js

package assets

import "embed"

// FontChinese draws what Inter lacks. The page leaves that to the browser's fonts.
//
//go:embed fonts/NotoSansSC-Regular.otf
var FontChinese []byte

// Fetched holds what the page downloads only when it is needed.
//
//go:embed digits
var Fetched embed.FS

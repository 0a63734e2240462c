package paint

// Color is sRGB with straight alpha. The zero Color draws nothing.
type Color struct{ R, G, B, A uint8 }

// Opaque is the alpha of a colour that hides what is behind it.
const Opaque = 255

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex uint32) Color {
	return Color{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: Opaque}
}

// Fade returns c with its opacity multiplied by share.
func (c Color) Fade(share float32) Color {
	c.A = uint8(float32(c.A)*Clamp(share, 0, 1) + 0.5)
	return c
}

// Mix returns the colour that is the share t of the way to d.
func (c Color) Mix(d Color, t float32) Color {
	return Color{R: mixLevel(c.R, d.R, t), G: mixLevel(c.G, d.G, t), B: mixLevel(c.B, d.B, t), A: mixLevel(c.A, d.A, t)}
}

func mixLevel(a, b uint8, t float32) uint8 {
	return uint8(float32(a) + (float32(b)-float32(a))*t + 0.5)
}

// Theme names every colour on the screen.
type Theme struct {
	Dark                      bool
	Page, Card, Border, Track Color
	Text, Muted               Color
	Accent, OnAccent, Wash    Color // Wash lies behind a chosen thing
	Danger, Shadow            Color
	Positive, Negative        Color // of weights and responses
	Classes                   [ClassCount]Color
}

// The two themes.
var (
	Light = Theme{
		Page: RGB(0xf4f5f7), Card: RGB(0xffffff), Border: RGB(0xdde1e7), Track: RGB(0xdfe3e9),
		Text: RGB(0x1a1d26), Muted: RGB(0x5c6474),
		Accent: RGB(0x2d4fd8), OnAccent: RGB(0xffffff), Wash: RGB(0xe9edfd),
		Danger: RGB(0xc2302a), Shadow: RGB(0x101420),
		Positive: RGB(0x62409b), Negative: RGB(0x1590a3),
		Classes: lightClasses,
	}
	Dark = Theme{
		Dark: true,
		Page: RGB(0x0f1117), Card: RGB(0x191c25), Border: RGB(0x303543), Track: RGB(0x383e4e),
		Text: RGB(0xe9ebf1), Muted: RGB(0xa2a9b9),
		Accent: RGB(0x8ca3ff), OnAccent: RGB(0x10142b), Wash: RGB(0x273055),
		Danger: RGB(0xff8a80), Shadow: RGB(0x000000),
		Positive: RGB(0xb293f2), Negative: RGB(0x35c2d4),
		Classes: darkClasses,
	}
)

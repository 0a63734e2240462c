package figure

import "glassnet/internal/paint"

// leastLoss is where a logarithmic scale of losses ends.
const leastLoss = 1e-7

// RivalColor returns the colour of a pinned run.
func RivalColor(t *paint.Theme) paint.Color { return t.Classes[4] }

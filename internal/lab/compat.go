package lab

// TrainFor is the old form of the command.
func (l *Lab) TrainFor(epochs int) { _ = l.Apply(TrainFor{Epochs: epochs}) }

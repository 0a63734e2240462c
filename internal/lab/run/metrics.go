package run

import "glassnet/internal/data"

// Score is how well the network does on one part of the points.
type Score struct {
	Loss        float64 // the mean over the points, without the penalty
	Accuracy    float64 // 0 to 1
	HasLoss     bool    // false with no points, or where the loss is not finite
	HasAccuracy bool    // false also in regression
}

// Metrics are the scores on the training points, on those held out, and on those set aside to judge by.
type Metrics struct{ Train, Test, Validation Score }

// Unknown is the predicted class of a point that has not been measured, or has a value.
const Unknown = -1

// Metrics returns the latest scores, which during training are a few frames old.
func (r *Run) Metrics() Metrics { return r.measurement.metrics }

// Predicted returns the class that the network last gave point i, or [Unknown].
func (r *Run) Predicted(i int) int {
	if class := int(r.measurement.predicted[i]); class < len(r.Data().Classes) {
		return class
	}
	return Unknown
}

// Mistaken reports whether the network last gave point i a class other than its own.
func (r *Run) Mistaken(i int) bool {
	class := r.Predicted(i)
	return class != Unknown && class != r.Data().Class(i)
}

// Confusion counts points by their own class, then by the predicted one.
type Confusion [data.MaxClasses][data.MaxClasses]int

// Confusion returns the confusion matrices of the training points and of those held out.
func (r *Run) Confusion() (train, test Confusion) {
	set := r.Data()
	for i, heldOut := range set.HeldOut {
		class := r.Predicted(i)
		if class == Unknown || r.Validates(i) {
			continue
		}
		if heldOut {
			test[set.Class(i)][class]++
		} else {
			train[set.Class(i)][class]++
		}
	}
	return train, test
}

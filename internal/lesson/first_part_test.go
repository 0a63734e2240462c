package lesson

import (
	"math"
	"slices"

	"glassnet/internal/lab"
	"glassnet/internal/lab/run"
)

func (s *student) accuracy() float64 { return s.Lab.Run().Metrics().Train.Accuracy }

func (s *student) predict(inputs ...float32) float32 { return s.Lab.Run().Network().Predict(inputs)[0] }

// firstHidden returns what the first hidden neuron gives for some inputs.
func (s *student) firstHidden(inputs ...float32) float32 {
	m := s.Trace()
	return m.Before.Trace(inputs, m.Targets, m.Rule).Layers[0].Outputs[0]
}

// firstPart has, for each step of lessons 1 to 11, what a reader does in it, and a check of what its text claims.
var firstPart = [][]func(*student){
	{
		func(s *student) { s.SetSlope(1) },
		func(s *student) { s.correctTwice(); s.predicts("Right beside A", near(s.Slope(), 3, 0.11)) },
		func(s *student) { s.set("rate", "0.5"); s.correctTwice() },
		func(s *student) {
			c, _ := s.NextCorrection()
			s.note(s.Slope(), c.Slope-s.Slope())
			s.answer(c.Slope)
		},
	},
	{
		func(s *student) {
			best := 0.0
			for turn := range 36 {
				for _, away := range []float32{0, 1, 3} {
					y, x := math.Sincos(float64(turn) * math.Pi / 18)
					at := Place{X: away * float32(x), Y: away * float32(y)}
					s.MoveLine(0, [2]Place{at, {X: at.X - float32(y), Y: at.Y + float32(x)}})
					s.finishWork()
					best = max(best, s.accuracy())
				}
			}
			s.predicts("Three", best == 0.75)
			s.MoveLine(0, [2]Place{{0, 3}, {3, 0}})
		},
		func(s *student) { s.MoveLine(0, [2]Place{{0, 3}, {3, 0}}); s.MoveLine(1, [2]Place{{0, -3}, {-3, 0}}) },
		func(s *student) {
			for line, through := range [][2]Place{
				{{-1, 2.8}, {1, 2.8}}, {{-1, -2.8}, {1, -2.8}}, {{2.8, -1}, {2.8, 1}}, {{-2.8, -1}, {-2.8, 1}},
			} {
				if line >= 2 {
					s.AddLine()
				}
				s.MoveLine(line, through)
			}
		},
		mendedBy("bias", "true", 200),
		func(s *student) { s.answer(-s.Trace().Layers[0].Sums[0]) },
	},
	{
		func(s *student) {
			// Under many weights, rounding lifts a total that equals the threshold just over it.
			const stops = 11
			for i := range stops * stops * stops {
				a, b, c := i%stops, i/stops%stops, i/stops/stops
				copy(s.Inputs, []float32{float32(a) / 10, float32(b) / 10, float32(c) / 10})
				hundredths := 8*a - 6*b + 6*c
				s.claim("it fires only above the threshold", s.Holds() == (hundredths > 50))
			}
			copy(s.Inputs, []float32{1, 0, 0})
		},
		func(s *student) {
			s.set("activation", "sigmoid")
			s.note(math.E)
			copy(s.Inputs, []float32{1, 0, 1})
		},
		func(s *student) {
			before := s.firstLayer()
			s.train(100)
			s.predicts("With steps, they stay", s.firstLayer() == before)
			s.set("activation", "sigmoid")
			s.trainToGoal(200)
		},
		func(s *student) {
			copy(s.Inputs, []float32{0.8, 0.5, 1})
			output := s.Trace().Layers[0].Outputs[0]
			s.note(1/output, 1/output-1)
			s.answer(output)
		},
	},
	{
		func(s *student) {
			s.set("layers", "3,3")
			s.claim("21 weights and 8 biases", s.Lab.Run().Network().ParameterCount() == 29)
		},
		func(s *student) {
			s.do(lab.SetWeight{From: 1, Value: -2})
			s.claim("it is negative at the top", s.firstHidden(0, 2) < 0)
		},
		func(s *student) {
			s.do(lab.Cut{})
			s.predicts("Only from top", s.firstHidden(-1, 1) == s.firstHidden(1, 1) && s.firstHidden(1, 1) != s.firstHidden(1, -1))
		},
		func(s *student) {
			s.fails(100)
			odds := func(x, y float32) float32 { return float32(math.Log(1/float64(s.predict(x, y)) - 1)) }
			s.predicts("One straight line", near(odds(-2, 1)+odds(2, -1), 2*odds(0, 0), 1e-4))
			s.set("activation", "tanh")
			s.trainToGoal(200)
		},
		func(s *student) {
			s.answer(float32(s.studentOf("data: pinwheel\nlayers: 5,4").Lab.Run().Network().ParameterCount()))
		},
	},
	{
		func(s *student) { s.predicts("No", s.train(300).Train.Loss > 0.3) },
		func(s *student) { s.set("layers", "8"); s.trainToGoal(120) },
		func(s *student) {
			s.Sketch(Place{-5.8, -3}, Place{0, 3})
			s.Sketch(Place{0, 3}, Place{5.8, -1})
			s.trainToGoal(300)
		},
		func(s *student) {
			s.trainToGoal(600)
			height := func(x float32) float32 { return s.predict(x / 3) }
			s.predicts("Level off", height(10)-height(9) < height(3)-height(2.5))
		},
		answer(2*0.905 + 2*0.462),
	},
	{
		answer(0.4*0.741 - 0.7*0.646),
		answer(7),
		func(s *student) {
			second := s.Trace().Layers[0].Outputs[1]
			s.do(lab.SetWeight{Value: 2})
			s.predicts("Only the first", s.Trace().Layers[0].Outputs[1] == second)
		},
		answer(0.378),
		func(s *student) {
			outputs := s.Trace().Layers[1].Outputs
			s.claim("it is the largest", slices.Max(outputs) == outputs[1])
			s.answer(0.608)
		},
		func(s *student) { s.answer(s.Trace().Layers[1].Outputs[0]) },
	},
	{
		func(s *student) { s.do(lab.SetWeight{Layer: 1, Value: 2}, lab.SetWeight{Layer: 1, To: 1, Value: -1}) },
		answer(0.350*0.75 - 0.681*0.25),
		answer(0.8*0.099 - 0.5*0.421),
		answer(-0.7*0.529 - 0.5*0.673),
		func(s *student) { s.do(lab.SetWeight{Layer: 1, To: 1, Value: 0.3}) },
		func(s *student) {
			s.set("rule", "proportional")
			s.predicts("The transpose", s.train(100).Train.Accuracy < 0.92 && s.Lab.Rival().Run().Metrics().Train.Accuracy > 0.97)
		},
		answer(-2*0.535 - 0.5*0.352),
	},
	{
		func(s *student) {
			first := s.descend(1)
			s.descend(6)
			s.predicts("Get shorter", s.descend(1) < first/10)
		},
		func(s *student) {
			s.answer(float32(math.Pow(100, float64(s.Trace().Before.ParameterCount())) / 1e9 / 86400))
		},
		func(s *student) {
			exact := gradient(s.Trace(), run.Weight{})
			for _, s.Nudge = range Nudges {
				s.claim("it is off by half the nudge", near(s.measuredSlope(lossOf, weightOf), exact+s.Nudge/2, 1e-3))
			}
			s.predicts("It settles", exact == -1.5)
		},
		answer(0.8),
		func(s *student) {
			s.Nudge = slices.Min(Nudges)
			s.claim("the factors", near(s.measuredSlope(sumOf, weightOf), 0.741, 6e-4) && near(s.measuredSlope(lossOf, outputOf), -0.529, 6e-4))
		},
		func(s *student) {
			s.Nudge = slices.Min(Nudges)
			s.note(0.01) // to try on a calculator
			s.claim("the nudge agrees", near(s.measuredSlope(outputOf, sumOf), 0.105, 5e-4))
			s.answer(0.881 * (1 - 0.881))
			s.do(lab.SetWeight{Value: 0})
		},
		func(s *student) {
			s.note(s.measuredSlope(outputOf, sumOf))
			s.answer(s.measuredSlope(lossOf, weightOf))
		},
		func(s *student) {
			s.claim("the last factor is minus its error", near(s.measuredSlope(lossOf, outputOf), 0.165, 1e-3))
			s.answer(s.measuredSlope(lossOf, weightOf))
		},
		func(s *student) { s.do(lab.TakeStep{Microscope: s.Trace()}) },
		func(s *student) {
			before := s.Lab.Run().Metrics().Train.Loss
			s.descend(3)
			s.claim("it overshoots", s.Lab.Run().Metrics().Train.Loss > before)
			s.set("rate", "0.5")
			s.descend(1)
		},
		func(s *student) {
			s.descend(30)
			s.claim("it is stuck", !s.Met())
			s.do(lab.SetWeight{Value: 1.3})
			s.descend(10)
		},
		answer(-0.5 * 0.535 * 0.545 * 0.455 * 0.818),
	},
	{
		func(s *student) {
			s.fails(100)
			s.each("scale", []string{"centered", "zero-one", "standard", "unit"}, func(s *student) { s.trainToGoal(300) })
		},
		mendedBy("init", "normal", 300),
		func(s *student) {
			before := s.firstLayer()
			s.note(s.Lab.Run().Network().Weight(0, 0, 0))
			s.fails(200)
			s.predicts("They change, but stay alike", s.twins() && s.firstLayer() != before)
			s.set("init", "normal")
			s.trainToGoal(200)
		},
		func(s *student) {
			before := s.firstLayer()
			s.train(100)
			s.claim("no weight moves", s.firstLayer() == before)
			s.set("activation", "sigmoid")
			s.note(s.Trace().Layers[0].Outputs[0])
			s.train(100)
			s.claim("they move in step", s.firstLayer() != before && s.twins())
		},
		answer(float32(1 / math.Sqrt(20*20))),
	},
	{
		func(s *student) {
			first := s.Lab.Run().Metrics().Test.Loss
			early := s.train(5).Test.Loss
			late := s.trainToGoal(1000).Test
			s.predicts("Fall at first", early < first && late.Loss > 2*early)
			s.claim("a quarter or more are wrong", late.Accuracy <= 0.75)
			s.claim("no line splits the training points", s.studentOfSettings("layers", "none").train(300).Train.Accuracy < 0.9)
		},
		func(s *student) {
			s.claim("it is worse without", s.again().train(300).Test.Accuracy < 0.8)
			s.each("penalty", []string{"l2", "l1"}, func(s *student) {
				s.claim("some training points are wrong", s.train(300).Train.Accuracy < 0.9)
			})
			s.claim("L1 sets many weights to zero", len(slices.DeleteFunc(s.Trace().Before.AppendParameters(nil), func(w float32) bool { return w != 0 })) > 300)
		},
		func(s *student) {
			s.set("samples", "1000")
			m := s.train(50)
			s.claim("the losses are close", math.Abs(m.Test.Loss-m.Train.Loss) < 0.1)
		},
		func(s *student) {
			one := s.studentOf(oneWeight + "points: [[1, 1.7]]\nnetwork: [{\"weights\": [[2]]}]\npenalty: l2\npenalty-rate: 0.5")
			one.train(1)
			s.note(0.5, 2-one.weight(), (2-one.weight())/0.1)
			s.answer(one.weight())
		},
	},
	{
		func(s *student) { s.Digit = 3 },
		func(s *student) {
			s.claim("it guesses at first", s.Lab.Run().Metrics().Test.Accuracy < 0.15)
			s.predicts("More than nine", s.train(1).Test.Accuracy > 0.9)
		},
		func(s *student) { s.Digit = 7 },
		func(s *student) { s.set("layers", "30"); s.answer(float32(s.Lab.Run().Network().ParameterCount())) },
	},
}

// oneWeight is the block of a network whose output is its weight times its input.
const oneWeight = "output: linear\nbias: false\nscale: none\ntest: 0\n"

func (s *student) weight() float32 { return s.Lab.Run().Network().Weight(0, 0, 0) }

// studentOfSettings returns another at the step's start, who has changed settings.
func (s *student) studentOfSettings(namesAndValues ...string) *student {
	other := s.again()
	other.set(namesAndValues...)
	return other
}

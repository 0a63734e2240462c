package lesson

import (
	"bytes"
	"math"
	"slices"

	"glassnet/assets"
	"glassnet/internal/data"
	"glassnet/internal/digits"
	"glassnet/internal/job"
	"glassnet/internal/lab"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/lab/gradients"
	"glassnet/internal/lab/report"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
	"glassnet/internal/sweep"
	"glassnet/sim"
)

func ln(x float32) float32  { return float32(math.Log(float64(x))) }
func exp(x float32) float32 { return float32(math.Exp(float64(x))) }

func (s *student) testAccuracy() float64 { return s.Lab.Run().Metrics().Test.Accuracy }

func (s *student) rivalAccuracy() float64 { return s.Lab.Rival().Run().Metrics().Train.Accuracy }

// noteSoftmax notes the steps from the sums to their total.
func (s *student) noteSoftmax() {
	var total float32
	for _, sum := range s.Trace().Layers[0].Sums {
		total += exp(sum)
		s.note(exp(sum), total)
	}
}

func (s *student) survey() *gradients.Survey {
	var tracker gradients.Tracker
	tracker.Look(s.Lab.Timeline())
	return tracker.Survey()
}

func (s *student) twoWeights() (across, along float32) {
	return s.weight(), s.Lab.Run().Network().Weight(0, 1, 0)
}

// confusion counts the held-out points by what a predictor makes of them.
func (s *student) confusion(predicted func(i int) float32) *run.Confusion {
	var counts run.Confusion
	report.Confuse(&counts, s.Lab.Data(), report.HeldOutPoints.Points(s.Lab.Run()), predicted)
	return &counts
}

// testDigits passes on the network as a model, and the first test images with their labels.
func (s *student) testDigits(count int, try func(model *digits.Model, image *digits.Image, label int)) {
	r := s.Lab.Run()
	model := &digits.Model{Net: r.Network(), Classes: r.Data().Classes, Levels: *r.Encoder().Levels()}
	for i := range count {
		index := digits.FirstTest(r.Data()) + i
		try(model, new(digits.Image(r.Data().Image(index)[:data.ImagePixels])), r.Data().Class(index))
	}
}

// secondPart is [firstPart] for the later lessons.
var secondPart = [][]func(*student){
	{
		func(s *student) { s.noteSoftmax(); s.answer(2.718 / 11.107) },
		func(s *student) { s.note(-ln(s.Trace().Layers[0].Outputs[0]), ln(2)); s.answer(-ln(0.090)) },
		func(s *student) {
			output := s.Trace().Layers[0].Outputs[2]
			s.claim("the slope is o(1-o)", near(s.measuredSlope(outputOf, sumOf), output*(1-output), 1e-3))
			s.claim("the logarithm's is -1/o", near(s.measuredSlope(lossOf, outputOf), -1/output, 0.05))
			s.answer(s.measuredSlope(lossOf, weightOf))
		},
		func(s *student) {
			s.set("output", "softmax")
			s.predicts("Softmax", s.train(100).Train.Accuracy > s.rivalAccuracy()+0.1)
			usual := scene.Default().Settings
			s.claim("the playground has these", usual.Output == sim.Softmax && usual.Activation == sim.Tanh)
		},
		func(s *student) {
			s.noteSoftmax()
			s.note(ln(3))
			s.claim("the playground starts there", near(float32(s.studentOf("").Lab.Run().Metrics().Train.Loss), ln(3), 0.1))
			s.answer(s.Trace().Loss)
		},
	},
	{
		func(s *student) { s.answer(float32(math.Pow(4, float64(len(s.Lab.Settings().Layers))))) },
		func(s *student) {
			s.predicts("No better than a coin", s.train(100).Train.Accuracy < 0.55)
			_, share := s.survey().Flow()
			s.claim("ten thousand times less", share < 1e-4)
		},
		func(s *student) {
			s.fails(30)
			s.set("activation", "relu")
			s.trainToGoal(200)
			flow, _ := s.survey().Flow()
			s.claim("the gradients lie close together", flow == gradients.Even)
		},
		func(s *student) {
			s.fails(50)
			hasDied := func(layer gradients.Layer) bool { return layer.Dead == layer.Neurons }
			died := slices.IndexFunc(s.survey().Layers, hasDied)
			s.set("rate", "0.1")
			s.fails(50)
			s.predicts("It stays dead", died >= 0 && hasDied(s.survey().Layers[died]))
			s.note(sim.LeakyReLU.Apply(-1))
			s.do(lab.Reset{})
			s.trainToGoal(200)
		},
		func(s *student) { s.answer(s.Trace().Layers[1].Sums[0]) },
	},
	{
		func(s *student) {
			s.set("batch", "10")
			s.predicts("Rough steps", s.train(100).Train.Accuracy > s.rivalAccuracy()+0.05)
			s.claim("24 steps for one", (s.Lab.Run().TrainingSize()+9)/10 == 24)
		},
		func(s *student) {
			const bottomAcross = 1
			s.train(1)
			first, _ := s.twoWeights()
			s.train(1)
			second, along := s.twoWeights()
			s.predicts("From side to side", first > bottomAcross && second < bottomAcross && along < -1.8)
			s.note(float32(s.train(98).Train.Loss))
			s.claim("a larger rate diverges", s.studentOfSettings("rate", "0.3").train(20).Train.Loss > 1000)
		},
		func(s *student) {
			s.set("optimizer", "momentum")
			s.note(0.9)
			s.claim("40 times lower", 40*s.train(100).Train.Loss < s.again().train(100).Train.Loss)
			landscape, err := analysis.NewLandscapeJob(s.Lab.Timeline(), s.Follows, nil)
			if err != nil {
				s.t.Fatal(err)
			}
			job.Finish(landscape)
			s.claim("the path has every step", len(landscape.Result().Path) > 100)
		},
		func(s *student) {
			plain := s.again()
			plain.train(1)
			across, along := plain.twoWeights()
			s.claim("50 times as steep", near((across+1)/(along+2), 50, 0.1))
			s.set("optimizer", "adam")
			s.train(1)
			across, along = s.twoWeights()
			s.predicts("Equally", near(across+1, 0.2, 1e-3) && near(along+2, 0.2, 1e-3))
			s.train(99)
			s.note(s.studentOf("data: spiral\npreset: best").Lab.Settings().Rate)
		},
		func(s *student) {
			jitter := func() (most float64) {
				before := s.train(95).Train.Loss
				for range 5 {
					most = max(most, math.Abs(s.train(1).Train.Loss-before))
				}
				return most
			}
			steady := jitter()
			s.set("decay-epochs", "100")
			s.do(lab.Reset{})
			s.claim("it settles", jitter() < steady/50)
		},
		func(s *student) {
			// Against so far a target the gradient stays all but 1.
			one := s.studentOf(oneWeight + "points: [[0.001, -1000]]\nnetwork: [{\"weights\": [[0]]}]\noptimizer: momentum")
			one.train(2)
			s.note(0.9, 1.9)
			s.answer(one.weight())
		},
	},
	{
		func(s *student) { s.fails(100); s.set("features", "x,y,x2,y2"); s.trainToGoal(200) },
		func(s *student) {
			s.studentOfSettings("features", "x,y,x2").fails(100)
			s.studentOfSettings("features", "x,y,sinx").fails(100)
			s.predicts("The product", s.studentOfSettings("features", "xy").train(100).Train.Accuracy > 0.95)
			s.set("features", "x,y,xy")
			s.trainToGoal(100)
		},
		func(s *student) { s.trainToGoal(200) },
		func(s *student) {
			s.predicts("No", s.train(200).Train.Accuracy < 0.75)
			s.set("layers", "16,16")
			s.trainToGoal(500)
		},
		func(s *student) {
			s.claim("the sum is zero there", s.predict(16, 0) == 0 && s.predict(0, 16) == 0)
			s.answer(4)
		},
	},
	{
		func(s *student) {
			first := s.train(300).Test.Accuracy
			s.set("draw", "2")
			s.predicts("By more than ten", s.train(300).Test.Accuracy > first+0.1)
		},
		func(s *student) {
			rates := sweep.Factor{Name: "rate", Values: []string{"0.001", "0.01", "0.1", "1"}}
			runs, err := sweep.New(s.Lab.Scene(), sweep.Plan{Factors: []sweep.Factor{rates}, Repeats: 5, Renew: sweep.NewWeights, Epochs: 500})
			if err != nil {
				s.t.Fatal(err)
			}
			job.Finish(runs.Train(nil, 0))
			_, test := runs.Shown()
			s.claim("the slowest is clearly worse", runs.Spread(0, test).High < runs.Spread(1, test).Low)
			s.claim("the fastest two are level", runs.Spread(2, test) == runs.Spread(3, test))
			s.note(0.001, 0.1)
			s.Seen.Runs = runs.Done()
		},
		func(s *student) {
			s.set("patience", "20")
			for s.Lab.Run().Epoch() < 50 && !s.Met() {
				s.train(1)
			}
			s.claim("it has just stopped early", s.Lab.Run().OutOfPatience())
			s.claim("it gets 88%", math.Round(100*s.Lab.Run().Metrics().Test.Accuracy) == 88)
		},
		func(s *student) {
			without := s.again().train(300)
			s.note(float32(without.Train.Accuracy), float32(without.Test.Accuracy), 0.5)
			s.set("dropout", "50")
			with := s.train(300)
			s.predicts("Training falls, and the test rises", with.Train.Accuracy < without.Train.Accuracy && with.Test.Accuracy > without.Test.Accuracy)
		},
		func(s *student) {
			median := func(results ...float32) float32 { return slices.Sorted(slices.Values(results))[len(results)/2] }
			s.answer(median(90, 86, 79, 89, 88) - median(84, 91, 78, 88, 85))
		},
	},
	{
		func(s *student) {
			s.predicts("Millimetres work badly", s.train(100).Train.Accuracy < 0.8 && s.Lab.Data().Len() == 342)
			s.set("scale", "standard")
			s.trainToGoal(100)
		},
		func(s *student) {
			s.train(100)
			linear := report.NewLinear(s.Lab.Run())
			job.Finish(linear)
			commonest := report.ConstantAnswer(s.Lab.Run())
			s.note(float32(report.Accuracy(s.confusion(func(int) float32 { return commonest }))))
			s.predicts("Hardly at all", math.Abs(report.Accuracy(s.confusion(linear.Predicted))-s.testAccuracy()) < 0.005)
		},
		func(s *student) {
			const adelie, chinstrap = 0, 1
			s.train(100)
			answers := report.NewAnswering(s.Lab.Run())
			job.Finish(answers)
			counts := s.confusion(answers.Predicted)
			s.claim("one Adelie is wrong", report.Accuracy(counts) == 68.0/69 && report.Recall(counts, adelie) < 1)
			s.predicts("Their precision", report.Recall(counts, chinstrap) == 1 && report.Precision(counts, chinstrap) < 1)
		},
		func(s *student) {
			s.train(100)
			shuffling := report.NewShuffling(s.Lab.Run(), report.HeldOutPoints.Points(s.Lab.Run()))
			job.Finish(shuffling)
			s.predicts("Neither", shuffling.Reliances[1].Lost > 0.2)
		},
		func(s *student) { s.note((8+966)/1000.0, (24+966)/1000.0); s.answer(8.0 / (8 + 24)) },
	},
	{
		func(s *student) { s.Digit = 0 },
		func(s *student) {
			const tried = 100
			s.train(1)
			read := 0
			s.testDigits(tried, func(model *digits.Model, image *digits.Image, label int) {
				var moves digits.MoveJob
				moves.Follow(model, image, digits.Pose{})
				job.Finish(&moves)
				if moves.ResultFor(model).At(5, 0).Class == label {
					read++
				}
			})
			s.Seen.Misread = read < tried
			s.predicts("Fewer than half", read < tried/2)
		},
		func(s *student) {
			without := s.again().train(100)
			s.claim("it learns them by heart", without.Train.Accuracy == 1)
			s.set("augment", "distort")
			s.note(float32(without.Test.Accuracy), 0.8)
			s.claim("over 80%", s.train(100).Test.Accuracy > 0.8)
		},
		func(s *student) {
			var sevens, fooled, byNoise int
			s.testDigits(100, func(_ *digits.Model, image *digits.Image, label int) {
				if label != 7 {
					return
				}
				var trick digits.FoolJob
				trick.Follow(readyMade(), &digits.Trick{Image: *image, Target: 3, Strength: 10})
				job.Finish(&trick)
				sevens++
				if result := trick.ResultFor(readyMade()); result.Noisy.Class != result.Before.Class {
					byNoise++
				} else if result.Succeeded() {
					fooled++
				}
			})
			s.Seen.Fooled = fooled > 0
			s.predicts("Only the one that follows", fooled > sevens/2 && byNoise == 0)
		},
		func(s *student) { s.note(0.05, 0.1, 0.05*0.1, 28*0.05*0.1); s.answer(data.ImagePixels * 0.05 * 0.1) },
	},
	{
		answer(100),
		answer(-0.673 * 0.217),
		func(s *student) {
			before := s.Trace().Layers[0].Errors[0]
			s.do(lab.TakeStep{Microscope: s.Trace()})
			s.predicts("No", s.Trace().Layers[0].Errors[0] != before)
		},
		func(s *student) { s.note(0.98); s.answer(51.0/255*0.98 + 0.01) },
		func(s *student) {
			s.note(0.3) // its rate
			s.predicts("One", bytes.Count(assets.Script, []byte(`load("train")`)) == 1)
		},
		// The script's own test finds the accuracy.
		func(s *student) { s.note(scriptAccuracy / 100.0); s.answer(scriptAccuracy) },
		func(s *student) { s.note(0.1); s.answer(0.3 * -0.1 * 2) },
	},
}

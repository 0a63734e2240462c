package export

import (
	"slices"
	"strconv"
	"strings"
)

// The operators for text are in a domain of their own.
const (
	machineLearningDomain = "ai.onnx.ml"
	machineLearningOpset  = 2
)

// scaled returns the network's inputs from "inputs", the numbers, and "texts", the columns of text.
func (g *graph) scaled(m model) string {
	var parts []string
	if len(m.Middles) > 0 {
		numbers := "inputs"
		if m.Cells != nil {
			numbers = g.filled(m, numbers)
		}
		numbers = g.apply("Sub", numbers, g.vector(m.Middles...))
		numbers = g.apply("Mul", numbers, g.vector(m.Gains...))
		parts = append(parts, g.apply("Add", numbers, g.vector(m.Shift)))
	}
	if !m.Data.HasText() {
		return parts[0]
	}
	// The numbers come first among the parts, and order puts each input back in its place.
	var order []int64
	numbers, texts, width := 0, 0, len(m.Middles)
	for _, rule := range m.Cells {
		if rule.Values == nil {
			order = append(order, int64(numbers))
			numbers++
			continue
		}
		parts = append(parts, g.oneHot(texts, rule, m.Data.Table.MissingWords()))
		texts++
		for range rule.Values {
			order = append(order, int64(width))
			width++
		}
	}
	joined := g.applyWith("Concat", alongColumns, parts...)
	return g.applyWith("Gather", alongColumns, joined, g.constant(order, int64Tensor, len(order)))
}

// filled replaces each NaN, and each number that stands for a gap.
func (g *graph) filled(m model, numbers string) string {
	var fills []float32
	for _, rule := range m.Cells {
		if rule.Values == nil {
			fills = append(fills, rule.Fill)
		}
	}
	gaps := g.apply("IsNaN", numbers)
	for _, missing := range m.MissingNumbers() {
		gaps = g.apply("Or", gaps, g.apply("Equal", numbers, g.vector(missing)))
	}
	return g.apply("Where", gaps, g.vector(fills...), numbers)
}

// oneHot looks a column's text up, as it is, in small or capital letters or unpadded, and compares its place with each value's.
func (g *graph) oneHot(column int, rule cellRule, missing []string) string {
	keys := message{}.text(attributeName, "keys_strings").whole(attributeType, stringsAttribute)
	places := message{}.text(attributeName, "values_int64s").whole(attributeType, intsAttribute)
	var known []string
	add := func(text string, place int) {
		for _, spelling := range []string{text, strings.ToLower(text), strings.ToUpper(text), unpadded(text)} {
			if !slices.Contains(known, spelling) {
				known = append(known, spelling)
				keys = keys.text(attributeStrings, spelling)
				places = places.whole(attributeInts, place)
			}
		}
	}
	var eachPlace []int64
	for place, value := range rule.Values {
		add(value, place)
		eachPlace = append(eachPlace, int64(place))
	}
	for _, word := range slices.Concat(missing, []string{""}) {
		add(word, int(rule.Fill))
	}
	texts := g.applyWith("Gather", alongColumns, "texts", g.constant([]int64{int64(column)}, int64Tensor, 1))
	found := g.newName("LabelEncoder")
	lookUp := message{}.text(nodeInput, texts).text(nodeOutput, found).
		text(nodeOperator, "LabelEncoder").text(nodeDomain, machineLearningDomain).
		bytes(nodeAttribute, keys).bytes(nodeAttribute, places).bytes(nodeAttribute, wholeAttribute("default_int64", rule.Other))
	g.body = g.body.bytes(graphNode, lookUp)
	lit := g.apply("Equal", found, g.constant(eachPlace, int64Tensor, len(eachPlace)))
	return g.applyWith("Cast", wholeAttribute("to", floatTensor), lit)
}

// unpadded returns a code without its leading zeros, which spreadsheets often drop.
func unpadded(text string) string {
	if code, err := strconv.ParseUint(text, 10, 64); err == nil {
		return strconv.FormatUint(code, 10)
	}
	return text
}

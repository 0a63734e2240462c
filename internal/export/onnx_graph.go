package export

import (
	"encoding/binary"
	"math"
	"strconv"

	"google.golang.org/protobuf/encoding/protowire"
)

// The field numbers of onnx.proto, each under the name of its message.
const (
	modelIRVersion, modelProducer, modelGraph, modelOpset, modelMetadata = 1, 2, 7, 8, 14
	opsetDomain, opsetVersion                                            = 1, 2
	entryKey, entryValue                                                 = 1, 2
	graphNode, graphName, graphInitializer, graphInput, graphOutput      = 1, 2, 5, 11, 12
	nodeInput, nodeOutput, nodeOperator, nodeAttribute, nodeDomain       = 1, 2, 4, 5, 7
	attributeName, attributeFloat, attributeInt, attributeType           = 1, 2, 3, 20
	attributeInts, attributeStrings                                      = 8, 9
	tensorDims, tensorType, tensorName, tensorRawData                    = 1, 2, 8, 9
	valueName, valueType                                                 = 1, 2
	typeTensor                                                           = 1
	tensorTypeElement, tensorTypeShape                                   = 1, 2
	shapeDim                                                             = 1
	dimValue, dimParameter                                               = 1, 2
)

// The types of a tensor's numbers, and of an attribute.
const (
	floatTensor, int64Tensor, stringTensor = 1, 7, 8
	floatAttribute, intAttribute           = 1, 2
	intsAttribute, stringsAttribute        = 7, 8
)

// message is a protocol buffer. Each method returns it with one more field.
type message []byte

func (m message) bytes(field protowire.Number, content []byte) message {
	return protowire.AppendBytes(protowire.AppendTag(m, field, protowire.BytesType), content)
}

func (m message) text(field protowire.Number, text string) message {
	return m.bytes(field, []byte(text))
}

func (m message) whole(field protowire.Number, value int) message {
	return protowire.AppendVarint(protowire.AppendTag(m, field, protowire.VarintType), uint64(value))
}

func (m message) float(field protowire.Number, value float32) message {
	return protowire.AppendFixed32(protowire.AppendTag(m, field, protowire.Fixed32Type), math.Float32bits(value))
}

func wholeAttribute(name string, value int) message {
	return message{}.text(attributeName, name).whole(attributeInt, value).whole(attributeType, intAttribute)
}

func numberAttribute(name string, value float32) message {
	return message{}.text(attributeName, name).float(attributeFloat, value).whole(attributeType, floatAttribute)
}

// port describes an input or output of any number of rows.
func port(name string, element, width int) message {
	rows := message{}.text(dimParameter, "rows")
	columns := message{}.whole(dimValue, width)
	shape := message{}.bytes(shapeDim, rows).bytes(shapeDim, columns)
	tensor := message{}.whole(tensorTypeElement, element).bytes(tensorTypeShape, shape)
	return message{}.text(valueName, name).bytes(valueType, message{}.bytes(typeTensor, tensor))
}

// graph gathers constants and nodes. Each method that adds a value returns the name that it has given it.
type graph struct {
	body   message
	values int
}

func (g *graph) newName(kind string) string {
	g.values++
	return kind + strconv.Itoa(g.values)
}

func (g *graph) constant(numbers any, numberType int, shape ...int) string {
	name := g.newName("constant")
	raw, _ := binary.Append(nil, binary.LittleEndian, numbers) // They are of a fixed size.
	var tensor message
	for _, size := range shape {
		tensor = tensor.whole(tensorDims, size)
	}
	tensor = tensor.whole(tensorType, numberType).text(tensorName, name).bytes(tensorRawData, raw)
	g.body = g.body.bytes(graphInitializer, tensor)
	return name
}

func (g *graph) vector(numbers ...float32) string {
	return g.constant(numbers, floatTensor, len(numbers))
}

func (g *graph) apply(operator string, inputs ...string) string {
	return g.applyWith(operator, nil, inputs...)
}

func (g *graph) applyWith(operator string, attribute message, inputs ...string) string {
	output := g.newName(operator)
	g.addNode(operator, attribute, inputs, output)
	return output
}

// addNode takes a nil attribute for none.
func (g *graph) addNode(operator string, attribute message, inputs []string, output string) {
	var node message
	for _, input := range inputs {
		node = node.text(nodeInput, input)
	}
	node = node.text(nodeOutput, output).text(nodeOperator, operator)
	if attribute != nil {
		node = node.bytes(nodeAttribute, attribute)
	}
	g.body = g.body.bytes(graphNode, node)
}

package protocol

import (
	"encoding/binary"
	"reflect"
)

// Marshal encodes a value made of integers, strings, slices, pointers and structs with exported
// fields. It stands in for encoding/json, which would make the worker half as large again. Both
// ends come from one build, so the bytes carry no names and are trusted.
func Marshal(value any) []byte {
	return appendValue(nil, reflect.ValueOf(value))
}

// Unmarshal decodes what Marshal made of a T.
func Unmarshal[T any](data []byte) T {
	var value T
	(&decoder{data}).fill(reflect.ValueOf(&value).Elem())
	return value
}

func appendValue(data []byte, v reflect.Value) []byte {
	switch v.Kind() {
	case reflect.Bool:
		return appendBool(data, v.Bool())
	case reflect.String:
		return append(binary.AppendVarint(data, int64(v.Len())), v.String()...)
	case reflect.Slice:
		data = binary.AppendVarint(data, int64(v.Len()))
		if v.Type().Elem().Kind() == reflect.Uint8 {
			return append(data, v.Bytes()...)
		}
		for i := range v.Len() {
			data = appendValue(data, v.Index(i))
		}
		return data
	case reflect.Struct:
		for i := range v.NumField() {
			data = appendValue(data, v.Field(i))
		}
		return data
	case reflect.Pointer:
		data = appendBool(data, !v.IsNil())
		if v.IsNil() {
			return data
		}
		return appendValue(data, v.Elem())
	case reflect.Uint32:
		return binary.AppendVarint(data, int64(v.Uint()))
	default:
		return binary.AppendVarint(data, v.Int())
	}
}

func appendBool(data []byte, value bool) []byte {
	if value {
		return binary.AppendVarint(data, 1)
	}
	return binary.AppendVarint(data, 0)
}

type decoder struct{ rest []byte }

func (d *decoder) fill(v reflect.Value) {
	switch v.Kind() {
	case reflect.Bool:
		v.SetBool(d.number() == 1)
	case reflect.String:
		v.SetString(string(d.bytes()))
	case reflect.Slice:
		d.fillSlice(v)
	case reflect.Struct:
		for i := range v.NumField() {
			d.fill(v.Field(i))
		}
	case reflect.Pointer:
		if d.number() == 1 {
			v.Set(reflect.New(v.Type().Elem()))
			d.fill(v.Elem())
		}
	case reflect.Uint32:
		v.SetUint(uint64(d.number()))
	default:
		v.SetInt(d.number())
	}
}

func (d *decoder) fillSlice(v reflect.Value) {
	if v.Type().Elem().Kind() == reflect.Uint8 {
		v.SetBytes(d.bytes())
		return
	}
	length := int(d.number())
	v.Grow(length)
	v.SetLen(length)
	for i := range length {
		d.fill(v.Index(i))
	}
}

func (d *decoder) number() int64 {
	number, size := binary.Varint(d.rest)
	d.rest = d.rest[size:]
	return number
}

func (d *decoder) bytes() []byte {
	length := d.number()
	taken := append([]byte(nil), d.rest[:length]...)
	d.rest = d.rest[length:]
	return taken
}

//go:build browsers

package engines

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"
)

// WebDriver's codes for keys.
const (
	backspace = "\uE003"
	control   = "\uE009"
)

// page is the one tab of a browser.
type page struct {
	*testing.T
	session
}

func (p page) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p page) open(address string) {
	p.Helper()
	p.must(p.call("POST", "/url", object{"url": "about:blank"}, nil)) // a new fragment alone wouldn't load the page
	p.must(p.call("POST", "/url", object{"url": address}, nil))
	p.wait(`document.title.includes("·")`)
}

func (p page) try(expression string) (value string, err error) {
	const helpers = `const $ = (id) => document.getElementById(id);
		const editor = (id) => $(id).querySelector(".editor")?.shadowRoot.querySelector(".cm-editor");`
	body := helpers + "return (async () => String(await (" + expression + ")))()"
	return value, p.call("POST", "/execute/sync", object{"script": body, "args": []any{}}, &value)
}

// script fills the %s of a format with texts, as JavaScript literals.
func script(format string, texts ...string) string {
	literals := make([]any, len(texts))
	for i, text := range texts {
		literals[i], _ = json.Marshal(text)
	}
	return fmt.Sprintf(format, literals...)
}

func (p page) eval(expression string) string {
	p.Helper()
	value, err := p.try(expression)
	p.must(err)
	return value
}

func (p page) poll(expression, want string, isRight func(got, want string) bool) {
	p.Helper()
	for deadline := time.Now().Add(*waitLimit); ; time.Sleep(100 * time.Millisecond) {
		got, err := p.try(expression)
		if err == nil && isRight(got, want) {
			return
		}
		if time.Now().After(deadline) {
			status, _ := p.try(`["progress", "judge-status", "findings"].map((id) => $(id).innerText).join("\n")`)
			p.Fatalf("%.200s\n got %.600q (%v)\nwant %.300q\n%s", expression, got, err, want, status)
		}
	}
}

func (p page) expect(expression, want string) {
	p.Helper()
	p.poll(expression, want, func(got, want string) bool { return got == want })
}

func (p page) wait(condition string) {
	p.Helper()
	p.expect("!!(await ("+condition+"))", "true")
}

func (p page) shows(id, part string) {
	p.Helper()
	p.poll(script(`$(%s).offsetParent ? $(%[1]s).innerText : ""`, id), part, strings.Contains)
}

func (p page) holds(id, value string) {
	p.Helper()
	p.expect(script(`$(%s).value`, id), value)
}

func (p page) click(id string) {
	p.Helper()
	p.wait(script(`$(%s).offsetParent && !$(%[1]s).disabled && !$(%[1]s).scrollIntoView({ block: "center" })`, id))
	p.onElement("#"+id, "click", object{})
}

// onElement sends one of WebDriver's commands for an element.
func (p page) onElement(selector, command string, parameters object) {
	p.Helper()
	var element map[string]string
	p.must(p.call("POST", "/element", object{"using": "css selector", "value": selector}, &element))
	for _, reference := range element {
		p.must(p.call("POST", "/element/"+reference+"/"+command, parameters, nil))
	}
}

// press holds the keys down together.
func (p page) press(keys ...string) {
	p.Helper()
	var actions []object
	for _, key := range keys {
		actions = append(actions, object{"type": "keyDown", "value": key})
	}
	for i := range keys {
		actions = append(actions, object{"type": "keyUp", "value": keys[len(keys)-1-i]})
	}
	p.must(p.call("POST", "/actions", object{"actions": []object{{"type": "key", "id": "keyboard", "actions": actions}}}, nil))
}

// paste replaces the text of a box through the real clipboard.
func (p page) paste(id, text string) {
	p.Helper()
	p.wait(script(`$(%s).offsetParent`, id))
	p.eval(script(`(() => {
		const source = document.head.parentElement.appendChild(document.createElement("input"));
		source.oncopy = (event) => (event.clipboardData.setData("text/plain", %s), event.preventDefault(), setTimeout(() => source.remove()));
		Object.assign(source, { id: "source", value: "copied" }).focus();
		source.select();
	})()`, text))
	p.press(control, "c")
	p.wait(`!$("source")`)
	p.eval(script(`$(%s).focus()`, id))
	p.press(control, "a")
	p.press(control, "v")
	p.holds(id, text)
}

// judges presses a button on new code, and waits for a verdict and for the findings to hold each of the parts.
func (p page) judges(button, code, verdict string, parts ...string) {
	p.Helper()
	p.paste("code", code)
	p.click(button)
	p.expect(`$("stop").disabled && $("findings").dataset.verdict`, verdict)
	for _, part := range parts {
		p.shows("findings", part)
	}
}

// addsToLibrary drops a file on My library.
func (p page) addsToLibrary(name, content string) {
	p.Helper()
	p.wait(`$("library")`)
	p.eval(script(`(() => {
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([%s], %s));
		$("library").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
	})()`, content, name))
	p.shows("library", name)
}

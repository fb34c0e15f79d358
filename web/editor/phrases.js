// CodeMirror's own words, in Russian. "$" stands for a number.

/** @type {Record<string, string>} */
export const russian = {
  Find: "Найти",
  Replace: "Заменить на",
  next: "далее",
  previous: "назад",
  all: "все",
  "match case": "учитывать регистр",
  regexp: "регулярное выражение",
  "by word": "слово целиком",
  replace: "заменить",
  "replace all": "заменить все",
  close: "закрыть",
  "current match": "текущее совпадение",
  "on line": "в строке",
  "replaced match on line $": "заменено совпадение в строке $",
  "replaced $ matches": "заменено совпадений: $",
  "Go to line": "Перейти к строке",
  go: "перейти",
  "Selection deleted": "Выделенное удалено",
  "Control character": "Управляющий символ",
};

package language

// The sources that are built with the user's.

// Go ignores the system's limit on the stack, and collects garbage lazily unless it knows of a limit.
const goLimits = `package main

import upsolveDebug "runtime/debug"

var _, _ = upsolveDebug.SetMaxStack(` + Memory + `), upsolveDebug.SetMemoryLimit(` + MostMemory + `)
`

// The real unit takes over the terminal: it prints escape codes, and waits for keys.
const pascalCrt = `unit crt;
{$mode objfpc}
interface
const
  Black = 0; Blue = 1; Green = 2; Cyan = 3; Red = 4; Magenta = 5; Brown = 6; LightGray = 7; DarkGray = 8;
  LightBlue = 9; LightGreen = 10; LightCyan = 11; LightRed = 12; LightMagenta = 13; Yellow = 14; White = 15;
  Blink = 128; KeyPressed = true; WhereX = 1; WhereY = 1;
var TextAttr: byte;
function ReadKey: char;
procedure ClrScr; procedure ClrEol; procedure NormVideo; procedure HighVideo; procedure LowVideo; procedure NoSound;
procedure CursorOn; procedure CursorOff; procedure DelLine; procedure InsLine;
procedure TextColor(c: longint); procedure TextBackground(c: longint); procedure TextMode(m: longint);
procedure Delay(t: longint); procedure Sound(f: longint);
procedure GotoXY(x, y: longint); procedure Window(a, b, c, d: longint);
implementation
function ReadKey: char; begin result := #13 end;
procedure ClrScr; begin end; procedure ClrEol; begin end; procedure NormVideo; begin end;
procedure HighVideo; begin end; procedure LowVideo; begin end; procedure NoSound; begin end;
procedure CursorOn; begin end; procedure CursorOff; begin end;
procedure DelLine; begin end; procedure InsLine; begin end;
procedure TextColor(c: longint); begin end; procedure TextBackground(c: longint); begin end;
procedure TextMode(m: longint); begin end; procedure Delay(t: longint); begin end;
procedure Sound(f: longint); begin end;
procedure GotoXY(x, y: longint); begin end; procedure Window(a, b, c, d: longint); begin end;
end.
`

// Debian has Kotlin 1.3, which lacks what nearly every solution of today starts with.
const lacksKotlinNewer = `unresolved reference: (readln|readlnOrNull|(min|max)OrNull|(low|upp)ercase|code|digitToInt)\b`

const kotlinNewer = `package kotlin.io
fun readlnOrNull(): String? = readLine()
fun readln(): String = readLine() ?: throw RuntimeException("the input has ended")
fun <T : Comparable<T>> Iterable<T>.minOrNull(): T? = min()
fun <T : Comparable<T>> Iterable<T>.maxOrNull(): T? = max()
fun IntArray.minOrNull(): Int? = min()
fun IntArray.maxOrNull(): Int? = max()
fun LongArray.minOrNull(): Long? = min()
fun LongArray.maxOrNull(): Long? = max()
fun String.lowercase(): String = toLowerCase()
fun String.uppercase(): String = toUpperCase()
val Char.code: Int get() = toInt()
fun Char.digitToInt(): Int = toString().toInt()
`

// Mono goes on after a failed assertion. A class of the program's own comes before the library's.
const csharpAsserts = `namespace System.Diagnostics {
  class AssertionFailed : Exception { public AssertionFailed(string message) : base(message) {} }
  static class Debug {
    public static void Assert(bool holds, string message = "") { if (!holds) Fail(message); }
    public static void Fail(string message) { throw new AssertionFailed(message); }
    public static void Write(params object[] values) {}
    public static void WriteLine(params object[] values) {}
    public static void Print(params object[] values) {}
  }
}
`

// The solver's Web Worker. It must stay small: see TestWorkerStaysSmall.
package main

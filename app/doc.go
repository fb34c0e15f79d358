// App is the page when compiled to WebAssembly. Run natively, it writes the site around that page.
package main

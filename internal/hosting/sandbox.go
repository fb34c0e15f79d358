package hosting

// SandboxDocument is the frame in which web/judge/sandbox.js runs a user's program. It is inline,
// since no service worker serves a frame with an opaque origin. So it has the page's policy as well
// as its own, and that has to allow its script and its blobs.
const SandboxDocument = `<meta http-equiv="Content-Security-Policy" content="` + sandboxPolicy + `"><script>` + sandboxScript + `</script>`

const sandboxPolicy = "default-src 'none'; script-src " + sandboxScriptHash + " blob: 'wasm-unsafe-eval'; worker-src blob:"

// It only starts the worker. Hosts have its hash in their headers, so it is best never changed.
const (
	sandboxScript = `onmessage=({data,ports})=>{onmessage=null;` +
		`const w=new Worker(URL.createObjectURL(new Blob([data.starter],{type:"text/javascript"})));` +
		`w.onerror=e=>{e.preventDefault();parent.postMessage(e.message??"the worker did not load","*")};w.postMessage(data,ports)}`
	sandboxScriptHash = "'sha256-teZRR2ZgVz9DU5pvs7d4U4TThD0KdlNkRETifj/iso4='"
)

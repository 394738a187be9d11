"""The static site: the page, with Pyodide and this package compiled to WebAssembly in place of a server."""

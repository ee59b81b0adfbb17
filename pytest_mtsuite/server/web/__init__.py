"""The server's pages and its API, on Flask."""

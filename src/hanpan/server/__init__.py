"""The online table: HTTP, WebSockets, fan-out and bot workers."""

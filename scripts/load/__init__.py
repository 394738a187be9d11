"""The load benchmark of docs/capacity.md."""

"""What the static site's workers call, where a served page would call the server."""

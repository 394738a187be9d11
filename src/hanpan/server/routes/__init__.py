"""The routes. Those in `public` and `live` are kept for ever; those under /api/ui/ are for our page and may change."""

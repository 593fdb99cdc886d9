"""The site and the HTTP API: one module for each area."""

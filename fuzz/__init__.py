"""Fuzzers for all that reads untrusted input. See CONTRIBUTING.md."""

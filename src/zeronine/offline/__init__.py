"""Home's ports for a host with no server: on a device's own key-value storage, and one thread.

Start at `storage.py`. On its `MemoryStorage` they are also what the tests of `home/` run on. No use
case belongs here.
"""

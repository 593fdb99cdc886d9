"""The host with no server: home's ports on a device's own storage, and its pages in one document.

`static/main.js` starts Python in a worker, `bridge.py` hears from it, and `host.py` answers. On the
`MemoryStorage` of `storage.py`, the ports are also what the tests of `home/` run on. No use case
belongs here.
"""

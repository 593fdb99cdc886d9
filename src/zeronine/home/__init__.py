"""What a family can do on one device, and the ports through which that reaches the world.

Start at `application.py`. A use case is told who is asking, by a `Visitor` or its holder. It gives
plain values or raises one of `errors.py`. Nothing here knows HTTP, HTML, SQL or a class: a host
supplies the adapters of `ports.py`, and lessons wrap these use cases from outside. Standard library
only.
"""

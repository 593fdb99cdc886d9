"""What a class or a child has practised, and what to do next."""

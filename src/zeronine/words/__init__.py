"""Translation catalogues, one `.po` file for each language. Only the edges choose one."""

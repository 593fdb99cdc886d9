"""The rule lab, and the games as PettingZoo environments."""

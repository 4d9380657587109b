"""Draw poker: the rules, the pay tables and best play. Nothing here talks to the player."""

"""What the six scripts share: reading input, reporting errors and showing results."""

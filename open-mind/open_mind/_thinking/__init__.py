"""What several rules about thinking have in common."""

"""An audit's data as text, JSON or a page."""

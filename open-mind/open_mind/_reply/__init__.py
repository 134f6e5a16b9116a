"""What a reply claims and what it admits, with the place of each in the text."""

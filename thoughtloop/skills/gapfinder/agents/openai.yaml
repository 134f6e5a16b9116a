interface:
  display_name: "Gapfinder"
  short_description: "Find the unknowns that are costly to get wrong"
policy:
  allow_implicit_invocation: false

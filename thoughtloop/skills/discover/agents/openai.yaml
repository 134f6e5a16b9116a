interface:
  display_name: "Discover"
  short_description: "Find approaches that really differ"
policy:
  allow_implicit_invocation: false

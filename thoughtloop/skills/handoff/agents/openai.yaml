interface:
  display_name: "Handoff"
  short_description: "Keep what a successor needs to carry on"
policy:
  allow_implicit_invocation: false

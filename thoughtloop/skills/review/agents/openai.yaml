interface:
  display_name: "Review"
  short_description: "Try to break work whose checks pass"
policy:
  allow_implicit_invocation: false

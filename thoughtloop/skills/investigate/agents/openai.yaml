interface:
  display_name: "Investigate"
  short_description: "Establish the facts without editing anything"
policy:
  allow_implicit_invocation: false

interface:
  display_name: "Verify"
  short_description: "Gather independent evidence for each criterion"
policy:
  allow_implicit_invocation: false

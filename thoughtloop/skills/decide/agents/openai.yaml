interface:
  display_name: "Decide"
  short_description: "Choose an option, or plan with the riskiest step first"
policy:
  allow_implicit_invocation: false

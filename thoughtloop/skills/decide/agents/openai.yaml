interface:
  display_name: "Decide"
  short_description: "Choose an option, or plan riskiest first"
policy:
  allow_implicit_invocation: false

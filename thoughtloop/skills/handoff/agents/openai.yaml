interface:
  display_name: "Handoff"
  short_description: "Write down what the next session needs to continue"
policy:
  allow_implicit_invocation: false

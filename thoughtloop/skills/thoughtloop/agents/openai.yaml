interface:
  display_name: "ThoughtLoop"
  short_description: "Match effort to the stakes, then prove the result"
policy:
  allow_implicit_invocation: true

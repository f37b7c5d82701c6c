extends:
  - recommended-strict
telemetry: "off"
rules:
  # The project has no licence to name.
  info-license: "off"

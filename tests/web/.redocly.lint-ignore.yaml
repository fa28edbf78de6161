# These describe the lines of NDJSON replies, which OpenAPI 3.1 can only name in a description.
../../openapi.yaml:
  no-unused-components:
    - "#/components/schemas/HanoiGradedRow"
    - "#/components/schemas/PegsGradedRow"

"""YAML to checked, frozen definitions, with located errors."""

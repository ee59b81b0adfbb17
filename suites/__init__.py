"""The bundled suites, with the recorded outputs and labels of the bundled systems."""

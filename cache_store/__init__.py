"""Service schemas and the versioned cache of their entries."""

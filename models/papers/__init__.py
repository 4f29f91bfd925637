"""The generators of the FiD-TOD and SchemaTOD papers, on one network and one constrained decoder."""

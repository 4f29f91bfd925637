"""Examples, losses and the trainer of the pointer tracker."""

"""The pointer tracker."""

"""People's own words, from public data sets, as examples for the tracker."""

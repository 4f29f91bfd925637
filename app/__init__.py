"""The dialog service: rules, storage, back ends, HTTP API and command line."""

"""The retriever, the tracker, the generators and their shipped weights."""

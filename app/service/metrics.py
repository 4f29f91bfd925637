"""Prometheus metrics. No label holds an operator's or a user's words, so their number is bounded."""

from collections.abc import Mapping

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.stage_seconds = Histogram(
            "slotwise_stage_seconds", "Time in each stage of a turn", ["stage"], registry=registry, buckets=_SECONDS
        )
        self.batch_size = Histogram(
            "slotwise_batch_size",
            "Inputs in a pass of the model",
            registry=registry,
            buckets=(1, 2, 4, 8, 16, 32, 64, 128),
        )
        self.turns = Counter("slotwise_turns", "Turns committed", registry=registry)
        self.sentences_generated = Counter(
            "slotwise_sentences_generated", "Sentences that the generator wrote in the background", registry=registry
        )
        self.calls = Counter("slotwise_calls", "API calls by outcome", ["kind", "status"], registry=registry)
        self.tasks = Counter("slotwise_tasks", "Tasks completed and abandoned", ["outcome"], registry=registry)
        self.fallbacks = Counter(
            "slotwise_fallbacks",
            "Turns that fell back on plain wording, a new question or a person",
            ["kind"],
            registry=registry,
        )
        self.requests = Counter("slotwise_http_requests", "HTTP requests", ["route", "status"], registry=registry)
        self.turns_admitted = Gauge("slotwise_turns_in_flight", "Turns running or queued", registry=registry)
        self.cache_version = Gauge(
            "slotwise_cache_version", "The cache version that this process has", registry=registry
        )

    def observe_stages(self, timings_ms: Mapping[str, float]) -> None:
        for stage, elapsed_ms in timings_ms.items():
            self.stage_seconds.labels(stage).observe(elapsed_ms / 1000)

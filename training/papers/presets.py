"""The published settings, and those that a CPU can afford."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from cache_store.entries import Template
from models.papers.schema_tod import Decoder
from models.papers.setup import Model, Setup

_WHOLE_DIALOGUE = 100


class Preset(StrEnum):
    CPU = auto()
    PAPER = auto()


@dataclass(frozen=True, slots=True)
class Diet:
    """What share of the data is trained on. The defaults take all of it, as it is."""

    empty_turns: float = 1.0
    """Of the turns that give no value and keep the intent."""
    replies: float = 1.0
    loosen: bool = False
    """Whether turns are at times mistyped, cut to a bare answer or given other names."""
    rivals: bool = True
    """Whether to add small talk, and turns as heard by a service that they are not for."""
    domain_rivals: int = 0
    """How many more such services the domain decoder alone hears at each change of service."""
    same_domain: float = 1.0
    """Of the turns that stay with their service, for the domain decoder."""


@dataclass(frozen=True, slots=True)
class Plan:
    setup: Setup
    base_model: str
    diet: Diet
    steps: int
    batch_size: int
    """For each process. Both papers trained on eight."""
    learning_rate: float
    dropout: bool
    loss_weights: Mapping[int, float] = field(default_factory=dict)
    """By decoder, where they are not 1."""


def plan_for(model: Model, preset: Preset) -> Plan:
    is_schematod = model is Model.SCHEMATOD
    if preset is Preset.CPU:
        plan = Plan(Setup(model=model), "google/flan-t5-small", Diet(0.35, 0.08, loosen=True), 10_000, 12, 2e-3, False)
        if not is_schematod:
            return plan
        # SchemaTOD is scored on its responses, and many of those answer a turn that gives no value. At full weight,
        # their loss and the domain's would drown the belief's in the shared encoder.
        diet = Diet(0.45, 0.6, loosen=True, domain_rivals=2, same_domain=0.4)
        return replace(plan, diet=diet, learning_rate=1.4e-3, loss_weights={Decoder.RESPONSE: 0.2, Decoder.DOMAIN: 0.2})
    setup = Setup(model=model, history=_WHOLE_DIALOGUE, whole_call=True, rank=0)
    if is_schematod:
        # 15 passes over the 165,000 training turns, 16 at a time.
        return Plan(
            setup.model_copy(update={"max_tokens": 512, "reads_slot_names": False}),
            "google-t5/t5-base",
            Diet(domain_rivals=2),
            155_000,
            2,
            3e-4,
            True,
        )
    # 4 passes over a call and a response for each turn, 64 at a time. The paper gives no learning rate.
    setup = setup.model_copy(update={"template": Template.TAGGED, "top_n": 5, "reads_acts": False})
    return Plan(setup, "facebook/bart-large", Diet(), 20_600, 8, 3e-5, dropout=True)

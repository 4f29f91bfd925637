"""A turn of FiD-TOD's published shape in plain transformers. Its weights are random, which changes no timing."""

import statistics
import time

from benchmarks.plan import SEED, Plan
from benchmarks.results import Papers
from benchmarks.workload import Workload
from models.runner import resolve_device

PASSAGES = 5
PASSAGE_TOKENS = 256
DECODED_TOKENS = (32, 24)
"""For the call, and then for the response."""


def measure(plan: Plan, workload: Workload) -> Papers:
    import torch
    from transformers import BartConfig, BartForConditionalGeneration
    from transformers.modeling_outputs import BaseModelOutput

    torch.manual_seed(SEED)
    layers, device = plan.sizes.paper_layers, resolve_device(plan.device)
    # The other defaults are BART-large's.
    config = BartConfig(encoder_layers=layers, decoder_layers=layers)
    with torch.device(device):
        model = BartForConditionalGeneration(config).train(False)
        passages = torch.randint(4, config.vocab_size, (PASSAGES, PASSAGE_TOKENS))

    def turn_ms(ids: torch.Tensor) -> float:
        started = time.perf_counter()
        for tokens in DECODED_TOKENS:
            fused = model.get_encoder()(input_ids=ids).last_hidden_state.reshape(1, -1, config.d_model)
            encoded = BaseModelOutput(last_hidden_state=fused)
            model.generate(encoder_outputs=encoded, min_new_tokens=tokens, max_new_tokens=tokens).tolist()
        return (time.perf_counter() - started) * 1000

    with torch.inference_mode():
        model(input_ids=passages[:1, :8])
        times_ms = [turn_ms(passages) for _ in range(plan.sizes.paper_turns)]
    return Papers(turns=len(times_ms), median_ms=statistics.median(times_ms))

"""Runs a torch module on numpy arrays: through ONNX Runtime in int8 on a CPU, or in half precision on CUDA."""

import inspect
import logging
import shutil
import warnings
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

import onnxruntime
from numpy.typing import NDArray

from models.cores import process_cores
from models.files import ModelError, derived

if TYPE_CHECKING:
    import torch

log = logging.getLogger(__name__)

Arrays = Mapping[str, NDArray[Any]]
Build = Callable[[], "torch.nn.Module"]


class Runner(Protocol):
    def __call__(self, inputs: Arrays) -> Sequence[NDArray[Any]]:
        """The module's outputs, in order. Several threads may call at once."""


def resolve_device(device: str) -> str:
    """Turns `auto` into `cpu` or `cuda`, without loading torch on a machine that has no NVIDIA driver."""
    if device == "cpu" or (device == "auto" and not shutil.which("nvidia-smi")):
        return "cpu"
    if device != "auto" and device.partition(":")[0] != "cuda":
        raise ModelError(f"The device is {device!r}, and must be auto, cpu, cuda or cuda:N")
    fault = _gpu_fault(int(device.partition(":")[2] or 0))
    if fault and device != "auto":
        raise ModelError(f"The device is {device}, but {fault}")
    if fault:
        log.warning("Using the CPU, because %s", fault)
    return "cpu" if fault else device.replace("auto", "cuda")


def describe_device(device: str) -> str:
    """A resolved device, with the name of its card."""
    if device == "cpu":
        return device
    import torch

    return f"{device} ({torch.cuda.get_device_name(device)})"


def _gpu_fault(number: int) -> str | None:
    import torch

    count = torch.cuda.device_count() if torch.cuda.is_available() else 0
    if number >= count:
        return f"torch finds only {count} CUDA GPUs" if count else "torch finds no CUDA GPU"
    major, minor = torch.cuda.get_device_capability(number)
    builds = torch.cuda.get_arch_list()
    for kind, _, level in (build.rstrip("af").partition("_") for build in builds):
        # Compiled kernels run on later cards of the same generation, and PTX on any later card.
        if int(level) <= 10 * major + minor and (kind == "compute" or int(level) // 10 == major):
            return None
    return f"{torch.cuda.get_device_name(number)} is sm_{major}{minor}, and torch is built for {', '.join(builds)}"


def has_bfloat16(device: str) -> bool:
    """Whether the hardware multiplies in bfloat16. Where it does not, torch emulates that slowly."""
    import torch

    if device != "cpu":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    capabilities = torch.cpu.get_capabilities()
    return bool(capabilities.get("avx512_bf16") or capabilities.get("amx_bf16"))


def load_runner(
    key: str, build: Build, example: Arrays, device: str = "auto", threads: int = 1, sources: Sequence[str] = ()
) -> Runner:
    """`key` must change whenever the weights do. `sources` are the files under `models/` that define the module.

    `build` is not called on a CPU once that file exists. `example` holds the arguments of the module's `forward`, in
    order. The module is traced, so that every axis may vary but no Python branch may depend on a size or a value.
    """
    device = resolve_device(device)
    if device != "cpu":
        return TorchRunner(build(), device)
    code = [*(files("models").joinpath(source).read_text("utf-8") for source in sources), inspect.getsource(_export)]
    return OnnxRunner(derived(f"{key}.q7.onnx", partial(_export, build, example), "".join(code)), threads)


def _session(path: Path, threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    # A second thread helps only if it spins between operators. It sleeps once a pass is over.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    # The fused form of this pair of operators is four times as slow as the pair.
    return onnxruntime.InferenceSession(
        path, options, providers=["CPUExecutionProvider"], disabled_optimizers=["SkipLayerNormFusion"]
    )


class OnnxRunner:
    """A lone pass takes `threads` cores. Under load each pass takes one, since a spinning thread would rob another."""

    def __init__(self, path: Path, threads: int = 1) -> None:
        self._cores = process_cores()
        threads = min(threads, self._cores.count)
        self._narrow = _session(path, 1)
        self._wide = _session(path, threads) if threads > 1 else self._narrow
        self._names = [argument.name for argument in self._narrow.get_inputs()]

    def __call__(self, inputs: Arrays) -> Sequence[NDArray[Any]]:
        feed = {name: inputs[name] for name in self._names}
        outputs: list[NDArray[Any]] = self._cores.run(
            alone=partial(self._wide.run, None, feed), crowded=partial(self._narrow.run, None, feed)
        )
        return outputs


class TorchRunner:
    def __init__(self, module: "torch.nn.Module", device: str) -> None:
        self._module = module.to(device).eval()
        self._device = device

    def __call__(self, inputs: Arrays) -> Sequence[NDArray[Any]]:
        import torch

        with torch.inference_mode(), torch.autocast("cuda", torch.float16, enabled=self._device != "cpu"):
            result = self._module(**{name: torch.tensor(array, device=self._device) for name, array in inputs.items()})
        outputs = [result] if isinstance(result, torch.Tensor) else result
        return [(output.float() if output.is_floating_point() else output).cpu().numpy() for output in outputs]


def _export(build: Build, example: Arrays, path: Path) -> None:
    import torch
    from onnxruntime.quantization import QuantType, quantize_dynamic

    log.info("Preparing %s for this machine; later starts skip this", path.name)
    full = path.with_name("float32.onnx")
    # Tracing takes a tenth of the time of torch.export, and warns of every size that it reads.
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        torch.onnx.export(
            build().eval(),
            tuple(torch.tensor(array) for array in example.values()),
            full,
            input_names=list(example),
            dynamic_axes={name: {axis: f"{name}_{axis}" for axis in range(a.ndim)} for name, a in example.items()},
            dynamo=False,
        )
    # Seven-bit weights cannot overflow the fast 8-bit products of a CPU without VNNI.
    logging.disable(logging.WARNING)
    try:
        quantize_dynamic(full, path, ["MatMul"], per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)
    finally:
        logging.disable(logging.NOTSET)

# docker build -t slotwise:gpu .
# docker build -t slotwise:cpu --build-arg FORM=cpu .
ARG FORM=gpu

FROM python:3.11-slim-bookworm AS base
ENV PATH=/opt/slotwise/venv/bin:$PATH \
    XDG_CACHE_HOME=/opt/slotwise/cache \
    HF_HOME=/opt/slotwise/cache/huggingface \
    HF_HUB_DISABLE_TELEMETRY=1 \
    ORT_DISABLE_TELEMETRY=1

# The libraries are a layer of their own, which a change to the code leaves alone.
FROM base AS requirements
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
COPY pyproject.toml constraints.txt ./
RUN python -m venv /opt/slotwise/venv \
    && python -c "import tomllib; print(*tomllib.load(open('pyproject.toml', 'rb'))['project']['dependencies'], sep='\n')" \
        > requirements.txt

FROM requirements AS libraries-cpu
# PyPI's torch brings several gigabytes of CUDA libraries.
ARG TORCH_INDEX=https://download.pytorch.org/whl/cpu
RUN pip install --no-deps --constraint constraints.txt --index-url "$TORCH_INDEX" torch \
    && pip install --constraint constraints.txt --requirement requirements.txt

# The wheels bring their own CUDA libraries, and the container runtime brings the driver.
FROM requirements AS libraries-gpu
RUN sed -i s/faiss-cpu/faiss-gpu/ requirements.txt \
    && pip install --constraint constraints.txt --requirement requirements.txt

FROM libraries-${FORM} AS libraries

FROM libraries AS build
COPY . .
RUN pip install --no-deps --prefix /package .
# Opening a runtime downloads the base models and makes their int8 forms.
WORKDIR /package/lib/python3.11/site-packages
RUN python -c "from app.service.runtime import Runtime; Runtime.scratch(device='cpu').__enter__()" \
    && chmod -R a+rX /opt/slotwise/cache

FROM base AS runtime
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data slotwise \
    && install -d -o slotwise -g slotwise -m 700 /data
COPY --from=libraries /opt/slotwise/venv /opt/slotwise/venv
COPY --from=build /opt/slotwise/cache /opt/slotwise/cache
COPY --from=build /package /opt/slotwise/venv
COPY NOTICE /opt/slotwise/
# CTranslate2 looks cuBLAS 12 up by name, and GKE mounts the driver under /usr/local/nvidia.
ENV LD_LIBRARY_PATH=/opt/slotwise/venv/lib/python3.11/site-packages/nvidia/cublas/lib:/usr/local/nvidia/lib64 \
    PATH=$PATH:/usr/local/nvidia/bin \
    CUDA_CACHE_PATH=/tmp/cuda-cache \
    NVIDIA_DRIVER_CAPABILITIES=compute,utility \
    HF_HUB_OFFLINE=1 \
    SLOTWISE_HOST=0.0.0.0 \
    SLOTWISE_DATA_DIR=/data
USER 10001:10001
WORKDIR /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=180s \
    CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ.get('SLOTWISE_PORT') or 8000)); c.request('GET', '/health/ready'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["slotwise"]
CMD ["serve"]

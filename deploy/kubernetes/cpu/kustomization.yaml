apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../gpu]
images:
  - name: registry.example.com/slotwise
    newTag: cpu
patches:
  - patch: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: slotwise
      spec:
        strategy:
          rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
        template:
          spec:
            containers:
              - name: slotwise
                env:
                  - { name: SLOTWISE_DEVICE, value: cpu }
                resources:
                  requests: { memory: 1Gi }
                  limits: { memory: 3Gi, nvidia.com/gpu: null }

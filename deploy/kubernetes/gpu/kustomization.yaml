apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [deployment.yaml, service.yaml, scaling.yaml]
images:
  # Where you pushed the image. ../cpu/kustomization.yaml repeats the name.
  - name: slotwise
    newName: registry.example.com/slotwise
    newTag: gpu

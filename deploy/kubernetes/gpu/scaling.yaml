apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: slotwise
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: slotwise }
  minReplicas: 2
  # Each replica opens up to 16 connections, and PostgreSQL allows 100 by default.
  maxReplicas: 5
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 70 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: slotwise
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: slotwise }

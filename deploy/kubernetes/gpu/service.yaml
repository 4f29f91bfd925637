apiVersion: v1
kind: Service
metadata:
  name: slotwise
  labels: { app.kubernetes.io/name: slotwise }
spec:
  selector: { app.kubernetes.io/name: slotwise }
  ports:
    - { name: http, port: 80, targetPort: http }

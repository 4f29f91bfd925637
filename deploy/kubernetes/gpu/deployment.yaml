apiVersion: apps/v1
kind: Deployment
metadata:
  name: slotwise
spec:
  # The autoscaler sets the number of replicas.
  selector:
    matchLabels: { app.kubernetes.io/name: slotwise }
  strategy:
    # An update must not wait for a spare GPU.
    rollingUpdate: { maxSurge: 0, maxUnavailable: 1 }
  template:
    metadata:
      labels: { app.kubernetes.io/name: slotwise }
    spec:
      automountServiceAccountToken: false
      # Otherwise the Service would set SLOTWISE_PORT to a URL.
      enableServiceLinks: false
      # Longer than the preStop pause and SLOTWISE_DRAIN_S together.
      terminationGracePeriodSeconds: 45
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/name: slotwise }
      containers:
        - name: slotwise
          image: slotwise
          ports:
            - { name: http, containerPort: 8000 }
          envFrom:
            - secretRef: { name: slotwise }
          env:
            - { name: SLOTWISE_DEVICE, value: cuda }
            - { name: SLOTWISE_NO_DEMO, value: "true" }
            # Named one by one, so that a pod cannot start without one and keep its state to itself.
            - name: SLOTWISE_DATABASE_URL
              valueFrom: { secretKeyRef: { name: slotwise, key: SLOTWISE_DATABASE_URL } }
            - name: SLOTWISE_REDIS_URL
              valueFrom: { secretKeyRef: { name: slotwise, key: SLOTWISE_REDIS_URL } }
            - name: SLOTWISE_ADMIN_TOKEN
              valueFrom: { secretKeyRef: { name: slotwise, key: SLOTWISE_ADMIN_TOKEN } }
          resources:
            requests: { cpu: "1", memory: 4Gi }
            limits: { memory: 6Gi, nvidia.com/gpu: 1 }
          # The port opens only once the models are warm.
          startupProbe:
            httpGet: { path: /health/live, port: http }
            periodSeconds: 2
            failureThreshold: 150
          readinessProbe:
            httpGet: { path: /health/ready, port: http }
            periodSeconds: 3
            timeoutSeconds: 5
            failureThreshold: 2
          # It asks nothing of the stores, whose outage a restart would not mend.
          livenessProbe:
            httpGet: { path: /health/live, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          lifecycle:
            # Requests keep arriving until every node has heard that the pod is leaving.
            preStop:
              exec: { command: [sleep, "5"] }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
      volumes:
        - { name: tmp, emptyDir: {} }

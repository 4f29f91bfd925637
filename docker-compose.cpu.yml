# docker compose -f docker-compose.yml -f docker-compose.cpu.yml up
services:
  app:
    image: slotwise:cpu
    build:
      args: { FORM: cpu }
    environment:
      SLOTWISE_DEVICE: cpu
    deploy:
      resources: !reset {}

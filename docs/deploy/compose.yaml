# Two replicas behind nginx, on port 8080:  docker compose -f docs/deploy/compose.yaml up --build

x-replica: &replica
  build: ../..
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # The daemon sizes itself to this limit, which is the least that gives it all 2G of --tables. It
  # uses about half of it at most. With a lower limit it has fewer tables, and knows fewer answers.
  mem_limit: 8g
  stop_grace_period: 15s # replies get 10 to finish
  restart: unless-stopped
  logging: &logging
    driver: local # which rotates its files

services:
  puzzled-a: *replica
  puzzled-b: *replica

  nginx:
    image: nginx:stable-alpine
    ports: ["8080:8080"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    restart: unless-stopped
    logging: *logging
    depends_on:
      puzzled-a: {condition: service_healthy}
      puzzled-b: {condition: service_healthy}

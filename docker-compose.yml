# docker compose up                      the service, on port 8080
# docker compose --profile gateway up    also nginx and two replicas, on port 8000 under /cards/

x-locked-down: &locked-down
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

x-replica: &replica
  <<: *locked-down
  build: .
  profiles: [gateway]

services:
  cardrules:
    <<: *locked-down
    build: .
    ports: ["127.0.0.1:8080:8080"]

  # nginx looks names up only when it starts, so the replicas keep their addresses over a restart.
  replica-1:
    <<: *replica
    networks:
      backend: { ipv4_address: 172.16.83.11 }

  replica-2:
    <<: *replica
    networks:
      backend: { ipv4_address: 172.16.83.12 }

  gateway:
    <<: *locked-down
    image: nginx:stable-alpine
    profiles: [gateway]
    user: "101:101"
    command: [nginx, -p, /tmp, -e, stderr, -c, /etc/nginx/nginx.conf]
    volumes: ["./deploy/nginx.conf:/etc/nginx/nginx.conf:ro"]
    tmpfs: [/tmp]
    ports: ["127.0.0.1:8000:8000"]
    networks: [backend]
    depends_on:
      replica-1: { condition: service_healthy }
      replica-2: { condition: service_healthy }

networks:
  backend:
    # Outside the pools from which Docker picks a network's addresses (172.17 to 172.31, 192.168 and,
    # for Swarm, 10), so that no other project's network can have taken it.
    ipam:
      config: [{ subnet: 172.16.83.0/24 }]

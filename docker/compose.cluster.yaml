# Three nodes, PostgreSQL, Prometheus and Grafana, reachable from this machine only. See docs/monitoring.md.
name: warhost-cluster

x-node-environment: &node-environment
  WARHOST_CLUSTER_SEEDS: node1:7355,node2:7355,node3:7355
  WARHOST_CLUSTER_PORT: "7355"
  WARHOST_DATABASE: jdbc:postgresql://database/warhost?user=warhost
  WARHOST_DATABASE_PASSWORD: &database-password ${WARHOST_DATABASE_PASSWORD:?export a password for the database, and keep it for later starts}
  WARHOST_API_KEY: ${WARHOST_API_KEY:?export a key for the API, such as the output of openssl rand -hex 32}
  WARHOST_TICKET_SECRET: ${WARHOST_TICKET_SECRET:?export a secret of 32 bytes or more, such as the output of openssl rand -hex 32}

# A node exits when it has been cut off and replaced. The restart policy of `server` brings it back.
x-node: &node
  extends: {file: compose.yaml, service: server}
  depends_on:
    database:
      condition: service_healthy
  # Handing its battles over and leaving takes less than that, even without the database.
  stop_grace_period: 40s

services:
  database:
    image: postgres:15
    restart: unless-stopped
    # As root, the entry point would need capabilities to become this user.
    user: postgres
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    environment:
      POSTGRES_DB: warhost
      POSTGRES_USER: warhost
      POSTGRES_PASSWORD: *database-password
    healthcheck:
      # Over TCP, because the temporary server that sets up a new database answers on the Unix socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=warhost, --dbname=warhost]
      interval: 2s
      timeout: 3s
      start_period: 60s
    volumes:
      - database-data:/var/lib/postgresql/data

  node1:
    <<: *node
    environment:
      <<: *node-environment
      WARHOST_CLUSTER_HOST: node1
      WARHOST_PUBLIC_URL: http://127.0.0.1:8081
    ports: !override
      - 127.0.0.1:8081:8080
    volumes: !reset []

  node2:
    <<: *node
    environment:
      <<: *node-environment
      WARHOST_CLUSTER_HOST: node2
      WARHOST_PUBLIC_URL: http://127.0.0.1:8082
    ports: !override
      - 127.0.0.1:8082:8080
    volumes: !reset []

  node3:
    <<: *node
    environment:
      <<: *node-environment
      WARHOST_CLUSTER_HOST: node3
      WARHOST_PUBLIC_URL: http://127.0.0.1:8083
    ports: !override
      - 127.0.0.1:8083:8080
    volumes: !reset []

  prometheus:
    extends: {file: compose.yaml, service: prometheus}
    command:
      - --config.file=/etc/prometheus/prometheus.cluster.yml
      - --storage.tsdb.path=/prometheus
    # It waits for no node, so that it can report one that never joins.
    depends_on: !reset {}
    secrets: [api-key]
    volumes: !override
      - ./prometheus:/etc/prometheus:ro
      - prometheus-data:/prometheus

  grafana:
    extends: {file: compose.yaml, service: grafana}

secrets:
  api-key:
    environment: WARHOST_API_KEY

volumes:
  database-data:
  prometheus-data:

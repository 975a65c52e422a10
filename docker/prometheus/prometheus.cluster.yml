global:
  scrape_interval: 5s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: warhost
    authorization:
      credentials_file: /run/secrets/api-key
    static_configs:
      - targets: ["node1:8080", "node2:8080", "node3:8080"]

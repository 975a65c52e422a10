# docs/monitoring.md says what to do about each. Test with: promtool test rules alerts.test.yml
groups:
  - name: warhost
    rules:
      - alert: WarhostDown
        expr: up{job="warhost"} == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot be scraped"

      - alert: WarhostBattleFailed
        expr: increase(warhost_battle_failures_total[15m]) > 0
        labels: {severity: critical}
        annotations:
          summary: "An error in {{ $labels.instance }} has ended a battle"

      - alert: WarhostStorageFailing
        expr: warhost_storage_failing > 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot write to storage, and its battles have halted"

      - alert: WarhostGameTimeSlow
        expr: rate(warhost_tick_lost_seconds_total[2m]) / (avg_over_time(warhost_running_battles[2m]) > 0) > 0.05
        for: 3m
        labels: {severity: critical}
        annotations:
          summary: "Battles on {{ $labels.instance }} are losing {{ $value | humanizePercentage }} of their time"

      - alert: WarhostTicksOverBudget
        expr: rate(warhost_tick_overruns_total[2m]) / rate(warhost_tick_seconds_count[2m]) > 0.01
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value | humanizePercentage }} of the ticks on {{ $labels.instance }} overrun their budget"

      - alert: WarhostTickThreadFull
        expr: rate(warhost_tick_thread_busy_seconds_total[2m]) > 0.8
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Tick thread {{ $labels.thread }} of {{ $labels.instance }} is {{ $value | humanizePercentage }} busy"

      # Late although no thread is full: the cause is outside the simulation.
      - alert: WarhostTicksLate
        expr: |
          histogram_quantile(0.99, rate(warhost_tick_lateness_seconds_bucket[2m])) > warhost_tick_budget_seconds
          unless ignoring (thread) rate(warhost_tick_thread_busy_seconds_total[2m]) > 0.8
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "1% of the ticks on {{ $labels.instance }} start over {{ $value | humanizeDuration }} late"

      # A few clients are always behind, on a poor link or in a hidden tab.
      - alert: WarhostClientsBehind
        expr: (warhost_stopped_clients >= 5) / warhost_clients > 0.25
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value | humanizePercentage }} of the clients of {{ $labels.instance }} have fallen behind"

      - alert: WarhostGcPauses
        expr: sum without (action, cause, gc) (rate(jvm_gc_pause_seconds_sum{job="warhost"}[2m])) > 0.05
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Garbage collection stops {{ $labels.instance }} for {{ $value | humanizePercentage }} of the time"

      - alert: WarhostHeapFull
        expr: jvm_gc_live_data_size_bytes{job="warhost"} / (jvm_gc_max_data_size_bytes > 0) > 0.85
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Live data fills {{ $value | humanizePercentage }} of the heap of {{ $labels.instance }}"

  # A server outside a cluster has none of these series.
  - name: warhost-cluster
    rules:
      # Every node reports the same lots, so this is one alert for the cluster.
      - alert: WarhostLotsOrphaned
        expr: max without (instance) (warhost_cluster_orphaned_lots) > 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $value }} of the cluster's lots have no owner, and their battles stand still"

      # One for each node that sees it, which shows the sides of a partition.
      - alert: WarhostNodeUnreachable
        expr: warhost_cluster_nodes{state="unreachable"} > 0
        for: 1m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} cannot reach {{ $value }} of the cluster's nodes"

      # A node can take battles over before its first scrape, and then its counter is never seen to rise.
      - alert: WarhostFailover
        expr: |
          count without (instance, cause) (
            increase(warhost_cluster_adopted_battles_total{cause="failover"}[15m]) > 0
            or (warhost_cluster_adopted_battles_total{cause="failover"} > 0 and ignoring (cause) process_uptime_seconds < 900)
          )
        labels: {severity: warning}
        annotations:
          summary: "A node has failed, and its battles have moved to {{ $value }} of the cluster's nodes"

# In each test the alert must fire for the instance `bad` alone, or once for its cluster, and not before its time.
rule_files:
  - alerts.yml

evaluation_interval: 1m

tests:
  - name: a server that stays down, but not one missed scrape
    interval: 1m
    input_series:
      - series: up{job="warhost", instance="bad"}
        values: 1 1 0 0 0 1
      - series: up{job="warhost", instance="blip"}
        values: 1 1 1 0 1 1
    alert_rule_test:
      - {alertname: WarhostDown, eval_time: 2m, exp_alerts: []}
      - alertname: WarhostDown
        eval_time: 3m
        exp_alerts:
          - exp_labels: {severity: critical, job: warhost, instance: bad}
            exp_annotations:
              summary: bad cannot be scraped
      - {alertname: WarhostDown, eval_time: 5m, exp_alerts: []}

  - name: a new failure, but not an old one or a restart
    interval: 1m
    input_series:
      - series: warhost_battle_failures_total{job="warhost", instance="bad"}
        values: 0 0 1+0x20
      - series: warhost_battle_failures_total{job="warhost", instance="restarted"}
        values: 3 3 0+0x20
    alert_rule_test:
      - {alertname: WarhostBattleFailed, eval_time: 1m, exp_alerts: []}
      - alertname: WarhostBattleFailed
        eval_time: 3m
        exp_alerts:
          - exp_labels: {severity: critical, job: warhost, instance: bad}
            exp_annotations:
              summary: An error in bad has ended a battle
      - {alertname: WarhostBattleFailed, eval_time: 20m, exp_alerts: []}

  - name: storage that keeps failing, but not one failed write
    interval: 1m
    input_series:
      - series: warhost_storage_failing{job="warhost", instance="bad"}
        values: 0 0 1 1 1 0
      - series: warhost_storage_failing{job="warhost", instance="blip"}
        values: 0 0 0 1 0 0
    alert_rule_test:
      - {alertname: WarhostStorageFailing, eval_time: 2m, exp_alerts: []}
      - alertname: WarhostStorageFailing
        eval_time: 3m
        exp_alerts:
          - exp_labels: {severity: critical, job: warhost, instance: bad}
            exp_annotations:
              summary: bad cannot write to storage, and its battles have halted
      - {alertname: WarhostStorageFailing, eval_time: 5m, exp_alerts: []}

  - name: lasting slow motion, but not the same loss over many battles, or one stall
    interval: 1m
    input_series:
      - series: warhost_tick_lost_seconds_total{job="warhost", instance="bad"}
        values: 0+12x10
      - series: warhost_running_battles{job="warhost", instance="bad"}
        values: 2+0x10
      - series: warhost_tick_lost_seconds_total{job="warhost", instance="large"}
        values: 0+12x10
      - series: warhost_running_battles{job="warhost", instance="large"}
        values: 100+0x10
      - series: warhost_tick_lost_seconds_total{job="warhost", instance="stalled"}
        values: 0+0x4 30+0x5
      - series: warhost_running_battles{job="warhost", instance="stalled"}
        values: 1+0x10
    alert_rule_test:
      - {alertname: WarhostGameTimeSlow, eval_time: 3m, exp_alerts: []}
      - alertname: WarhostGameTimeSlow
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: critical, job: warhost, instance: bad}
            exp_annotations:
              summary: Battles on bad are losing 10% of their time

  - name: frequent overruns, but not rare ones or an idle server
    interval: 1m
    input_series:
      - series: warhost_tick_overruns_total{job="warhost", instance="bad"}
        values: 0+60x10
      - series: warhost_tick_seconds_count{job="warhost", instance="bad"}
        values: 0+1200x10
      - series: warhost_tick_overruns_total{job="warhost", instance="rare"}
        values: 0+6x10
      - series: warhost_tick_seconds_count{job="warhost", instance="rare"}
        values: 0+1200x10
      - series: warhost_tick_overruns_total{job="warhost", instance="idle"}
        values: 9+0x10
      - series: warhost_tick_seconds_count{job="warhost", instance="idle"}
        values: 9+0x10
    alert_rule_test:
      - {alertname: WarhostTicksOverBudget, eval_time: 5m, exp_alerts: []}
      - alertname: WarhostTicksOverBudget
        eval_time: 8m
        exp_alerts:
          - exp_labels: {severity: warning, job: warhost, instance: bad}
            exp_annotations:
              summary: 5% of the ticks on bad overrun their budget

  - name: a full thread, but not its neighbour
    interval: 1m
    input_series:
      - series: warhost_tick_thread_busy_seconds_total{job="warhost", instance="bad", thread="0"}
        values: 0+42x10
      - series: warhost_tick_thread_busy_seconds_total{job="warhost", instance="bad", thread="1"}
        values: 0+54x10
    alert_rule_test:
      - {alertname: WarhostTickThreadFull, eval_time: 5m, exp_alerts: []}
      - alertname: WarhostTickThreadFull
        eval_time: 8m
        exp_alerts:
          - exp_labels: {severity: warning, job: warhost, instance: bad, thread: "1"}
            exp_annotations:
              summary: Tick thread 1 of bad is 90% busy

  - name: late ticks with headroom, but not punctual ones or a full thread
    interval: 1m
    input_series:
      - series: warhost_tick_lateness_seconds_bucket{job="warhost", instance="bad", le="0.01"}
        values: 0+0x10
      - series: warhost_tick_lateness_seconds_bucket{job="warhost", instance="bad", le="0.11"}
        values: 0+1200x10
      - series: warhost_tick_lateness_seconds_bucket{job="warhost", instance="bad", le="+Inf"}
        values: 0+1200x10
      - series: warhost_tick_budget_seconds{job="warhost", instance="bad"}
        values: 0.05+0x10
      - series: warhost_tick_thread_busy_seconds_total{job="warhost", instance="bad", thread="0"}
        values: 0+6x10
      - series: warhost_tick_lateness_seconds_bucket{job="warhost", instance="punctual", le="0.01"}
        values: 0+1200x10
      - series: warhost_tick_lateness_seconds_bucket{job="warhost", instance="punctual", le="0.11"}
        values: 0+1200x10
      - series: warhost_tick_lateness_seconds_bucket{job="warhost", instance="punctual", le="+Inf"}
        values: 0+1200x10
      - series: warhost_tick_budget_seconds{job="warhost", instance="punctual"}
        values: 0.05+0x10
      - series: warhost_tick_thread_busy_seconds_total{job="warhost", instance="punctual", thread="0"}
        values: 0+6x10
      - series: warhost_tick_lateness_seconds_bucket{job="warhost", instance="full", le="0.01"}
        values: 0+0x10
      - series: warhost_tick_lateness_seconds_bucket{job="warhost", instance="full", le="0.11"}
        values: 0+1200x10
      - series: warhost_tick_lateness_seconds_bucket{job="warhost", instance="full", le="+Inf"}
        values: 0+1200x10
      - series: warhost_tick_budget_seconds{job="warhost", instance="full"}
        values: 0.05+0x10
      - series: warhost_tick_thread_busy_seconds_total{job="warhost", instance="full", thread="0"}
        values: 0+59x10
    alert_rule_test:
      - {alertname: WarhostTicksLate, eval_time: 5m, exp_alerts: []}
      - alertname: WarhostTicksLate
        eval_time: 8m
        exp_alerts:
          - exp_labels: {severity: warning, job: warhost, instance: bad}
            exp_annotations:
              summary: 1% of the ticks on bad start over 109ms late

  - name: many clients behind, but not a few or a small share
    interval: 1m
    input_series:
      - series: warhost_stopped_clients{job="warhost", instance="bad"}
        values: 10+0x10
      - series: warhost_clients{job="warhost", instance="bad"}
        values: 20+0x10
      - series: warhost_stopped_clients{job="warhost", instance="few"}
        values: 2+0x10
      - series: warhost_clients{job="warhost", instance="few"}
        values: 2+0x10
      - series: warhost_stopped_clients{job="warhost", instance="large"}
        values: 10+0x10
      - series: warhost_clients{job="warhost", instance="large"}
        values: 100+0x10
    alert_rule_test:
      - {alertname: WarhostClientsBehind, eval_time: 4m, exp_alerts: []}
      - alertname: WarhostClientsBehind
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: warning, job: warhost, instance: bad}
            exp_annotations:
              summary: 50% of the clients of bad have fallen behind

  - name: pauses of all causes together, but not short ones
    interval: 1m
    input_series:
      - series: jvm_gc_pause_seconds_sum{job="warhost", instance="bad", cause="young"}
        values: 0+2.4x10
      - series: jvm_gc_pause_seconds_sum{job="warhost", instance="bad", cause="full"}
        values: 0+2.4x10
      - series: jvm_gc_pause_seconds_sum{job="warhost", instance="calm", cause="young"}
        values: 0+2.4x10
    alert_rule_test:
      - {alertname: WarhostGcPauses, eval_time: 5m, exp_alerts: []}
      - alertname: WarhostGcPauses
        eval_time: 8m
        exp_alerts:
          - exp_labels: {severity: warning, job: warhost, instance: bad}
            exp_annotations:
              summary: Garbage collection stops bad for 8% of the time

  - name: a full heap, but not a roomy one
    interval: 1m
    input_series:
      - series: jvm_gc_live_data_size_bytes{job="warhost", instance="bad"}
        values: 900+0x10
      - series: jvm_gc_max_data_size_bytes{job="warhost", instance="bad"}
        values: 1000+0x10
      - series: jvm_gc_live_data_size_bytes{job="warhost", instance="roomy"}
        values: 800+0x10
      - series: jvm_gc_max_data_size_bytes{job="warhost", instance="roomy"}
        values: 1000+0x10
    alert_rule_test:
      - {alertname: WarhostHeapFull, eval_time: 4m, exp_alerts: []}
      - alertname: WarhostHeapFull
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: warning, job: warhost, instance: bad}
            exp_annotations:
              summary: Live data fills 90% of the heap of bad

  - name: lots that stay without an owner, counted once, but not those that are soon taken over
    interval: 1m
    input_series:
      - series: warhost_cluster_orphaned_lots{job="warhost", instance="bad"}
        values: 0 16 0 16 16 16 0
      - series: warhost_cluster_orphaned_lots{job="warhost", instance="other"}
        values: 0 16 0 0 16 16 0
    alert_rule_test:
      - {alertname: WarhostLotsOrphaned, eval_time: 1m, exp_alerts: []}
      - {alertname: WarhostLotsOrphaned, eval_time: 3m, exp_alerts: []}
      - alertname: WarhostLotsOrphaned
        eval_time: 4m
        exp_alerts:
          - exp_labels: {severity: critical, job: warhost}
            exp_annotations:
              summary: 16 of the cluster's lots have no owner, and their battles stand still
      - {alertname: WarhostLotsOrphaned, eval_time: 6m, exp_alerts: []}

  - name: a member that stays unreachable, but not a brief loss or a member in another state
    interval: 1m
    input_series:
      - series: warhost_cluster_nodes{job="warhost", instance="bad", state="unreachable"}
        values: 0 0 2 2 2 0
      - series: warhost_cluster_nodes{job="warhost", instance="blip", state="unreachable"}
        values: 0 0 0 1 0 0
      - series: warhost_cluster_nodes{job="warhost", instance="blip", state="up"}
        values: 3+0x5
    alert_rule_test:
      - {alertname: WarhostNodeUnreachable, eval_time: 2m, exp_alerts: []}
      - alertname: WarhostNodeUnreachable
        eval_time: 3m
        exp_alerts:
          - exp_labels: {severity: warning, job: warhost, instance: bad, state: unreachable}
            exp_annotations:
              summary: bad cannot reach 2 of the cluster's nodes
      - {alertname: WarhostNodeUnreachable, eval_time: 5m, exp_alerts: []}

  - name: a new failover, once for all who took battles over, but not an old one or a hand-over
    interval: 1m
    input_series:
      - series: warhost_cluster_adopted_battles_total{job="warhost", instance="bad", cause="failover"}
        values: 0 0 0 5+0x20
      - series: warhost_cluster_adopted_battles_total{job="warhost", instance="other", cause="failover"}
        values: 2 2 2 6+0x20
      - series: process_uptime_seconds{job="warhost", instance="other"}
        values: 3600+60x23
      - series: warhost_cluster_adopted_battles_total{job="warhost", instance="relief", cause="failover"}
        values: 0+0x23
      - series: warhost_cluster_adopted_battles_total{job="warhost", instance="relief", cause="handover"}
        values: 0 9+0x22
      - series: process_uptime_seconds{job="warhost", instance="relief"}
        values: 10+60x23
    alert_rule_test:
      - {alertname: WarhostFailover, eval_time: 2m, exp_alerts: []}
      - alertname: WarhostFailover
        eval_time: 4m
        exp_alerts:
          - exp_labels: {severity: warning, job: warhost}
            exp_annotations:
              summary: A node has failed, and its battles have moved to 2 of the cluster's nodes
      - {alertname: WarhostFailover, eval_time: 20m, exp_alerts: []}

  - name: a failover before a node's first scrape
    interval: 1m
    input_series:
      - series: warhost_cluster_adopted_battles_total{job="warhost", instance="bad", cause="failover"}
        values: _ _ 5+0x20
      - series: process_uptime_seconds{job="warhost", instance="bad"}
        values: _ _ 20+60x20
    alert_rule_test:
      - {alertname: WarhostFailover, eval_time: 1m, exp_alerts: []}
      - alertname: WarhostFailover
        eval_time: 2m
        exp_alerts:
          - exp_labels: {severity: warning, job: warhost}
            exp_annotations:
              summary: A node has failed, and its battles have moved to 1 of the cluster's nodes
      - {alertname: WarhostFailover, eval_time: 20m, exp_alerts: []}

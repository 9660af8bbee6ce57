# Run with `promtool test rules monitoring/alerts.test.yaml`. Each series has one sample a minute.
rule_files: [alerts.yaml]
evaluation_interval: 1m
tests:
  - name: 6% of one model's calls fire the alert beside a busier model, until the failures stop
    interval: 1m
    input_series:
      - {series: 'rehearsal_model_calls_total{instance="a", model="chat"}', values: 0+100x40}
      - {series: 'rehearsal_model_failures_total{instance="a", model="chat"}', values: 0+6x20 120+0x19}
      - {series: 'rehearsal_model_calls_total{instance="a", model="voice"}', values: 0+5000x40}
      - {series: 'rehearsal_model_failures_total{instance="a", model="voice"}', values: 0+0x40}
    alert_rule_test:
      - {eval_time: 4m, alertname: RehearsalModelFailures, exp_alerts: []}
      - eval_time: 15m
        alertname: RehearsalModelFailures
        exp_alerts:
          - exp_labels: {severity: critical, instance: a, model: chat}
            exp_annotations: {summary: 6% of chat model calls fail on a.}
      - {eval_time: 35m, alertname: RehearsalModelFailures, exp_alerts: []}

  - name: 4% of calls, one failure in two calls, no calls and a counter reset are silent
    interval: 1m
    input_series:
      - {series: 'rehearsal_model_calls_total{instance="a", model="chat"}', values: 0+100x30}
      - {series: 'rehearsal_model_failures_total{instance="a", model="chat"}', values: 0+4x30}
      - {series: 'rehearsal_model_calls_total{instance="b", model="chat"}', values: 0+0x7 2+0x22}
      - {series: 'rehearsal_model_failures_total{instance="b", model="chat"}', values: 0+0x7 1+0x22}
      - {series: 'rehearsal_model_calls_total{instance="c", model="chat"}', values: 0+0x30}
      - {series: 'rehearsal_model_failures_total{instance="c", model="chat"}', values: 0+0x30}
      - {series: 'rehearsal_model_calls_total{instance="d", model="chat"}', values: 9000+100x9 0+100x20}
      - {series: 'rehearsal_model_failures_total{instance="d", model="chat"}', values: 900+0x9 0+0x20}
    alert_rule_test:
      - {eval_time: 15m, alertname: RehearsalModelFailures, exp_alerts: []}
      - {eval_time: 20m, alertname: RehearsalModelFailures, exp_alerts: []}

  - name: 10% of turns over 10 s fire the alert, until turns are fast again
    interval: 1m
    input_series:
      - {series: 'rehearsal_turn_seconds_count{instance="a"}', values: 0+20x40}
      - {series: 'rehearsal_turn_seconds_bucket{instance="a", le="10.0"}', values: 0+18x20 380+20x19}
    alert_rule_test:
      - {eval_time: 4m, alertname: RehearsalSlowTurns, exp_alerts: []}
      - eval_time: 15m
        alertname: RehearsalSlowTurns
        exp_alerts:
          - exp_labels: {severity: warning, instance: a}
            exp_annotations: {summary: 10% of turns take over 10 s on a.}
      - {eval_time: 35m, alertname: RehearsalSlowTurns, exp_alerts: []}

  - name: 4% of turns, one slow turn, no turns and turns between 5 and 10 s are silent
    interval: 1m
    input_series:
      - {series: 'rehearsal_turn_seconds_count{instance="a"}', values: 0+100x30}
      - {series: 'rehearsal_turn_seconds_bucket{instance="a", le="10.0"}', values: 0+96x30}
      - {series: 'rehearsal_turn_seconds_count{instance="b"}', values: 0+0x7 1+0x22}
      - {series: 'rehearsal_turn_seconds_bucket{instance="b", le="10.0"}', values: 0+0x30}
      - {series: 'rehearsal_turn_seconds_count{instance="c"}', values: 0+0x30}
      - {series: 'rehearsal_turn_seconds_bucket{instance="c", le="10.0"}', values: 0+0x30}
      - {series: 'rehearsal_turn_seconds_count{instance="d"}', values: 0+20x30}
      - {series: 'rehearsal_turn_seconds_bucket{instance="d", le="10.0"}', values: 0+20x30}
      - {series: 'rehearsal_turn_seconds_bucket{instance="d", le="5.0"}', values: 0+0x30}
    alert_rule_test:
      - {eval_time: 15m, alertname: RehearsalSlowTurns, exp_alerts: []}
      - {eval_time: 20m, alertname: RehearsalSlowTurns, exp_alerts: []}

  - name: A growing model queue fires the alert, until it drains
    interval: 1m
    input_series:
      - {series: 'rehearsal_queue{instance="a"}', values: 0+1x20 18-2x9 0+0x10}
    alert_rule_test:
      - {eval_time: 8m, alertname: RehearsalModelQueueGrowing, exp_alerts: []}
      - eval_time: 15m
        alertname: RehearsalModelQueueGrowing
        exp_alerts:
          - exp_labels: {severity: warning, instance: a}
            exp_annotations: {summary: The model queue is growing on a.}
      - {eval_time: 35m, alertname: RehearsalModelQueueGrowing, exp_alerts: []}

  - name: A constant, draining, short or briefly long model queue is silent
    interval: 1m
    input_series:
      - {series: 'rehearsal_queue{instance="a"}', values: 8+0x30}
      - {series: 'rehearsal_queue{instance="b"}', values: 60-2x30}
      - {series: 'rehearsal_queue{instance="c"}', values: 0+0x9 1 2 3+0x18}
      - {series: 'rehearsal_queue{instance="d"}', values: 0+0x9 40 0+0x19}
    alert_rule_test:
      - {eval_time: 12m, alertname: RehearsalModelQueueGrowing, exp_alerts: []}
      - {eval_time: 15m, alertname: RehearsalModelQueueGrowing, exp_alerts: []}
      - {eval_time: 16m, alertname: RehearsalModelQueueGrowing, exp_alerts: []}
      - {eval_time: 20m, alertname: RehearsalModelQueueGrowing, exp_alerts: []}

  - name: A growing seat queue fires the alert, until it drains
    interval: 1m
    input_series:
      - {series: 'rehearsal_learners{instance="a", place="waiting"}', values: 0+1x20 18-2x9 0+0x10}
    alert_rule_test:
      - {eval_time: 8m, alertname: RehearsalSeatQueueGrowing, exp_alerts: []}
      - eval_time: 15m
        alertname: RehearsalSeatQueueGrowing
        exp_alerts:
          - exp_labels: {severity: warning, instance: a, place: waiting}
            exp_annotations: {summary: The queue for a seat is growing on a.}
      - {eval_time: 35m, alertname: RehearsalSeatQueueGrowing, exp_alerts: []}

  - name: A constant, draining, short or briefly long seat queue is silent
    interval: 1m
    input_series:
      - {series: 'rehearsal_learners{instance="a", place="waiting"}', values: 8+0x30}
      - {series: 'rehearsal_learners{instance="b", place="waiting"}', values: 60-2x30}
      - {series: 'rehearsal_learners{instance="c", place="waiting"}', values: 0+0x9 1 2 3+0x18}
      - {series: 'rehearsal_learners{instance="d", place="waiting"}', values: 0+0x9 40 0+0x19}
      - {series: 'rehearsal_learners{instance="e", place="seated"}', values: 0+1x30}
    alert_rule_test:
      - {eval_time: 12m, alertname: RehearsalSeatQueueGrowing, exp_alerts: []}
      - {eval_time: 15m, alertname: RehearsalSeatQueueGrowing, exp_alerts: []}
      - {eval_time: 16m, alertname: RehearsalSeatQueueGrowing, exp_alerts: []}
      - {eval_time: 20m, alertname: RehearsalSeatQueueGrowing, exp_alerts: []}

  - name: 95% of the memory limit fires the alert, until memory is freed
    interval: 1m
    input_series:
      - {series: 'process_resident_memory_bytes{instance="a"}', values: 950+0x20 500+0x9}
      - {series: 'rehearsal_memory_limit_bytes{instance="a"}', values: 1000+0x30}
    alert_rule_test:
      - {eval_time: 4m, alertname: RehearsalMemoryHigh, exp_alerts: []}
      - eval_time: 15m
        alertname: RehearsalMemoryHigh
        exp_alerts:
          - exp_labels: {severity: critical, instance: a}
            exp_annotations: {summary: a uses 95% of its memory limit.}
      - {eval_time: 25m, alertname: RehearsalMemoryHigh, exp_alerts: []}

  - name: 85% of the limit, a 3-minute peak and another job's process are silent
    interval: 1m
    input_series:
      - {series: 'process_resident_memory_bytes{instance="a"}', values: 850+0x30}
      - {series: 'rehearsal_memory_limit_bytes{instance="a"}', values: 1000+0x30}
      - {series: 'process_resident_memory_bytes{instance="b"}', values: 500+0x12 990+0x2 500+0x14}
      - {series: 'rehearsal_memory_limit_bytes{instance="b"}', values: 1000+0x30}
      - {series: 'process_resident_memory_bytes{instance="c"}', values: 5000+0x30}
    alert_rule_test:
      - {eval_time: 15m, alertname: RehearsalMemoryHigh, exp_alerts: []}
      - {eval_time: 20m, alertname: RehearsalMemoryHigh, exp_alerts: []}
